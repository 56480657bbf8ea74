"""Connections and transactions, and what to tell the user when the database itself fails."""

import os
import shutil
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Table, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from app.core.messages import Code, Refusal, msg

_LEAST_FREE_BYTES = 64 * 1024
LOCK_WAIT_SECONDS = 15
DAY = 24 * 60 * 60 * 1000


def now() -> int:
    """Milliseconds since the epoch, as every stored time is."""
    return time.time_ns() // 1_000_000


class _Open(threading.local):
    connection: Connection | None = None
    writing = False


class Database:
    """Safe to share between threads. Transactions nest, so several steps can commit as one."""

    def __init__(self, address: Path | str) -> None:
        """`address` is an SQLite file or a URL."""
        url = _url_of(address)
        self.is_sqlite = url.drivername == "sqlite"
        # Parameters hold users' text, which must not reach a log through an exception.
        self.engine = create_engine(url, hide_parameters=True, pool_pre_ping=not self.is_sqlite)
        self.file = Path(self.engine.url.database or "") if self.is_sqlite else None
        self.has_written = False
        self._open = _Open()
        if self.is_sqlite:
            event.listen(self.engine, "connect", _configure_sqlite)

    def read(self) -> AbstractContextManager[Connection]:
        """A transaction that sees the library at one moment, and never waits for a writer."""
        return self._transaction(writing=False)

    def write(self) -> AbstractContextManager[Connection]:
        """A transaction that is on disk when the outermost block ends, or else leaves no trace."""
        return self._transaction(writing=True)

    def upsert(self, table: Table) -> Any:
        """An INSERT that offers `on_conflict_do_nothing` and `on_conflict_do_update`."""
        dialect = import_module(f"sqlalchemy.dialects.{self.engine.dialect.name}")
        return dialect.insert(table)

    def check_integrity(self) -> None:
        """Reads all of an SQLite file."""
        with self.read() as connection:
            if connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
                raise _damaged(self.file)

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        """A connection on which SQLite starts no transaction, for statements such as PRAGMA and VACUUM."""
        with self.explained(), self.engine.begin() as connection:
            yield connection

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Turn the faults that a user can do something about into refusals."""
        try:
            yield
        except DBAPIError as error:
            if isinstance(error.orig, sqlite3.Error) and (refusal := _refusal(error.orig, self.file)):
                raise refusal from error
            if isinstance(error, OperationalError) and not self.is_sqlite:
                reason = str(error.orig).strip().partition("\n")[0]
                message = msg("The database cannot be used: {cause}", cause=reason)
                raise Refusal(Code.LIBRARY_UNAVAILABLE, message) from error
            raise

    @contextmanager
    def _transaction(self, *, writing: bool) -> Iterator[Connection]:
        if self._open.connection is not None:
            assert self._open.writing or not writing, "a write cannot start inside a read"
            yield self._open.connection
            return
        with self.connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
            elif not writing:
                connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            self._open.connection, self._open.writing = connection, writing
            try:
                yield connection
            finally:
                self._open.connection = None
        self.has_written |= writing


class CommitWatcher:
    """Tells cheaply whether any thread or process has committed to an SQLite database."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._connection = database.engine.connect()  # The count leaves out a connection's own commits.
        self._seen: object = None

    def changed(self) -> bool:
        """Whether there was a commit since the last call. The first call says yes."""
        with self._database.explained():
            seen, self._seen = self._seen, self._connection.exec_driver_sql("PRAGMA data_version").scalar()
        return seen != self._seen

    def close(self) -> None:
        self._connection.close()


def _url_of(address: Path | str) -> URL:
    if isinstance(address, Path):
        return URL.create("sqlite", database=str(address))
    with suppress(ArgumentError, ValueError):
        url = make_url(address)
        if url.get_backend_name() in ("postgres", "postgresql"):
            return url.set(drivername="postgresql+psycopg")
        if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
            return url.set(drivername="sqlite")
    raise Refusal(  # The address is not quoted back, since it may hold a password.
        Code.LIBRARY_UNAVAILABLE,
        msg("A database is given as postgresql://USER@HOST/NAME or as sqlite:///FILE."),
    )


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # We begin transactions ourselves; the driver would do so too late.
    connection.executescript(
        f"""
        PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000};
        PRAGMA foreign_keys = ON;
        PRAGMA synchronous = FULL;
        PRAGMA fullfsync = ON;
        PRAGMA secure_delete = ON;
        """
    )


def _refusal(error: sqlite3.Error, file: Path | None) -> Refusal | None:
    match _cause(error, file):
        case sqlite3.SQLITE_FULL:
            message = msg("The disk that holds {file} is full. Free some space and try again.", file=file)
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            message = msg("Another program has locked {file}. Close it and try again.", file=file)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
            message = msg("The library {file} is read-only.", file=file)
        case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_IOERR:
            message = msg(
                "The library {file} cannot be read or written: {cause}.", file=file, cause=str(error)
            )
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return _damaged(file)
        case _:
            return None
    return Refusal(Code.LIBRARY_UNAVAILABLE, message)


def _cause(error: sqlite3.Error, file: Path | None) -> int:
    """When SQLite cannot even make its side files, it does not say why."""
    code: int = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR) and file and file.parent.is_dir():
        if not os.access(file.parent, os.W_OK):
            return sqlite3.SQLITE_READONLY
        if shutil.disk_usage(file.parent).free < _LEAST_FREE_BYTES:
            return sqlite3.SQLITE_FULL
    return code


def _damaged(file: Path | None) -> Refusal:
    return Refusal(
        Code.LIBRARY_DAMAGED,
        msg(
            "{file} is damaged, or is no Dutypack library. “dutypack backup restore” goes back to a backup.",
            file=file,
        ),
    )
