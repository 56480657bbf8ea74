"""Choosing from a list by typing: quick-open, the command palette and the like."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPoint,
    Qt,
)
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QDialog,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from app.core import fuzzy
from app.qt import theme
from app.qt.layouts import column
from app.qt.widgets import line_edit

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_SHOWN_AT_MOST = 100


class DetailList(QListWidget):
    """A list whose items may carry a muted detail on the right, under the role `DETAIL`."""

    DETAIL = Qt.ItemDataRole.AccessibleDescriptionRole

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setUniformItemSizes(True)
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_DetailDelegate(self))


class _DetailDelegate(QStyledItemDelegate):
    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        if index.data(Qt.ItemDataRole.DecorationRole) is not None:  # An empty icon keeps the texts in line.
            option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
        if option.rect.width() > 0:
            room = (
                option.rect.width() - option.fontMetrics.horizontalAdvance(self._detail(option, index)) - 52
            )
            option.text = option.fontMetrics.elidedText(option.text, option.textElideMode, room)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().paint(painter, option, index)
        painter.setPen(QColor(theme.colors().muted))
        align = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(option.rect.adjusted(0, 0, -8, 0), align, self._detail(option, index))

    @staticmethod
    def _detail(option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> str:
        detail = index.data(DetailList.DETAIL) or ""
        return option.fontMetrics.elidedText(detail, Qt.TextElideMode.ElideLeft, option.rect.width() * 2 // 5)


class FilteredList(QWidget):
    """A field above a list. The arrow keys move in the list while the field keeps the focus."""

    def __init__(self, name: str, placeholder: str) -> None:
        super().__init__()
        self.field = line_edit(name, placeholder, "search")
        self.list = DetailList(name)
        self.field.installEventFilter(self)
        self.setLayout(column(self.field, self.list))
        self.setFocusProxy(self.field)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in _LIST_KEYS
        ):
            return QCoreApplication.sendEvent(self.list, event)
        return False


@dataclass(frozen=True)
class Entry:
    text: str
    callback: Callable[[], object]
    detail: str = ""
    icon: QIcon = field(default_factory=QIcon)


def matching(entries: Sequence[Entry], query: str) -> list[Entry]:
    """The entries that hold the query's letters in order, closest first."""
    by_text = {entry.text: entry for entry in entries}
    return [by_text[text] for text in fuzzy.rank(query, list(by_text))]


class Picker(QDialog):
    """Drops from the top of the window. `offer` gives the entries for what has been typed."""

    def __init__(self, parent: QWidget, title: str, offer: Callable[[str], Sequence[Entry]]) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setProperty("role", "popup")
        self._offer = offer
        self._entries: Sequence[Entry] = ()
        self.choices = FilteredList(title, title)
        self.setLayout(column(self.choices, margins=10))
        self.choices.field.textChanged.connect(self._fill)
        self.choices.field.returnPressed.connect(self._choose)
        self.choices.list.itemClicked.connect(self._choose)
        self.choices.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        window = parent.window()
        self.resize(600, 400)
        self.move(window.mapToGlobal(QPoint((window.width() - self.width()) // 2, 64)))
        self._fill("")
        self.choices.setFocus()

    def _fill(self, query: str) -> None:
        self._entries = self._offer(query.strip())[:_SHOWN_AT_MOST]
        self.choices.list.clear()
        for entry in self._entries:
            QListWidgetItem(entry.icon, entry.text, self.choices.list).setData(
                DetailList.DETAIL, entry.detail
            )
        self.choices.list.setCurrentRow(0)

    def _choose(self) -> None:
        if self._entries:
            entry = self._entries[self.choices.list.currentRow()]
            self.accept()
            entry.callback()
