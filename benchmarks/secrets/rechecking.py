"""How long the checks and the diff take on a full pack: five pages of 1 MiB, cut from a corpus.

python benchmarks/secrets/rechecking.py CORPUS
"""

import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication

from app.core import catalogue, secrets
from app.core.checks import Checker
from app.core.limits import MIB
from app.core.snapshot import Snapshot
from app.qt.diff_view import DiffView

RUNS = 5


def report(name: str, work: Callable[[int], object]) -> None:
    times = []
    for run in range(RUNS):
        start = time.perf_counter()
        work(run)
        times.append(time.perf_counter() - start)
    print(f"{name}: {statistics.median(times) * 1000:.0f} ms")


def main() -> None:
    corpus = b"".join(file.read_bytes() for file in sorted(Path(sys.argv[1]).rglob("*.md")))
    pages = [corpus[number * MIB : (number + 1) * MIB].decode(errors="ignore") for number in range(5)]
    pack = Snapshot({f"{number}.md": page.encode() for number, page in enumerate(pages)})
    pack = pack.with_file("DUTY.md", catalogue.draft(pack))
    page, middle = pages[2], len(pages[2]) // 2
    edits = [page[:middle] + "x" * (run + 1) + page[middle:] for run in range(RUNS)]

    report("Find secrets in 5 MiB", lambda _: list(map(secrets.find, pages)))
    report("First check of 5 MiB", lambda _: Checker().check(pack))
    checker = Checker()
    checker.check(pack)
    report("Recheck after an edit", lambda run: checker.check(pack.with_file("2.md", edits[run].encode())))

    application = QApplication([])
    view = DiffView()
    view.show()
    application.processEvents()
    report("Diff of 1 MiB, one edit", lambda run: (view.show_diff(page, edits[run]), view.repaint()))
    rewritten = page.replace("e", "E")
    report("Diff of 1 MiB, most lines", lambda _: (view.show_diff(page, rewritten), view.repaint()))


if __name__ == "__main__":
    main()
