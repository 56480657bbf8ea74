"""What every pane is given: the library, a way to use it without waiting, and word of each change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, QTimer, Signal

from app.core.messages import Refusal
from app.core.rights import Person
from app.core.scopes import Scope
from app.qt.runner import Failed, Job, Result, Runner
from app.qt.text import worded
from app.qt.widgets import Choice, Tone
from app.storage.access import Pack
from app.storage.database import CommitWatcher
from app.storage.library import Library

_POLL_MILLISECONDS = 400


def layout_settings(home: Path, parent: QObject) -> QSettings:
    """How the window looks. It is kept outside the database, which may be the thing that does not open."""
    return QSettings(str(home / "window.ini"), QSettings.Format.IniFormat, parent)


@dataclass(frozen=True)
class Overview:
    me: Person
    teams: Sequence[Scope]
    packs: Sequence[Pack]

    @classmethod
    def read(cls, library: Library) -> "Overview":
        with library.database.read():
            return cls(library.account.me(), library.account.teams(), library.packs.list())

    def pack(self, pack_id: str) -> Pack | None:
        return next((pack for pack in self.packs if pack.id == pack_id), None)


class Workspace(QObject):
    changed = Signal()
    """Something was committed, here or by another process. `overview` is already up to date."""
    notified = Signal(str, object, object)
    """Text, a `Tone` and perhaps a `Choice`, for the window to show in passing."""
    open_requested = Signal(str, str, int)
    """Asks the window to show a pack id, a path ("" for any) and a line (0 for any)."""

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        self.runner = Runner(self)
        self.layout = layout_settings(library.home, self)
        self._watcher = CommitWatcher(library.database)
        self._watcher.changed()
        self.overview = Overview.read(library)
        self._poll = QTimer(self, singleShot=True, interval=_POLL_MILLISECONDS)
        self._poll.timeout.connect(self.refresh)
        self._poll.start()
        self._trouble = ""
        self.runner.refused.connect(self.report)

    def change(
        self,
        owner: QObject,
        work: Callable[[], Result],
        done: Callable[[Result], object] | None = None,
        failed: Failed | None = None,
    ) -> Job:
        """`Runner.run` for work that writes: `changed` follows at once, after `done`."""
        job = self.runner.run(owner, work, done, failed)
        self.refresh()
        return job

    def refresh(self) -> None:
        self.runner.run(self, self._look, self._announce, self._unreadable)

    def notify(self, text: str, tone: Tone = Tone.SUCCESS, choice: Choice | None = None) -> None:
        self.notified.emit(text, tone, choice)

    def report(self, refusal: Refusal) -> None:
        self.notify(worded(refusal.message), Tone.ERROR)

    def close(self, patience: float | None = None) -> bool:
        """As `Runner.close`."""
        self._poll.stop()
        ended = self.runner.close(patience)
        self._watcher.close()
        self.layout.sync()
        return ended

    def _look(self) -> Overview | None:
        return Overview.read(self.library) if self._watcher.changed() else None

    def _announce(self, overview: Overview | None) -> None:
        self._poll.start()
        self._trouble = ""
        if overview is not None:
            self.overview = overview
            self.changed.emit()

    def _unreadable(self, refusal: Refusal) -> None:
        self._poll.start()
        if self._trouble != str(refusal):  # Once, not at each poll.
            self._trouble = str(refusal)
            self.report(refusal)
