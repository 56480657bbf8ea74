"""One open pack. This puts the inspector's parts together and keeps them in step."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from app.editor.view import View
from app.inspector.commands import Commands
from app.inspector.drawer import Drawer
from app.inspector.file_area import FileArea
from app.inspector.file_commands import FileCommands
from app.inspector.file_tree import local_files
from app.inspector.find_panel import FindPanel
from app.inspector.header import Header
from app.inspector.map import MapView
from app.inspector.navigator import Navigator
from app.inspector.open_file import OpenFile
from app.inspector.open_pack import OpenPack, PackState
from app.inspector.outside_changes import OutsideChanges
from app.inspector.problems import ProblemsPanel
from app.inspector.sidebar import Sidebar
from app.inspector.upload import Uploads
from app.qt.layouts import column, remembered_splitter
from app.qt.text import tr
from app.qt.widgets import Choice, EmptyState, Tone
from app.qt.workspace import Workspace

_RECHECK_MILLISECONDS = 600


class Inspector(QWidget):
    moved = Signal()
    """Another pack or file is open, or the file's saved state changed."""
    closed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(acceptDrops=True)
        self.workspace = workspace
        self.area = FileArea(workspace)
        self.editor = self.area.editor
        self.pack = OpenPack(workspace, self)
        self.file = OpenFile(workspace, self.pack, self.editor, self.area.banner)
        self._outside = OutsideChanges(workspace, self.pack, self.file)
        self.navigator = Navigator(workspace, self.pack, self.file, self.editor)
        self.files = FileCommands(workspace, self.pack, self.file, self.editor, self)
        self.uploads = Uploads(workspace, self)
        self.sidebar = Sidebar(workspace, self.editor)
        self.problems = ProblemsPanel(workspace)
        self.find_panel = FindPanel(workspace.runner, self.file.snapshot)
        self.drawer = Drawer(self.problems, self.find_panel)
        self.map = MapView(workspace)
        self.commands = Commands(self)
        self._recheck = QTimer(self, singleShot=True, interval=_RECHECK_MILLISECONDS)
        self._shown: tuple[str, str, bool] | None = None
        self._lay_out()
        self._connect()

    def open(
        self, pack_id: str, path: str = "", line: int = 0, then: Callable[[], object] | None = None
    ) -> None:
        """`then` is called once the pack is there, unless the user chooses to stay with unsaved text."""

        def arrive() -> None:
            if then:
                then()
            if path:
                self.navigator.go(path, line)
            elif self.file.page is None:
                self.navigator.go_home()

        def switch() -> None:
            self.editor.set_read_only(True)  # What was typed until the other pack is there would be dropped.
            self.pack.open(pack_id, arrive)

        if self.pack.state and self.pack.state.pack.id == pack_id:
            arrive()
        else:
            self.file.leave(switch)

    def close_pack(self) -> None:
        def close() -> None:
            self._recheck.stop()
            self.pack.close()
            self.file.open(None)
            self.closed.emit()

        self.file.leave(close)

    def show_content(self) -> None:
        """The map if it is switched on, else the open file, else a word on how to begin."""
        if self.commands.map.isChecked():
            self.area.show_instead(self.map)
            self.map.show_pack(
                self.pack.current.pack.id, self.file.snapshot(), self.pack.current.pack.can_edit
            )
        elif self.file.page:
            self.area.show_page(self.file.page)
        else:
            self.area.show_instead(self._no_file if self.pack.current.pages else self._no_files)
        self.sidebar.show_details(self.file.page)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(self.sidebar.tree.editable and bool(local_files(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        self.uploads.upload(self.pack.current.pack.id, local_files(event.mimeData()))
        event.acceptProposedAction()

    def _lay_out(self) -> None:
        commands, settings = self.commands, self.workspace.layout
        self._no_files = EmptyState(
            "folder-up",
            tr("This pack is empty"),
            tr("Drop a folder of runbooks here, or start with DUTY.md, which an agent reads first."),
            Choice(tr("Write DUTY.md"), commands.generate_catalogue.trigger),
            Choice(tr("Upload a folder"), commands.upload_folder.trigger, "primary"),
        )
        self._no_file = EmptyState("file-text", tr("No file is open"), tr("Choose one on the left."))
        self.header = Header(commands.close, [self.drawer.problems, commands.map])
        self.sidebar.add_tools([commands.new_file, commands.upload_files, commands.upload_folder])
        self.area.lay_out([commands.back, commands.forward], [commands.file_history], commands.save)
        right = remembered_splitter(
            settings, "inspector/drawer", Qt.Orientation.Vertical, {self.area: 0, self.drawer: 220}
        )
        both = remembered_splitter(
            settings, "inspector/columns", Qt.Orientation.Horizontal, {self.sidebar: 250, right: 0}
        )
        self.setLayout(column(self.header, both, spacing=0, grow=both))

    def _connect(self) -> None:
        go, tree = self.navigator.go, self.sidebar.tree
        self.pack.loaded.connect(self._pack_loaded)
        self.pack.lost.connect(self._pack_lost)
        self.file.changed.connect(self._file_changed)
        self.navigator.arrived.connect(self._arrived)
        self._recheck.timeout.connect(self._check)
        tree.opened.connect(self._open_from_tree)
        tree.move_requested.connect(self.files.rename)
        tree.dropped.connect(
            lambda sources, folder: self.uploads.upload(self.pack.current.pack.id, sources, folder)
        )
        self.editor.followed.connect(lambda path, heading: go(path, heading=heading))
        self.editor.create_requested.connect(self.files.create_empty)
        self.editor.image_pasted.connect(self.files.attach_image)
        self.files.created.connect(self._edit_new_file)
        self.find_panel.rewrite_requested.connect(self.files.rewrite)
        self.problems.counted.connect(self.drawer.count_problems)
        self.problems.secrets.purging.connect(self.files.erase_unsaved)
        self.problems.secrets.purged.connect(self._outside.expect_purge)
        self.problems.rename_requested.connect(self.files.rename)
        for source in (self.problems, self.map):
            source.edit_requested.connect(self.files.edit)
        for opened in (
            self.problems.opened,
            self.map.opened,
            self.find_panel.opened,
            self.sidebar.referrers.opened,
        ):
            opened.connect(go)

    def _pack_loaded(self, earlier: PackState | None) -> None:
        state = self.pack.current
        self.editor.set_pack(state.snapshot, self.pack.read_attachment)
        self.editor.set_read_only(not state.pack.can_edit)
        self.find_panel.set_editable(state.pack.can_edit)
        self.sidebar.tree.editable = state.pack.can_edit
        self.sidebar.tree.show_pages(state.pages.values(), same_pack=earlier is not None)
        self.header.show_pack(state.pack, state.why_read_only)
        for each in self._no_files.buttons:
            each.setEnabled(state.pack.can_edit)
        if earlier is None:
            self.commands.map.setChecked(False)
            self.file.open(None)
        else:
            self._outside.follow(earlier)
            if not earlier.pages:
                self.navigator.go_home()
        self._show_file()
        self._check()

    def _pack_lost(self) -> None:
        if not self.file.settle():
            text = tr("This pack was deleted, or you may no longer open it. Copy your text before you leave.")
            self.area.banner.say(text, Tone.ERROR)
        else:
            self.close_pack()

    def _file_changed(self) -> None:
        """This runs at every keystroke, so it does little unless the file or its saved state is another."""
        if self.pack.state is None:
            return
        if self._shown != self._file_state() or self.commands.map.isChecked():
            self._show_file()
        self.sidebar.usage_bar.set_usage(self.file.usage())
        self._recheck.start()

    def _file_state(self) -> tuple[str, str, bool] | None:
        page = self.file.page
        return (page.id, page.path, self.file.is_modified) if page else None

    def _show_file(self) -> None:
        page, self._shown = self.file.page, self._file_state()
        self.show_content()
        self.area.show_modified(self.file.is_modified)
        self.sidebar.usage_bar.set_usage(self.file.usage())
        self.commands.update_enabled()
        tree = self.sidebar.tree
        if page and not (tree.hasFocus() and tree.selected_paths()):
            tree.mark_open(page.path)
        if page:
            self.sidebar.referrers.show_for(self.pack.current.snapshot, page.path)
        if page and page.attachment:
            self.area.image.load(partial(self.pack.read_attachment, page.path))
        self.moved.emit()

    def _arrived(self) -> None:
        self.commands.map.setChecked(False)
        self._show_file()

    def _check(self) -> None:
        self._recheck.stop()
        state = self.pack.current
        self.problems.show_pack(state.pack.id, self.file.snapshot(), state.pack.can_edit)
        self.find_panel.refresh()

    def _open_from_tree(self, path: str) -> None:
        self.navigator.go(path)
        if self.file.page:  # Until the user has answered about unsaved text, the open file stays marked.
            self.sidebar.tree.mark_open(self.file.page.path)

    def _edit_new_file(self, path: str) -> None:
        if self.area.view is View.PREVIEW:
            self.area.set_view(View.SPLIT)
        self.navigator.go(path)
        QTimer.singleShot(0, self.editor, self.editor.focus_editor)
