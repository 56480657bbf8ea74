"""A read-only comparison of two texts."""

from collections.abc import Iterator, Sequence
from itertools import islice

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from app.qt import theme
from app.qt.diff_rows import Diff, Fold, Row, Sign
from app.qt.icons import Tint
from app.qt.text import tr

_ROWS_AT_A_TIME = 200
_MARK_OPACITY = 80
# Qt would start a new block at these, and the rows would no longer match the blocks.
_BLOCK_BREAKS = dict.fromkeys((0x2029, 0xFDD0, 0xFDD1), "\ufffd")


class DiffView(QPlainTextEdit):
    """Changed lines with their numbers and changed words. A click or Enter opens the unchanged ones.

    After `show_diff`, `added` and `removed` count lines.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.setAccessibleName(tr("Changes"))
        self.setFont(theme.monospace())
        self.setTabStopDistance(4 * self.fontMetrics().horizontalAdvance(" "))
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.setMouseTracking(True)
        self._gutter = QWidget(self)
        self._gutter.installEventFilter(self)
        self.updateRequest.connect(lambda: self._gutter.update())
        self._filler = QTimer(self, interval=0)
        self._filler.timeout.connect(self._fill)
        self._diff: Diff | None = None
        self._rows: list[Row | Fold] = []
        self._waiting: Iterator[Row | Fold] = iter(())
        self._number_width = 0
        self.added = self.removed = 0

    @property
    def is_complete(self) -> bool:
        """A long diff fills in while the user reads its start."""
        return not self._filler.isActive()

    def show_diff(self, old: str, new: str) -> None:
        self.clear()
        self._diff = Diff(old, new)
        self.added, self.removed = self._diff.added, self._diff.removed
        if not self.added and not self.removed:
            self.setPlaceholderText(
                tr("The text is the same.")
                if old == new
                else tr("Only line ends or the byte-order mark differ.")
            )
            return
        digits = len(str(max(old.count("\n"), new.count("\n"), 9) + 1))
        self._size_gutter(self.fontMetrics().horizontalAdvance("0" * (digits + 1)) + 4)
        self._waiting = self._diff.rows()
        self._filler.start()
        self._fill()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def clear(self) -> None:
        self._filler.stop()
        self._rows = []
        self.added = self.removed = 0
        self.setPlaceholderText("")
        self._size_gutter(0)
        super().clear()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            for row, area in self._visible_rows():
                painter.fillRect(0, round(area.top()), self.width(), round(area.height()), _background(row))
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._gutter.resize(self._gutter.width(), self.height())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and watched is self._gutter:
            self._paint_gutter()
        return super().eventFilter(watched, event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        on_fold = self._fold_at(self.cursorForPosition(event.position().toPoint()))
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if on_fold else Qt.CursorShape.IBeamCursor
        )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self._unfold()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self._unfold()):
            super().keyPressEvent(event)

    def _fill(self) -> None:
        rows = list(islice(self._waiting, _ROWS_AT_A_TIME))
        if len(rows) < _ROWS_AT_A_TIME:
            self._filler.stop()
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if rows and self._rows:
            cursor.insertBlock()
        self._rows += rows
        _write(cursor, rows)

    def _fold_at(self, cursor: QTextCursor) -> Fold | None:
        row = self._rows[cursor.blockNumber()] if self._rows else None
        return row if isinstance(row, Fold) else None

    def _unfold(self) -> bool:
        cursor = self.textCursor()
        if not (self._diff and (fold := self._fold_at(cursor))):
            return False
        index = cursor.blockNumber()
        rows = list(self._diff.unfold(fold, _ROWS_AT_A_TIME // 2, _ROWS_AT_A_TIME // 2))
        self._rows[index : index + 1] = rows
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock)
        self.setTextCursor(cursor)
        start = cursor.position()
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        _write(cursor, rows)
        cursor.setPosition(start)
        self.setTextCursor(cursor)
        return True

    def _size_gutter(self, number_width: int) -> None:
        self._number_width = number_width
        width = number_width and 2 * number_width + 3 * self.fontMetrics().horizontalAdvance("+")
        self._gutter.resize(width, self.height())
        self.setViewportMargins(width, 0, 0, 0)

    def _visible_rows(self) -> Iterator[tuple[Row | Fold, QRectF]]:
        block = self.firstVisibleBlock()
        top = self.blockBoundingGeometry(block).translated(self.contentOffset()).top()
        while block.isValid() and block.blockNumber() < len(self._rows) and top < self.height():
            height = self.blockBoundingRect(block).height()
            yield self._rows[block.blockNumber()], QRectF(0, top, self._gutter.width(), height)
            top += height
            block = block.next()

    def _paint_gutter(self) -> None:
        colors = theme.colors()
        width, height = self._number_width, self.fontMetrics().height()
        with QPainter(self._gutter) as painter:
            painter.setFont(self.font())
            painter.fillRect(self._gutter.rect(), colors.surface)
            for row, area in self._visible_rows():
                painter.fillRect(area.toRect(), _background(row))
                if isinstance(row, Fold):
                    continue
                painter.setPen(colors.muted)
                for place, number in enumerate((row.old_number, row.new_number)):
                    cell = QRectF(place * width, area.top(), width, height)
                    painter.drawText(cell, Qt.AlignmentFlag.AlignRight, str(number or ""))
                painter.setPen(colors.success if row.sign is Sign.ADDED else colors.danger)
                cell = QRectF(2 * width, area.top(), area.width() - 2 * width, height)
                painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, row.sign)


def _background(row: Row | Fold) -> str:
    colors = theme.colors()
    if isinstance(row, Fold):
        return colors.sunken
    return {Sign.SAME: colors.surface, Sign.ADDED: colors.success_soft, Sign.REMOVED: colors.danger_soft}[
        row.sign
    ]


def _write(cursor: QTextCursor, rows: Sequence[Row | Fold]) -> None:
    """Only colours that suit both themes go into the document, so a change of theme needs no new one."""
    plain, link, added, removed = (QTextCharFormat() for _ in range(4))
    link.setForeground(QColor(Tint.ACCENT))
    for mark, tint in ((added, Tint.SUCCESS), (removed, Tint.DANGER)):
        color = QColor(tint)
        color.setAlpha(_MARK_OPACITY)
        mark.setBackground(color)
    cursor.beginEditBlock()
    for index, row in enumerate(rows):
        if index:
            cursor.insertText("\n", plain)
        if isinstance(row, Fold):
            cursor.insertText(tr("Show {count:# unchanged line|# unchanged lines}", count=len(row.old)), link)
            continue
        text, written = row.text.translate(_BLOCK_BREAKS), 0
        for start, end in row.marks:
            cursor.insertText(text[written:start], plain)
            cursor.insertText(text[start:end], added if row.sign is Sign.ADDED else removed)
            written = end
        cursor.insertText(text[written:], plain)
    cursor.endEditBlock()
