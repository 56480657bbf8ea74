"""The menu bar's own menus. An open pack adds more between them."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from app import __version__
from app.qt import theme
from app.qt.actions import action, menu
from app.qt.dialogs import Dialog
from app.qt.text import tr
from app.ui.appearance import choose_theme
from app.ui.palette import show_palette

if TYPE_CHECKING:
    from app.ui.window import MainWindow


def menus(window: "MainWindow") -> list[QMenu]:
    packs, make = window.pack_commands, partial(action, window)
    leave = make(tr("Quit"), window.close, shortcut="Ctrl+Q")
    leave.setMenuRole(QAction.MenuRole.QuitRole)
    filing = [
        packs.new,
        packs.guided,
        packs.samples,
        packs.trash,
        None,
        *window.sync.commands(window),
        None,
        leave,
    ]
    viewing = [
        make(tr("Search all packs"), window.focus_search, shortcut="Ctrl+K", icon="search"),
        make(
            tr("Command palette…"), partial(show_palette, window, window.workspace), shortcut="Ctrl+Shift+P"
        ),
        None,
        *window.places.group.actions(),
        window.reports,
        None,
        make(tr("Switch light and dark"), partial(_flip_theme, window)),
    ]
    helping = [
        make(tr("Connect an agent…"), partial(_connect_agent, window), icon="agent"),
        make(tr("About Dutypack"), partial(_about, window)),
    ]
    return [
        menu(window, filing, tr("&File")),
        menu(window, viewing, tr("&View")),
        menu(window, helping, tr("&Help")),
    ]


def _flip_theme(window: "MainWindow") -> None:
    choose_theme(window.workspace.layout, theme.Mode.LIGHT if theme.colors().is_dark else theme.Mode.DARK)


def _connect_agent(window: "MainWindow") -> None:
    from app.ui.agent.connect import ConnectDialog

    ConnectDialog(window.workspace, window).open()


def _about(window: "MainWindow") -> None:
    home = window.workspace.library.home
    text = tr("Knowledge Packs for on-call AI agents. MIT licence.\nYour library is in {home}.", home=home)
    dialog = Dialog(window, tr("Dutypack {version}", version=__version__), text)
    dialog.add_button(tr("Close"), dialog.accept, "primary")
    dialog.open()
