"""Each pack's harmless marks: the likely secrets that may leave this computer all the same."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import select

from app.core.changes import Origin
from app.storage.access import Event, Store
from app.storage.database import now
from app.storage.tables.secrets import harmless_marks


@dataclass(frozen=True)
class Mark:
    fingerprint: str
    marked_by: str
    marked_at: int


class HarmlessMarks(Store):
    def list(self, pack_id: str) -> Sequence[Mark]:
        query = select(harmless_marks).where(harmless_marks.c.pack_id == pack_id)
        with self._database.read() as connection:
            self._access.readable(connection, pack_id)
            rows = connection.execute(query.order_by(harmless_marks.c.fingerprint))
            return [Mark(row.fingerprint, row.marked_by, row.marked_at) for row in rows]

    def of(self, pack_id: str) -> frozenset[str]:
        """What `find` and `mask` take as `harmless`."""
        return frozenset(mark.fingerprint for mark in self.list(pack_id))

    def change(
        self,
        pack_id: str,
        *,
        add: Collection[str] = (),
        remove: Collection[str] = (),
        origin: Origin = Origin.PERSON,
        author: str | None = None,
    ) -> None:
        """Any real change raises the pack's stamp, since it changes what agents and remotes get."""
        with self._database.write() as connection:
            pack = self._access.writable(connection, pack_id)
            marked = self.of(pack_id)
            added, removed = set(add) - marked, marked & set(remove)
            if not added and not removed:
                return
            author = author or self._access.person(connection).name
            if added:
                insert = harmless_marks.insert().values(pack_id=pack_id, marked_by=author, marked_at=now())
                connection.execute(insert, [{"fingerprint": fingerprint} for fingerprint in added])
            in_pack = harmless_marks.delete().where(harmless_marks.c.pack_id == pack_id)
            connection.execute(in_pack.where(harmless_marks.c.fingerprint.in_(removed)))
            self._access.record(connection, pack, Event.WRITTEN, origin=origin, author=author)
