"""The connection to `index.db`. It starts afresh if the file is deleted, damaged or of another release."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import apsw
import sqlite_vec  # type: ignore[import-untyped]
from filelock import FileLock

from app.core.messages import Refusal, msg

Result = TypeVar("Result")

_VERSION = 1  # Raise it with any change to the schema, the terms or the chunks.
_LOCK_WAIT_MILLISECONDS = 60_000
_DAMAGE = (apsw.CorruptError, apsw.NotADBError, apsw.SQLError, apsw.ConstraintError, UnicodeDecodeError)
_OUT_OF_REACH = (
    apsw.BusyError,
    apsw.CantOpenError,
    apsw.FullError,
    apsw.IOError,
    apsw.ReadOnlyError,
    OSError,
)


class IndexDatabase:
    """Threads take turns. Any number of processes may have the same index open."""

    def __init__(self, home: Path) -> None:
        self.file = home / "index.db"
        self._connection: apsw.Connection | None = None
        self._identity: tuple[int, int] | None = None
        self._turn = threading.RLock()

    def use(self, work: Callable[[], Result]) -> Result:
        """All access goes through here. If the index proves damaged it is emptied and `work` runs again."""
        with self._turn:
            try:
                try:
                    self._open()
                    return work()
                except _DAMAGE:
                    self._open(discard=True)
                    return work()
            except (*_DAMAGE, *_OUT_OF_REACH) as error:
                self.close()
                message = msg(
                    "The search index {file} cannot be used: {cause}.", file=self.file, cause=str(error)
                )
                raise Refusal("index_unavailable", message) from error

    @property
    def connection(self) -> apsw.Connection:
        assert self._connection, "call this from within use()"
        return self._connection

    def rows(self, sql: str, *values: Any) -> list[Any]:
        return self.connection.execute(sql, values).fetchall()

    def value(self, sql: str, *values: Any) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    def reading(self) -> AbstractContextManager[None]:
        """Sees the index at one moment, and never waits for a writer."""
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[None]:
        return self._transaction("BEGIN IMMEDIATE")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        self.rows(begin)
        try:
            yield
            self.rows("COMMIT")
        finally:
            if self.connection.in_transaction:
                self.rows("ROLLBACK")

    def close(self) -> None:
        with self._turn:
            if self._connection:
                self._connection.close(force=True)
                self._connection = None

    def _open(self, *, discard: bool = False) -> None:
        if self._connection and self._identity == self._file_identity() and not discard:
            return
        self.close()
        with FileLock(self.file.with_suffix(".lock")):
            if not self.file.exists():  # Another process may still hold the log of the file that was deleted.
                for suffix in ("-wal", "-shm"):
                    Path(f"{self.file}{suffix}").unlink(missing_ok=True)
            self._connection = apsw.Connection(str(self.file))
            self._identity = self._file_identity()
            self._connection.set_busy_timeout(_LOCK_WAIT_MILLISECONDS)
            self._connection.enable_load_extension(True)
            self._connection.load_extension(sqlite_vec.loadable_path())
            self._connection.enable_load_extension(False)
            if discard or self.value("PRAGMA user_version") != _VERSION:
                self._start_afresh()
            self.rows("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA synchronous = NORMAL")
            self.rows("PRAGMA cache_size = -32768; PRAGMA temp_store = MEMORY")

    def _start_afresh(self) -> None:
        """Empties the file in place, since Windows cannot delete one that another process has open."""
        with suppress(*_DAMAGE):  # Reading first keeps a sound file in WAL mode, as its other users expect.
            self.rows("SELECT count(*) FROM sqlite_schema")
        self.connection.config(apsw.SQLITE_DBCONFIG_RESET_DATABASE, 1)
        self.rows("VACUUM")
        self.connection.config(apsw.SQLITE_DBCONFIG_RESET_DATABASE, 0)
        self.rows("PRAGMA journal_mode = WAL")
        with self.writing():
            self.rows(Path(__file__).with_name("schema.sql").read_text("utf-8"))
            self.rows(f"PRAGMA user_version = {_VERSION}")

    def _file_identity(self) -> tuple[int, int] | None:
        try:
            status = self.file.stat()
        except FileNotFoundError:
            return None
        return status.st_dev, status.st_ino
