"""Checking a folder on disk, such as a Git checkout, as if it were a pack."""

from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path

from app.core import paths
from app.core.checks import Checker, Problem, Severity, in_order
from app.core.limits import MAX_FILE_BYTES, MAX_PACK_BYTES, MAX_PACK_FILES, Usage, check_growth
from app.core.messages import Code, Refusal, msg
from app.core.snapshot import Snapshot
from app.importing.walk import Entry, walk

MAX_FILES = 50 * MAX_PACK_FILES
MAX_BYTES = 20 * MAX_PACK_BYTES


def check_folder(folder: Path, harmless: Collection[str] = ()) -> list[Problem]:
    """What a pack could not hold is reported, and the rest is checked all the same."""
    files: dict[str, bytes] = {}
    images = set()
    names = paths.Namespace()
    problems = []
    for entry in _listing(folder):
        try:
            path = paths.clean(entry.path)
            if paths.is_image(path) and not entry.refusal:
                names.add(path)
                images.add(path)
            else:
                content = entry.read_text()
                names.add(path)
                files[path] = content
        except Refusal as refusal:
            # A repository may well hold a binary or a link, but a page that is left out is a loss.
            is_loss = paths.is_markdown(entry.path) or refusal.code == Code.FAILED
            severity = Severity.ERROR if is_loss else Severity.WARNING
            problems.append(Problem(entry.shown, 1, refusal.code, refusal.message, severity))
    problems += _over_limits(files)
    return in_order(problems + Checker().check(Snapshot(files, frozenset(images)), harmless))


def _listing(folder: Path) -> list[Entry]:
    entries = list(islice(walk(folder), MAX_FILES + 1))
    readable = (entry for entry in entries if entry.size <= MAX_FILE_BYTES and not paths.is_image(entry.path))
    if len(entries) > MAX_FILES or sum(entry.size for entry in readable) > MAX_BYTES:
        raise Refusal(
            Code.FILE_LIMIT if len(entries) > MAX_FILES else Code.PACK_QUOTA,
            msg(
                "{folder} holds more than {files:,} files or {size:bytes}. Name the folder that is the pack.",
                folder=paths.printable(str(folder)),
                files=MAX_FILES,
                size=MAX_BYTES,
            ),
        )
    return sorted(entries, key=lambda entry: entry.path)


def _over_limits(files: dict[str, bytes]) -> Iterator[Problem]:
    for usage in (Usage(files=len(files)), Usage(size=sum(map(len, files.values())))):
        try:
            check_growth(Usage(), usage)
        except Refusal as refusal:
            yield Problem(".", 1, refusal.code, refusal.message, Severity.ERROR)
