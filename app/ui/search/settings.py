"""The settings page for search. It saves as the user changes it."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from app.core.messages import Refusal
from app.qt.file_dialogs import choose_folder
from app.qt.layouts import STRETCH, column, row
from app.qt.text import tr, worded
from app.qt.widgets import Banner, Choice, Tone, button, combo_box, label, line_edit
from app.qt.workspace import Workspace
from app.search.model.catalogue import LARGE, STANDARD
from app.search.preferences import Preferences
from app.ui.search.indexing import Indexing


class SearchSettingsPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._indexing = Indexing.of(workspace)
        self._shown: Preferences | None = None
        self.model = combo_box(tr("Search model"))
        self.model.addItem(
            tr("Standard: Granite 97M, {size} MB", size=STANDARD.download_bytes >> 20), STANDARD.name
        )
        self.model.addItem(tr("Large: Granite 311M, {size} MB", size=LARGE.download_bytes >> 20), LARGE.name)
        self.mirror = line_edit(tr("Download mirror"), "https://huggingface.co")
        self._install = button(tr("Install from a folder…"), self._choose_folder, icon="folder")
        self._offline_hint = label(role="caption", wrap=True)
        self.state, self.banner = Banner(), Banner()
        model_hint = tr(
            "The model lets search match meaning, also across Chinese and English. It runs on this computer. "
            "The large one can rank better across languages, and is about three times as slow. "
            "A change indexes every pack again."
        )
        mirror_hint = tr("For where Hugging Face is slow or blocked. If this is empty, HF_ENDPOINT is used.")
        sections = (
            (tr("Search model"), self.model, label(model_hint, "caption", wrap=True)),
            (tr("Download mirror"), self.mirror, label(mirror_hint, "caption", wrap=True)),
            (tr("Without a network"), row(self._install, STRETCH), self._offline_hint),
        )
        parts = (column(label(title, "strong"), field, hint, spacing=6) for title, field, hint in sections)
        self.setLayout(column(self.state, *parts, self.banner, STRETCH, spacing=18))
        self.model.activated.connect(lambda: self._change(model_name=self.model.currentData()))
        self.mirror.editingFinished.connect(lambda: self._change(mirror=self.mirror.text().strip()))
        self._indexing.changed.connect(self._show)
        self._indexing.installed.connect(self._installed)
        self._show()

    def install_from(self, folder: Path) -> None:
        self._install.setEnabled(False)
        self.banner.say(tr("Installing the model…"))
        self._indexing.install_from(folder)

    def _installed(self, refusal: Refusal | None) -> None:
        self._install.setEnabled(True)
        if refusal:
            self._refused(refusal)
        else:
            self.banner.say(tr("The model is installed."), Tone.SUCCESS)

    def _choose_folder(self) -> None:
        choose_folder(self._workspace, self, tr("Choose the model's folder"), self.install_from)

    def _change(self, **changes: object) -> None:
        self.banner.hide()
        work = partial(Preferences.change, self._workspace.library, **changes)
        self._workspace.change(self, work, failed=self._refused)

    def _refused(self, refusal: Refusal) -> None:
        self.banner.say(worded(refusal.message), Tone.ERROR)

    def _show(self) -> None:
        indexing, preferences = self._indexing, self._indexing.preferences
        self.setEnabled(preferences is not None)
        if preferences and preferences != self._shown:
            self._shown = preferences
            self.model.setCurrentIndex(self.model.findData(preferences.model.name))
            self.mirror.setText(preferences.mirror)
            self._offline_hint.setText(
                tr(
                    "On another computer, download {repository} from Hugging Face, then choose a copy of "
                    "that folder here. Installed models are kept in {folder}.",
                    repository=preferences.model.repository,
                    folder=preferences.model.folder.parent,
                )
            )
        if indexing.paused:
            self.state.say(
                indexing.activity(), Tone.INFO, Choice(tr("Resume"), lambda: indexing.set_paused(False))
            )
        elif indexing.progress:
            self.state.say(indexing.activity())
        elif indexing.trouble:
            self.state.say(
                worded(indexing.trouble.message), Tone.WARNING, Choice(tr("Retry"), indexing.retry)
            )
        elif indexing.is_ready:
            self.state.say(
                tr("Ready to go offline: the model is here and every page is indexed."), Tone.SUCCESS
            )
        else:
            self.state.hide()
