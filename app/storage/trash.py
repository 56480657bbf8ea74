"""Emptying the trash of what has been there long enough."""

from sqlalchemy import Connection, select

from app.core.limits import TRASH_DAYS
from app.storage import connection as server
from app.storage.bindings import Bindings, Kind
from app.storage.database import DAY, Database, now
from app.storage.tables import all_tables
from app.storage.tables.packs import blobs, packs, pages


def expire(database: Database) -> None:
    """Remove expired packs and pages for good, with their history. Unsynced work never expires."""
    cutoff = now() - TRASH_DAYS * DAY
    with database.write() as connection:
        unsynced = _with_unsynced_work(database, connection)
        old_packs = packs.delete().where(packs.c.deleted_at < cutoff, packs.c.id.not_in(unsynced))
        old_pages = pages.delete().where(pages.c.deleted_at < cutoff, pages.c.pack_id.not_in(unsynced))
        if connection.execute(old_packs).rowcount + connection.execute(old_pages).rowcount:
            _drop_unused_content(connection)


def _with_unsynced_work(database: Database, connection: Connection) -> set[str]:
    rows = {row.id: row for row in connection.execute(select(packs.c.id, packs.c.stamp, packs.c.deleted_at))}
    unsynced = set(rows) if server.current(database) else set()
    for binding in Bindings(database).in_use():  # The server's come first.
        pack = rows[binding.pack_id]
        in_step = binding.is_in_step(pack.stamp)
        if binding.kind is Kind.SERVER and in_step:
            unsynced.remove(pack.id)
        elif binding.kind is Kind.FOLDER and not in_step and pack.deleted_at is None:
            unsynced.add(pack.id)
    return unsynced


def _drop_unused_content(connection: Connection) -> None:
    keys = (
        key for table in all_tables().sorted_tables for key in table.foreign_keys if key.references(blobs)
    )
    unused = (~select(key.parent).where(key.parent == blobs.c.checksum).exists() for key in keys)
    connection.execute(blobs.delete().where(*unused))
