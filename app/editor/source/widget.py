"""The source as the user handles it: keys, input methods, the clipboard, drops and links."""

from PySide6.QtCore import QEvent, QMimeData, QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QDragLeaveEvent,
    QDropEvent,
    QGuiApplication,
    QImage,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QTextCursor,
)

from app.editor.page import Page
from app.editor.source import writing
from app.editor.source.canvas import SourceCanvas
from app.editor.source.gutter import Gutter
from app.editor.source.rows import JOINED
from app.editor.source.syntax import Span
from app.qt.text import tr

PATHS_MIME = "application/x-dutypack-paths"
_Key, _Modifier = Qt.Key, Qt.KeyboardModifier


class SourceEditor(SourceCanvas):
    typed = Signal()
    """The user has added or removed text by a key or an input method."""
    activated = Signal(object)
    """A `Link`."""
    hovered = Signal(object, QRect)
    """A `Link` or None, and where it is on the screen."""
    image_pasted = Signal(QImage)

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.setObjectName("sourceEditor")
        self.setAccessibleName(tr("Source"))
        self.setAccessibleDescription(tr("Tab indents. Press Escape and then Tab to leave the editor."))
        self.viewport().setMouseTracking(True)
        self.gutter = Gutter(self)
        self._under_mouse: Span | None = None
        self._after_escape = False

    def composition(self) -> str:
        """What an input method shows at the cursor and has not yet committed."""
        return self.textCursor().block().layout().preeditAreaText()

    def finish_input(self) -> None:
        if self.composition():
            QGuiApplication.inputMethod().commit()
        if pending := self.composition():  # Some input methods answer later, when another file may be open.
            QGuiApplication.inputMethod().reset()
            if self.composition():
                event = QInputMethodEvent()
                event.setCommitString(pending)
                super().inputMethodEvent(event)

    def insert(self, text: str, cursor: QTextCursor | None = None) -> None:
        cursor = cursor or self.textCursor()
        self.buffer.insert(cursor, text)
        self.setTextCursor(cursor)

    def link_at(self, point: QPoint) -> tuple[int, Span] | None:
        """The row and the link under a point of the viewport."""
        cursor = self.cursorForPosition(point)
        reach = self.fontMetrics().height() // 2
        if not self.cursorRect(cursor).adjusted(-reach, 0, reach, 0).contains(point):
            return None
        row, index = self.buffer.place(cursor.position())
        span = self.highlighter.link_at(row, index)
        return (row, span) if span else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        after_escape = self._after_escape
        self._after_escape = event.key() == _Key.Key_Escape or (
            after_escape and event.key() == _Key.Key_Shift
        )
        revision = self.document().revision()
        is_plain = not event.modifiers() & ~(_Modifier.ShiftModifier | _Modifier.KeypadModifier)
        if event.key() in (_Key.Key_Tab, _Key.Key_Backtab) and is_plain:
            if after_escape or self.isReadOnly():
                self.window().focusNextPrevChild(event.key() == _Key.Key_Tab)
            else:
                self._indent(deeper=event.key() == _Key.Key_Tab)
        elif event.key() in (_Key.Key_Return, _Key.Key_Enter) and is_plain and not self.isReadOnly():
            self._break_line(continues=not event.modifiers() & _Modifier.ShiftModifier)
        else:
            self._step_over_fold(event.key())
            super().keyPressEvent(event)
        if self.document().revision() != revision and (
            event.text().isprintable() or event.key() == _Key.Key_Backspace
        ):
            self.typed.emit()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        super().inputMethodEvent(event)
        if event.commitString():
            self.typed.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        found = None if event.buttons() else self.link_at(event.position().toPoint())
        follows = found and event.modifiers() & _Modifier.ControlModifier
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if follows else Qt.CursorShape.IBeamCursor
        )
        self._hover(found[1] if found else None, event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        follows = (
            event.button() == Qt.MouseButton.LeftButton and event.modifiers() & _Modifier.ControlModifier
        )
        if follows and (found := self.link_at(event.position().toPoint())):
            self.activated.emit(found[1].link)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None, QPoint())

    def createMimeDataFromSelection(self) -> QMimeData:
        data = QMimeData()
        data.setText(self.buffer.selected(self.textCursor()))
        return data

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        """Files from the desktop are left to the window, which uploads them."""
        if any(url.isLocalFile() for url in source.urls()):
            return False
        return source.hasFormat(PATHS_MIME) or source.hasText() or source.hasImage()

    def insertFromMimeData(self, source: QMimeData) -> None:
        self._insert_data(source, self.textCursor())

    def dropEvent(self, event: QDropEvent) -> None:
        """Qt would make a move one edit, and the buffer could not tell which line ends moved."""
        self.dragLeaveEvent(QDragLeaveEvent())
        if self.isReadOnly() or not self.canInsertFromMimeData(event.mimeData()):
            event.ignore()
            return
        cursor = self.cursorForPosition(event.position().toPoint())
        if event.source() in (self, self.viewport()) and event.dropAction() == Qt.DropAction.MoveAction:
            self.textCursor().removeSelectedText()
        self._insert_data(event.mimeData(), cursor)
        event.acceptProposedAction()
        self.setFocus()

    def _insert_data(self, data: QMimeData, cursor: QTextCursor) -> None:
        # A spreadsheet's cells come as text and as a picture; a browser's picture comes with its address.
        is_picture = data.hasImage() and (not data.text().strip() or data.hasUrls())
        if self.isReadOnly():
            return
        if data.hasFormat(PATHS_MIME):
            targets = bytes(data.data(PATHS_MIME).data()).decode().split("\n")
            text = "\n".join(writing.mention_of(target, self.page.path) for target in targets if target)
            row, index = self.buffer.place(cursor.position())
            self.insert(
                writing.set_off(text, self.buffer.rows[row][:index], self.buffer.rows[row][index:]), cursor
            )
        elif is_picture:
            self.setTextCursor(cursor)
            self.image_pasted.emit(QImage(data.imageData()))
        elif data.hasText():
            self.insert(data.text(), cursor)

    def _break_line(self, *, continues: bool) -> None:
        row, index = self.buffer.place(self.textCursor().selectionStart())
        text = self.buffer.rows[row]
        is_prose = continues and self.page.is_markdown and not self.highlighter.is_in_code(row)
        lead = writing.continuation(text, index) if is_prose else writing.indentation(text[:index])
        if lead is None and not self.textCursor().hasSelection():
            self.insert("", self.buffer.cursor((row, 0), (row, len(text))))
        else:
            self.insert("\n" + (lead or ""))

    def _indent(self, *, deeper: bool) -> None:
        cursor, rows = self.textCursor(), self.buffer.rows
        (first, _), (last, end) = map(self.buffer.place, (cursor.selectionStart(), cursor.selectionEnd()))
        step = writing.indent_step(self.page.path, rows[first], rows[first - 1] if first else "")
        if deeper and first == last and not (self.page.is_markdown and writing.is_item(rows[first])):
            self.insert(step)
            return
        chosen = [
            row for row in range(first, last + (end > 0 or first == last)) if self.buffer.starts_line(row)
        ]
        widths = [0 if deeper else len(writing.indentation(rows[row][: len(step)])) for row in chosen]
        cursor.beginEditBlock()
        for row, width in zip(chosen, widths, strict=True):
            self.buffer.cursor((row, 0), (row, width)).insertText(step if deeper and rows[row] else "")
        cursor.endEditBlock()

    def _step_over_fold(self, key: int) -> None:
        """Where a long line goes on in the next row, there is nothing between the rows to delete."""
        if key not in (_Key.Key_Backspace, _Key.Key_Delete) or (cursor := self.textCursor()).hasSelection():
            return
        row, ends = cursor.blockNumber(), self.buffer.ends
        if key == _Key.Key_Backspace and cursor.atBlockStart() and row and ends[row - 1] == JOINED:
            self.moveCursor(QTextCursor.MoveOperation.PreviousCharacter)
        elif key == _Key.Key_Delete and cursor.atBlockEnd() and row < len(ends) and ends[row] == JOINED:
            self.moveCursor(QTextCursor.MoveOperation.NextCharacter)

    def _hover(self, span: Span | None, on_screen: QPoint) -> None:
        if span != self._under_mouse:
            self._under_mouse = span
            self.hovered.emit(span and span.link, QRect(on_screen - QPoint(0, 12), on_screen + QPoint(0, 12)))
