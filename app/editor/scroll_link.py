"""Keeps the source and the preview at the same place, while both show and when one takes over."""

from PySide6.QtCore import QObject, QTimer

from app.editor.page import Level
from app.editor.preview.widget import Preview
from app.editor.source.widget import SourceEditor
from app.editor.view import View

_READING_HEIGHT = 0.15


class ScrollLink(QObject):
    def __init__(self, source: SourceEditor, preview: Preview) -> None:
        super().__init__(source)
        self._source = source
        self._preview = preview
        self._view = View.SPLIT
        self._leading = False
        self._scrolled = False
        self._jumped = False
        # Once for a burst of scrolling, and when the source has its new size and layout.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._follow_source)
        source.verticalScrollBar().valueChanged.connect(self._note_scroll)
        source.cursorPositionChanged.connect(self._note_cursor)
        source.page.opened.connect(self._soon.stop)
        preview.scrolled.connect(self._follow_preview)

    def show(self, view: View) -> None:
        before, self._view = self._view, view
        top_row = self._preview.top_row() if before is View.PREVIEW != view else None
        if before is View.SOURCE != view:
            self._preview.go_to(Level(self._source.firstVisibleBlock().blockNumber(), 0))
        self._source.setVisible(view is not View.PREVIEW)
        self._preview.setVisible(view is not View.SOURCE)
        if top_row is not None:
            self._follow_preview(Level(top_row, 0))
            in_view = [block.blockNumber() for block, _ in self._source.visible_blocks()]
            if self._source.textCursor().blockNumber() not in in_view:
                self._lead(top_row, Level(top_row, 0))

    def go_to(self, row: int) -> None:
        level = Level(row, 0 if self._view is View.PREVIEW else _READING_HEIGHT)
        self._lead(row, level)
        self._preview.go_to(level)

    def _lead(self, cursor_row: int | None, level: Level) -> None:
        """Moves the source without the preview following."""
        self._leading = True
        if cursor_row is not None:
            self._source.setTextCursor(self._source.buffer.cursor((cursor_row, 0)))
        self._source.scroll_to(level)
        self._leading = self._scrolled = self._jumped = False
        self._soon.stop()

    def _follow_preview(self, level: Level) -> None:
        if self._view is not View.PREVIEW:
            self._lead(None, level)

    def _note_scroll(self) -> None:
        if self._view is View.SPLIT and not self._leading:
            self._scrolled = True
            self._soon.start()

    def _note_cursor(self) -> None:
        if self._view is View.SPLIT and not self._leading:
            self._jumped = True
            self._soon.start()

    def _follow_source(self) -> None:
        if self._scrolled:
            self._preview.go_to(self._source.level())
        if self._jumped and (cursor := self._source.cursor_level()):
            self._preview.reveal(cursor)
        self._scrolled = self._jumped = False
