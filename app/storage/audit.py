"""The record of who wrote what on a server, and with which key."""

from dataclasses import dataclass

from sqlalchemy import select

from app.core import paths
from app.core.scopes import Scope
from app.storage.access import PACK_ROWS, Store
from app.storage.database import now
from app.storage.tables.packs import packs
from app.storage.tables.server import audit


@dataclass(frozen=True)
class Entry:
    id: int
    at: int
    person_id: int
    person: str
    key_id: int | None
    """None for a command run on the server itself."""
    action: str
    pack_id: str | None
    scope: str
    """Whose pack that was at the time."""
    detail: str


class Audit(Store):
    def record(self, action: str, key_id: int | None, pack_id: str | None, detail: str) -> None:
        """Call it inside the write's transaction, so that both are kept or neither."""
        with self._database.write() as connection:
            person = self._access.person(connection)
            pack = connection.execute(PACK_ROWS.where(packs.c.id == pack_id)).first()
            entry = {
                "at": now(),
                "person_id": person.id,
                "person": person.name,
                "key_id": key_id,
                "action": action,
                "pack_id": pack_id,
                "scope": str(Scope(pack.team_id, pack.team_name or "")) if pack else "",
                "detail": paths.printable(detail),
            }
            connection.execute(audit.insert(), entry)

    def entries(self, limit: int, before: int | None = None) -> list[Entry]:
        """Newest first."""
        query = select(audit).order_by(audit.c.id.desc()).limit(limit)
        with self._database.read() as connection:
            self._access.require(self._access.person(connection).why_not_manage())
            rows = connection.execute(query if before is None else query.where(audit.c.id < before))
            return [Entry(*row) for row in rows]
