"""Stop and ask: a change that looks like an accident, and the ways on from it."""

from functools import partial

from PySide6.QtWidgets import QListWidget, QWidget

from app.qt.dialogs import Dialog
from app.qt.text import tr, worded
from app.qt.widgets import label
from app.storage.bindings import Binding
from app.storage.reasons import Reason
from app.sync import decisions
from app.sync.questions import Answer, Topic
from app.ui.sync.service import SyncService


class QuestionDialog(Dialog):
    def __init__(
        self, service: SyncService, question: Reason, binding: Binding | None, parent: QWidget | None
    ) -> None:
        """With no `binding` the question is about the server."""
        super().__init__(parent, tr("Sync has stopped"), worded(question.message), width=560)
        self._service = service
        self._binding = binding
        if question.paths:
            files = QListWidget()
            files.setMaximumHeight(150)
            files.setAccessibleName(tr("Files concerned"))
            files.addItems(question.paths)
            files.setProperty("role", "field")
            self.body.addWidget(files)
        advice, accept, keep = _choices(Topic(question.code))
        self.body.addWidget(label(advice, wrap=True))
        self.add_button(tr("Not now"), self.reject).setFocus()
        if accept:
            self.add_button(accept, partial(self._answer, Answer.ACCEPT))
        self.add_button(keep, partial(self._answer, Answer.KEEP))

    def _answer(self, answer: Answer) -> None:
        workspace = self._service.workspace
        if self._binding:
            work = partial(decisions.answer_for_pack, workspace.library, self._binding, answer)
        else:
            work = partial(decisions.answer_for_server, workspace.library, answer)
        workspace.runner.run(self, work, self._answered, self.show_refusal, slow=True)

    def _answered(self, _result: None) -> None:
        self._service.sync_soon()
        self.accept()


def _choices(topic: Topic) -> tuple[str, str, str]:
    """What to know, and what to call accepting and keeping."""
    match topic:
        case Topic.MANY_GONE:
            advice = tr("Nothing has been deleted here. If you accept, these files go to this pack's trash.")
            return advice, tr("Delete them here too"), tr("Put them back there")
        case Topic.JUMPED_BACK:
            advice = tr(
                "Nothing has changed in the pack. If the folder goes back to how it was, sync goes on "
                "by itself. If you keep the pack's files, those that the folder changed in a new way become "
                "conflicts."
            )
            return advice, tr("Take the folder's files"), tr("Keep the pack's files")
        case Topic.MISSING_FOLDER:
            advice = tr("The pack keeps its files. If the folder comes back, sync goes on by itself.")
            return advice, tr("Unlink the folder"), tr("Write the folder anew")
        case Topic.CHANGED_AFTER_DELETION:
            advice = tr("Deleting it on the server would delete those changes too.")
            return advice, tr("Restore the pack here"), tr("Delete it there too")
    advice = tr(
        "Nothing has been deleted or sent. If this is the wrong server, connect to the right one. "
        "Sending matches your packs with this server's by team, and files that differ become conflicts."
    )
    return advice, tr("Detach my packs") if topic is Topic.EMPTIED_SERVER else "", tr("Send my packs to it")
