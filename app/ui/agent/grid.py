"""Rows of fields under column titles. There is always an empty row at the end to type into."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QScrollArea

from app.qt.layouts import STRETCH, column, frame
from app.qt.text import tr
from app.qt.widgets import label, line_edit

_FIRST_ROWS = 3


class Grid(QScrollArea):
    def __init__(self, titles: Sequence[str], examples: Sequence[str]) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.fields: list[list[QLineEdit]] = []
        self._titles = titles
        self._grid = QGridLayout()
        self._grid.setSpacing(8)
        for at, title in enumerate(titles):
            self._grid.addWidget(label(title, "strong"), 0, at)
            self._grid.setColumnStretch(at, 1)
        self.setWidget(frame(column(self._grid, STRETCH), "surface"))
        for _ in range(_FIRST_ROWS):
            self._add_row()
        for field, example in zip(self.fields[0], examples, strict=True):
            field.setPlaceholderText(example)
        self.setFocusProxy(self.fields[0][0])

    def rows(self) -> list[list[str]]:
        """Those that are not empty."""
        rows = ([field.text().strip() for field in fields] for fields in self.fields)
        return list(filter(any, rows))

    def _add_row(self) -> None:
        number = len(self.fields) + 1
        fields = [
            line_edit(tr("{column}, row {number}", column=title, number=number)) for title in self._titles
        ]
        for at, field in enumerate(fields):
            self._grid.addWidget(field, number, at)
            field.textChanged.connect(self._grow)

        self.fields.append(fields)

    def _grow(self) -> None:
        if any(field.text() for field in self.fields[-1]):
            self._add_row()
