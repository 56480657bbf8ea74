"""The settings page for the server's people, teams and keys."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout, QTabWidget, QWidget

from app.core.messages import Refusal
from app.qt.layouts import column
from app.qt.text import tr, worded
from app.qt.widgets import Banner, Choice, EmptyState, Tone
from app.qt.workspace import Workspace
from app.storage import connection
from app.ui.people.session import Session
from app.ui.people.tabs import AuditTab, KeysTab, PeopleTab, TeamsTab


class PeoplePage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._session = Session(workspace, self)
        self.changed = self._session.changed
        """Something was changed on the server, so a sync is due."""
        self.banner = Banner()
        self.people, self.teams = PeopleTab(self._session), TeamsTab(self._session)
        self.keys, self.audit = KeysTab(self._session), AuditTab(self._session)
        self.tabs = QTabWidget()
        for tab in (self.people, self.teams, self.keys, self.audit):
            self.tabs.addTab(tab, tab.table.accessibleName())
        self._blank = QWidget()
        self._alone = EmptyState(
            "team",
            tr("Only you, on this computer"),
            tr("Connect to a team server to manage its people, teams and keys here."),
        )
        self._hosted = EmptyState(
            "team",
            tr("Managed in the Flashduty console"),
            tr("This server has no calls for changing people, teams or keys."),
        )
        self._faces = QStackedLayout()
        for face in (self._blank, self._alone, self._hosted, self.tabs):
            self._faces.addWidget(face)
        self.setLayout(column(self.banner, self._faces, grow=self._faces))
        self._session.loaded.connect(self._show_roster)
        self._session.failed.connect(self._show_failure)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def _refresh(self) -> None:
        self._workspace.runner.run(
            self, lambda: connection.current(self._workspace.library.database), self._follow
        )

    def _follow(self, current: connection.Connection | None) -> None:
        self.banner.hide()
        if current is None or not current.is_ours:
            self._faces.setCurrentWidget(self._hosted if current else self._alone)
            return
        if self._faces.currentWidget() is not self.tabs:
            self._faces.setCurrentWidget(self._blank)
            self.banner.say(tr("Asking {url}…", url=current.url))
        self._session.load()

    def _show_roster(self) -> None:
        self.banner.hide()
        self.tabs.setTabVisible(self.tabs.indexOf(self.audit), self._session.me.is_admin)
        self._faces.setCurrentWidget(self.tabs)

    def _show_failure(self, refusal: Refusal) -> None:
        self.banner.say(worded(refusal.message), Tone.ERROR, Choice(tr("Retry"), self._refresh))
