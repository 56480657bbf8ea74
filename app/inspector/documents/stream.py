"""Shows a model's reply while it grows."""

from PySide6.QtGui import QTextCursor

from app.qt.exact_text import ExactText
from app.qt.text import tr


class StreamView(ExactText):
    def __init__(self) -> None:
        super().__init__(tr("The model’s reply"))

    def show_text(self, text: str) -> None:
        """Follows the end, unless the user has scrolled back."""
        text = text.rstrip()
        bar = self.verticalScrollBar()
        position, follows = bar.value(), bar.value() == bar.maximum()
        if text.startswith(self._text):
            end = QTextCursor(self.document())
            end.movePosition(QTextCursor.MoveOperation.End)
            end.insertText(text.removeprefix(self._text))
        else:
            self.setPlainText(text)
        self._text = text
        bar.setValue(bar.maximum() if follows else position)
