"""The documents under review, converted one after another."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from app.core.messages import Refusal
from app.importing.documents.convert import convert
from app.importing.documents.document import Conversion, Document, Progress
from app.inspector.documents.task import Task
from app.qt.runner import Runner


@dataclass(frozen=True)
class Saved:
    path: str


class HandedOver:
    """To the user's agent, whose runbook will come as a proposal."""


State = Progress | Conversion | Refusal | Saved | HandedOver | None
"""None while it waits for its turn."""


class DocumentQueue(QObject):
    changed = Signal(int)

    def __init__(self, parent: QObject, runner: Runner, documents: Sequence[Document]) -> None:
        super().__init__(parent)
        self.documents = list(documents)
        self.states: list[State] = [None] * len(documents)
        self._runner = runner
        self._preferred = 0
        self._task: Task | None = None

    def prefer(self, index: int) -> None:
        """Go on from this document, since the user is looking at it."""
        self._preferred = index
        self._start_next()

    def retry(self, index: int) -> None:
        self.set(index, None)
        self.prefer(index)

    def set(self, index: int, state: State) -> None:
        self.states[index] = state
        self.changed.emit(index)

    def following(self, index: int) -> list[int]:
        """Every document, starting at this one and going round."""
        return [*range(index, len(self.states)), *range(index)]

    def _start_next(self) -> None:
        index = next((each for each in self.following(self._preferred) if self.states[each] is None), None)
        if self._task or index is None:
            return
        self._task = Task(self, self._runner, partial(convert, self.documents[index]))
        self._task.progressed.connect(partial(self.set, index))
        self._task.succeeded.connect(partial(self._finish, index))
        self._task.failed.connect(partial(self._finish, index))
        self.set(index, Progress(0, 0))

    def _finish(self, index: int, outcome: Conversion | Refusal) -> None:
        self._task = None
        self.set(index, outcome)
        self._start_next()
