"""Work that is asked for faster than it can be done."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import QObject

from app.core.messages import Refusal
from app.qt.runner import Failed, Result
from app.qt.workspace import Workspace


class Latest(QObject, Generic[Result]):
    """Runs one piece of work at a time, beside the saves. Of those that wait, only the last is run."""

    def __init__(
        self,
        workspace: Workspace,
        parent: QObject,
        done: Callable[[Result], object],
        failed: Failed | None = None,
    ) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._done = done
        self._refused = failed or workspace.report
        self._waiting: Callable[[], Result] | None = None
        self._busy = False

    def run(self, work: Callable[[], Result]) -> None:
        self._waiting = work
        if not self._busy:
            self._start()

    def _start(self) -> None:
        work, self._waiting = self._waiting, None
        self._busy = work is not None
        if work:
            self._workspace.runner.run(self, work, self._finished, self._failed, slow=True)

    def _finished(self, result: Result) -> None:
        self._start()
        self._done(result)

    def _failed(self, refusal: Refusal) -> None:
        self._start()
        self._refused(refusal)
