"""Reading a pack's pages as they are now."""

from collections.abc import Sequence
from dataclasses import fields

from sqlalchemy import Connection, bindparam, select

from app.core import paths
from app.core.changes import Page, no_such_file
from app.core.snapshot import Snapshot
from app.storage.access import Store
from app.storage.tables.packs import blobs, pages

_PAGE_ROWS = select(*(pages.c[field.name] for field in fields(Page)))
_PAGES_OF_PACK = _PAGE_ROWS.where(pages.c.pack_id == bindparam("pack"))
_IS_LIVE = pages.c.deleted_at.is_(None)
_PATHS_OF_PACK = select(pages.c.path).where(pages.c.pack_id == bindparam("pack"), _IS_LIVE)


def all_pages(connection: Connection, pack_id: str) -> list[Page]:
    """Files and attachments, in the trash or not, by path."""
    rows = connection.execute(_PAGES_OF_PACK, {"pack": pack_id})
    return sorted((Page(*row) for row in rows), key=lambda page: page.path)


class Pages(Store):
    def list(self, pack_id: str, *, trashed: bool = False) -> Sequence[Page]:
        """Files and attachments, by path."""
        with self._database.read() as connection:
            self._access.readable(connection, pack_id)
            return [
                page for page in all_pages(connection, pack_id) if (page.deleted_at is not None) == trashed
            ]

    def paths(self, pack_id: str) -> frozenset[str]:
        """Of the files and attachments. Several times as quick as listing them."""
        with self._database.read() as connection:
            self._access.readable(connection, pack_id)
            return frozenset(connection.scalars(_PATHS_OF_PACK, {"pack": pack_id}).all())

    def get(self, pack_id: str, page_id: str) -> Page:
        """One that is known to exist, in the trash or not."""
        with self._database.read() as connection:
            self._access.readable(connection, pack_id)
            return Page(
                *connection.execute(_PAGES_OF_PACK.where(pages.c.id == page_id), {"pack": pack_id}).one()
            )

    def read(self, pack_id: str, path: str) -> tuple[Page, bytes]:
        query = _PAGE_ROWS.add_columns(blobs.c.content).join(blobs)
        query = query.where(
            pages.c.pack_id == pack_id, pages.c.path == paths.printable(paths.nfc(path)), _IS_LIVE
        )
        with self._database.read() as connection:
            self._access.readable(connection, pack_id)
            row = connection.execute(query).first()
        if row is None:
            raise no_such_file(path)
        return Page(*row[:-1]), row.content

    def snapshot(self, pack_id: str) -> Snapshot:
        texts = select(pages.c.path, blobs.c.content).join(blobs)
        texts = texts.where(pages.c.pack_id == pack_id, _IS_LIVE, ~pages.c.attachment)
        with self._database.read() as connection:
            self._access.readable(connection, pack_id)
            known = all_pages(connection, pack_id)
            files = {row.path: row.content for row in connection.execute(texts)}
        attachments = frozenset(page.path for page in known if page.attachment and page.deleted_at is None)
        trashed = frozenset(page.path for page in known) - files.keys() - attachments
        return Snapshot(dict(sorted(files.items())), attachments, frozenset(trashed))
