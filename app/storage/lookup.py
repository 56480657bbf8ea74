"""Finding pages across packs: by id, or by what they once held. It gives no content and needs no rights."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select

from app.storage.access import Store
from app.storage.tables.packs import changes, packs, pages, revisions


@dataclass(frozen=True)
class Sighting:
    """A revision, in a pack that is not in the trash."""

    pack_id: str
    page_id: str
    path: str
    version: int
    at: int
    author: str


class Lookup(Store):
    def place(self, page_id: str) -> tuple[str, str] | None:
        """The pack's id and the path of a page that exists now."""
        query = select(pages.c.pack_id, pages.c.path).join(packs)
        query = query.where(pages.c.id == page_id, pages.c.deleted_at.is_(None), packs.c.deleted_at.is_(None))
        with self._database.read() as connection:
            row = connection.execute(query).first()
        return (row.pack_id, row.path) if row else None

    def sightings(self, checksum: str) -> Sequence[Sighting]:
        """Newest first."""
        query = select(
            changes.c.pack_id,
            revisions.c.page_id,
            revisions.c.path,
            revisions.c.version,
            changes.c.at,
            changes.c.author,
        )
        query = query.select_from(revisions.join(changes).join(packs))
        query = query.where(revisions.c.checksum == checksum, packs.c.deleted_at.is_(None))
        with self._database.read() as connection:
            return [Sighting(*row) for row in connection.execute(query.order_by(revisions.c.id.desc()))]
