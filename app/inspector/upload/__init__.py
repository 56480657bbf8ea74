"""Uploading and exporting. The dialogs load on first use, since they would slow the launch."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from app.qt import file_dialogs
from app.qt.text import tr
from app.qt.workspace import Workspace


class Uploads:
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        self._workspace = workspace
        self._host = parent

    def choose_files(self, pack_id: str, folder: str = "") -> None:
        file_dialogs.choose_files(
            self._workspace, self._host, tr("Upload files"), lambda it: self.upload(pack_id, it, folder)
        )

    def choose_folder(self, pack_id: str) -> None:
        file_dialogs.choose_folder(
            self._workspace, self._host, tr("Upload a folder"), lambda it: self.upload(pack_id, [it])
        )

    def upload(self, pack_id: str, sources: Sequence[Path], folder: str = "") -> None:
        """`sources` are files, folders and zip archives; `folder` is the pack's that they were dropped on."""
        from app.inspector.upload.flow import Flow

        if sources:
            Flow(self._workspace, self._host).start(pack_id, sources, folder)

    def show_reports(self, pack_id: str) -> None:
        from app.inspector.upload.flow import Flow

        Flow(self._workspace, self._host).show_reports(pack_id)

    def export(self, pack_id: str) -> None:
        from app.inspector.upload.export_dialog import ExportDialog

        ExportDialog(self._workspace, pack_id, self._host).open()
