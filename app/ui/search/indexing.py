"""Keeps the index level with the library from a worker process, and knows how far it has got."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from app.core.messages import Refusal
from app.jobs.limited import run_limited
from app.jobs.resident import Resident
from app.qt.text import tr
from app.qt.workspace import Workspace
from app.search import workers
from app.search.preferences import Preferences
from app.search.progress import Progress, Stage, Summary
from app.search.workers import IndexOrder, Rested

_IDLE_SECONDS = 20


class Indexing(QObject):
    changed = Signal()
    """Any of the attributes has changed."""
    rested = Signal()
    installed = Signal(object)
    """None, or the `Refusal` that says why not."""
    _reported = Signal(object)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.preferences: Preferences | None = None
        """None until they have been read."""
        self.progress: Progress | None = None
        self.summary: Summary | None = None
        """None while there may be something to index."""
        self.trouble: Refusal | None = None
        self._workspace = workspace
        self._started = False
        self._first_pack: str | None = None
        self._ordered: object = None
        self._reported.connect(self._note, Qt.ConnectionType.QueuedConnection)
        self._worker = Resident[IndexOrder](
            workers.index,
            workspace.library.home,
            limits=workers.LIMITS,
            idle_seconds=_IDLE_SECONDS,
            listener=self._reported.emit,
        )
        workspace.changed.connect(self._look)
        self._look()

    @classmethod
    def of(cls, workspace: Workspace) -> "Indexing":
        """The one that the pane, the status bar and the settings share."""
        return workspace.findChild(cls) or cls(workspace)

    @property
    def paused(self) -> bool:
        return self.preferences is not None and self.preferences.paused

    @property
    def is_ready(self) -> bool:
        """The model is here and everything is indexed, so nothing more needs the network."""
        return self.summary is not None and self.trouble is None and self.progress is None

    def activity(self) -> str:
        """What the worker is doing, in a few words."""
        match self.progress:
            case _ if self.paused:
                return tr("Indexing is paused")
            case Progress(Stage.KEYWORDS):
                return tr("Reading packs…")
            case Progress(Stage.DOWNLOAD, done, total) if done < total:
                return tr("Downloading the model, {done} of {total} MB", done=done >> 20, total=total >> 20)
            case Progress(Stage.DOWNLOAD):
                return tr("Preparing the search model…")
            case Progress(Stage.VECTORS, done, total):
                return tr("Indexing {done:,} of {total:,} passages", done=done, total=total)
            case Progress(Stage.IMAGES, done, total):
                return tr("Reading image {number:,} of {total:,}", number=done + 1, total=total)
        return ""

    def start(self) -> None:
        self._started = True
        self._look()

    def stop(self) -> None:
        self._started = False
        self._worker.close()

    def put_first(self, pack_id: str | None) -> None:
        self._first_pack = pack_id
        if self.progress:
            self._order()

    def set_paused(self, paused: bool) -> None:
        self._workspace.change(self, lambda: Preferences.change(self._workspace.library, paused=paused))

    def retry(self) -> None:
        self._interrupt()
        self._order()
        self.changed.emit()

    def install_from(self, folder: Path) -> None:
        """Install the chosen model from a folder; `installed` follows."""
        assert self.preferences
        self._interrupt()  # A download that cannot succeed would keep the models' folder locked.
        work = partial(
            run_limited, workers.install_from_folder, self.preferences.model, folder, limits=workers.LIMITS
        )
        self._workspace.runner.run(self, work, self._resume, self._resume, slow=True)
        self.changed.emit()

    def _resume(self, refusal: Refusal | None) -> None:
        self.retry()
        self.installed.emit(refusal)

    def _look(self) -> None:
        self._workspace.runner.run(self, lambda: Preferences.of(self._workspace.library), self._follow)

    def _follow(self, preferences: Preferences) -> None:
        if preferences != self.preferences:
            self.preferences = preferences
            self._interrupt()
            self.changed.emit()
        if self._ordered != self._state():  # A commit may be a draft or a setting, and no business of ours.
            self._order()

    def _interrupt(self) -> None:
        self._worker.interrupt()
        self._ordered = self.progress = self.summary = self.trouble = None

    def _order(self) -> None:
        if self._started and self.preferences and not self.paused:
            self._ordered = self._state()
            self._worker.send(IndexOrder(self._first_pack))

    def _state(self) -> object:
        return [(pack.id, pack.stamp) for pack in self._workspace.overview.packs]

    def _note(self, report: Progress | Rested | Refusal) -> None:
        if self._ordered is None:
            return  # It was on its way when the worker was stopped.
        if isinstance(report, Progress):
            self.progress = report
            if report.stage is Stage.VECTORS:
                self.trouble = None
        else:
            rested = report if isinstance(report, Rested) else Rested(None, report)
            self.progress, self.summary, self.trouble = None, rested.summary, rested.trouble
            self.rested.emit()
        self.changed.emit()
