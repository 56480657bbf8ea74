"""The main window: the rail, the page that it leads to, and the search pane beside it."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QActionGroup, QCloseEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QStackedWidget, QWidget

from app import __version__
from app.qt import theme
from app.qt.actions import action, fill, menu
from app.qt.dialogs import Dialog
from app.qt.layouts import frame, remembered_splitter, row
from app.qt.text import tr, worded
from app.qt.toast import Toast
from app.qt.workspace import Workspace
from app.storage import recovery, trash
from app.storage.drafts import Drafts
from app.ui.appearance import choose_theme
from app.ui.packs.commands import PackCommands
from app.ui.packs.page import PackListPage
from app.ui.palette import show_palette
from app.ui.rail import Rail
from app.ui.search.pane import SearchPane
from app.ui.search.status import SearchStatus
from app.ui.settings_page import SettingsPage

if TYPE_CHECKING:
    from app.inspector.inspector import Inspector

_FIRST_SIZE = QSize(1440, 900)
_FIRST_BACKUP_MILLISECONDS = 20_000
_HOUR_MILLISECONDS = 3_600_000


class MainWindow(QMainWindow):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._settings = workspace.layout
        self.pack_commands = PackCommands(workspace, self)
        self.pack_list = PackListPage(workspace, self.pack_commands)
        self.search = SearchPane(workspace)
        self._inspector: Inspector | None = None
        self._inspector_menus: list[QMenu] = []
        self._pages = QStackedWidget()
        self._places = QActionGroup(self)
        self._packs_place = self._add_place(tr("Packs"), "pack", "Alt+1", self._packs_page)
        self.settings_place = self._add_place(
            tr("Settings"), "settings", "Ctrl+,", lambda: self._settings_page
        )
        self._search_toggle = action(self, tr("Search"), self._toggle_search, icon="search")
        self._search_toggle.setCheckable(True)
        self._lay_out()
        self._add_menus()
        self.toast = Toast(self)
        workspace.notified.connect(self.toast.pop)
        workspace.open_requested.connect(self.open_pack)
        self.search.opened.connect(self.open_pack)
        self._packs_place.trigger()

    @property
    def inspector(self) -> "Inspector":
        """Built on first use, so that the pack list is on screen sooner."""
        if self._inspector is None:
            from app.inspector.inspector import Inspector

            self._inspector = inspector = Inspector(self.workspace)
            inspector.moved.connect(self._describe_place)
            inspector.closed.connect(self._pack_closed)
            inspector.header.menu.aboutToShow.connect(self._fill_pack_menu)
            self._inspector_menus = inspector.commands.menus()
            for each in self._inspector_menus:
                self.menuBar().insertMenu(self._view_menu.menuAction(), each).setVisible(False)
        return self._inspector

    def start(self, pack_id: str | None = None, path: str | None = None, view: str | None = None) -> None:
        """Go to the place that was asked for, or to text that a crash left unsaved; start background work."""
        library = self.workspace.library
        if view:
            self._settings.setValue("inspector/view", view)
        if pack_id:
            self.open_pack(pack_id, path or "")
        else:
            self.workspace.runner.run(
                self, Drafts(library.access).latest, lambda place: self.open_pack(*place) if place else None
            )
        self.workspace.runner.run(self, partial(trash.expire, library.database))
        QTimer.singleShot(0, self, self.search.start)
        QTimer.singleShot(_FIRST_BACKUP_MILLISECONDS, self, self._back_up)

    def open_pack(self, pack_id: str, path: str = "", line: int = 0) -> None:
        self.inspector.open(pack_id, path, line, then=partial(self._show, self._packs_place, self.inspector))

    def shut_down(self) -> None:
        self.search.shutdown()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._inspector and not self._inspector.file.settle():
            event.ignore()
            self._inspector.file.leave(self.close)
        self._settings.setValue("window/geometry", self.saveGeometry())

    @cached_property
    def _settings_page(self) -> QWidget:
        from app.ui.settings_topics import topics

        return SettingsPage(topics(self.workspace))

    def _back_up(self) -> None:
        self.workspace.runner.run(self, partial(recovery.back_up_daily, self.workspace.library), slow=True)
        QTimer.singleShot(_HOUR_MILLISECONDS, self, self._back_up)

    def _packs_page(self) -> QWidget:
        """Back to the open pack from elsewhere; from the open pack, back to the list."""
        if self._inspector is None or self._inspector.pack.state is None:
            return self.pack_list
        if self._pages.currentWidget() is self._inspector:
            QTimer.singleShot(0, self, self._inspector.close_pack)
        return self._inspector

    def _add_place(self, title: str, icon: str, shortcut: str, page: Callable[[], QWidget]) -> QAction:
        place: QAction = action(self, title, lambda: self._show(place, page()), shortcut=shortcut, icon=icon)
        self._places.addAction(place).setCheckable(True)
        return place

    def _lay_out(self) -> None:
        sides = {self._pages: 0, self.search: 340}
        splitter = remembered_splitter(self._settings, "window/columns", Qt.Orientation.Horizontal, sides)
        *top, bottom = self._places.actions()
        self.setCentralWidget(
            frame(row(Rail([*top, self._search_toggle], [bottom]), splitter, spacing=0, grow=splitter))
        )
        self._show_search(bool(self._settings.value("window/search", True, bool)))
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().addPermanentWidget(SearchStatus(self.workspace))
        self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize()))
        if isinstance(geometry := self._settings.value("window/geometry"), QByteArray):
            self.restoreGeometry(geometry)

    def _add_menus(self) -> None:
        packs = self.pack_commands
        leave = action(self, tr("Quit"), self.close, shortcut="Ctrl+Q")
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        viewing = [
            action(self, tr("Search all packs"), self._focus_search, shortcut="Ctrl+K", icon="search"),
            action(
                self,
                tr("Command palette…"),
                partial(show_palette, self, self.workspace),
                shortcut="Ctrl+Shift+P",
            ),
            None,
            *self._places.actions(),
            None,
            action(self, tr("Switch light and dark"), self._flip_theme),
        ]
        self._view_menu = menu(self, viewing, tr("&View"))
        self.menuBar().addMenu(menu(self, [packs.new, packs.samples, packs.trash, None, leave], tr("&File")))
        self.menuBar().addMenu(self._view_menu)
        self.menuBar().addMenu(menu(self, [action(self, tr("About Dutypack"), self._about)], tr("&Help")))

    def _show(self, place: QAction, page: QWidget) -> None:
        place.setChecked(True)
        if self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
        if self._pages.currentWidget() is not page:
            self._pages.setCurrentWidget(page)
            page.setFocus()
        for each in self._inspector_menus:
            each.menuAction().setVisible(page is self._inspector)
        self._describe_place()

    def _describe_place(self) -> None:
        inspector = self._inspector
        state = inspector.pack.state if inspector else None
        names = ["Dutypack[*]"]
        if inspector and state:
            names.insert(0, worded(state.pack.scope.title))
            if inspector.file.page:
                names.insert(0, inspector.file.page.path)
        self.setWindowTitle(" — ".join(names))
        self.setWindowModified(bool(inspector and inspector.file.is_modified))
        self.search.set_open_pack(state.pack.id if state else None)

    def _pack_closed(self) -> None:
        if self._pages.currentWidget() is self._inspector:
            self._show(self._packs_place, self.pack_list)
        self._describe_place()

    def _fill_pack_menu(self) -> None:
        popup = self.inspector.header.menu
        popup.clear()
        on_pack = self.pack_commands.actions_for([self.inspector.pack.current.pack], popup)
        fill(popup, [*self.inspector.commands.on_pack(), None, *on_pack])

    def _show_search(self, shown: bool) -> None:
        self.search.setVisible(shown)
        self._search_toggle.setChecked(shown)
        self._settings.setValue("window/search", shown)

    def _toggle_search(self) -> None:
        if self.search.isVisible():
            self._show_search(False)
        else:
            self._focus_search()

    def _focus_search(self) -> None:
        self._show_search(True)
        self.search.focus_query()

    def _flip_theme(self) -> None:
        choose_theme(self._settings, theme.Mode.LIGHT if theme.colors().is_dark else theme.Mode.DARK)

    def _about(self) -> None:
        text = tr(
            "Knowledge Packs for on-call AI agents. MIT licence.\nYour library is in {home}.",
            home=self.workspace.library.home,
        )
        dialog = Dialog(self, tr("Dutypack {version}", version=__version__), text)
        dialog.add_button(tr("Close"), dialog.accept, "primary")
        dialog.open()
