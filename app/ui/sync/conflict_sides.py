"""One side of a conflict: a whole file, or a hunk among the lines around it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPixmap, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QLabel, QStackedWidget

from app.core.content import BOM, LINE_END
from app.qt import theme
from app.qt.exact_text import ExactText
from app.qt.layouts import column, frame, row
from app.qt.text import tr
from app.qt.widgets import ElidedLabel, button

_PICTURE_SIDE = 420


class Side(QFrame):
    def __init__(self, title: str, verb: str = "", chosen: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self.title = ElidedLabel(title, "strong")
        self.text = ExactText(title)
        self._picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._picture.setAccessibleName(title)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.text)
        self._stack.addWidget(self._picture)
        self.choose = button(verb, chosen)
        heading = row(self.title, self.choose, grow=self.title)
        self.title.setMinimumHeight(self.choose.sizeHint().height())
        self.setLayout(column(heading, frame(column(self._stack, margins=4), "card"), spacing=6))
        self.choose.setVisible(bool(verb))

    def show_file(self, content: bytes | None, *, is_image: bool) -> None:
        self.text.setPlaceholderText(tr("Deleted") if content is None else tr("Empty"))
        self.text.setPlainText("" if is_image else (content or b"").decode().removeprefix(BOM))
        picture = QPixmap()
        if is_image and content and picture.loadFromData(content):
            fit = (Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
            is_large = max(picture.width(), picture.height()) > _PICTURE_SIDE
            self._picture.setPixmap(
                picture.scaled(_PICTURE_SIDE, _PICTURE_SIDE, *fit) if is_large else picture
            )
        self._stack.setCurrentWidget(self.text if picture.isNull() else self._picture)

    def show_hunk(self, above: str, lines: str, below: str, background: str) -> None:
        self._stack.setCurrentWidget(self.text)
        self.text.clear()
        cursor = QTextCursor(self.text.document())
        dim, shaded = QTextCharFormat(), QTextBlockFormat()
        dim.setForeground(QColor(theme.colors().muted))
        shaded.setBackground(QColor(background))
        absent = QTextCharFormat(dim)
        absent.setFontItalic(True)
        parts = (
            (above, QTextBlockFormat(), dim),
            (lines or tr("(no lines)"), shaded, QTextCharFormat() if lines else absent),
            (below, QTextBlockFormat(), dim),
        )
        for index, (text, block, letters) in enumerate(part for part in parts if part[0]):
            if index:
                cursor.insertBlock()
            cursor.setBlockFormat(block)
            cursor.insertText(plain(text), letters)
        self.text.moveCursor(QTextCursor.MoveOperation.Start)


def plain(lines: str) -> str:
    """As an editor shows whole lines: no empty one after the last."""
    return LINE_END.sub("\n", lines).removesuffix("\n")
