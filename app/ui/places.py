"""The pages that the rail leads to. Each is built when it is first shown, for a quick launch."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QStackedWidget, QWidget

from app.qt import icons
from app.qt.actions import action
from app.qt.icons import Tint
from app.qt.text import tr
from app.qt.workspace import Workspace
from app.ui.agent.waiting import WaitingProposals


class Places(QStackedWidget):
    closing = Signal()

    def __init__(self, workspace: Workspace, packs_page: Callable[[], QWidget], reports: QAction) -> None:
        super().__init__()
        self._workspace = workspace
        self._reports = reports
        self.group = QActionGroup(self)
        self.packs = self._add(tr("Packs"), "pack", "Alt+1", packs_page)
        self.agent = self._add(tr("Agent"), "agent", "Alt+2", lambda: self.agent_page)
        self.inbox = self._add(tr("Inbox"), "inbox", "Alt+3", lambda: self.inbox_page)
        self.evidence = self._add(tr("Evidence"), "evidence", "Alt+4", lambda: self.evidence_page)
        self.settings = self._add(tr("Settings"), "settings", "Ctrl+,", lambda: self.settings_page)
        WaitingProposals(workspace, self).changed.connect(self._count_proposals)

    @cached_property
    def agent_page(self) -> QWidget:
        from app.ui.agent.view import AgentPage

        return AgentPage(self._workspace)

    @cached_property
    def inbox_page(self) -> QWidget:
        from app.ui.agent.inbox import InboxPage

        return InboxPage(self._workspace)

    @cached_property
    def evidence_page(self) -> QWidget:
        from app.ui.evidence.page import EvidencePage

        page = EvidencePage(self._workspace, self._reports)
        self.closing.connect(page.shut_down)
        return page

    @cached_property
    def settings_page(self) -> QWidget:
        from app.ui.settings_page import SettingsPage
        from app.ui.settings_topics import topics

        return SettingsPage(self._workspace.runner, topics(self._workspace))

    def go(self, place: QAction, page: QWidget) -> None:
        place.setChecked(True)
        if self.indexOf(page) < 0:
            self.addWidget(page)
        if self.currentWidget() is not page:
            self.setCurrentWidget(page)
            page.setFocus()

    def minimumSizeHint(self) -> QSize:
        """Of the page that is showing: the hidden ones must not keep the window wide."""
        return page.minimumSizeHint() if (page := self.currentWidget()) else QSize()

    def _add(self, title: str, icon: str, shortcut: str, page: Callable[[], QWidget]) -> QAction:
        place: QAction = action(self, title, lambda: self.go(place, page()), shortcut=shortcut, icon=icon)
        self.group.addAction(place).setCheckable(True)
        return place

    def _count_proposals(self, count: int) -> None:
        self.inbox.setIconText(tr("Inbox {count}", count=count) if count else tr("Inbox"))
        self.inbox.setIcon(icons.icon("inbox", Tint.WARNING if count else Tint.GREY))
