"""One side of a conflict: a whole file, or a hunk among the lines around it."""

from collections.abc import Callable

from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QStackedWidget

from app.core.content import BOM
from app.editor.source import rows
from app.qt import theme
from app.qt.exact_text import ExactText
from app.qt.image_view import ImageView
from app.qt.layouts import column, frame, row
from app.qt.runner import Runner
from app.qt.text import tr
from app.qt.widgets import ElidedLabel, button


class Side(QFrame):
    def __init__(
        self, runner: Runner, title: str, verb: str = "", chosen: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__()
        self.title = ElidedLabel(title, "strong")
        self.text = ExactText(title)
        self.picture = ImageView(runner, title)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.text)
        self._stack.addWidget(self.picture)
        self.choose = button(verb, chosen)
        heading = row(self.title, self.choose, grow=self.title)
        self.title.setMinimumHeight(self.choose.sizeHint().height())
        self.setLayout(column(heading, frame(column(self._stack, margins=4), "card"), spacing=6))
        self.choose.setVisible(bool(verb))

    def show_file(self, content: bytes | None, *, is_image: bool) -> None:
        self.text.setPlaceholderText(tr("Deleted") if content is None else tr("Empty"))
        self.text.setPlainText("" if is_image else plain((content or b"").decode().removeprefix(BOM)))
        if is_image and content:
            self.picture.load(lambda: content)
        self._stack.setCurrentWidget(self.picture if is_image and content else self.text)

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
    """As the editor shows whole lines: a very long one as several rows, and no empty one after the last."""
    return "\n".join(rows.split(lines)[0]).removesuffix("\n")


def can_be_retyped(lines: str) -> bool:
    """Whether `plain` keeps the lines as they are."""
    return set(rows.split(lines)[1]) <= set(rows.LINE_ENDS)
