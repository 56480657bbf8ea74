"""Copying unsaved text to the library every second, so that a crash loses next to none of it."""

import logging
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer

from app.core.changes import Page
from app.core.messages import Refusal
from app.editor.pane import EditorPane
from app.qt.workspace import Workspace
from app.storage.drafts import Draft, Drafts

_MILLISECONDS = 1000


class DraftKeeper(QObject):
    def __init__(self, workspace: Workspace, editor: EditorPane, base: Callable[[], Page | None]) -> None:
        """`base` gives the stored version that the editor's text is based on."""
        super().__init__(editor)
        self._runner = workspace.runner
        self._drafts = Drafts(workspace.library.access)
        self._editor = editor
        self._base = base
        self._drafted: str | None = None
        self._timer = QTimer(self, singleShot=True, interval=_MILLISECONDS)
        self._timer.timeout.connect(self.flush)
        editor.edited.connect(self._schedule)

    def look_for(self, page: Page, found: Callable[[Page, Draft], object]) -> None:
        """Call this on opening a page. `found` gets its newest version and its draft, if it has one."""

        def offer(draft: Draft | None) -> None:
            base = self._base()
            if draft and base and base.id == page.id and not self._editor.is_modified():
                self._drafted = page.id
                found(base, draft)
                self._schedule()

        self._runner.run(self, partial(self._drafts.get, page.id), offer)

    def flush(self) -> None:
        """Bring the stored draft in line with the editor now."""
        self._timer.stop()
        page = self._base()
        unsaved = page if page and not page.attachment and self._editor.is_modified() else None
        if self._drafted and (unsaved is None or unsaved.id != self._drafted):
            self._runner.run(self, partial(self._drafts.drop, self._drafted))
        if unsaved:
            self._runner.run(
                self, partial(self._drafts.keep, unsaved, self._editor.content()), failed=_log_only
            )
        self._drafted = unsaved.id if unsaved else None

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()


def _log_only(refusal: Refusal) -> None:
    """A full disk would interrupt typing every second. Save tells of it, and the text is still on screen."""
    logging.getLogger(__name__).warning("No draft was kept: %s", refusal)
