"""Uploading and exporting. The dialogs load on first use, since they would slow the launch."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from app.inspector.upload.choosing import choose
from app.qt.text import tr
from app.qt.workspace import Workspace


class Uploads(QObject):
    finished = Signal(str, list)
    """A pack's id, and the paths in it that were added or changed."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._host = parent

    def choose_files(self, pack_id: str, folder: str = "") -> None:
        dialog = choose(
            self._workspace, self._host, tr("Upload files"), lambda it: self.upload(pack_id, it, folder)
        )
        dialog.setFileMode(dialog.FileMode.ExistingFiles)
        dialog.open()

    def choose_folder(self, pack_id: str) -> None:
        dialog = choose(
            self._workspace, self._host, tr("Upload a folder"), lambda it: self.upload(pack_id, it)
        )
        dialog.setFileMode(dialog.FileMode.Directory)
        dialog.open()

    def upload(self, pack_id: str, sources: Sequence[Path], folder: str = "") -> None:
        """`sources` are files, folders and zip archives; `folder` is the pack's that they were dropped on."""
        from app.inspector.upload.flow import Flow

        if sources:
            Flow(self._workspace, self._host, self.finished.emit).start(pack_id, sources, folder)

    def show_reports(self, pack_id: str) -> None:
        from app.inspector.upload.flow import Flow

        Flow(self._workspace, self._host, self.finished.emit).show_reports(pack_id)

    def export(self, pack_id: str) -> None:
        from app.inspector.upload.export_dialog import ExportDialog

        ExportDialog(self._workspace, pack_id, self._host).open()
