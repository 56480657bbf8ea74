"""The conversation as a list: each thing that the agent was given, with the pages that it leads to."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QFont, QIcon
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from app.agent.rehearsal import Turn
from app.core.messages import Code
from app.qt import icons
from app.qt.icons import Tint
from app.qt.text import tooltip, tr, worded

_PAGE = Qt.ItemDataRole.UserRole


def title(page: str) -> str:
    return page or tr("Start of the conversation")


class TurnTree(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("agentTurns")
        self.setAccessibleName(tr("Conversation"))
        self.setHeaderLabels([tr("Conversation"), tr("Tokens")])
        self.headerItem().setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setUniformRowHeights(True)
        self.setIndentation(16)
        self.setExpandsOnDoubleClick(False)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self._leads: list[QTreeWidgetItem] = []

    @property
    def page(self) -> str:
        """That of the current row."""
        item = self.currentItem()
        return item.data(0, _PAGE) if item else ""

    def show_turns(self, turns: Sequence[Turn], current: str) -> None:
        """A page that has been read is a turn of its own, and no longer offered. Emits nothing."""
        read = {turn.page for turn in turns}
        bold = QFont(self.font())
        bold.setWeight(QFont.Weight.Bold)
        with QSignalBlocker(self):
            self.clear()
            self._leads, items = [], {}
            for turn in turns:
                top = items[turn.page] = _item(self, turn.page)
                _describe(top, turn, tr("{tokens:,}", tokens=turn.tokens))
                top.setFont(0, bold)
                for page in turn.leads_to:
                    if page not in read:
                        self._leads.append(_item(top, page))
                        items.setdefault(page, self._leads[-1])
            self.expandAll()
            self.setCurrentItem(items.get(current) or items[""])

    def show_costs(self, peeked: Mapping[str, Turn]) -> None:
        for item in self._leads:
            if turn := peeked.get(item.data(0, _PAGE)):
                _describe(item, turn, tr("+{tokens:,}", tokens=turn.tokens))


def _item(parent: QTreeWidget | QTreeWidgetItem, page: str) -> QTreeWidgetItem:
    item = QTreeWidgetItem(parent, [title(page)])
    item.setData(0, _PAGE, page)
    item.setIcon(0, icons.file_icon(page))
    item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return item


def _describe(item: QTreeWidgetItem, turn: Turn, tokens: str) -> None:
    if turn.refusal:
        tokens = tr("Missing") if turn.refusal.code == Code.NOT_FOUND else tr("Refused")
    item.setIcon(0, _icon(turn))
    item.setText(1, tokens)
    item.setToolTip(0, tooltip(worded(turn.refusal.message) if turn.refusal else turn.page))


def _icon(turn: Turn) -> QIcon:
    if turn.refusal:
        return icons.icon("warning", Tint.WARNING)
    if turn.mounted:
        return icons.icon("team", Tint.ACCENT)
    return icons.file_icon(turn.page) if turn.page else icons.icon("agent", Tint.ACCENT)
