"""How fast uploads are, against Git. Run `python -m benchmarks.importing.speed FOLDER_OF_MARKDOWN`."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QPushButton, QWidget

from app.core.references import links
from app.importing.choices import Choices
from app.importing.upload import Upload
from app.inspector.upload import Uploads
from app.inspector.upload.plan_dialog import PlanDialog
from app.inspector.upload.report_dialog import ReportDialog
from app.qt import theme
from app.qt.tuning import settle, tune_process
from app.qt.workspace import Workspace
from app.storage.library import Library
from benchmarks.importing.folders import FILES, full_pack, wide_tree

ROUNDS = 7
TREE_SIZES = (5_000, 12_500, 25_000, 50_000)


@contextmanager
def empty_pack() -> Iterator[tuple[Library, str]]:
    links.resolve.cache_clear()  # No round may profit from the one before.
    with tempfile.TemporaryDirectory() as home, Library.open(Path(home)) as library:
        yield library, library.packs.ensure(library.account.ensure_team("db")).id


class Cost(NamedTuple):
    seconds: float
    processor: float
    """With that of child processes. Other work on the computer disturbs it less."""


def timed(work: Callable[[], object]) -> Cost:
    start, used = time.perf_counter(), sum(os.times()[:4])
    work()
    return Cost(time.perf_counter() - start, sum(os.times()[:4]) - used)


def typical(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(median, zip(*costs, strict=True)))


def with_git(folder: Path) -> Cost:
    with tempfile.TemporaryDirectory() as repository:
        git = ["git", "-C", repository, "-c", "user.name=bench", "-c", "user.email=bench@example.com"]
        subprocess.run([*git, "init", "-q"], check=True)
        shutil.copytree(folder, Path(repository, folder.name))
        steps = (["add", "."], ["commit", "-qm", "Import"])
        return timed(lambda: [subprocess.run([*git, *step], check=True) for step in steps])


def with_library(folder: Path) -> Cost:
    def work() -> None:
        upload = Upload(library, pack_id, [folder])
        report = upload.apply(upload.plan(Choices()))
        assert sum(item.is_written and item.rewritten > 0 for item in report.items) == FILES

    with empty_pack() as (library, pack_id):
        return timed(work)


def with_command(folder: Path) -> Cost:
    with empty_pack() as (library, _):
        command = [Path(sys.executable).with_name("dutypack"), "import", "db", folder, "--json"]
        environment = {**os.environ, "DUTYPACK_HOME": str(library.home)}
        return timed(lambda: subprocess.run(command, env=environment, check=True, capture_output=True))


def planning(folder: Path) -> Cost:
    with empty_pack() as (library, pack_id):
        return timed(lambda: Upload(library, pack_id, [folder]).plan(Choices()))


def in_window(folder: Path) -> tuple[Cost, float]:
    """From the drop to the report, with the plan accepted at once; and the event loop's longest stall."""
    with empty_pack() as (library, pack_id):
        workspace, host, loop = Workspace(library), QWidget(), QEventLoop()
        host.show()
        ticks = [time.perf_counter()]

        def tick() -> None:
            ticks.append(time.perf_counter())
            dialogs = [each for each in host.findChildren(QDialog) if each.isVisible()]
            if len(dialogs) == 1 and isinstance(dialogs[0], ReportDialog):
                loop.quit()
            elif len(dialogs) == 1 and isinstance(dialogs[0], PlanDialog):
                next(each for each in dialogs[0].findChildren(QPushButton) if each.isDefault()).click()

        timer = QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(tick)
        timer.start()
        cost = timed(lambda: (Uploads(workspace, host).upload(pack_id, [folder]), loop.exec()))
        timer.stop()
        workspace.close()
        return cost, max(later - earlier for earlier, later in pairwise(ticks))


def compare(folder: Path) -> None:
    stalls = []

    def with_window(folder: Path) -> Cost:
        cost, stall = in_window(folder)
        stalls.append(stall)
        return cost

    with_library(folder)  # Start-up is not counted: this loads the parser.
    ways = {"git": with_git, "library": with_library, "window": with_window, "whole command": with_command}
    rounds = [{name: way(folder) for name, way in ways.items()} for _ in range(ROUNDS)]
    costs = {name: typical(each[name] for each in rounds) for name in ways}
    for name, (seconds, processor) in costs.items():
        print(
            f"{name:14}{seconds * 1000:6.0f} ms {seconds / costs['git'].seconds:5.1f} x git;",
            f"processor {processor * 1000:5.0f} ms {processor / costs['git'].processor:5.1f} x git",
        )
    print(f"longest stall: median {median(stalls) * 1000:.0f} ms, worst {max(stalls) * 1000:.0f} ms")


def scale(folder: Path) -> None:
    for files in TREE_SIZES:
        wide_tree(folder, files)
        seconds, processor = typical(planning(folder) for _ in range(3))
        print(
            f"planning {files:6,} files {seconds:5.2f} s; processor {processor / files * 1e6:.0f} µs a file"
        )
    cost, stall = in_window(folder)
    print(f"window, {TREE_SIZES[-1]:,} files: {cost.seconds:.1f} s, longest stall {stall * 1000:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder with real Markdown pages")
    parser.add_argument("--no-trees", action="store_true", help="skip the trees of up to 50,000 files")
    arguments = parser.parse_args()
    tune_process()
    _application = QApplication([])
    theme.apply(theme.Mode.LIGHT)
    settle()
    with tempfile.TemporaryDirectory() as scratch:
        compare(full_pack(Path(scratch, "wiki"), arguments.corpus))
        if not arguments.no_trees:
            scale(Path(scratch, "tree"))


if __name__ == "__main__":
    main()
