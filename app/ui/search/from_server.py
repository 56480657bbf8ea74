"""The server's candidates for a search, which fill in while the index here is behind."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from app.qt.workspace import Workspace
from app.search.results import Hit
from app.search.workers import Question
from app.storage import connection
from app.storage.library import Library

_PAUSE_MILLISECONDS = 300  # one request when the typing stops, and not one for each key
_MOST_CANDIDATES = 5


class ServerCandidates(QObject):
    arrived = Signal()

    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._asked: Question | None = None
        self._hits: list[Hit] = []
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._request)

    def ask(self, question: Question | None) -> None:
        if question != self._asked:
            self.forget()
            self._asked = question
            self._pause.start()

    def forget(self) -> None:
        self._asked, self._hits = None, []

    def beyond(self, hits: list[Hit]) -> list[Hit]:
        """Those for pages that are not among `hits`."""
        listed = {hit.page_id for hit in hits}
        return [hit for hit in self._hits if hit.page_id not in listed]

    def _request(self) -> None:
        if question := self._asked:
            work = partial(_candidates, self._workspace.library, question)
            self._workspace.runner.run(self, work, partial(self._keep, question), slow=True)

    def _keep(self, question: Question, hits: list[Hit]) -> None:
        if hits and question == self._asked:
            self._hits = hits
            self.arrived.emit()


def _candidates(library: Library, question: Question) -> list[Hit]:
    if connection.current(library.database) is None:
        return []
    from app.sync.search_store import server_candidates  # Heavy, and of no use without a server.

    found = server_candidates(library, question.text, question.filters, _MOST_CANDIDATES)
    return [replace(hit, from_server=True) for hit in found]
