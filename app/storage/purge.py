"""Removing a secret for good from the library's database, its write-ahead log and its backups."""

import base64
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, func, select

from app.core import secrets
from app.core.changes import ChangeSet, Put
from app.core.messages import Code, Message, Refusal, msg
from app.core.secrets import Eraser, Secret
from app.storage import recovery
from app.storage.access import Event
from app.storage.database import Database
from app.storage.library import Library
from app.storage.secrets import HarmlessMarks
from app.storage.tables.packs import blobs, pages, revisions
from app.storage.traces import Traces, edited

_NOTE = "Purged a secret"
_BLANK_IMAGE = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII="
)


@dataclass(frozen=True)
class Purged:
    files: Sequence[str]
    """The current files that held it. Each has a new revision."""
    revisions: int
    """How many earlier revisions were rewritten."""
    leftovers: Sequence[Message]
    """Where it may still be, and what to do about it."""
    erase: Callable[[str], str]
    """Does to any other text what was done to the pack's."""

    @property
    def summary(self) -> Message:
        return msg(
            "Purged the secret from {files:# file|# files} and {revisions:# revision|# revisions}. "
            "If it is real, replace it where it was issued.",
            files=len(self.files),
            revisions=self.revisions,
        )


def purge(
    library: Library, pack_id: str, fingerprint: str, known: Collection[Secret], images: Mapping[str, str]
) -> Purged:
    """Call this outside any transaction.

    `known` are the caller's own sightings, as in unsaved text. `images` has the text that each image
    shows, by checksum: one that shows the secret is blanked.
    """
    with library.database.write() as connection:
        library.access.writable(connection, pack_id)
        sightings = [*known, *(secret for text in images.values() for secret in secrets.find(text))]
        traces = Traces(connection, pack_id)
        traces.read(lambda text: sightings.extend(secrets.find(text)))
        if not (found := {secret for secret in sightings if secret.fingerprint == fingerprint}):
            raise Refusal(Code.NOT_FOUND, msg("This pack and its history hold no such secret."))
        eraser = Eraser(found)
        blanks = {digest: _BLANK_IMAGE for digest, text in images.items() if eraser.erase(text) != text}
        puts = list(_cleaned_pages(library, pack_id, eraser, blanks))
        if puts:
            library.trusted().commit(ChangeSet(pack_id, puts, note=_NOTE))
        library.access.record(connection, library.packs.get(pack_id), Event.PURGED)
        rewritten = traces.rewrite(eraser.erase, blanks)
        HarmlessMarks(library.access).change(pack_id, remove=[fingerprint])
        leftovers = list(_in_other_packs(library, connection, eraser))
    leftovers += _compact(library.database)
    with recovery.lock(library.home):  # One under way may hold the secret.
        for backup in sorted((library.home / "backups").rglob("*.db")):
            leftovers += _purge_backup(backup, pack_id, eraser, blanks)
    for folder in sorted(library.home.glob("damaged-*")):
        leftovers.append(msg("The damaged library in {folder} cannot be purged.", folder=folder))
    return Purged([put.path for put in puts], rewritten, leftovers, eraser.erase)


def _cleaned_pages(
    library: Library, pack_id: str, eraser: Eraser, blanks: Mapping[str, bytes]
) -> Iterator[Put]:
    for page in library.pages.list(pack_id):
        _, content = library.pages.read(pack_id, page.path)
        if (clean := blanks.get(page.checksum) or edited(content, eraser.erase)) != content:
            yield Put(page.path, clean, attachment=page.attachment)


def _in_other_packs(library: Library, connection: Connection, eraser: Eraser) -> Iterator[Message]:
    """Only of packs that this person may open, so that a purge tells nothing about the others."""
    visible = {pack.id: pack for trashed in (False, True) for pack in library.packs.list(trashed=trashed)}
    position = func.instr if library.database.is_sqlite else func.pg_catalog.position
    suspects = select(blobs).where(position(blobs.c.content, max(eraser.traces, key=len).encode()) > 0)
    tainted = [
        row.checksum
        for row in connection.execute(suspects)
        if edited(row.content, eraser.erase) != row.content
    ]
    holders = select(pages.c.pack_id).join(revisions).where(revisions.c.checksum.in_(tainted)).distinct()
    for pack in map(visible.get, connection.scalars(holders).all()):
        if pack and pack.can_open and pack.deleted_at is None:
            yield msg("{scope} holds it too. Purge it there as well.", scope=pack.scope.title)
        elif pack and pack.can_open:
            yield msg(
                "A deleted pack of {scope} holds it too. Restore that to purge it.", scope=pack.scope.title
            )


def _purge_backup(file: Path, pack_id: str, eraser: Eraser, blanks: Mapping[str, bytes]) -> list[Message]:
    try:
        with closing(Database(file)) as backup:
            with backup.write() as connection:
                Traces(connection, pack_id).rewrite(eraser.erase, blanks)
            return _compact(backup)
    except Refusal as refusal:
        return [msg("A backup was not purged, so delete it. {cause}", cause=refusal.message)]


def _compact(database: Database) -> list[Message]:
    """Deleted rows linger in SQLite's free space and log. PostgreSQL's files are its operator's to clean."""
    if not database.is_sqlite:
        return []
    try:
        with database.connect() as connection:
            connection.exec_driver_sql("VACUUM")
            is_busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
    except Refusal as refusal:
        return [msg("Traces may remain in the free space of the database. {cause}", cause=refusal.message)]
    if is_busy:
        return [msg("Traces remain beside {file} until every program has closed it.", file=database.file)]
    return []
