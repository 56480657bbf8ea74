"""Layouts written as they look: `row(a, STRETCH, b)`."""

from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLayout, QVBoxLayout, QWidget

STRETCH = None
Item = QWidget | QLayout | None
Margins = int | tuple[int, int, int, int]
Box = TypeVar("Box", bound=QBoxLayout)


def row(*items: Item, spacing: int = 8, margins: Margins = 0, grow: Item = None) -> QHBoxLayout:
    """`grow` names the item that takes the spare room."""
    return _fill(QHBoxLayout(), items, spacing, margins, grow)


def column(*items: Item, spacing: int = 8, margins: Margins = 0, grow: Item = None) -> QVBoxLayout:
    return _fill(QVBoxLayout(), items, spacing, margins, grow)


def frame(layout: QLayout, role: str = "") -> QFrame:
    """A layout as a widget. Roles are in the style sheet: surface, card, bar, footer."""
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def _fill(box: Box, items: tuple[Item, ...], spacing: int, margins: Margins, grow: Item) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    for item in items:
        if item is STRETCH:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item, int(item is grow))
        else:
            box.addWidget(item, int(item is grow))
    return box
