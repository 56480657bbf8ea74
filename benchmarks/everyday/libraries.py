"""The two generated libraries, and the environment of a process that is timed on one."""

import argparse
import os
import random
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from app.agent.evidence.sheets import Sheets
from app.core.changes import ChangeSet, Put
from app.search.index import documents
from app.search.index.database import IndexDatabase
from app.search.preferences import Preferences
from app.storage import recovery
from app.storage.library import Library

TEAM, PAGE, SHEET, QUOTE = "payments", "runbooks/r0.md", "Release", "Drain the node first."
# Packs; and of TEAM's pack: runbooks, bytes in each, and versions of PAGE.
SIZES = {"small": (3, 8, 4_000, 5), "large": (500, 89, 57_000, 1_000)}
ENGLISH = "the pool replica lag alert restart check latency queue disk primary `max_connections` **never**"
CHINESE = "连接池 打满 主从延迟 磁盘空间 告警 重启 检查 扩容 回滚 值班 流量 切换"
WORDS = f"{ENGLISH} {CHINESE}".split()


def runbook(seed: object, size: int, neighbours: int) -> bytes:
    chance = random.Random(str(seed))

    def words(count: int) -> str:
        return " ".join(chance.choices(WORDS, k=count))

    text = f"---\nstatus: reviewed\napplies_to: [3.10]\n---\n# Runbook {seed}\n\n{QUOTE}\n"
    while len(text.encode()) < size:
        text += f"\n## {words(3)}\n\n{words(60)}. See @runbooks/r{chance.randrange(neighbours)}.md.\n\n"
        text += "".join(f"{step}. {words(12)}\n" for step in range(1, 5))
        text += f"\n```bash\nkubectl -n prod rollout restart deploy/api-{chance.randrange(999)}\n```\n\n"
        text += "| Signal | Action |\n|-|-|\n" + "".join(f"| {words(2)} | {words(5)} |\n" for _ in range(3))
    return text.encode()


def pack_files(seed: object, count: int, size: int) -> dict[str, bytes]:
    files = {f"runbooks/r{n}.md": runbook((seed, n), size, count) for n in range(count)}
    return {"DUTY.md": "\n".join(["# Duty", *(f"- @{path}" for path in files)]).encode(), **files}


def report_pages() -> dict[str, bytes]:
    rows = (f"| env-{n} | https://host-{n}.example.com | 3.{n} |\n" for n in range(200))
    pages = {"environments.md": "| Environment | Address | Version |\n|-|-|-|\n" + "".join(rows)}
    for week in range(8):
        done = "".join(f"- Fixed alert {week}.{n}\n" for n in range(20))
        pages[f"weekly/{date.today() - timedelta(weeks=week)}.md"] = f"# Weekly\n\n## Done\n\n{done}"
    return {path: text.encode() for path, text in pages.items()}


def build(home: Path, packs: int, runbooks: int, size: int, versions: int) -> None:
    def add(library: Library, team: str, files: dict[str, bytes], versions: int) -> str:
        pack = library.packs.create(library.account.ensure_team(team))
        for version in range(versions - 1):
            library.save(pack.id, PAGE, runbook((team, "draft", version), 1_000, 1))
        library.commit(ChangeSet(pack.id, [Put(*each) for each in files.items()]))
        return pack.id

    with Library.open(home) as library:
        with library.database.write():
            for number in range(1, packs):
                team = f"team-{number}" if number % 3 else f"值班组 {number}"
                add(library, team, pack_files(team, 4, 2_000), 50 if number % 50 == 0 else 1)
            pack_id = add(library, TEAM, pack_files(TEAM, runbooks, size) | report_pages(), versions)
            sheets = Sheets(library)
            sheets.create(SHEET, "3.10")
            sheets.ask(SHEET, [(f"Q{n}", f"What comes first in runbook {n}?") for n in range(runbooks)])
            for n in range(runbooks):
                sheets.cite(SHEET, f"Q{n}", f"{TEAM}/runbooks/r{n}.md", QUOTE, "The node is drained")
                sheets.record_run(SHEET, f"Q{n}", "Drained it", "staging", "It drained", as_expected=True)
            edited = [Put(f"runbooks/r{n}.md", runbook(n, size, runbooks)) for n in range(runbooks)]
            library.commit(ChangeSet(pack_id, edited))  # So that a recheck has every page to compare.
        with closing(IndexDatabase(home)) as index:  # Keywords only: the vectors would take many minutes.
            for pack in library.packs.list():
                index.use(partial(documents.refresh, index, library, pack.id))
        Preferences.change(library, paused=True)
        recovery.back_up(library)


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("work", type=Path, help="a scratch folder, which keeps the libraries between runs")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    return parser


@contextmanager
def fresh_copy(work: Path, size: str) -> Iterator[Path]:
    """A library's folder. Beside it, `upload` holds files to import."""
    made = work / size
    if not (made / "upload").exists():
        shutil.rmtree(made, ignore_errors=True)
        build(made / "library", *SIZES[size])
        for path, content in pack_files("upload", *SIZES[size][1:3]).items():
            (made / "upload" / path).parent.mkdir(parents=True, exist_ok=True)
            (made / "upload" / path).write_bytes(content)
    with tempfile.TemporaryDirectory(dir=work) as folder:
        shutil.copytree(made, folder, dirs_exist_ok=True)
        yield Path(folder).absolute() / "library"


def environment(home: Path) -> dict[str, str]:
    """Bytecode is kept in the scratch folder, so after one run each side starts as if installed."""
    settings = {
        "DUTYPACK_HOME": home,
        "XDG_CONFIG_HOME": home,
        "PYTHONPYCACHEPREFIX": home.parents[1] / "pyc",
    }
    return {**os.environ, "PYTHONDONTWRITEBYTECODE": "", **{name: str(it) for name, it in settings.items()}}


def print_table(header: list[str], columns: list[dict[str, str]]) -> None:
    rows = ([name, *(column[name] for column in columns)] for name in columns[0])
    for cells in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(cells), "|", flush=True)
