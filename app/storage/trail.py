"""The questions that sync asks of a pack's history."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Row, func, select

from app.storage.access import Store
from app.storage.tables.packs import blobs, changes, pages, revisions

_MOST_PARAMETERS = 500


class Trail(Store):
    def contents(self, checksums: Collection[str]) -> dict[str, bytes]:
        """Whichever of these the library holds, in any pack."""
        wanted = list(checksums)
        found: dict[str, bytes] = {}
        with self._database.read() as connection:
            for start in range(0, len(wanted), _MOST_PARAMETERS):
                query = select(blobs).where(blobs.c.checksum.in_(wanted[start : start + _MOST_PARAMETERS]))
                found.update((row.checksum, row.content) for row in connection.execute(query))
        return found

    def has_held(self, pack_id: str, path: str, checksum: str) -> bool:
        query = select(revisions.c.id).join(changes).where(changes.c.pack_id == pack_id)
        with self._database.read() as connection:
            found = query.where(revisions.c.checksum == checksum, revisions.c.path == path).limit(1)
            return connection.scalar(found) is not None

    def first_appearances(self, pack_id: str, after_change: int) -> Sequence[Row[Any]]:
        """Oldest first, the later revisions that gave their page a content that it never had before."""
        earlier = revisions.alias()
        first = select(func.min(earlier.c.id)).where(
            earlier.c.page_id == revisions.c.page_id, earlier.c.checksum == revisions.c.checksum
        )
        query = (
            select(revisions, pages.c.attachment, changes.c.author, changes.c.origin, changes.c.note)
            .select_from(revisions.join(changes).join(pages, revisions.c.page_id == pages.c.id))
            .where(changes.c.pack_id == pack_id, changes.c.id > after_change)
            .where(revisions.c.id == first.scalar_subquery())
        )
        with self._database.read() as connection:
            return connection.execute(query.order_by(revisions.c.id)).all()
