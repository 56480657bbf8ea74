"""The stored text of a file beside what is in the editor."""

from PySide6.QtWidgets import QWidget

from app.qt.dialogs import Dialog
from app.qt.diff_view import DiffView
from app.qt.text import tr


class CompareDialog(Dialog):
    def __init__(self, parent: QWidget, path: str, stored: str, typed: str) -> None:
        text = tr("Red lines are only in the saved file. Green lines are only in your text.")
        super().__init__(parent, tr("What saving {path} would change", path=path), text)
        diff = DiffView()
        diff.show_diff(stored, typed)
        self.body.addWidget(diff)
        self.add_button(tr("Close"), self.accept, "primary")
        self.resize(860, 560)
