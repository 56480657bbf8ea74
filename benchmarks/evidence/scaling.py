"""Time a sheet and the three reports on a full pack, and on a tenth of one.

python benchmarks/evidence/scaling.py

Each run has a new library and new text, or else only the small pack would be answered from memory.
"""

import statistics
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from app.agent.evidence import exports
from app.agent.evidence.note import note_of
from app.agent.evidence.rechecking import recheck
from app.agent.evidence.sheets import Sheets
from app.agent.reports.environments import environments_report
from app.agent.reports.progress import progress_report
from app.agent.reports.report import PersonsReader
from app.agent.reports.weekly import weekly_report
from app.agent.shelf import Shelf
from app.core.changes import ChangeSet, Put
from app.core.scopes import SHARED
from app.storage.library import Library

FIRST_WEEK = date(2025, 1, 6)
RUNS = 5
SIZES = (9, 90)


def weekly_page(week: int, edition: str) -> Put:
    lines = ["---", "status: reviewed", "---", f"# Weekly {week}, edition {edition}"]
    for section in ("Incidents", "Done", "下周计划"):
        lines += [f"## {section}"]
        lines += (f"- {section} {week}.{n}: 连接池打满, " + "the primary stalled; " * 4 for n in range(125))
    return Put(f"weekly/{FIRST_WEEK + timedelta(weeks=week)}.md", "\n".join(lines).encode())


def environment_page(rows: int) -> Put:
    lines = ["| Environment | Address | Version | Password |", "|-|-|-|-|"]
    lines += (f"| env-{n} | https://ops:pw@host-{n}.example.com | 3.{n} | hunter{n} |" for n in range(rows))
    return Put("environments.md", "\n".join(lines).encode())


def seconds(work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def measure(library: Library, files: int, run: int) -> dict[str, float]:
    pack, weeks = library.packs.create(SHARED), range(files)
    pages = [weekly_page(week, f"{files}.{run}") for week in weeks]
    library.commit(ChangeSet(pack.id, [*pages, environment_page(files * 50)]))
    sheets, reader, end = Sheets(library), PersonsReader(library), FIRST_WEEK + timedelta(weeks=files)

    def fill() -> None:
        sheets.create("Task", "3.10")
        sheets.ask("Task", [(f"Q{week}", f"What was done in week {week}?") for week in weeks])
        for week, page in enumerate(pages):
            sheets.cite("Task", f"Q{week}", f"shared/{page.path}", f"Done {week}.50:", "It was done")
            sheets.record_run("Task", f"Q{week}", "Looked", "staging", "It was", as_expected=True)

    timed = {"Ask, cite and run a question for each page": seconds(fill)}
    library.commit(ChangeSet(pack.id, [weekly_page(week, f"{files}.{run}, revised") for week in weeks]))
    return timed | {
        "Recheck, with every page changed": seconds(lambda: recheck(sheets.get("Task"), Shelf(library))),
        "Export and write the note": seconds(
            lambda: (exports.export(sheets.get("Task"), "csv"), note_of(sheets.get("Task")))
        ),
        "Environments": seconds(lambda: environments_report(reader.read(SHARED, "environments.md"))),
        "Weekly": seconds(lambda: weekly_report(reader, FIRST_WEEK, end)),
        "Progress": seconds(lambda: progress_report(reader, SHARED)),
    }


def on_new_library(files: int, run: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder, Library.open(Path(folder)) as library:
        return measure(library, files, run)


if __name__ == "__main__":
    on_new_library(1, 0)  # Loads what is imported on first use.
    runs = [[on_new_library(files, run) for files in SIZES] for run in range(RUNS)]
    for name in runs[0][0]:
        small, full = (statistics.median(each[name] for each in size) for size in zip(*runs, strict=True))
        print(f"| {name} | {small * 1000:,.0f} | {full * 1000:,.0f} | {full / small:.1f} |")
