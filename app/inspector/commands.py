"""The inspector's commands: their names, shortcuts and menus, and when each one is available."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from app.agent.citation import Citation
from app.agent.originals import cite
from app.core import catalogue, paths
from app.core.snapshot import Snapshot
from app.inspector.citations import citation_entries
from app.inspector.history import HistoryDialog
from app.qt import icons
from app.qt.actions import action, menu
from app.qt.picker import Entry, Picker, matching
from app.qt.text import tooltip, tr, worded

if TYPE_CHECKING:
    from app.inspector.inspector import Inspector

_Key = QKeySequence.StandardKey


class Commands(QObject):
    def __init__(self, inspector: "Inspector") -> None:
        super().__init__(inspector)
        self._inspector = inspector
        tree, files, uploads = inspector.sidebar.tree, inspector.files, inspector.uploads
        make = partial(action, self)
        step = inspector.navigator.step

        self.close = make(tr("Packs"), inspector.close_pack, shortcut="Ctrl+W", icon="chevron-left")
        self.save = make(tr("Save"), inspector.file.save, shortcut=_Key.Save)
        self.new_file = make(
            tr("New file…"),
            lambda: files.ask_for_new(tree.current_folder()),
            shortcut=_Key.New,
            icon="file-plus",
        )
        self.upload_files = make(
            tr("Upload files…"),
            lambda: uploads.choose_files(self._pack_id, tree.current_folder()),
            shortcut="Ctrl+U",
            icon="upload",
        )
        self.upload_folder = make(
            tr("Upload folder…"),
            lambda: uploads.choose_folder(self._pack_id),
            shortcut="Ctrl+Shift+U",
            icon="folder-up",
        )
        self.reports = make(tr("Upload reports…"), lambda: uploads.show_reports(self._pack_id), icon="list")
        self.export = make(
            tr("Export…"),
            partial(inspector.file.leave, lambda: uploads.export(self._pack_id)),
            shortcut="Ctrl+E",
            icon="download",
        )
        self.rename = make(
            tr("Rename…"), lambda: files.ask_to_rename(self._chosen()[0]), shortcut="F2", icon="edit"
        )
        self.delete = make(tr("Delete"), lambda: files.delete(self._chosen()), icon="trash")
        self.copy_reference = make(tr("Copy reference"), self._copy_reference, icon="copy")
        self.add_to_catalogue = make(tr("Add to DUTY.md"), self._add_to_catalogue, icon="catalogue")
        self.generate_catalogue = make(
            tr("Generate DUTY.md"), partial(self._edit_catalogue, _complete_catalogue), icon="sparkle"
        )
        self.undo_change = make(
            tr("Undo last change to files"), files.undo_last, shortcut="Ctrl+Alt+Z", icon="undo"
        )
        self.file_history = make(
            tr("File history…"),
            lambda: self._show_history(self._open_path),
            shortcut="Ctrl+Shift+H",
            icon="history",
        )
        self.pack_history = make(
            tr("Pack history and deleted files…"), lambda: self._show_history(None), icon="history"
        )
        self.find_in_pack = make(tr("Find in pack"), self._find_in_pack, shortcut="Ctrl+Shift+F")
        self.quick_open = make(tr("Go to file…"), self._quick_open, shortcut="Ctrl+P")
        self.back = make(tr("Back"), partial(step, forward=False), shortcut=_Key.Back, icon="arrow-left")
        self.forward = make(
            tr("Forward"), partial(step, forward=True), shortcut=_Key.Forward, icon="arrow-right"
        )
        self.map = make(tr("Map"), inspector.show_content, shortcut="Ctrl+Shift+G", icon="map")
        self.map.setCheckable(True)
        self.copy_citation = make(
            tr("Copy citation"), self._copy_citation, shortcut="Ctrl+Shift+C", icon="link"
        )
        inspector.editor.context_actions.append(self.copy_citation)
        self._writing = (
            self.new_file,
            self.upload_files,
            self.upload_folder,
            self.generate_catalogue,
            self.undo_change,
        )
        self._tooltips = {each: each.toolTip() for each in self._writing}

        self.delete.setShortcut(QKeySequence(_Key.Delete))
        self.delete.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        tree.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        tree.addAction(self.delete)
        on_files = [self.rename, self.copy_reference, self.add_to_catalogue, None, self.delete]
        context_menu = menu(tree, [self.new_file, self.upload_files, self.upload_folder, None, *on_files])
        tree.customContextMenuRequested.connect(
            lambda point: context_menu.popup(tree.viewport().mapToGlobal(point))
        )
        tree.itemSelectionChanged.connect(self.update_enabled)

    def on_pack(self) -> list[QAction | None]:
        return [self.generate_catalogue, self.pack_history, self.reports, self.export]

    def menus(self) -> list[QMenu]:
        inspector = self._inspector
        adding = [
            self.new_file,
            self.upload_files,
            self.upload_folder,
            None,
            self.save,
            self.rename,
            self.delete,
        ]
        editing = [
            *inspector.editor.commands(),
            None,
            self.find_in_pack,
            self.copy_reference,
            self.copy_citation,
            self.undo_change,
        ]
        going = [self.quick_open, self.back, self.forward, None, self.map, inspector.drawer.problems]
        return [
            menu(
                inspector, [*adding, self.file_history, None, *self.on_pack(), None, self.close], tr("&Pack")
            ),
            menu(inspector, editing, tr("&Edit")),
            menu(inspector, [*going, None, *inspector.area.view_actions], tr("&Go")),
        ]

    def update_enabled(self) -> None:
        inspector = self._inspector
        if (state := inspector.pack.state) is None:
            return
        editable, chosen = state.pack.can_edit, self._chosen()
        why_not = state.why_read_only
        for each in self._writing:
            each.setEnabled(editable)
            each.setToolTip(tooltip(worded(why_not)) if why_not else self._tooltips[each])
        is_one_file = len(chosen) == 1 and chosen[0] in state.pages
        self.save.setEnabled(editable and inspector.file.is_text)
        self.rename.setEnabled(editable and len(chosen) == 1)
        self.delete.setEnabled(editable and bool(chosen))
        self.copy_reference.setEnabled(is_one_file)
        self.add_to_catalogue.setEnabled(editable and is_one_file and chosen[0] != paths.CATALOGUE)
        self.copy_citation.setEnabled(inspector.file.is_text)
        self.file_history.setEnabled(inspector.file.page is not None)
        self.back.setEnabled(bool(inspector.navigator.trail.behind))
        self.forward.setEnabled(bool(inspector.navigator.trail.ahead))

    @property
    def _pack_id(self) -> str:
        return self._inspector.pack.current.pack.id

    @property
    def _open_path(self) -> str | None:
        page = self._inspector.file.page
        return page.path if page else None

    def _chosen(self) -> list[str]:
        """What is selected in the tree, or else the open file."""
        return self._inspector.sidebar.tree.selected_paths() or ([self._open_path] if self._open_path else [])

    def _copy_reference(self) -> None:
        QApplication.clipboard().setText(f"@{self._chosen()[0]}")

    def _copy_citation(self) -> None:
        """A citation names saved bytes, so unsaved text is asked about first."""
        inspector, library = self._inspector, self._inspector.workspace.library

        def copy(citation: Citation) -> None:
            QApplication.clipboard().setText(str(citation))
            inspector.workspace.notify(
                tr("Copied the citation of {path}, line {line}.", path=citation.path, line=citation.line)
            )

        def make() -> None:
            if page := inspector.file.page:
                work = partial(
                    cite, library, self._pack_id, page.path, inspector.editor.cursor_line(), page.version
                )
                inspector.workspace.runner.run(self, work, copy)

        inspector.file.leave(make)

    def _add_to_catalogue(self) -> None:
        chosen = self._chosen()
        self._edit_catalogue(lambda snapshot: catalogue.listing(snapshot, chosen))

    def _edit_catalogue(self, compose: Callable[[Snapshot], bytes]) -> None:
        self._inspector.files.edit(paths.CATALOGUE, compose)
        self._inspector.navigator.go(paths.CATALOGUE)

    def _show_history(self, path: str | None) -> None:
        HistoryDialog(self._inspector.workspace, self._pack_id, path, self._inspector).open()

    def _find_in_pack(self) -> None:
        inspector = self._inspector
        if inspector.file.is_text and (selected := inspector.editor.selected_text()):
            inspector.find_panel.query.setText(selected.splitlines()[0])
        inspector.drawer.reveal(inspector.find_panel)
        inspector.find_panel.query.selectAll()

    def _quick_open(self) -> None:
        go = self._inspector.navigator.go
        files = [
            Entry(path, partial(go, path), icon=icons.file_icon(path))
            for path in self._inspector.pack.current.pages
        ]
        cited = partial(citation_entries, self._inspector.workspace, self._inspector)
        title = tr("Go to a file, or paste a citation")
        Picker(self._inspector, title, lambda query: cited(query) or matching(files, query)).show()


def _complete_catalogue(snapshot: Snapshot) -> bytes:
    """A catalogue that exists is kept, and gains the files that it does not lead to."""
    if paths.CATALOGUE in snapshot.files:
        return catalogue.listing(snapshot, sorted(snapshot.files.keys() - snapshot.reachable().keys()))
    return catalogue.draft(snapshot)
