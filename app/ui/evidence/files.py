"""Saving a sheet or a report where the user says."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from app.core import paths
from app.importing.walk import unwritable
from app.qt.file_dialogs import choose_where_to_save
from app.qt.text import tr
from app.qt.workspace import Workspace


def save_as(
    workspace: Workspace, parent: QWidget, name: str, kinds: Mapping[str, str], text: Callable[[str], str]
) -> None:
    """`kinds` has the extension for each file filter. `text` gets the chosen one, off the UI thread."""

    def write(file: Path) -> None:
        try:
            file.write_bytes(text(paths.extension(file.name)).encode())
        except OSError as error:
            raise unwritable(file, error) from error

    def chosen(file: Path) -> None:
        saved = tr("Saved {file}.", file=file)
        workspace.runner.run(parent, partial(write, file), lambda _: workspace.notify(saved))

    choose_where_to_save(workspace, parent, tr("Save as"), name, kinds, chosen)
