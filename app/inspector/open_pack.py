"""The pack that the inspector shows, kept up to date with the library."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from app.core.changes import Page
from app.core.messages import Message, Refusal
from app.core.snapshot import Snapshot
from app.qt.runner import JobSlot
from app.qt.workspace import Workspace
from app.storage.access import Pack
from app.storage.library import Library


@dataclass(frozen=True)
class PackState:
    pack: Pack
    pages: Mapping[str, Page]
    """By path."""
    snapshot: Snapshot
    why_read_only: Message | None

    @classmethod
    def read(cls, library: Library, pack_id: str) -> "PackState":
        with library.database.read():
            pages = {page.path: page for page in library.pages.list(pack_id)}
            pack = library.packs.get(pack_id)
            why_not = library.account.me().why_not_edit(pack.scope)
            return cls(pack, pages, library.pages.snapshot(pack_id), why_not)

    def page_by_id(self, page_id: str) -> Page | None:
        return next((page for page in self.pages.values() if page.id == page_id), None)

    def successor(self, page: Page | None) -> Page | None:
        """The stored page that saving over an earlier one would replace."""
        return (self.page_by_id(page.id) or self.pages.get(page.path)) if page else None

    def moves_since(self, earlier: "PackState") -> dict[str, str]:
        paths = {page.id: page.path for page in self.pages.values()}
        return {old: new for old, page in earlier.pages.items() if (new := paths.get(page.id, old)) != old}


class OpenPack(QObject):
    loaded = Signal(object)
    """`state` is new. The argument is the state before it, or None if that was of another pack."""
    lost = Signal()
    """The pack was deleted, or may no longer be opened."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._loading = JobSlot(workspace.runner, self)
        self._wanted: str | None = None
        self._then: Callable[[], object] | None = None
        self.state: PackState | None = None
        workspace.changed.connect(self._follow)

    @property
    def current(self) -> PackState:
        """For commands, which are enabled only while a pack is open."""
        assert self.state is not None
        return self.state

    def open(self, pack_id: str, then: Callable[[], object] | None = None) -> None:
        """Read the pack afresh. `then` is called once `state` is at least as new as this call."""
        self._then = then or (self._then if pack_id == self._wanted else None)
        self._wanted = pack_id
        library = self._workspace.library
        self._loading.run(lambda: PackState.read(library, pack_id), self._adopt, self._fail)

    def close(self) -> None:
        self._loading.drop()
        self._wanted = self.state = None

    def read_attachment(self, path: str) -> bytes:
        """Call this off the UI thread."""
        return self._workspace.library.pages.read(self._wanted or "", path)[1]

    def _follow(self) -> None:
        if self._wanted is None:
            return
        pack = self._workspace.overview.pack(self._wanted)
        if pack is None or not pack.can_open:
            self.lost.emit()
        elif self.state is None or pack != self.state.pack:
            self.open(self._wanted)

    def _adopt(self, state: PackState) -> None:
        earlier = self.state if self.state and self.state.pack.id == state.pack.id else None
        if earlier:
            state.snapshot.reuse_scans(earlier.snapshot)
        self.state = state
        self.loaded.emit(earlier)
        then, self._then = self._then, None
        if then:
            then()

    def _fail(self, refusal: Refusal) -> None:
        self._workspace.report(refusal)
        self.lost.emit()
