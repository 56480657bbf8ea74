"""Bringing a database to this release's schema, and refusing one from a later release."""

import getpass
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, inspect, text

from app.core.messages import Code, Refusal, msg
from app.core.rights import Role
from app.storage.database import Database
from app.storage.tables import all_tables
from app.storage.tables.account import people

if TYPE_CHECKING:
    from alembic.config import Config

VERSION = "0001"
"""The newest migration. It is named here so that an up-to-date library opens without loading Alembic."""
MIGRATIONS = Path(__file__).parent / "migrations"
_SET_UP_LOCK = 0x44555459


def prepare(database: Database) -> None:
    with database.read() as connection:
        if _checked_version(connection) == VERSION:
            return
    with _alone(database) as connection:
        found = _checked_version(connection)  # Another process may have been first.
        if found is None:
            _create(connection)
        elif found != VERSION:
            from alembic import command

            command.upgrade(alembic_config(connection), VERSION)


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def _checked_version(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found is not None and found > VERSION:
        raise Refusal(
            Code.NEWER_LIBRARY,
            msg(
                "This library was written by a newer Dutypack (format {found}; this one reads up to "
                "{known}). It was left untouched. Upgrade Dutypack to open it.",
                found=found,
                known=VERSION,
            ),
        )
    return found


@contextmanager
def _alone(database: Database) -> Iterator[Connection]:
    """One transaction, while no other process sets the same database up."""
    if database.file is None:
        with database.write() as connection:
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _SET_UP_LOCK})
            yield connection
        return
    from filelock import FileLock

    # Changing the journal mode fails at once, without waiting, if another process is doing the same.
    with FileLock(database.file.with_suffix(".lock")), database.connect() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        # SQLite alters a table by copying and dropping it, which must not cascade.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection
    database.close()  # New connections have foreign keys on again.


def _create(connection: Connection) -> None:
    all_tables().create_all(connection)
    connection.execute(text("CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)"))
    connection.execute(text("INSERT INTO alembic_version VALUES (:version)"), {"version": VERSION})
    connection.execute(people.insert().values(name=_login_name(), role=Role.OWNER))


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container may run under a number that has no name.
        return Role.OWNER
