"""The library, as one person uses it: the entry point for everything above storage."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Self

from app.core import changes
from app.core.changes import Base, ChangeSet, Delete, Put, Receipt
from app.core.messages import Code, Refusal, msg
from app.storage import schema
from app.storage.access import Access
from app.storage.account import FOUNDER_ID, Account
from app.storage.database import Database
from app.storage.history import History
from app.storage.packs import Packs
from app.storage.pages import Pages
from app.storage.settings import Settings
from app.storage.writer import Writer

LIBRARY_FILE = "library.db"
LOG_FILE = "dutypack.log"


def default_home() -> Path:
    if home := os.environ.get("DUTYPACK_HOME"):
        return Path(home).expanduser()
    import platformdirs

    return platformdirs.user_data_path("dutypack", appauthor=False)


class Library:
    """Safe to share between threads. Any number of processes may have the same library open."""

    def __init__(self, home: Path, access: Access) -> None:
        self.home = home
        self.access = access
        self.database = access.database
        self.account = Account(access)
        self.packs = Packs(access)
        self.pages = Pages(access)
        self.history = History(access)
        self.settings = Settings(access.database)

    @classmethod
    def open(cls, home: Path | None = None, database_url: str | None = None) -> Self:
        home = (home or default_home()).absolute()
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            message = msg(
                "The library folder {home} cannot be used: {cause}.", home=home, cause=error.strerror
            )
            raise Refusal(Code.LIBRARY_UNAVAILABLE, message) from error
        database = Database(database_url or home / LIBRARY_FILE)
        try:
            schema.prepare(database)
        except BaseException:
            database.close()
            raise
        return cls(home, Access(database, FOUNDER_ID))

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def acting_as(self, person_id: int) -> Self:
        return type(self)(self.home, Access(self.database, person_id))

    def trusted(self) -> Self:
        """The same library without rights and quotas."""
        return type(self)(self.home, replace(self.access, trusted=True))

    def commit(self, change_set: ChangeSet) -> Receipt:
        """Everything below, and every other writer, comes through here."""
        return Writer(self.access).commit(change_set)

    def save(self, pack_id: str, path: str, content: bytes, base: str | Base = Base.ANY) -> Receipt:
        return self.commit(ChangeSet(pack_id, [Put(path, content, base)]))

    def rename(self, pack_id: str, old: str, new: str) -> Receipt:
        """Move a file or folder, and rewrite whatever points to it."""
        with self.database.write() as connection:
            self.access.writable(connection, pack_id)
            return self.commit(changes.renaming(pack_id, self.pages.snapshot(pack_id), old, new))

    def remove(self, pack_id: str, *files_or_folders: str, force: bool = False) -> Receipt:
        with self.database.write() as connection:
            self.access.writable(connection, pack_id)
            snapshot = self.pages.snapshot(pack_id)
            doomed = {path for name in files_or_folders for path in changes.within(snapshot, name)}
            return self.commit(
                ChangeSet(pack_id, deletes=[Delete(path) for path in sorted(doomed)], force=force)
            )

    def restore(self, pack_id: str, page_id: str, version: int | None = None) -> Receipt:
        """Bring a page back from the trash, or an earlier version of it, as a new revision."""
        with self.database.write() as connection:
            self.access.writable(connection, pack_id)
            return self.commit(self.history.restoring(pack_id, page_id, version))

    def undo(self, pack_id: str, change_id: int) -> Receipt:
        """Reverse a change by a new one, which can be undone in turn."""
        with self.database.write() as connection:
            self.access.writable(connection, pack_id)
            return self.commit(self.history.inverse(pack_id, change_id))
