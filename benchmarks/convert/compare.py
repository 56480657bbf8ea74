"""Times `dutypack convert` against `markitdown`, whole process, on every document under some folders."""

import argparse
import statistics
import subprocess
import sys
import time
from pathlib import Path

from app.importing.documents.formats import READERS


def seconds(*command: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("markitdown", type=Path, help="its command, from an environment of its own")
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--runs", type=int, default=7)
    options = parser.parse_args()
    dutypack = Path(sys.executable).with_name("dutypack")
    documents = [path for folder in options.folders for path in sorted(folder.rglob("*"))]
    print("| Document | KB | dutypack, ms | markitdown, ms | Times as fast |")
    print("| --- | --- | --- | --- | --- |")
    for path in (each for each in documents if each.suffix[1:].lower() in READERS):
        # In turns, so that a busy moment slows both. The first pair only warms the disk cache.
        pairs = [
            (seconds(dutypack, "convert", path), seconds(options.markitdown, path))
            for _ in range(options.runs + 1)
        ]
        ours, theirs = map(statistics.median, zip(*pairs[1:], strict=True))
        cells = f"{path.stat().st_size / 1024:,.0f} | {ours * 1000:,.0f} | {theirs * 1000:,.0f}"
        print(f"| {path.name} | {cells} | {theirs / ours:.1f} |", flush=True)


if __name__ == "__main__":
    main()
