"""What a user does in the window. It imports nothing that the window would load only on first use."""

import time
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QWidget

TEAM, PAGE = "payments", "runbooks/r0.md"
Steps = Iterator[tuple]
"""A name, the action, and perhaps what holds once it is over."""


def dialog() -> QDialog | None:
    shown = [
        each for each in QApplication.topLevelWidgets() if isinstance(each, QDialog) and each.isVisible()
    ]
    return shown[-1] if shown else None


def click(parent: QWidget, text: str) -> None:
    buttons = parent.findChildren(QAbstractButton)
    next(each for each in buttons if each.isVisible() and each.text().startswith(text)).click()


def command(window: QWidget, title: str) -> QAction:
    return next(each for each in window.findChildren(QAction) if each.text() == title)


def pack_id(window, team: str) -> str:
    return next(each.id for each in window.workspace.overview.packs if each.scope.team_name == team)


def after(seconds: float):
    end = time.perf_counter() + seconds
    return lambda: time.perf_counter() > end


def typing(name: str, widget: QWidget, text: str, first=lambda: None) -> tuple:
    def press(letter: str) -> None:
        key = QKeyEvent(QKeyEvent.Type.KeyPress, ord(letter.upper()), Qt.KeyboardModifier.NoModifier, letter)
        QApplication.sendEvent(widget, key)

    def act() -> None:
        first()
        for number, letter in enumerate(text):
            QTimer.singleShot(80 * number, partial(press, letter))

    return name, act, after(0.08 * len(text) + 0.7)


def visiting(name: str, opener: QAction) -> Steps:
    yield name, opener.trigger, dialog
    yield name, dialog().reject


def pack_list(window) -> Steps:
    page, commands, table = window.pack_list, window.pack_commands, window.pack_list.table
    yield "Select all packs", table.selectAll
    yield "Switch all packs off", lambda: commands.switch(table.selected(), False)
    yield "Undo that", commands.undo.trigger
    for column in (2, 0):
        yield "Sort packs", partial(table.sortByColumn, column, Qt.SortOrder.AscendingOrder)
    yield typing("Filter packs", page.text_filter, "team-1")
    yield "Filter packs", page.text_filter.clear
    yield "Scroll the packs", table.scrollToBottom
    yield "Select all packs", table.clearSelection
    yield from visiting("New pack", commands.new)
    yield from visiting("Trash", commands.trash)
    yield from visiting("Connect to a server", command(window, "Connect to a server…"))
    yield "Command palette", command(window, "Command palette…").trigger, dialog
    yield typing("Command palette", dialog().choices.field, "team 4")
    yield "Command palette", dialog().reject


def open_pack(window) -> Steps:
    yield (
        "Open a pack, the first time",
        partial(window.open_pack, pack_id(window, TEAM)),
        lambda: TEAM in window.windowTitle(),
    )
    inspector = window.inspector
    commands = inspector.commands
    yield "Open a file", partial(inspector.navigator.go, PAGE)
    for view in (*inspector.area.view_actions, inspector.area.view_actions[1]):
        yield "Source, split, preview", view.trigger
    source = window.findChild(QWidget, "sourceEditor")
    yield typing("Type, with checks following", source, "check the pool ")
    yield "Save", commands.save.trigger
    yield "Go to file", commands.quick_open.trigger, dialog
    yield typing("Go to file", dialog().choices.field, "r3")
    yield "Go to file", dialog().choices.field.returnPressed.emit
    yield "Back", commands.back.trigger
    yield "Problems", inspector.drawer.problems.trigger
    yield "Find in pack", commands.find_in_pack.trigger
    yield typing("Find in pack", inspector.find_panel.query, "pool")
    yield "Find in pack", inspector.drawer.hide
    yield "Rename a file", partial(inspector.files.rename, "runbooks/r1.md", "runbooks/moved.md")
    yield "Rename a folder", partial(inspector.files.rename, "runbooks", "rb")
    for _ in range(2):
        yield "Undo a rename", commands.undo_change.trigger
    yield "Delete a file", partial(inspector.files.delete, ["environments.md"])
    yield "Delete a file", commands.undo_change.trigger
    for _ in range(2):
        yield "Map", commands.map.trigger
    yield "Copy citation", commands.copy_citation.trigger
    yield from visiting("New file", commands.new_file)
    yield from visiting("File history", commands.file_history)
    yield from visiting("Pack history", commands.pack_history)
    yield from visiting("Export", commands.export)
    yield typing("Search", window.search.box, "replica lag", window.focus_search)
    yield "Search", lambda: None, window.search.results.model().rowCount
    yield "Reports", window.reports.trigger, dialog
    for kind in (1, 2):
        yield "Reports", partial(dialog().kind.setCurrentIndex, kind)
    yield "Reports", dialog().reject


def places(window) -> Steps:
    rail = window.places
    for place in (rail.agent, rail.inbox, rail.evidence, rail.settings):
        yield f"{place.text()} page", place.trigger
    topics = rail.settings_page.topics
    for row in range(1, topics.count()):
        yield f"Settings: {topics.item(row).text()}", partial(topics.setCurrentRow, row)
    source = window.findChild(QWidget, "sourceEditor")

    def back_up() -> None:
        click(rail.settings_page, "Back up now")
        rail.packs.trigger()

    yield typing("Type during a backup", source, "check the pool ", back_up)
    yield "Save", window.inspector.commands.save.trigger
    recheck = rail.evidence_page.commands.recheck
    yield typing("Type during a recheck, and its result", source, "check the pool ", recheck.trigger)
    yield "Type during a recheck, and its result", dialog().reject
    yield "Save", window.inspector.commands.save.trigger
    yield from visiting("Connect an agent", command(window, "Connect an agent…"))
    yield from visiting("Guided set-up", window.pack_commands.guided)


def upload(window) -> Steps:
    other = pack_id(window, "team-1")
    yield "Open another pack", partial(window.open_pack, other)
    folder = window.workspace.library.home.with_name("upload")
    yield "Upload: plan", partial(window.inspector.uploads.upload, other, [folder]), dialog
    yield "Upload: apply and report", partial(click, dialog(), "Upload"), dialog
    yield "Upload: apply and report", dialog().reject


def tour(window) -> Steps:
    flip_theme = command(window, "Switch light and dark").trigger
    yield "Launch", lambda: None, after(2)
    yield from pack_list(window)
    yield "Light and dark, on the list", flip_theme
    yield from open_pack(window)
    yield from places(window)
    yield from upload(window)
    yield "Light and dark, with every page built", flip_theme
    yield "Close the pack", window.inspector.close_pack
