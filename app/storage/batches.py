"""A server's memory of batches: content sent ahead of one, and which have been applied."""

from collections.abc import Collection, Iterable, Sequence

from sqlalchemy import func, select

from app.core.content import checksum
from app.core.limits import MIB
from app.core.messages import Code, Refusal, msg
from app.storage.access import Store
from app.storage.database import DAY, now
from app.storage.tables.packs import pages, revisions
from app.storage.tables.server import batches, uploads

MAX_WAITING_BYTES = 512 * MIB

PageIds = Sequence[str | None]


class Batches(Store):
    def applied(self, batch_ids: Collection[str], pack_ids: Collection[str]) -> dict[str, list[str | None]]:
        if not batch_ids:
            return {}
        with self._database.read() as connection:
            rows = connection.execute(select(batches).where(batches.c.id.in_(batch_ids)))
            return {row.id: row.page_ids for row in rows if row.pack_id in pack_ids}

    def remember(self, batch_id: str, pack_id: str, page_ids: PageIds) -> None:
        """Also drops the uploads that have now entered the pack's history."""
        in_history = select(revisions.c.id).join(pages, revisions.c.page_id == pages.c.id)
        in_history = in_history.where(pages.c.pack_id == pack_id, revisions.c.checksum == uploads.c.checksum)
        with self._database.write() as connection:
            connection.execute(batches.insert(), {"id": batch_id, "pack_id": pack_id, "page_ids": page_ids})
            connection.execute(uploads.delete().where(uploads.c.pack_id == pack_id, in_history.exists()))

    def upload(self, pack_id: str, contents: Iterable[bytes]) -> None:
        """Keep content for a batch that is to follow within a day."""
        insert = self._database.upsert(uploads)
        renewing = insert.on_conflict_do_update(index_elements=["pack_id", "checksum"], set_={"at": now()})
        with self._database.write() as connection:
            self._access.writable(connection, pack_id)
            connection.execute(uploads.delete().where(uploads.c.at < now() - DAY))
            for content in contents:
                row = {"pack_id": pack_id, "checksum": checksum(content), "at": now(), "content": content}
                connection.execute(renewing, row)
            size = select(func.sum(func.length(uploads.c.content))).where(uploads.c.pack_id == pack_id)
            if (connection.scalar(size) or 0) > MAX_WAITING_BYTES:
                message = msg("One batch can carry at most {limit:bytes}.", limit=MAX_WAITING_BYTES)
                raise Refusal(Code.PACK_QUOTA, message)

    def uploaded(self, pack_id: str, digest: str) -> bytes | None:
        query = select(uploads.c.content).where(uploads.c.pack_id == pack_id, uploads.c.checksum == digest)
        with self._database.read() as connection:
            content: bytes | None = connection.scalar(query)
        return content

    def discard_uploads(self, pack_id: str) -> None:
        with self._database.write() as connection:
            connection.execute(uploads.delete().where(uploads.c.pack_id == pack_id))
