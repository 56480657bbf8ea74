"""A library's automatic backups, and going back to one even if the library no longer opens."""

import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from app.core.messages import Code, Refusal, msg
from app.storage import backup
from app.storage.database import DAY, now
from app.storage.library import LIBRARY_FILE, Library
from app.storage.round_lock import one_round_at_a_time

if TYPE_CHECKING:
    from filelock import BaseFileLock

KEPT = 7
_SECONDS_FOR_A_ROUND = 10
_TIME_IN_NAME = "%Y%m%d-%H%M%S-%f"


@dataclass(frozen=True)
class Backup:
    file: Path
    at: int
    size: int


def backups(home: Path) -> list[Backup]:
    """Newest first. The time is read from the name, since purging a secret rewrites the file."""
    found = []
    for file in _folder(home).glob("library-*.db"):
        with suppress(ValueError):
            made = datetime.strptime(file.stem, f"library-{_TIME_IN_NAME}").replace(tzinfo=UTC)
            found.append(Backup(file, int(made.timestamp() * 1000), file.stat().st_size))
    return sorted(found, key=lambda each: each.file.name, reverse=True)


def back_up(library: Library) -> Backup:
    with lock(library.home):
        library.database.check_integrity()  # A damaged library must not push out the sound backups.
        made = _add(library)
        for old in backups(library.home)[KEPT:]:
            old.file.unlink()
        return made


def back_up_daily(library: Library) -> None:
    """Does nothing if there is one from the last day, one is being made, or there is nothing to keep."""
    if library.database.file != library.home / LIBRARY_FILE:
        return  # A restore would take the backups of another database for the folder's own.
    if any(abs(now() - each.at) < DAY for each in backups(library.home)):
        return
    if backup.is_in_use(library.database):
        with suppress(TimeoutError), lock(library.home).acquire(blocking=False):
            back_up(library)


def restore(home: Path, file: Path) -> Path | None:
    """Make the library what the backup holds. Returns where its former state was kept, if it had any."""
    if not file.is_file():
        raise Refusal(Code.NOT_FOUND, msg("There is no backup {file}.", file=file))
    home.mkdir(parents=True, exist_ok=True)
    # A round that went on would take the older pages for new edits, and send them.
    with one_round_at_a_time(home, _SECONDS_FOR_A_ROUND), lock(home), backup.opened(file) as source:
        try:
            with Library.open(home) as library:
                library.database.check_integrity()
                former = _add(library).file if backup.is_in_use(library.database) else None
        except Refusal as refusal:
            if refusal.code != Code.LIBRARY_DAMAGED:
                raise
            former = _set_aside(home)
        with Library.open(home) as library:
            backup.restore(library.database, source)
    return former


def _folder(home: Path) -> Path:
    return home / "backups"


def lock(home: Path) -> "BaseFileLock":
    from filelock import FileLock  # Slow to import, and most commands find that no backup is due.

    return FileLock(home / "backups.lock", is_singleton=True)


def _moment() -> str:
    return datetime.fromtimestamp(now() / 1000, UTC).strftime(_TIME_IN_NAME)


def _add(library: Library) -> Backup:
    folder = _folder(library.home)
    file = folder / f"library-{_moment()}.db"
    try:
        folder.mkdir(exist_ok=True)
        for interrupted in folder.glob("tmp*/"):
            shutil.rmtree(interrupted)
        backup.back_up(library.database, file)
    except OSError as error:
        message = msg("No backup could be written to {folder}: {cause}.", folder=folder, cause=error.strerror)
        raise Refusal(Code.FAILED, message) from error
    return Backup(file, now(), file.stat().st_size)


def _set_aside(home: Path) -> Path:
    """A damaged library may still hold what no backup has, so it is never deleted."""
    aside = home / f"damaged-{_moment()}"
    aside.mkdir()
    for part in home.glob(f"{LIBRARY_FILE}*"):
        part.rename(aside / part.name)
    return aside
