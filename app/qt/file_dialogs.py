"""The system's file dialogs, which open where one was last used."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from app.qt.workspace import Workspace

_LAST_FOLDER = "upload/folder"


def last_folder(workspace: Workspace) -> Path:
    return Path(str(workspace.layout.value(_LAST_FOLDER, str(Path.home()))))


def choose_files(
    workspace: Workspace, parent: QWidget | None, title: str, chosen: Callable[[list[Path]], object]
) -> None:
    _dialog(workspace, parent, title, QFileDialog.FileMode.ExistingFiles, chosen).open()


def choose_file(
    workspace: Workspace, parent: QWidget | None, title: str, chosen: Callable[[Path], object]
) -> None:
    _dialog(workspace, parent, title, QFileDialog.FileMode.ExistingFile, lambda it: chosen(it[0])).open()


def choose_folder(
    workspace: Workspace, parent: QWidget | None, title: str, chosen: Callable[[Path], object]
) -> None:
    _dialog(workspace, parent, title, QFileDialog.FileMode.Directory, lambda it: chosen(it[0])).open()


def choose_where_to_save(
    workspace: Workspace,
    parent: QWidget | None,
    title: str,
    name: str,
    kinds: Mapping[str, str],
    chosen: Callable[[Path], object],
) -> None:
    """`name` is offered for the file. `kinds` has the extension for each file filter."""
    dialog = _dialog(workspace, parent, title, QFileDialog.FileMode.AnyFile, lambda it: chosen(it[0]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(kinds))
    dialog.setDefaultSuffix(next(iter(kinds.values())))
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
    dialog.selectFile(re.sub(r'[./\\:*?"<>|]', "-", name))  # A dot would pass for the extension.
    dialog.open()


def _dialog(
    workspace: Workspace,
    parent: QWidget | None,
    title: str,
    mode: QFileDialog.FileMode,
    chosen: Callable[[list[Path]], object],
) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(last_folder(workspace)))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(mode)

    def accepted() -> None:
        if files := [Path(name) for name in dialog.selectedFiles()]:
            workspace.layout.setValue(_LAST_FOLDER, str(files[0].parent))
            chosen(files)

    dialog.accepted.connect(accepted)
    return dialog
