"""The inbox: what agents have proposed, for a person to accept, edit or reject."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidgetItem, QStackedLayout, QWidget

from app.qt import icons
from app.qt.actions import action
from app.qt.layouts import card, page_column, remembered_splitter
from app.qt.picker import DetailList
from app.qt.text import tooltip, tr, worded
from app.qt.widgets import Banner, Choice, EmptyState, Tone, label, page_heading
from app.qt.workspace import Workspace
from app.storage.handed import Handed, HandedDocuments
from app.storage.proposals import Proposals, Summary
from app.ui.agent.connect import ConnectDialog
from app.ui.agent.proposal import ProposalPane


class InboxPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._waiting: Sequence[Summary] = ()
        self._handed: Sequence[Handed] = ()
        self.list = DetailList(tr("Proposals"))
        self.list.setObjectName("proposalList")
        self.list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.pane = ProposalPane(workspace)
        self.documents = Banner()
        self._summary = label(role="muted")
        self._states = QStackedLayout()
        self._lay_out()
        self.list.currentRowChanged.connect(self._show_current)
        workspace.changed.connect(self._load)
        self.setFocusProxy(self.list)
        accept = action(
            self, tr("Accept the proposal"), self.pane.accept_button.click, shortcut="Ctrl+Return"
        )
        accept.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.addAction(accept)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._load()

    def _lay_out(self) -> None:
        self._empty = EmptyState(
            "inbox",
            tr("No proposal is waiting"),
            tr("Ask a connected agent to add a runbook or record a failure. Its page comes here first."),
            Choice(tr("Connect an agent"), lambda: ConnectDialog(self._workspace, self).open()),
        )
        self._splitter = remembered_splitter(
            self._workspace.layout,
            "inbox/splitter",
            Qt.Orientation.Horizontal,
            {self.list: 270, self.pane: 0},
        )
        for state in (QWidget(), self._empty, self._splitter):  # The first shows until the list has loaded.
            self._states.addWidget(state)
        subtitle = tr("What agents have proposed. No agent finds a page until you accept it.")
        heading = page_heading(tr("Inbox"), subtitle, self._summary)
        self.setLayout(page_column(heading, self.documents, card(self._states)))

    def _load(self) -> None:
        access = self._workspace.library.access
        if self.isVisible():
            self._workspace.runner.run(self, Proposals(access).waiting, self._show)
            self._workspace.runner.run(self, HandedDocuments(access).list, self._show_documents)

    def _show(self, waiting: Sequence[Summary]) -> None:
        """When the current proposal leaves, the next takes its place."""
        if waiting != self._waiting:
            at, current = self.list.currentRow(), self._current()
            self._waiting = waiting
            with QSignalBlocker(self.list):
                self.list.clear()
                for each in waiting:
                    self.list.addItem(self._item(each))
                stays = current is not None and current in waiting
                self.list.setCurrentRow(
                    waiting.index(current) if stays else max(min(at, len(waiting) - 1), 0)
                )
        self._states.setCurrentWidget(self._splitter if waiting else self._empty)
        self._summary.setText(tr("{count} waiting", count=len(waiting)) if waiting else "")
        self._show_current()

    def _item(self, proposal: Summary) -> QListWidgetItem:
        item = QListWidgetItem(icons.file_icon(proposal.path), proposal.path)
        item.setToolTip(tooltip(proposal.path))
        if pack := self._workspace.overview.pack(proposal.pack_id):
            item.setData(DetailList.DETAIL, worded(pack.scope.title))
        return item

    def _current(self) -> Summary | None:
        at = self.list.currentRow()
        return self._waiting[at] if 0 <= at < len(self._waiting) else None

    def _show_current(self) -> None:
        current = self._current()
        self.pane.load(current.id if current else None)

    def _show_documents(self, handed: Sequence[Handed]) -> None:
        handed = [each for each in handed if self._workspace.overview.pack(each.pack_id)]
        if handed and handed != self._handed:
            text = tr(
                "Handed to your agent, and not distilled yet: {names}", names=[each.name for each in handed]
            )
            self.documents.say(text, Tone.INFO, Choice(tr("Take back"), partial(self._take_back, handed)))
        self._handed = handed
        self.documents.setVisible(bool(handed))

    def _take_back(self, handed: Sequence[Handed]) -> None:
        workspace = self._workspace

        def taken(undo: Callable[[], None]) -> None:
            text = tr("Took back {names}.", names=[each.name for each in handed])
            workspace.notify(text, Tone.INFO, Choice(tr("Undo"), lambda: workspace.change(workspace, undo)))

        workspace.change(self, partial(HandedDocuments(workspace.library.access).take_back, handed), taken)
