"""Trying a change set against a pack's pages. Every rule on paths, bases and limits is applied here."""

import uuid
from collections.abc import Collection, Iterable
from dataclasses import replace

from app.core import paths
from app.core.changes import Base, ChangeSet, Page, Put, no_such_file
from app.core.content import check_attachment, check_text, checksum
from app.core.limits import Usage, check_growth
from app.core.messages import Code, Refusal, msg


def usage_of(pages: Collection[Page]) -> Usage:
    sizes = [page.size for page in pages if not page.attachment]
    return Usage(len(sizes), sum(sizes), sum(page.size for page in pages if page.attachment))


class Staging:
    """The pack as it would be after a change set. Making one refuses whatever the rules forbid."""

    def __init__(self, pages: Iterable[Page], change_set: ChangeSet, *, within_quota: bool = True) -> None:
        """`pages` includes those in the trash: saving at such a page's path continues its history."""
        self._before = {page.id: page for page in pages}
        self._trash = {page.id: page for page in self._before.values() if page.deleted_at is not None}
        self.live = {page.path: page for page in self._before.values() if page.deleted_at is None}
        self.deleted: list[Page] = []
        self.contents: dict[str, bytes] = {}
        usage_before = usage_of(self.live.values())

        for delete in change_set.deletes:
            self.deleted.append(self._take(delete.path))
            _check_base(delete.path, self.deleted[-1], delete.base)
        moving = [(self._take(old), paths.clean(new)) for old, new in change_set.moves.items()]
        self._names = paths.Namespace(self.live)
        for page, path in moving:
            self._names.add(path)
            self.live[path] = replace(page, path=path)
        for put in change_set.puts:
            self._put(put)

        self.usage = usage_of(self.live.values())
        if within_quota:
            check_growth(usage_before, self.usage)

    def changed(self) -> list[tuple[Page | None, Page]]:
        """Each page that is new, revived, edited or moved: as it was, and as it will be."""
        pairs = ((self._before.get(page.id), page) for page in self.live.values())
        return [(before, after) for before, after in pairs if before != after]

    def _take(self, path: str) -> Page:
        if page := self.live.pop(paths.nfc(path), None):
            return page
        raise no_such_file(path)

    def _put(self, put: Put) -> None:
        path = paths.clean(put.path)
        (check_attachment if put.attachment else check_text)(path, put.content)
        digest = checksum(put.content)
        page = self.live.get(path)
        _check_base(path, page, put.base)
        if page is None:
            self._names.add(path)
            page = self._from_trash(path, put.revive) or Page(
                f"kfl_{uuid.uuid4().hex}", path, "", 0, 0, False, 0, ""
            )
        self.contents[digest] = put.content
        self.live[path] = replace(
            page,
            path=path,
            checksum=digest,
            size=len(put.content),
            attachment=put.attachment,
            deleted_at=None,
        )

    def _from_trash(self, path: str, page_id: str | None) -> Page | None:
        if page_id is None:
            namesakes = (page for page in self._trash.values() if page.path == path)
            latest = max(namesakes, key=lambda page: page.deleted_at or 0, default=None)
            page_id = latest.id if latest else ""
        return self._trash.pop(page_id, None)


def _check_base(path: str, page: Page | None, base: str | Base) -> None:
    if base is Base.ANY or base == (page.checksum if page else Base.ABSENT):
        return
    if page is None:
        message = msg("{path} was deleted or renamed in the meantime.", path=path)
    elif base is Base.ABSENT:
        message = msg("{path} already exists, at version {version}.", path=path, version=page.version)
    else:
        message = msg(
            "{path} was changed in the meantime, by {author}, and is now at version {version}.",
            path=path,
            author=page.updated_by,
            version=page.version,
        )
    raise Refusal(Code.CONFLICT, message)
