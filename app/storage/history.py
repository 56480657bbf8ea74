"""Reading how a pack came to be: its revisions, and the bytes that each one held."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy import ColumnElement, Connection, select

from app.core import paths
from app.core.changes import Base, ChangeSet, Delete, Origin, Page, Put, no_such_file
from app.core.messages import Code, Refusal, msg
from app.storage.access import Store
from app.storage.pages import all_pages
from app.storage.tables.packs import blobs, changes, pages, revisions


class Action(StrEnum):
    """What a revision did to its page. One that both moves and edits it counts as renaming."""

    CREATED = "created"
    EDITED = "edited"
    RENAMED = "renamed"
    DELETED = "deleted"
    RESTORED = "restored"


@dataclass(frozen=True)
class Revision:
    change_id: int
    page_id: str
    version: int
    action: Action
    path: str
    checksum: str
    size: int
    author: str
    origin: Origin
    note: str
    at: int


class History(Store):
    def log(self, pack_id: str, path: str | None = None, limit: int | None = None) -> Sequence[Revision]:
        """Newest first. A path means the page that has it now, or else had it when it was deleted."""
        with self._database.read() as connection:
            self._access.readable(connection, pack_id)
            if path is None:
                return _revisions(connection, changes.c.pack_id == pack_id, limit)
            return _revisions(
                connection, revisions.c.page_id == _page_at(connection, pack_id, path).id, limit
            )

    def read(self, pack_id: str, path: str, version: int) -> bytes:
        with self._database.read() as connection:
            self._access.readable(connection, pack_id)
            return self.content(
                pack_id, _checksum_at(connection, _page_at(connection, pack_id, path), version)
            )

    def content(self, pack_id: str, checksum: str) -> bytes:
        """The bytes with this checksum, if a page of this pack has them now or ever had."""
        in_pack = select(revisions.c.id).join(pages, revisions.c.page_id == pages.c.id)
        in_pack = in_pack.where(revisions.c.checksum == checksum, pages.c.pack_id == pack_id)
        with self._database.read() as connection:
            self._access.readable(connection, pack_id)
            content: bytes | None = connection.scalar(
                select(blobs.c.content).where(blobs.c.checksum == checksum, in_pack.exists())
            )
        if content is None:
            raise Refusal(Code.REVISION_UNAVAILABLE, msg("That version is no longer in this pack's history."))
        return content

    def restoring(self, pack_id: str, page_id: str, version: int | None) -> ChangeSet:
        """The change set that brings back a version of a page: by default, its last."""
        with self._database.read() as connection:
            self._access.readable(connection, pack_id)
            page = next((page for page in all_pages(connection, pack_id) if page.id == page_id), None)
            if page is None:
                raise Refusal(Code.NOT_FOUND, msg("That file is no longer in the trash."))
            content = self.content(pack_id, _checksum_at(connection, page, version or page.version))
        base = page.checksum if page.deleted_at is None else Base.ABSENT
        return ChangeSet(pack_id, [Put(page.path, content, base, page.attachment, revive=page.id)])

    def inverse(self, pack_id: str, change_id: int) -> ChangeSet:
        """The change set that undoes a change. It is refused if one of its pages has moved on since."""
        puts, moves, deletes = [], {}, []
        with self._database.read() as connection:
            self._access.readable(connection, pack_id)
            current = {page.id: page for page in all_pages(connection, pack_id)}
            in_change = (revisions.c.change_id == change_id) & (changes.c.pack_id == pack_id)
            for revision in _revisions(connection, in_change):
                page = current[revision.page_id]
                _check_unchanged(page, revision)
                if revision.action in (Action.CREATED, Action.RESTORED):
                    deletes.append(Delete(page.path, page.checksum))
                    continue
                is_earlier = (revisions.c.page_id == page.id) & (revisions.c.version < revision.version)
                [earlier] = _revisions(connection, is_earlier, limit=1)
                content = self.content(pack_id, earlier.checksum)
                if revision.action is Action.DELETED:
                    puts.append(Put(earlier.path, content, Base.ABSENT, page.attachment, revive=page.id))
                else:
                    moves[page.path] = earlier.path
                    puts.append(Put(earlier.path, content, page.checksum, page.attachment))
        moves = {old: new for old, new in moves.items() if old != new}
        return ChangeSet(pack_id, puts, moves, deletes, force=True)


def _check_unchanged(page: Page, revision: Revision) -> None:
    was_deleted = revision.action is Action.DELETED
    if (page.path, page.checksum, page.deleted_at is not None) != (
        revision.path,
        revision.checksum,
        was_deleted,
    ):
        raise Refusal(Code.CONFLICT, msg("This cannot be undone: {path} has changed since.", path=page.path))


def _checksum_at(connection: Connection, page: Page, version: int) -> str:
    if not 1 <= version <= page.version:
        raise Refusal(
            Code.REVISION_UNAVAILABLE,
            msg(
                "{path} has no version {version}; its latest is {latest}.",
                path=page.path,
                version=version,
                latest=page.version,
            ),
        )
    [revision] = _revisions(connection, (revisions.c.page_id == page.id) & (revisions.c.version == version))
    return revision.checksum


def _page_at(connection: Connection, pack_id: str, path: str) -> Page:
    namesakes = [page for page in all_pages(connection, pack_id) if page.path == paths.nfc(path)]
    if not namesakes:
        raise no_such_file(path)
    return max(namesakes, key=lambda page: (page.deleted_at is None, page.updated_at))


def _revisions(
    connection: Connection, condition: ColumnElement[bool], limit: int | None = None
) -> list[Revision]:
    query = select(revisions, changes.c.author, changes.c.origin, changes.c.note, changes.c.at).join(changes)
    return [
        Revision(
            change_id=row.change_id,
            page_id=row.page_id,
            version=row.version,
            action=Action(row.action),
            path=row.path,
            checksum=row.checksum,
            size=row.size,
            author=row.author,
            origin=Origin(row.origin),
            note=row.note,
            at=row.at,
        )
        for row in connection.execute(query.where(condition).order_by(revisions.c.id.desc()).limit(limit))
    ]
