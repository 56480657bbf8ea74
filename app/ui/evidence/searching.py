"""Searching for a question's candidates, in a worker process."""

from PySide6.QtCore import QObject, Qt, Signal

from app.core.messages import Refusal
from app.jobs.resident import Resident
from app.qt.workspace import Workspace
from app.search import workers
from app.search.results import Filters

_CANDIDATES = 12
_IDLE_SECONDS = 300


class Searching(QObject):
    """It outlives each dialog, so that its model loads once for a whole sheet."""

    answered = Signal(object)
    _reported = Signal(object)

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._text = ""
        self._worker = Resident[workers.Question](
            workers.search,
            workspace.library.home,
            limits=workers.LIMITS,
            idle_seconds=_IDLE_SECONDS,
            listener=self._reported.emit,
        )
        self._reported.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    def ask(self, text: str) -> None:
        self._text = text
        self._worker.send(workers.Question(text, Filters(), _CANDIDATES))

    def close(self) -> None:
        self._worker.close()

    def _receive(self, report: workers.Answer | Refusal) -> None:
        if isinstance(report, Refusal):
            self.answered.emit(report)
        elif report.question.text == self._text:
            self.answered.emit(report.outcome)
