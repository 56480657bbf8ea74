"""Line numbers."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.editor.formats import color
from app.editor.source.canvas import SourceCanvas

_PADDING = 10


class Gutter(QWidget):
    def __init__(self, editor: SourceCanvas) -> None:
        super().__init__(editor)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._editor = editor
        self._current_row = 0
        editor.updateRequest.connect(self._follow_update)
        editor.cursorPositionChanged.connect(self._follow_cursor)
        editor.blockCountChanged.connect(self._fit)
        editor.page.opened.connect(self._fit)  # Before the text arrives: a new width visits every row.
        editor.resized.connect(self._fit)
        self._fit()  # Qt does not wrap the text again for a margin that is set while it first shows.

    def paintEvent(self, event: QPaintEvent) -> None:
        editor, buffer = self._editor, self._editor.buffer
        usual, current, height = color("disabled"), color("text"), editor.fontMetrics().height()
        blocks = editor.visible_blocks()
        first = blocks[0][0].blockNumber()
        line = buffer.line_of(first) - buffer.starts_line(first)
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), color("surface"))
            painter.setFont(editor.font())
            for row, (_, top) in enumerate(blocks, first):
                if buffer.starts_line(row):
                    line += 1
                    if event.rect().top() - height <= top <= event.rect().bottom():
                        painter.setPen(current if row == self._current_row else usual)
                        area = QRectF(0, top, self.width() - _PADDING / 2, height)
                        painter.drawText(area, Qt.AlignmentFlag.AlignRight, str(line))

    def _fit(self) -> None:
        editor = self._editor
        digits = max(len(str(len(editor.page.rows))), 3)
        width = editor.fontMetrics().horizontalAdvance("9" * digits) + 2 * _PADDING
        editor.reserve_left(width)
        self.setGeometry(
            editor.contentsRect().left(), editor.viewport().y(), width, editor.viewport().height()
        )

    def _follow_update(self, area: QRect, scrolled: int) -> None:
        if scrolled or area.height() >= self.height():
            self.update()

    def _follow_cursor(self) -> None:
        if (row := self._editor.textCursor().blockNumber()) != self._current_row:
            self._current_row = row
            self.update()
