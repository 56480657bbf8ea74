"""The open page's headings."""

from PySide6.QtWidgets import QListView

from app.editor.pane import EditorPane


class Outline(QListView):
    def __init__(self, pane: EditorPane) -> None:
        super().__init__()
