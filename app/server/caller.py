"""Who is calling, and how their writes reach the audit log."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from app.storage.audit import Audit
from app.storage.keys import Key
from app.storage.library import Library

if TYPE_CHECKING:
    from app.search.searcher import Searcher


@dataclass(frozen=True)
class Caller:
    library: Library
    """Acting as the caller, so with their rights."""
    key: Key | None = None
    """None for a command run on the server itself."""
    searcher: "Searcher | None" = None
    """The server's one searcher. Give it `viewer=library`."""

    def audit(self, action: str, pack_id: str | None = None, detail: str = "") -> None:
        Audit(self.library.access).record(action, self.key.id if self.key else None, pack_id, detail)

    @contextmanager
    def writing(self, action: str, pack_id: str | None = None, detail: str = "") -> Iterator[None]:
        """One transaction for a write and its entry in the audit log."""
        with self.library.database.write():
            yield
            self.audit(action, pack_id, detail)
