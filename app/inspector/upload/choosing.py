"""The system's file dialog, which opens where it was last used."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from app.qt.workspace import Workspace

_LAST_FOLDER = "upload/folder"


def last_folder(workspace: Workspace) -> Path:
    return Path(str(workspace.layout.value(_LAST_FOLDER, str(Path.home()))))


def choose(
    workspace: Workspace, parent: QWidget, title: str, chosen: Callable[[list[Path]], object]
) -> QFileDialog:
    """The caller sets its mode and opens it."""
    dialog = QFileDialog(parent, title, str(last_folder(workspace)))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def accepted() -> None:
        if files := [Path(name) for name in dialog.selectedFiles()]:
            workspace.layout.setValue(_LAST_FOLDER, str(files[0].parent))
            chosen(files)

    dialog.accepted.connect(accepted)
    return dialog
