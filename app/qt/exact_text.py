"""Text that is shown as it is, to be read and copied."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit

from app.qt import theme


class ExactText(QPlainTextEdit):
    def __init__(self, name: str, role: str = "") -> None:
        super().__init__(readOnly=True, tabChangesFocus=True, undoRedoEnabled=False)
        self.setAccessibleName(name)
        self.setProperty("role", role)
        self.setFont(theme.monospace())
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.document().setDocumentMargin(10)
        self._text = ""

    def show_text(self, text: str) -> None:
        """The same text again keeps the scroll position."""
        if text != self._text:
            self._text = text
            self.setPlainText(text)
