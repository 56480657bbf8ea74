"""The narrow strip on the left that leads to each part of the app."""

from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QToolButton

from app.qt.layouts import STRETCH, column
from app.qt.widgets import tool_button


class Rail(QFrame):
    def __init__(self, top: Iterable[QAction], bottom: Iterable[QAction]) -> None:
        super().__init__()
        self.setProperty("role", "rail")
        self.setLayout(
            column(*map(_button, top), STRETCH, *map(_button, bottom), spacing=4, margins=(5, 8, 6, 8))
        )


def _button(action: QAction) -> QToolButton:
    made = tool_button(action)
    made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    made.setIconSize(QSize(20, 20))
    made.setFixedWidth(60)
    return made
