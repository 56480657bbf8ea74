"""Shows a model's reply while it grows."""

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from app.qt import theme
from app.qt.text import tr


class StreamView(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self.setAccessibleName(tr("The model’s reply"))
        self.setFont(theme.monospace())
        self.document().setDocumentMargin(12)
        self._shown = ""

    def show_text(self, text: str) -> None:
        """Follows the end, unless the user has scrolled back."""
        text = text.rstrip()
        bar = self.verticalScrollBar()
        position, follows = bar.value(), bar.value() == bar.maximum()
        if text.startswith(self._shown):
            end = QTextCursor(self.document())
            end.movePosition(QTextCursor.MoveOperation.End)
            end.insertText(text.removeprefix(self._shown))
        else:
            self.setPlainText(text)
        self._shown = text
        bar.setValue(bar.maximum() if follows else position)
