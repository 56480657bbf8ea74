"""A whole library in one SQLite file, from either kind of database and back into either."""

import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, Table, func, inspect, select, text

from app.core.messages import Code, Refusal, msg
from app.storage import schema
from app.storage.database import Database
from app.storage.served import SERVER_ID
from app.storage.settings import Settings
from app.storage.tables import all_tables
from app.storage.tables.packs import packs
from app.storage.tables.server import keys

_ROWS_AT_ONCE = 50


def back_up(database: Database, file: Path) -> None:
    """Safe while the library is in use. The file appears whole or not at all, readable only by its owner."""
    if file.exists():
        raise Refusal(Code.CONFLICT, msg("{file} already exists.", file=file))
    with TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, "backup.db")
        with closing(Database(draft)) as backup:
            schema.prepare(backup)
            _copy(database, backup)
            with backup.connect() as connection:  # One file, with no log beside it.
                connection.exec_driver_sql("PRAGMA journal_mode = DELETE")
        draft.chmod(0o600)
        draft.rename(file)


def is_in_use(database: Database) -> bool:
    with database.read() as connection:
        return any(connection.scalar(select(func.count()).select_from(table)) for table in (packs, keys))


@contextmanager
def opened(file: Path) -> Iterator[Database]:
    """A copy of a backup, brought to this release's schema."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, "backup.db")
        if not _copy_if_sound(file, copy):
            raise Refusal(Code.FAILED, msg("{file} is damaged, or is not a Dutypack backup.", file=file))
        with closing(Database(copy)) as backup:
            schema.prepare(backup)
            yield backup


def restore(database: Database, backup: Database) -> None:
    """Replace everything, or nothing. The server gets a new identity, so that each desktop stops and asks."""
    with database.write():
        _copy(backup, database)
        Settings(database).set(SERVER_ID, uuid.uuid4().hex)


def _copy_if_sound(file: Path, copy: Path) -> bool:
    try:
        with closing(Database(file)) as original, original.connect() as connection:
            if is_ours := inspect(connection).has_table("alembic_version"):
                connection.exec_driver_sql("VACUUM INTO ?", (str(copy),))
            return is_ours
    except Refusal as refusal:
        if refusal.code != Code.LIBRARY_DAMAGED:
            raise
        return False


def _copy(source: Database, target: Database) -> None:
    tables = all_tables().sorted_tables
    with source.read() as reading, target.write() as writing:
        if not target.is_sqlite:
            names = ", ".join(f'"{table.name}"' for table in tables)
            writing.execute(text(f"LOCK TABLE {names} IN EXCLUSIVE MODE"))
        for table in reversed(tables):
            writing.execute(table.delete())
        for table in tables:
            rows = reading.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
            for some in rows.mappings().partitions():
                writing.execute(table.insert(), list(map(dict, some)))
            if not target.is_sqlite:
                _continue_numbering(writing, table)


def _continue_numbering(connection: Connection, table: Table) -> None:
    """Never backwards, since a sequence is not rolled back if the restore fails."""
    if (column := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        last = select(func.max(column)).scalar_subquery()
        connection.execute(select(func.setval(sequence, func.greatest(last, func.nextval(sequence)))))
