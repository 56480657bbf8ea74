"""The settings page for the language model. It saves as the user changes it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from app.core.messages import Refusal
from app.importing.distilling.client import ModelClient
from app.importing.distilling.endpoint import DEFAULT_CONTEXT_TOKENS, Endpoint, EndpointSettings
from app.inspector.documents.task import Task
from app.qt.layouts import STRETCH, column, row
from app.qt.text import tr, worded
from app.qt.widgets import Banner, Tone, button, label, line_edit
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
        self.context = QComboBox()
        self.context.setAccessibleName(tr("Context size"))
        for tokens in _CONTEXT_SIZES:
            self.context.addItem(tr("{count:,} tokens", count=tokens), tokens)
        self.banner = Banner()
        self._forget = button(tr("Remove key"), lambda: self._change(lambda: self._settings.save_key("")))
        self._destination = label(role="muted", wrap=True)
        self._lay_out()
        self.address.editingFinished.connect(self._save)
        self.key.editingFinished.connect(self._save_key)
        self.model.activated.connect(self._save)
        self.context.activated.connect(self._save)
        if field := self.model.lineEdit():
            field.editingFinished.connect(self._save)
        self.setEnabled(False)  # Until it shows what is stored, so that it cannot save blanks over it.
        workspace.runner.run(self, self._settings.load, self._fill)

    def _lay_out(self) -> None:
        form = QFormLayout(verticalSpacing=10, horizontalSpacing=14)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        form.addRow(tr("Address"), self.address)
        form.addRow(tr("API key"), row(self.key, self._forget))
        form.addRow(
            tr("Model"), row(self.model, button(tr("Find models"), self._find_models), grow=self.model)
        )
        form.addRow(tr("Context size"), self.context)
        hint = tr("No more than the server is set to. Longer documents are sent in parts.")
        form.addRow("", label(hint, "caption", wrap=True))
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

    def _saving(self) -> Callable[[], Endpoint | None]:
        values = self.address.text(), self.model.currentText(), self.context.currentData()
        return lambda: self._settings.save(*values)

    def _save(self) -> None:
        self._change(self._saving())

    def _save_key(self) -> None:
        if not (key := self.key.text()):
            return
        self.key.clear()
        save = self._saving()

        def save_both() -> Endpoint:
            save()  # If the address on screen is refused, the key must not go to the one before it.
            return self._settings.save_key(key)

        self._change(save_both)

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
