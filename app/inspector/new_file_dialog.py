"""Naming a new file, and choosing what it starts from."""

from collections.abc import Callable

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from app.core import paths
from app.core.resources import RESOURCES
from app.qt.dialogs import Prompt
from app.qt.layouts import row
from app.qt.text import tr
from app.qt.widgets import combo_box, label


def template_content(template: str, path: str) -> bytes:
    """A template in the window's language, titled after the file. Reads the disk."""
    if not template:
        return b""
    language = "zh" if QLocale().language() == QLocale.Language.Chinese else "en"
    title = paths.name(path).rpartition(".")[0] or paths.name(path)
    text = (RESOURCES / "templates" / language / template).read_text("utf-8")
    return text.replace("{{title}}", title).encode()


class NewFileDialog(Prompt):
    """`create` gets the dialog, the path and the template's file name, or "" for an empty file."""

    def __init__(self, parent: QWidget, folder: str, create: Callable[[Prompt, str, str], object]) -> None:
        text = tr("Use / to put it in a folder, as in runbooks/api-5xx.md.")
        super().__init__(
            parent,
            tr("New file"),
            text,
            "",
            tr("Create"),
            lambda dialog, path: create(dialog, path, self.template.currentData()),
        )
        self._folder = folder
        self.template = combo_box(tr("Template"))
        for title, file in (
            (tr("Empty file"), ""),
            (tr("Runbook"), "runbook.md"),
            (tr("FAQ"), "faq.md"),
            (tr("Service list"), "services.md"),
            (tr("Cluster config"), "cluster.yaml"),
        ):
            self.template.addItem(title, file)
        self.template.currentIndexChanged.connect(self._suggest_name)
        self.body.addLayout(row(label(tr("Template")), self.template, grow=self.template))
        self._suggest_name()

    def _suggest_name(self) -> None:
        if not self.field.isModified():
            self.suggest(paths.join(self._folder, self.template.currentData() or "untitled.md"))
