"""The main window: the rail, the page that it leads to, and the search pane beside it."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from app.core.changes import Page
from app.qt.actions import action, fill
from app.qt.focus import move_focus
from app.qt.layouts import frame, remembered_splitter, resize_within_screen, row
from app.qt.text import tr, worded
from app.qt.toast import Toast
from app.qt.workspace import Workspace
from app.storage import recovery, trash
from app.storage.access import Pack
from app.storage.drafts import Drafts
from app.ui.menus import menus
from app.ui.packs.commands import PackCommands
from app.ui.packs.page import PackListPage
from app.ui.places import Places
from app.ui.rail import Rail
from app.ui.search.pane import SearchPane
from app.ui.search.status import SearchStatus
from app.ui.sync.service import SyncService
from app.ui.sync.status_button import SyncStatus

if TYPE_CHECKING:
    from app.inspector.inspector import Inspector

_FIRST_SIZE = QSize(1440, 900)
_FIRST_UPKEEP_MILLISECONDS = 20_000
_HOUR_MILLISECONDS = 3_600_000


class MainWindow(QMainWindow):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._settings = workspace.layout
        self.sync = SyncService.of(workspace)
        self.pack_commands = PackCommands(workspace, self)
        self.pack_list = PackListPage(workspace, self.pack_commands)
        self.search = SearchPane(workspace)
        self.reports = action(self, tr("Reports…"), self._show_reports, icon="file-text")
        self.places = Places(workspace, self._packs_page, self.reports)
        self._inspector: Inspector | None = None
        self._inspector_menus: list[QMenu] = []
        self._search_toggle = action(self, tr("Search"), self._toggle_search, icon="search")
        self._search_toggle.setCheckable(True)
        self._lay_out()
        self.toast = Toast(self)
        workspace.notified.connect(self.toast.pop)
        workspace.open_requested.connect(self.open_pack)
        self.search.opened.connect(self.open_pack)
        self.places.currentChanged.connect(self._describe_place)
        self.places.packs.trigger()
        self.pack_list.setFocus()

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
            after_file = self.menuBar().actions()[1]
            for each in self._inspector_menus:
                self.menuBar().insertMenu(after_file, each).setVisible(False)
        return self._inspector

    def start(self, pack_id: str | None = None, path: str | None = None, view: str | None = None) -> None:
        """Go to the place that was asked for, or to text that a crash left unsaved; start background work."""
        if view:
            self._settings.setValue("inspector/view", view)
        if pack_id:
            self.open_pack(pack_id, path or "")
        else:
            latest = Drafts(self.workspace.library.access).latest
            self.workspace.runner.run(self, latest, lambda place: self._resume(*place) if place else None)
        self.sync.start()
        QTimer.singleShot(0, self, self.search.start)
        QTimer.singleShot(_FIRST_UPKEEP_MILLISECONDS, self, self._keep_up)

    def open_pack(self, pack_id: str, path: str = "", line: int = 0) -> None:
        self.inspector.open(
            pack_id, path, line, then=partial(self.places.go, self.places.packs, self.inspector)
        )

    def focus_search(self) -> None:
        self._show_search(True)
        self.search.focus_query()

    def shut_down(self) -> None:
        self.places.closing.emit()
        self.search.shutdown()
        self.sync.shutdown()

    def focusNextPrevChild(self, next: bool) -> bool:
        return move_focus(self, forward=next)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._inspector and not self._inspector.file.settle():
            event.ignore()
            self._inspector.file.leave(self.close)
        self._settings.setValue("window/geometry", self.saveGeometry())

    @property
    def _open_pack(self) -> Pack | None:
        return self._inspector.pack.state.pack if self._inspector and self._inspector.pack.state else None

    def _resume(self, pack_id: str, page: Page) -> None:
        """Its draft comes up in the editor, even if the page has been deleted."""

        def arrive() -> None:
            self.places.go(self.places.packs, self.inspector)
            self.inspector.file.leave(partial(self.inspector.file.open, page))

        if page.deleted_at is None:
            self.open_pack(pack_id, page.path)
        else:
            self.inspector.open(pack_id, then=arrive)

    def _keep_up(self) -> None:
        library = self.workspace.library
        self.workspace.runner.run(self, partial(trash.expire, library.database))
        self.workspace.runner.run(self, partial(recovery.back_up_daily, library), slow=True)
        QTimer.singleShot(_HOUR_MILLISECONDS, self, self._keep_up)

    def _packs_page(self) -> QWidget:
        """Back to the open pack from elsewhere; from the open pack, back to the list."""
        if self._open_pack is None:
            return self.pack_list
        if self.places.currentWidget() is self.inspector:
            QTimer.singleShot(0, self, self.inspector.close_pack)
        return self.inspector

    def _lay_out(self) -> None:
        sides: dict[QWidget, int] = {self.places: 0, self.search: 340}
        splitter = remembered_splitter(self._settings, "window/columns", Qt.Orientation.Horizontal, sides)
        *top, bottom = self.places.group.actions()
        rail = Rail(top, [self._search_toggle, bottom])
        self.setCentralWidget(frame(row(rail, splitter, spacing=0, grow=splitter)))
        self._show_search(bool(self._settings.value("window/search", True, bool)))
        for each in menus(self):
            self.menuBar().addMenu(each)
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().addWidget(SyncStatus(self.workspace))
        self.statusBar().addPermanentWidget(SearchStatus(self.workspace))
        resize_within_screen(self, _FIRST_SIZE)
        if isinstance(geometry := self._settings.value("window/geometry"), QByteArray):
            self.restoreGeometry(geometry)

    def _describe_place(self) -> None:
        pack, file = self._open_pack, self._inspector.file if self._inspector else None
        names = [file.page.path] if file and file.page else []
        names += [worded(pack.scope.title)] if pack else []
        self.setWindowTitle(" — ".join([*names, "Dutypack[*]"]))
        self.setWindowModified(bool(file and file.is_modified))
        self.search.set_open_pack(pack.id if pack else None)
        for each in self._inspector_menus:
            each.menuAction().setVisible(self.places.currentWidget() is self._inspector)

    def _pack_closed(self) -> None:
        if self.places.currentWidget() is self._inspector:
            self.places.go(self.places.packs, self.pack_list)
        self._describe_place()

    def _fill_pack_menu(self) -> None:
        popup = self.inspector.header.menu
        popup.clear()
        on_pack = self.pack_commands.actions_for([self.inspector.pack.current.pack], popup)
        fill(popup, [*self.inspector.commands.on_pack(), self.reports, None, *on_pack])

    def _show_reports(self) -> None:
        from app.ui.evidence.report_dialog import ReportDialog

        ReportDialog(self.workspace, self, self._open_pack.id if self._open_pack else None).open()

    def _show_search(self, shown: bool) -> None:
        self.search.setVisible(shown)
        self._search_toggle.setChecked(shown)
        self._settings.setValue("window/search", shown)

    def _toggle_search(self) -> None:
        if self.search.isVisible():
            self._show_search(False)
        else:
            self.focus_search()
