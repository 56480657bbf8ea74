"""Keeps the library in sync while the window is open, and tells the panes where each pack stands.

Whatever is slow to import is imported when it is first used, so that it costs nothing at launch.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from app.core.scopes import Scope
from app.qt.actions import action
from app.qt.latest import Latest
from app.qt.runner import Failed
from app.qt.text import tr, worded
from app.qt.widgets import Choice, Tone
from app.qt.workspace import Workspace
from app.sync import teams
from app.sync.report import Report
from app.sync.status import Status
from app.ui.sync import wording
from app.ui.sync.background import Background

if TYPE_CHECKING:
    from app.ui.sync.errands import Errands

_POLL_MILLISECONDS = 30_000
_QUIET_MILLISECONDS = 800


class SyncService(QObject):
    changed = Signal()
    """`status` or `busy` has changed."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.workspace = workspace
        self.status = Status()
        self._started = False
        self._unsent: object = None
        self._announced: set[object] = set()
        self._reader = Latest[Status](workspace, self, self._show)
        self._background = Background(workspace.library, self)
        self._background.finished.connect(self._finished)
        self._poll = QTimer(self, interval=_POLL_MILLISECONDS)
        self._soon = QTimer(self, interval=_QUIET_MILLISECONDS, singleShot=True)
        for timer in (self._poll, self._soon):
            timer.timeout.connect(partial(self._run, asked=False))
        self._background.folder_changed.connect(self._soon.start)
        workspace.changed.connect(self._look)
        self._look()

    @classmethod
    def of(cls, workspace: Workspace) -> "SyncService":
        """The one that the window, the status bar and the settings share."""
        return workspace.findChild(cls) or cls(workspace)

    @property
    def busy(self) -> bool:
        return self._background.busy

    def start(self) -> None:
        self._started = True
        self._poll.start()
        self._unsent = None
        self._look()

    def shutdown(self) -> None:
        self._started = False
        self._poll.stop()
        self._soon.stop()
        self._background.shutdown()

    def sync_now(self) -> None:
        """Also tries again what was held, and says how it went."""
        self._run(asked=True)

    def sync_soon(self) -> None:
        """After a decision, which the status may not show yet."""
        self._background.run(asked=False)
        self.changed.emit()

    def status_of(self, pack_id: str) -> wording.Badge | None:
        """None if the pack is neither connected nor linked."""
        status = self.status.packs.get(pack_id)
        return wording.of_pack(status) if status else None

    def switch_note(self, pack_id: str) -> str:
        """What to say beside the switch, where it does not (yet) govern the server's agents."""
        status = self.status.packs.get(pack_id)
        if status is None or status.connection is None:
            return ""
        if not status.connection.is_ours:
            return tr("This computer only")
        return tr("Pending") if status.is_switch_pending else ""

    def errands(self, parent: QWidget | None) -> "Errands":
        from app.ui.sync.errands import Errands

        return Errands(self, parent)

    def commands(self, parent: QWidget) -> list[QAction]:
        """For the window to keep. Each is enabled while it makes sense."""
        now = action(parent, tr("Sync now"), self.sync_now, shortcut="Ctrl+Shift+S", icon="refresh")
        show = action(parent, tr("Sync status…"), lambda: self.errands(parent).show_status())
        review = action(parent, tr("Review outgoing changes…"), lambda: self.errands(parent).review())
        connect = action(
            parent, tr("Connect to a server…"), lambda: self.errands(parent).connect(), icon="globe"
        )

        def update() -> None:
            now.setEnabled(self.status.state is not None)
            show.setEnabled(self.status.state is not None)
            review.setEnabled(self.status.connection is not None)

        self.changed.connect(update)
        update()
        return [now, show, review, connect]

    def pack_actions(self, pack_id: str, parent: QWidget) -> list[QAction]:
        return self.errands(parent).pack_actions(pack_id, parent)

    def join_teams(self, scopes: Sequence[Scope], done: Callable[[], object]) -> None:
        """`done` is called once the teams' packs can be opened and switched."""
        self._change(partial(teams.join, self.workspace.library, scopes), lambda _: done(), None)

    def add_team(self, name: str, done: Callable[[Scope], object], failed: Failed | None = None) -> None:
        self._change(partial(teams.ensure_team, self.workspace.library, name), done, failed)

    def _change(self, work: Callable[[], object], done: Callable[..., object], failed: Failed | None) -> None:
        """It may use the network, so it runs beside the saves. `done` sees the overview as it is after it."""
        workspace = self.workspace

        def finish(result: object) -> None:
            workspace.refresh()
            workspace.runner.run(self, lambda: result, done)

        workspace.runner.run(self, work, finish, failed, slow=True)

    def _look(self) -> None:
        self._reader.run(partial(Status.read, self.workspace.library))

    def _show(self, status: Status) -> None:
        # A round that sends nothing must not prompt the next, so only a change in what is unsent does.
        behind = {key: each.pack.stamp for key, each in status.packs.items() if each.is_behind}
        places = (
            status.connection and status.connection.url,
            sum(bool(each.folder) for each in status.packs.values()),
        )
        if self._started and (places, behind) != self._unsent and (behind or self._unsent is None):
            self._soon.start()
        self._unsent = places, behind
        self.status = status
        self.changed.emit()

    def _run(self, *, asked: bool) -> None:
        if self.status.state is not None:
            self._background.run(asked=asked)
            self.changed.emit()

    def _finished(self, report: Report, asked: bool) -> None:
        self.workspace.refresh()
        self._look()
        pressing = {
            (item.scope, item.path, item.reason and item.reason.code)
            for item in report.conflicts + report.questions
        }
        is_news, self._announced = not pressing <= self._announced, set(pressing)
        look = Choice(tr("Show"), lambda: self.errands(QApplication.activeWindow()).show_status())
        if report.questions and (is_news or asked):
            self.workspace.notify(tr("Sync has stopped, and needs your decision."), Tone.WARNING, look)
        elif report.conflicts and (is_news or asked):
            text = tr(
                "{count:# file is|# files are} in conflict. Nothing is lost.", count=len(report.conflicts)
            )
            self.workspace.notify(text, Tone.WARNING, look)
        elif asked and report.failure:
            self.workspace.notify(worded(report.failure.message), Tone.ERROR)
        elif asked and report.held:
            self.workspace.notify(tr("Synced, but some changes were held back."), Tone.WARNING, look)
        elif asked:
            self.workspace.notify(tr("Everything is in sync."))
