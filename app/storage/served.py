"""What a server's endpoints need to know beyond the library's own stores, read for many packs at once.

The caller has checked the rights to the packs that it names.
"""

import uuid
from collections import defaultdict
from collections.abc import Collection
from dataclasses import fields
from typing import NamedTuple

from sqlalchemy import func, select

from app.core.changes import Page
from app.core.paths import CATALOGUE
from app.storage.access import Store
from app.storage.settings import Settings
from app.storage.tables.account import settings
from app.storage.tables.packs import changes, packs, pages, revisions
from app.storage.tables.secrets import harmless_marks
from app.storage.tables.server import content_types, search_stamps

SERVER_ID = "server.id"
LAST_PURGE = "server.last_purge"
_LAST_CHANGE = pages.join(
    revisions, (revisions.c.page_id == pages.c.id) & (revisions.c.version == pages.c.version)
).join(changes, revisions.c.change_id == changes.c.id)
_IS_LIVE = pages.c.deleted_at.is_(None)


class Moment(NamedTuple):
    """An entry of the change log. Its time tells it from another that got the same id after a restore."""

    pack_id: str
    change_id: int
    at: int


class FileFacts(NamedTuple):
    author_id: int
    content_type: str | None


class Served(Store):
    def server_id(self) -> str:
        """Made when first asked for, which must then be outside a read."""
        if known := Settings(self._database).get(SERVER_ID, ""):
            return known
        insert = self._database.upsert(settings).values(key=SERVER_ID, value=uuid.uuid4().hex)
        with self._database.write() as connection:
            connection.execute(insert.on_conflict_do_nothing())
            return self.server_id()

    def pages(self, pack_ids: Collection[str]) -> dict[str, list[Page]]:
        found = defaultdict(list)
        query = select(pages.c.pack_id, *(pages.c[field.name] for field in fields(Page)))
        with self._database.read() as connection:
            for pack_id, *page in connection.execute(query.where(pages.c.pack_id.in_(pack_ids), _IS_LIVE)):
                found[pack_id].append(Page(*page))
        return {pack_id: sorted(found[pack_id], key=lambda page: page.path) for pack_id in pack_ids}

    def harmless(self, pack_ids: Collection[str]) -> dict[str, list[str]]:
        found = defaultdict(list)
        query = select(harmless_marks).where(harmless_marks.c.pack_id.in_(pack_ids))
        with self._database.read() as connection:
            for row in connection.execute(query.order_by(harmless_marks.c.fingerprint)):
                found[row.pack_id].append(row.fingerprint)
        return found

    def in_trash(self, pack_ids: Collection[str]) -> dict[str, bool]:
        """For those of the packs that exist."""
        query = select(packs.c.id, packs.c.deleted_at).where(packs.c.id.in_(pack_ids))
        with self._database.read() as connection:
            return {row.id: row.deleted_at is not None for row in connection.execute(query)}

    def happened(self, moments: Collection[Moment]) -> bool:
        query = select(changes.c.pack_id, changes.c.id, changes.c.at)
        with self._database.read() as connection:
            rows = connection.execute(query.where(changes.c.id.in_([each.change_id for each in moments])))
            return {Moment(*row) for row in rows}.issuperset(moments)

    def search_stamps(self, pack_ids: Collection[str]) -> dict[str, int]:
        query = select(search_stamps).where(search_stamps.c.pack_id.in_(pack_ids))
        with self._database.read() as connection:
            return {row.pack_id: row.stamp for row in connection.execute(query)}

    def catalogue_versions(self, pack_ids: Collection[str]) -> dict[str, int]:
        """The version that each pack had when its catalogue was last written."""
        query = select(pages.c.pack_id, func.max(changes.c.pack_version)).select_from(_LAST_CHANGE)
        query = query.where(pages.c.pack_id.in_(pack_ids), pages.c.path == CATALOGUE, _IS_LIVE)
        with self._database.read() as connection:
            return {row[0]: row[1] for row in connection.execute(query.group_by(pages.c.pack_id))}

    def file_facts(self, page_ids: Collection[str]) -> dict[str, FileFacts]:
        query = select(pages.c.id, changes.c.author_id, content_types.c.content_type)
        query = query.select_from(
            _LAST_CHANGE.outerjoin(content_types, content_types.c.page_id == pages.c.id)
        )
        with self._database.read() as connection:
            rows = connection.execute(query.where(pages.c.id.in_(page_ids)))
            return {row.id: FileFacts(row.author_id, row.content_type) for row in rows}

    def set_content_type(self, page_id: str, content_type: str | None) -> None:
        with self._database.write() as connection:
            connection.execute(content_types.delete().where(content_types.c.page_id == page_id))
            if content_type:
                connection.execute(content_types.insert(), {"page_id": page_id, "content_type": content_type})
