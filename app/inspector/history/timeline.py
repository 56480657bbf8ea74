"""The revisions of a file or a pack, and how they relate to what is there now."""

from collections import Counter
from dataclasses import dataclass

from app.core.changes import Page
from app.storage.history import Action, Revision
from app.storage.library import Library


@dataclass(frozen=True)
class Comparison:
    old: bytes
    new: bytes


class Timeline:
    """Make it, and call `compare`, off the UI thread."""

    def __init__(self, library: Library, pack_id: str, path: str | None) -> None:
        self._library = library
        with library.database.read():
            self.pack = library.packs.get(pack_id)
            everything = library.history.log(pack_id)
            self.revisions = everything if path is None else library.history.log(pack_id, path)
            pages = [*library.pages.list(pack_id), *library.pages.list(pack_id, trashed=True)]
        self._pages = {page.id: page for page in pages}
        self._by_version = {(each.page_id, each.version): each for each in self.revisions}
        self._files_changed = Counter(each.change_id for each in everything)

    def page(self, revision: Revision) -> Page:
        return self._pages[revision.page_id]

    def before(self, revision: Revision) -> Revision | None:
        return self._by_version.get((revision.page_id, revision.version - 1))

    def files_changed(self, revision: Revision) -> int:
        """How many files the change touched that this revision is part of."""
        return self._files_changed[revision.change_id]

    def is_in_trash(self, revision: Revision) -> bool:
        return self.page(revision).deleted_at is not None

    def is_last(self, revision: Revision) -> bool:
        return self.page(revision).version == revision.version

    def differs_from_now(self, revision: Revision) -> bool:
        return self.is_in_trash(revision) or self.page(revision).checksum != revision.checksum

    def compare(self, revision: Revision, *, with_now: bool) -> Comparison:
        """What the revision changed; or, `with_now`, what restoring it would change."""
        if with_now:
            old = None if self.is_in_trash(revision) else self.page(revision).checksum
            return self._comparison(old, revision.checksum)
        if revision.action is Action.DELETED:
            return self._comparison(revision.checksum, None)
        before = None if revision.action is Action.RESTORED else self.before(revision)
        return self._comparison(before.checksum if before else None, revision.checksum)

    def _comparison(self, *checksums: str | None) -> Comparison:
        return Comparison(
            *(self._library.history.content(self.pack.id, each) if each else b"" for each in checksums)
        )
