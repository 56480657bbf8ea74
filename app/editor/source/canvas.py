"""Draws the source and scrolls it."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPaintEvent, QPalette, QResizeEvent, QTextBlock, QTextCursor
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QTextEdit

from app.editor.formats import color, selection_color
from app.editor.page import Level, Page
from app.editor.source.buffer import Buffer, Place
from app.editor.source.highlighter import Highlighter
from app.qt import theme

_TOP_MARGIN = 8


class SourceCanvas(QPlainTextEdit):
    resized = Signal()

    def __init__(self, page: Page) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFont(theme.monospace())
        self.setTabStopDistance(4 * self.fontMetrics().horizontalAdvance(" "))
        # A bar that came and went would change the width, which costs Qt time and memory for every row.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        bar = self.verticalScrollBar()
        bar.setEnabled(False)
        bar.rangeChanged.connect(lambda _top, bottom: bar.setEnabled(bottom > 0))
        self.page = page
        self.buffer = Buffer(self)
        self.buffer.changed.connect(page.edit)
        page.open("", self.buffer.rows)
        self.highlighter = Highlighter(page, self)
        self._is_coloured = False
        self._marks: dict[str, list[QTextCursor]] = {}
        self.highlighter.outdated.connect(self._colour_again)
        bar.valueChanged.connect(self._colour_with_next_paint)
        self.resized.connect(self._colour_with_next_paint)
        page.edited.connect(self._colour_with_next_paint)
        theme.events.changed.connect(self._follow_theme)
        self._follow_theme()

    def load(self, path: str, content: bytes) -> None:
        self._marks.clear()
        self._show_marks()
        self.buffer.load(content, lambda rows: self.page.open(path, rows))

    def replace_content(self, content: bytes) -> None:
        """Qt keeps a cursor that is outside the edit. One within it returns to its row and column."""
        (row, index), scrolled = self.place(), self.verticalScrollBar().value()
        text = self.buffer.rows[row]
        self.buffer.replace_content(content)
        if (self.buffer.rows[self.place()[0]], self.place()[1]) != (text, index):
            self.setTextCursor(self.buffer.cursor((min(row, len(self.buffer.rows) - 1), index)))
        self.verticalScrollBar().setValue(scrolled)

    def visible_blocks(self) -> list[tuple[QTextBlock, float]]:
        """Each with the y of its top."""
        block, height = self.firstVisibleBlock(), self.viewport().height()
        top = self.blockBoundingGeometry(block).top() + self.contentOffset().y()
        found: list[tuple[QTextBlock, float]] = []
        while not found or (block.isValid() and top < height):
            found.append((block, top))
            top += self.blockBoundingRect(block).height()
            block = block.next()
        return found

    def reserve_left(self, width: int) -> None:
        if self.viewportMargins().left() != width:
            self.setViewportMargins(width, _TOP_MARGIN, 0, 0)

    def mark(self, color_name: str, cursors: Iterable[QTextCursor]) -> None:
        """Replaces what had this background."""
        self._marks[color_name] = list(cursors)
        self._show_marks()

    def place(self) -> Place:
        return self.buffer.place(self.textCursor().position())

    def go_to(self, start: Place, end: Place | None = None) -> None:
        """A place that is out of view comes to the middle of it."""
        cursor = self.buffer.cursor(start, end)
        blocks = self.visible_blocks()
        was_in_view = blocks[0][0].blockNumber() <= start[0] < blocks[-1][0].blockNumber()
        self.setTextCursor(cursor)
        if not was_in_view:
            self.centerCursor()

    def level(self) -> Level:
        bar = self.verticalScrollBar()
        share = bar.value() / max(bar.maximum(), 1)
        if share in (0, 1):
            return Level(share * self.blockCount(), share)
        y = share * self.viewport().height()
        block, top = next(
            (each for each in reversed(self.visible_blocks()) if each[1] <= y), (self.firstVisibleBlock(), y)
        )
        return Level(block.blockNumber() + min((y - top) / self.blockBoundingRect(block).height(), 1), share)

    def cursor_level(self) -> Level | None:
        """None if the cursor is out of view."""
        height = self.cursorRect().center().y() / max(self.viewport().height(), 1)
        return Level(self.textCursor().blockNumber() + 0.5, height) if 0 <= height <= 1 else None

    def scroll_to(self, level: Level) -> None:
        bar = self.verticalScrollBar()
        if level.row >= self.blockCount():
            bar.setValue(bar.maximum())
            return
        block = self.document().findBlockByNumber(int(level.row))
        above = (
            level.height * self.viewport().height() - level.row % 1 * self.blockBoundingRect(block).height()
        )
        # The scroll bar counts wrapped lines, which Qt knows only for rows that it has measured.
        while above > 0 and block.previous().isValid():
            block = block.previous()
            above -= self.blockBoundingRect(block).height()
        bar.setValue(block.firstLineNumber() + round(-above / self.fontMetrics().lineSpacing()))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._is_coloured:
            self._is_coloured = True
            self.highlighter.colour([block for block, _ in self.visible_blocks()])
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> Any:  # type: ignore[override]
        """Qt leaves out the gutter, which would put the candidate box beside the cursor."""
        if query == Qt.InputMethodQuery.ImCursorRectangle:
            return self.cursorRect().translated(self.viewport().pos())
        return super().inputMethodQuery(query)

    def _colour_with_next_paint(self) -> None:
        self._is_coloured = False

    def _colour_again(self) -> None:
        self._colour_with_next_paint()
        self.viewport().update(0, 0, 1, 1)  # Painting finds the rows whose colours have changed.

    def _follow_theme(self) -> None:
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Highlight, selection_color())
        self.setPalette(palette)
        self._show_marks()

    def _show_marks(self) -> None:
        selections = []
        for name, cursors in self._marks.items():
            for cursor in cursors:
                selection = QTextEdit.ExtraSelection()
                selection.cursor = cursor
                selection.format.setBackground(color(name))
                selections.append(selection)
        self.setExtraSelections(selections)
