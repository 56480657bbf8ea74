"""Layouts written as they look: `row(a, STRETCH, b)`."""

from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtCore import QByteArray, QSettings, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLayout, QSplitter, QVBoxLayout, QWidget

STRETCH = None
_WINDOW_FRAME = QSize(16, 48)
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


def card(content: Item) -> QFrame:
    """Its margins keep a list or a table clear of the rounded corners."""
    return frame(column(content, margins=(1, 4, 1, 6)), "card")


def page_column(*items: Item) -> QVBoxLayout:
    """A page of the window. The last item takes the spare room."""
    return column(*items, spacing=16, margins=24, grow=items[-1])


def clear(layout: QLayout) -> None:
    """Delete its widgets."""
    while (item := layout.takeAt(0)) and (stale := item.widget()):
        stale.hide()
        stale.deleteLater()


def remembered_splitter(
    settings: QSettings, key: str, orientation: Qt.Orientation, sizes: Mapping[QWidget, int]
) -> QSplitter:
    """Each widget with its first size; the one with 0 takes the rest. `key` keeps the user's sizes."""
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=1)
    for index, (widget, size) in enumerate(sizes.items()):
        splitter.addWidget(widget)
        splitter.setStretchFactor(index, int(size == 0))
    splitter.setSizes([size or 1 for size in sizes.values()])
    if isinstance(state := settings.value(key), QByteArray):
        splitter.restoreState(state)
    splitter.splitterMoved.connect(lambda: settings.setValue(key, splitter.saveState()))
    return splitter


def resize_within_screen(window: QWidget, size: QSize) -> None:
    window.resize(size.boundedTo(window.screen().availableSize() - _WINDOW_FRAME))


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
