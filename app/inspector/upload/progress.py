"""Long work behind "Uploading N/M files…" and a Cancel button."""

import threading
from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from app.core.messages import Refusal, msg
from app.importing.sources import Progress
from app.qt.dialogs import Dialog
from app.qt.runner import Failed, Result
from app.qt.text import tr
from app.qt.workspace import Workspace

_CANCELLED = "cancelled"
_REDRAW_MILLISECONDS = 50
_QUICK_MILLISECONDS = 200


class Activity(Enum):
    READING = auto()
    UPLOADING = auto()
    EXPORTING = auto()


class Watch:
    """The `Progress` that work on another thread reports to, and is cancelled through."""

    def __init__(self) -> None:
        self.count = (0, 0)
        self._cancelled = threading.Event()

    def __call__(self, done: int, total: int) -> None:
        self.count = (done, total)
        if self._cancelled.is_set():
            raise Refusal(_CANCELLED, msg("Cancelled."))

    def cancel(self) -> None:
        self._cancelled.set()


class ProgressDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget, activity: Activity) -> None:
        super().__init__(parent, tr("Export") if activity is Activity.EXPORTING else tr("Upload"), width=400)
        self._workspace = workspace
        self._activity = activity
        self._watch = Watch()
        self._bar = QProgressBar()
        self._bar.setAccessibleName(tr("Progress"))
        self.body.addWidget(self._bar)
        self._cancel = self.add_cancel()
        self._redraw = QTimer(self, interval=_REDRAW_MILLISECONDS)
        self._redraw.timeout.connect(self._draw)
        self._appear = QTimer(self, singleShot=True, interval=_QUICK_MILLISECONDS)
        self._appear.timeout.connect(self.open)
        self.destroyed.connect(self._watch.cancel)

    def run(
        self,
        work: Callable[[Progress], Result],
        done: Callable[[Result], object],
        failed: Failed,
        *,
        at_once: bool = False,
        total: int = 0,
    ) -> None:
        """Unless `at_once`, quick work ends before the dialog appears. Cancelled work calls nothing back."""

        def succeeded(result: Result) -> None:
            self._end()
            done(result)

        def refused(refusal: Refusal) -> None:
            self._end()
            if refusal.code != _CANCELLED:
                failed(refusal)

        self._watch.count = (0, total)
        self._draw()
        self._redraw.start()
        if at_once:
            self.open()
        else:
            self._appear.start()
        self._workspace.runner.run(self, lambda: work(self._watch), succeeded, refused, slow=True)

    def reject(self) -> None:
        """It stays until the work has stopped: work that was past stopping must still be reported."""
        self._watch.cancel()
        self._cancel.setEnabled(False)

    def _end(self) -> None:
        self._appear.stop()
        self.accept()
        self.deleteLater()
        self._workspace.refresh()

    def _draw(self) -> None:
        done, total = self._watch.count
        self._bar.setRange(0, total)
        self._bar.setValue(done)
        if not total:
            text = tr("Looking through {done:# file|# files}…", done=done) if done else tr("Preparing…")
        elif self._activity is Activity.READING:
            text = tr("Reading {done}/{total} files…", done=done, total=total)
        elif self._activity is Activity.UPLOADING:
            text = tr("Uploading {done}/{total} files…", done=done, total=total)
        else:
            text = tr("Exporting {done}/{total} files…", done=done, total=total)
        self.heading.setText(text)
