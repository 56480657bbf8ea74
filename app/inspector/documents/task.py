"""Long work that reports as it goes and can be stopped."""

from collections.abc import Callable
from threading import Event
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

from app.core.messages import Refusal
from app.jobs.limited import Cancelled
from app.qt.runner import Runner

Work = Callable[[Callable[[Any], None], Callable[[], bool]], object]
"""Takes `report(progress)` and `cancelled()`."""
_REPORT_MILLISECONDS = 80


class Task(QObject):
    """Ends with exactly one of `succeeded`, `failed` and `stopped`, unless its parent goes first."""

    progressed = Signal(object)
    """The latest report; a few a second at most, however many there are."""
    succeeded = Signal(object)
    failed = Signal(object)
    stopped = Signal()

    def __init__(self, parent: QObject, runner: Runner, work: Work) -> None:
        super().__init__(parent)
        self._reports: list[object] = []
        stop = self._stop = Event()
        reports = self._reports

        def run() -> object:
            try:
                return work(reports.append, stop.is_set)
            except Cancelled as cancelled:
                return cancelled

        self.destroyed.connect(lambda: stop.set())
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.stop)
        timer = QTimer(self, interval=_REPORT_MILLISECONDS)
        timer.timeout.connect(self._report)
        timer.start()
        runner.run(self, run, self._end, self._end, slow=True)

    def stop(self) -> None:
        self._stop.set()

    def _report(self) -> None:
        if count := len(self._reports):
            latest = self._reports[count - 1]
            del self._reports[:count]
            self.progressed.emit(latest)

    def _end(self, outcome: object) -> None:
        self._report()
        self.deleteLater()
        if isinstance(outcome, Cancelled):
            self.stopped.emit()
        elif isinstance(outcome, Refusal):
            self.failed.emit(outcome)
        else:
            self.succeeded.emit(outcome)
