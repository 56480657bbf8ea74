"""Who is calling, and how their writes reach the audit log."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from app.core.messages import Refusal, msg
from app.remote.errors import UNAUTHORIZED
from app.storage.audit import Audit
from app.storage.keys import Key, Keys
from app.storage.library import Library


@dataclass(frozen=True)
class Caller:
    library: Library
    """Acting as the caller, so with their rights."""
    key: Key | None = None
    """None for a command run on the server itself."""

    def audit(self, action: str, pack_id: str | None = None, detail: str = "") -> None:
        Audit(self.library.access).record(action, self.key.id if self.key else None, pack_id, detail)

    @contextmanager
    def writing(self, action: str, pack_id: str | None = None, detail: str = "") -> Iterator[None]:
        """One transaction for a write and its entry in the audit log."""
        with self.library.database.write():
            yield
            self.audit(action, pack_id, detail)


def authenticate(library: Library, app_key: str | None) -> Caller:
    key = Keys(library.access).identify(app_key) if app_key else None
    if key is None:
        raise Refusal(UNAUTHORIZED, msg("The key is missing, wrong or revoked."))
    return Caller(library.acting_as(key.person_id), key)
