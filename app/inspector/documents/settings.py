"""The settings page for the language model. It saves as the user changes it."""

from collections.abc import Callable

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QWidget

from app.core.messages import Refusal
from app.importing.distilling.endpoint import DEFAULT_CONTEXT_TOKENS, Endpoint, EndpointSettings
from app.inspector.documents.task import Task
from app.qt.layouts import STRETCH, column, row
from app.qt.text import tr, worded
from app.qt.widgets import Banner, Tone, button, combo_box, label, line_edit
from app.qt.workspace import Workspace

_CONTEXT_SIZES = [2048 << doubling for doubling in range(7)]


class ModelSettingsPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._settings = EndpointSettings(workspace.library)
        self.address = line_edit(tr("Address"), "http://localhost:11434/v1")
        self.key = line_edit(tr("API key"))
        self.key.setEchoMode(QLineEdit.EchoMode.Password)
        self.model = QComboBox(editable=True)
        self.model.setAccessibleName(tr("Model"))
        self.model.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.context = combo_box(tr("Context size"))
        for tokens in _CONTEXT_SIZES:
            self.context.addItem(tr("{count:,} tokens", count=tokens), tokens)
        self.banner = Banner()
        self._forget = button(tr("Remove key"), lambda: self._change(lambda: self._settings.save_key("")))
        self._destination = label(role="muted", wrap=True)
        self._lay_out()
        self.address.editingFinished.connect(self._save)
        self.key.editingFinished.connect(self._save)
        self.model.activated.connect(self._save)
        self.context.activated.connect(self._save)
        if field := self.model.lineEdit():
            field.editingFinished.connect(self._save)
        self.setEnabled(False)  # Until it shows what is stored, so that it cannot save blanks over it.

    def showEvent(self, event: QShowEvent) -> None:
        """The settings and the review screen each have this page, so the other may have changed it."""
        self._workspace.runner.run(self, self._settings.load, self._fill)

    def _lay_out(self) -> None:
        form = QGridLayout()
        form.setSpacing(10)
        form.setColumnStretch(1, 1)
        fields = {
            tr("Address"): row(self.address),
            tr("API key"): row(self.key, self._forget),
            tr("Model"): row(self.model, button(tr("Find models"), self._find_models), grow=self.model),
            tr("Context size"): row(self.context),
        }
        for line, (name, field) in enumerate(fields.items()):
            form.addWidget(label(name), line, 0)
            form.addLayout(field, line, 1)
        hint = tr("No more than the server is set to. Longer documents are sent in parts.")
        form.addWidget(label(hint, "caption", wrap=True), len(fields), 1)
        purpose = tr(
            "A language model can condense a converted document into a runbook. Any OpenAI-compatible server "
            "will do, such as Ollama or llama.cpp. Leave the address empty to use none."
        )
        self.setLayout(
            column(
                label(purpose, "muted", wrap=True), form, self._destination, self.banner, STRETCH, spacing=14
            )
        )

    def _fill(self, endpoint: Endpoint | None) -> None:
        self.address.setText(endpoint.url if endpoint else "")
        self.model.setEditText(endpoint.model if endpoint else "")
        tokens = endpoint.context_tokens if endpoint else DEFAULT_CONTEXT_TOKENS
        self.context.setCurrentIndex(max(self.context.findData(tokens), 0))
        self.setEnabled(True)
        self._show(endpoint)

    def _show(self, endpoint: Endpoint | None) -> None:
        has_key = bool(endpoint and endpoint.has_key)
        self.key.setPlaceholderText(
            tr("Kept in the keyring") if has_key else tr("Only if the server needs one")
        )
        self._forget.setVisible(has_key)
        self._destination.setText(worded(endpoint.destination) if endpoint else "")

    def hideEvent(self, event: QHideEvent) -> None:
        """A click on a button that closes the page does not end the editing of a field."""
        if any(field.isModified() for field in self.findChildren(QLineEdit)):
            self._workspace.change(self._workspace, self._saving())
        super().hideEvent(event)

    def _saving(self) -> Callable[[], Endpoint | None]:
        """Takes what is on screen, and leaves no key there."""
        settings, key = self._settings, self.key.text()
        values = self.address.text(), self.model.currentText(), self.context.currentData()
        self.key.clear()
        for field in self.findChildren(QLineEdit):
            field.setModified(False)

        def save() -> Endpoint | None:
            endpoint = settings.save(*values)  # First, so that a key never goes to the address before.
            return settings.save_key(key) if key else endpoint

        return save

    def _save(self) -> None:
        self._change(self._saving())

    def _change(self, work: Callable[[], Endpoint | None]) -> None:
        self.banner.hide()
        self._workspace.change(self, work, self._show, self._refuse)

    def _find_models(self) -> None:
        self._workspace.change(self, self._saving(), self._ask_for_models, self._refuse)

    def _ask_for_models(self, endpoint: Endpoint | None) -> None:
        self._show(endpoint)
        if endpoint is None:
            self.banner.say(tr("Give the server’s address first."), Tone.WARNING)
            return

        def ask(_report: object, cancelled: Callable[[], bool]) -> list[str]:
            from app.importing.distilling.client import ModelClient  # Too slow for the window's start.

            return ModelClient(endpoint, cancelled, silence_seconds=20).models()

        self.banner.say(tr("Asking {host}…", host=endpoint.host))
        task = Task(self, self._workspace.runner, ask)
        task.succeeded.connect(self._offer)
        task.failed.connect(self._refuse)

    def _offer(self, models: list[str]) -> None:
        chosen = self.model.currentText()
        self.model.clear()
        self.model.addItems(models)
        self.model.setEditText(chosen or self.model.currentText())
        self._save()
        self.banner.say(
            tr("Connected. The server has {count:# model|# models}.", count=len(models)), Tone.SUCCESS
        )

    def _refuse(self, refusal: Refusal) -> None:
        self.banner.say(worded(refusal.message), Tone.ERROR)
