"""Time a sheet and the three reports on a full pack, and on a tenth of one.

python benchmarks/evidence/scaling.py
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
RUNS = 3


def weekly_page(week: int, edition: int) -> Put:
    lines = ["---", "status: reviewed", "---", f"# Weekly {week}, edition {edition}"]
    for section in ("Incidents", "Done", "下周计划"):
        lines += [f"## {section}"]
        lines += (f"- {section} {week}.{n}: 连接池打满, " + "the primary stalled; " * 4 for n in range(110))
    return Put(f"weekly/{FIRST_WEEK + timedelta(weeks=week)}.md", "\n".join(lines).encode())


def environment_page(rows: int) -> Put:
    lines = ["| Environment | Address | Version | Password |", "|-|-|-|-|"]
    lines += (f"| env-{n} | https://ops:pw@host-{n}.example.com | 3.{n} | hunter{n} |" for n in range(rows))
    return Put("environments.md", "\n".join(lines).encode())


def seconds(work, runs: int = RUNS) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def measure(library: Library, files: int) -> dict[str, float]:
    pack, weeks = library.packs.create(SHARED), range(files - 1)
    pages = [weekly_page(week, 1) for week in weeks]
    library.commit(ChangeSet(pack.id, [*pages, environment_page(files * 50)]))
    print(f"{files} files, {library.packs.get(pack.id).usage.size / 2**20:.2f} MiB")
    sheets, reader, end = Sheets(library), PersonsReader(library), FIRST_WEEK + timedelta(weeks=files)

    def fill() -> None:
        sheets.create("Task", "3.10")
        sheets.ask("Task", [(f"Q{week}", f"What was done in week {week}?") for week in weeks])
        for week, page in enumerate(pages):
            sheets.cite("Task", f"Q{week}", f"shared/{page.path}", f"Done {week}.50:", "It was done")
            sheets.record_run("Task", f"Q{week}", "Looked", "staging", "It was", as_expected=True)

    timed = {"Ask, cite and run a question for each page": seconds(fill, 1)}
    library.commit(ChangeSet(pack.id, [weekly_page(week, 2) for week in weeks]))
    return timed | {
        "Recheck, with every page changed": seconds(lambda: recheck(sheets.get("Task"), Shelf(library))),
        "Export and write the note": seconds(
            lambda: (exports.export(sheets.get("Task"), "csv"), note_of(sheets.get("Task")))
        ),
        "Environments": seconds(lambda: environments_report(reader.read(SHARED, "environments.md"))),
        "Weekly": seconds(lambda: weekly_report(reader, FIRST_WEEK, end)),
        "Progress": seconds(lambda: progress_report(reader, SHARED)),
    }


if __name__ == "__main__":
    results = []
    for size in (10, 100):
        with tempfile.TemporaryDirectory() as folder, Library.open(Path(folder)) as opened:
            results.append(measure(opened, size))
    for name, small in results[0].items():
        print(
            f"| {name} | {small * 1000:,.0f} | {results[1][name] * 1000:,.0f} | {results[1][name] / small:.1f} |"
        )
