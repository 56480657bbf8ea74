"""Saving a sheet or a report where the user says."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from app.core import paths
from app.importing.walk import unwritable
from app.inspector.upload.choosing import choose
from app.qt.text import tr
from app.qt.workspace import Workspace


def save_as(
    workspace: Workspace, parent: QWidget, name: str, kinds: Mapping[str, str], text: Callable[[str], str]
) -> None:
    """`kinds` has the extension for each file filter. `text` gets the chosen one, off the UI thread."""

    def write(file: Path) -> Path:
        try:
            file.write_bytes(text(paths.extension(file.name)).encode())
        except OSError as error:
            raise unwritable(file, error) from error
        return file

    def chosen(files: list[Path]) -> None:
        workspace.runner.run(
            parent, lambda: write(files[0]), lambda file: workspace.notify(tr("Saved {file}.", file=file))
        )

    dialog = choose(workspace, parent, tr("Save as"), chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(kinds))
    dialog.setDefaultSuffix(next(iter(kinds.values())))
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
    dialog.selectFile(name.replace("/", "-").replace(".", "-"))
    dialog.open()
