"""False alarms, recall and speed of secret detection, beside detect-secrets.

python benchmarks/secrets/measure.py CORPUS --peer /path/to/detect-secrets [--seed N]

CORPUS is a folder of Markdown that holds no real secret, so that every alarm in it counts as false.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from planted import plant

from app.core import secrets

ROUNDS = 10
RUNS = 3


def scan(command: list[str], folder: Path) -> tuple[float, object]:
    start = time.perf_counter()
    output = subprocess.run(command, cwd=folder, capture_output=True, check=False).stdout
    return time.perf_counter() - start, json.loads(output)


def write(folder: Path, texts: list[str]) -> Path:
    folder.mkdir()
    for number, text in enumerate(texts):
        (folder / f"{number}.md").write_bytes(text.encode())
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--peer", required=True)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    ours = [str(Path(sys.executable).with_name("dutypack")), "check", "--folder", ".", "--json"]
    peer = [options.peer, "scan", "--all-files", "--no-verify"]  # Verifying would send what it finds out.

    pages = sorted({file.read_bytes().decode() for file in options.corpus.rglob("*.md")})
    rng = random.Random(options.seed)
    planted = [each for _ in range(ROUNDS) for each in plant(rng)]
    with tempfile.TemporaryDirectory() as scratch:
        clean = write(Path(scratch, "clean"), pages)
        runs = [(scan(ours, clean), scan(peer, clean)) for _ in range(RUNS)]
        _, found_by_peer = scan(peer, write(Path(scratch, "planted"), [each.text for each in planted]))

    (_, problems), (_, alarms) = runs[0]
    flagged = {problem["path"] for problem in problems if problem["code"] == "secret"}
    print(f"{len(pages)} distinct pages, {sum(len(page.encode()) for page in pages) / 2**20:.1f} MiB")
    print(f"Pages with a false alarm: ours {len(flagged)}, peer {len(alarms['results'])}")
    our_time, peer_time = (statistics.median(run[side][0] for run in runs) for side in (0, 1))
    print(f"Whole command: ours {our_time:.2f} s, peer {peer_time:.2f} s ({peer_time / our_time:.1f} times)")

    total, masked, by_peer = Counter(), Counter(), Counter()
    for number, each in enumerate(planted):
        total[each.family] += 1
        masked[each.family] += each.value not in secrets.mask(each.text)
        by_peer[each.family] += f"{number}.md" in found_by_peer["results"]
    for family, count in total.items():
        print(f"{family}: of {count}, ours masked {masked[family]}, peer flagged {by_peer[family]}")


if __name__ == "__main__":
    main()
