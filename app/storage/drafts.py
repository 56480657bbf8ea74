"""Unsaved text, kept so that it survives a crash. It is no part of the pack, and no limit applies to it."""

from dataclasses import dataclass

from sqlalchemy import select

from app.core.changes import Page
from app.storage.access import Store
from app.storage.database import now
from app.storage.pages import Pages
from app.storage.tables.drafts import drafts
from app.storage.tables.packs import packs, pages


@dataclass(frozen=True)
class Draft:
    base_version: int
    content: bytes
    at: int


class Drafts(Store):
    def keep(self, page: Page, content: bytes) -> None:
        """`page` is the version that the typing started from. Restoring a backup may have removed it."""
        row = {"page_id": page.id, "base_version": page.version, "text": content.decode(), "at": now()}
        insert = self._database.upsert(drafts)
        with self._database.write() as connection:
            if connection.scalar(select(pages.c.id).where(pages.c.id == page.id)):
                connection.execute(
                    insert.on_conflict_do_update(index_elements=["page_id"], set_=insert.excluded), row
                )

    def drop(self, page_id: str) -> None:
        with self._database.write() as connection:
            connection.execute(drafts.delete().where(drafts.c.page_id == page_id))

    def get(self, page_id: str) -> Draft | None:
        with self._database.read() as connection:
            row = connection.execute(select(drafts).where(drafts.c.page_id == page_id)).first()
        return Draft(row.base_version, row.text.encode(), row.at) if row else None

    def latest(self) -> tuple[str, Page] | None:
        """The pack id and the page of the newest draft. Someone may have deleted that page meanwhile."""
        query = select(pages.c.pack_id, pages.c.id).select_from(drafts.join(pages).join(packs))
        query = query.where(packs.c.deleted_at.is_(None)).order_by(drafts.c.at.desc())
        with self._database.read() as connection:
            row = connection.execute(query).first()
            return (row.pack_id, Pages(self._access).get(*row)) if row else None
