"""The likely secrets in a pack's history, and the marks that let harmless ones leave this computer."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import select

from app.core import secrets
from app.core.changes import Origin
from app.core.content import Lines
from app.core.secrets import SecretKind
from app.storage.access import Access, Event, Store
from app.storage.database import now
from app.storage.history import History
from app.storage.pages import Pages
from app.storage.tables.secrets import harmless_marks


class HarmlessMarks(Store):
    def of(self, pack_id: str) -> frozenset[str]:
        """What `find` and `mask` take as `harmless`."""
        query = select(harmless_marks.c.fingerprint).where(harmless_marks.c.pack_id == pack_id)
        with self._database.read() as connection:
            self._access.readable(connection, pack_id)
            return frozenset(connection.scalars(query))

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
            self._access.record(connection, pack, Event.MARKED, origin=origin, author=author)


@dataclass(frozen=True)
class Sighting:
    """Where a secret is now, or else where it last was."""

    fingerprint: str
    kind: SecretKind
    path: str
    line: int
    version: int
    current: bool


class PastSecrets(Store):
    """The likely secrets in a pack's history. One that is kept scans each revision only once."""

    def __init__(self, access: Access) -> None:
        super().__init__(access)
        self._scanned: dict[str, Sequence[tuple[str, SecretKind, int]]] = {}

    def list(self, pack_id: str) -> Sequence[Sighting]:
        sightings: dict[str, Sighting] = {}
        with self._database.read():
            live = {(page.id, page.version) for page in Pages(self._access).list(pack_id)}
            log = [
                ((each.page_id, each.version) in live, each) for each in History(self._access).log(pack_id)
            ]
            for current, revision in sorted(log, key=lambda entry: not entry[0]):
                for fingerprint, kind, line in self._scan(pack_id, revision.checksum):
                    sighting = Sighting(fingerprint, kind, revision.path, line, revision.version, current)
                    sightings.setdefault(fingerprint, sighting)
        return [*sightings.values()]

    def _scan(self, pack_id: str, checksum: str) -> Sequence[tuple[str, SecretKind, int]]:
        if checksum not in self._scanned:
            content = History(self._access).content(pack_id, checksum)
            text = "" if b"\0" in content else content.decode(errors="replace")
            found = secrets.find(text)
            lines = Lines(text if found else "")
            self._scanned[checksum] = [
                (each.fingerprint, each.kind, lines.position(each.start)[0]) for each in found
            ]
        return self._scanned[checksum]
