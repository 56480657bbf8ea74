"""The conversation with the model, beside the draft that it works on."""

from collections.abc import Callable

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QStackedLayout, QWidget

from app.core.messages import Refusal
from app.importing.distilling.client import ModelClient
from app.importing.distilling.conversation import Conversation, Update
from app.importing.distilling.endpoint import Endpoint, EndpointSettings
from app.inspector.documents.notes import NoteList
from app.inspector.documents.settings import ModelSettingsPage
from app.inspector.documents.task import Task
from app.qt import icons
from app.qt.dialogs import Dialog
from app.qt.layouts import STRETCH, column, frame, row
from app.qt.text import tr
from app.qt.widgets import Choice, EmptyState, Tone, button, label, line_edit, tone_icon
from app.qt.workspace import Workspace


class ConversationPanel(QWidget):
    busy_changed = Signal(bool)
    streamed = Signal(str)
    """The next draft as far as it has come."""
    drafted = Signal(str)

    def __init__(self, workspace: Workspace, source: str, draft: Callable[[], str]) -> None:
        """`draft` gives the Markdown that is in the editor now."""
        super().__init__()
        self._workspace = workspace
        self._conversation = Conversation(source)
        self._draft = draft
        self._endpoint: Endpoint | None = None
        self._task: Task | None = None
        self._partial = ""
        self._has_drafted = False
        self.transcript = NoteList(tr("Conversation"))
        self.instruction = line_edit(tr("Instruction"), tr("Anything to stress? (optional)"))
        self.instruction.returnPressed.connect(self._send)
        self._destination = label(role="caption", wrap=True)
        self._status = label(role="muted", wrap=True)
        self._progress = QProgressBar()
        self._progress.setAccessibleName(tr("Distilling"))
        self._send_button = button(tr("Distil"), self._send, icon="sparkle")
        self._stop_button = button(tr("Stop"), self._stop, icon="close")
        self._keep_button = button(tr("Use the unfinished reply"), self._keep_partial, "quiet")
        self._pages = QStackedLayout(self)
        self._lay_out()
        self._refresh()
        workspace.changed.connect(self._load_endpoint)
        self._load_endpoint()

    @property
    def is_busy(self) -> bool:
        return self._task is not None

    def _lay_out(self) -> None:
        invitation = EmptyState(
            "sparkle",
            tr("Distil with a model"),
            tr("A language model of your choice can condense this document into a runbook. None is set up."),
            Choice(tr("Set up a model…"), self._open_settings),
        )
        buttons = row(
            button(tr("Model…"), self._open_settings, "quiet"), STRETCH, self._stop_button, self._send_button
        )
        parts = (
            self._keep_button,
            self._status,
            self._progress,
            self._destination,
            self.instruction,
            buttons,
        )
        self._pages.addWidget(invitation)
        self._pages.addWidget(frame(column(self.transcript, *parts, grow=self.transcript)))
        self.transcript.add(
            tr(
                "The model writes a new draft, and you can then ask for changes. Commands and numbers that "
                "are not in the document get marked."
            ),
            tone_icon(Tone.INFO),
        )

    def _load_endpoint(self) -> None:
        self._workspace.runner.run(self, EndpointSettings(self._workspace.library).load, self._use)

    def _use(self, endpoint: Endpoint | None) -> None:
        self._endpoint = endpoint
        self._refresh()

    def _refresh(self) -> None:
        self._pages.setCurrentIndex(int(self._endpoint is not None or self.is_busy))
        if self._endpoint and not self.is_busy:
            where = self._endpoint.destination
            self._destination.setText(tr("{where} Likely secrets are masked first.", where=where))
        for widget in (self._status, self._progress, self._stop_button):
            widget.setVisible(self.is_busy)
        self._send_button.setVisible(not self.is_busy)
        self._keep_button.setVisible(bool(self._partial) and not self.is_busy)
        self.instruction.setReadOnly(self.is_busy)
        if self._has_drafted:
            self._send_button.setText(tr("Send"))
            self.instruction.setPlaceholderText(tr("Ask for a change"))

    def _open_settings(self) -> None:
        dialog = Dialog(self, tr("Language model"), width=560)
        dialog.body.addWidget(ModelSettingsPage(self._workspace))
        dialog.setMinimumHeight(470)  # with room for the page's banner
        dialog.add_button(tr("Done"), dialog.accept)
        dialog.open()

    def _send(self) -> None:
        endpoint, instruction, draft = self._endpoint, self.instruction.text().strip(), self._draft()
        self.instruction.setFocus()
        if endpoint is None or self.is_busy or (self._has_drafted and not instruction):
            return
        conversation = self._conversation

        def send(report: Callable[[Update], None], cancelled: Callable[[], bool]) -> str:
            return conversation.send(ModelClient(endpoint, cancelled), instruction, draft, report)

        self.transcript.add(instruction or tr("Condense this into a runbook."), icons.icon("arrow-right"))
        self.transcript.scrollToBottom()
        self._task = Task(self, self._workspace.runner, send)
        self._task.progressed.connect(self._show)
        self._task.succeeded.connect(self._succeed)
        self._task.failed.connect(self._fail)
        self._task.stopped.connect(lambda: self._end(tr("Stopped. The draft is as it was."), Tone.INFO))
        self._show(Update("", 1, 1))
        self._refresh()
        self.busy_changed.emit(True)

    def _stop(self) -> None:
        if self._task:
            self._task.stop()

    def _show(self, update: Update) -> None:
        self._partial = update.text
        if update.parts > 1:
            self._status.setText(tr("Writing part {part} of {parts}…", part=update.part, parts=update.parts))
        else:
            self._status.setText(tr("Writing…") if update.text else tr("Waiting for the model…"))
        self._progress.setRange(0, update.parts if update.parts > 1 else 0)
        self._progress.setValue(update.part - 1)
        self.streamed.emit(update.text)

    def _succeed(self, draft: str) -> None:
        self._partial, self._has_drafted = "", True
        self.instruction.clear()
        self._end(tr("A new draft is in the editor. Undo there brings back the one before."), Tone.SUCCESS)
        self.drafted.emit(draft)

    def _fail(self, refusal: Refusal) -> None:
        self._end(tr("{cause} The draft is as it was.", cause=refusal.message), Tone.ERROR)

    def _keep_partial(self) -> None:
        draft, self._partial = self._partial, ""
        self._end(tr("The unfinished reply is in the editor. Its end is missing."), Tone.WARNING)
        self.drafted.emit(draft)

    def _end(self, outcome: str, tone: Tone) -> None:
        self._task = None
        self.transcript.add(outcome, tone_icon(tone))
        self._refresh()
        self.busy_changed.emit(False)
        QTimer.singleShot(0, self, self.transcript.scrollToBottom)  # once the marks have taken their room
