"""Emptying the trash of what has been there long enough."""

from sqlalchemy import Connection, select

from app.core.limits import TRASH_DAYS
from app.storage.database import Database, now
from app.storage.tables import all_tables
from app.storage.tables.packs import blobs, packs, pages

_DAY = 24 * 60 * 60 * 1000


def expires_at(deleted_at: int) -> int:
    return deleted_at + TRASH_DAYS * _DAY


def expire(database: Database) -> None:
    """Remove expired packs and pages for good, with their history."""
    cutoff = now() - TRASH_DAYS * _DAY
    with database.write() as connection:
        removed = connection.execute(packs.delete().where(packs.c.deleted_at < cutoff)).rowcount
        removed += connection.execute(pages.delete().where(pages.c.deleted_at < cutoff)).rowcount
        if removed:
            drop_unused_content(connection)


def drop_unused_content(connection: Connection) -> None:
    keys = (
        key for table in all_tables().sorted_tables for key in table.foreign_keys if key.references(blobs)
    )
    unused = (~select(key.parent).where(key.parent == blobs.c.checksum).exists() for key in keys)
    connection.execute(blobs.delete().where(*unused))
