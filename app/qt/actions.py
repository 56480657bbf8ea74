"""A command is a `QAction`: its menu item, button, shortcut and palette entry are all the same object."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from app.qt import icons


def action(
    parent: QObject,
    title: str,
    callback: Callable[[], object],
    *,
    shortcut: str | QKeySequence.StandardKey | None = None,
    icon: str | None = None,
) -> QAction:
    made = QAction(title, parent)
    made.triggered.connect(lambda: callback())
    if icon:
        made.setIcon(icons.icon(icon))
    if shortcut:
        made.setShortcut(QKeySequence(shortcut))
        made.setToolTip(
            f"{made.toolTip()} ({made.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})"
        )
    return made


def menu(parent: QWidget, items: Iterable[QAction | None], title: str = "") -> QMenu:
    made = QMenu(title, parent, toolTipsVisible=True)
    fill(made, items)
    return made


def fill(target: QMenu, items: Iterable[QAction | None]) -> None:
    """None stands for a separator."""
    for item in items:
        if item is None:
            target.addSeparator()
        else:
            target.addAction(item)
