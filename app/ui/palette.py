"""The command palette: whatever the menus offer just now, and every pack, found by typing."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from app.qt import icons
from app.qt.picker import Entry, Picker, matching
from app.qt.text import tr
from app.qt.workspace import Workspace


def show_palette(window: QMainWindow, workspace: Workspace) -> None:
    native = QKeySequence.SequenceFormat.NativeText
    entries = [
        Entry(each.text().replace("&", ""), each.trigger, each.shortcut().toString(native), each.icon())
        for each in _available(window)
    ]
    entries += [
        Entry(
            tr("Open pack: {scope}", scope=pack.scope.title),
            partial(workspace.open_requested.emit, pack.id, "", 0),
            icon=icons.icon("pack"),
        )
        for pack in workspace.overview.packs
        if pack.can_open
    ]

    def offer(query: str) -> list[Entry]:
        from app.inspector.citations import citation_entries

        return citation_entries(workspace, window, query) or matching(entries, query)

    Picker(window, tr("Type a command or a pack's name, or paste a citation"), offer).show()


def _available(window: QMainWindow) -> Iterator[QAction]:
    shown = [each for each in window.menuBar().actions() if each.isVisible()]
    for menu in window.findChildren(QMenu):
        if menu.menuAction() in shown:
            yield from (
                each for each in menu.actions() if each.isEnabled() and each.isVisible() and each.text()
            )
