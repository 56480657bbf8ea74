"""A tree that stays quick with 50,000 files, by making rows only for what is unfolded, a page at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from app.core import paths
from app.core.messages import Code
from app.importing.plan import LEFT_OUT, Item, Outcome
from app.importing.report import status, title
from app.qt import icons, theme
from app.qt.text import tr, worded

PAGE_ROWS = 200


@dataclass(eq=False, slots=True)
class Node:
    key: str
    """The same for a row's node in the next plan or report."""
    text: str
    item: Item | None = None
    children: list["Node"] = field(default_factory=list)

    @property
    def child_count(self) -> int:
        return len(self.children)

    def first_children(self, count: int) -> list["Node"]:
        return self.children[:count]


class Row(QTreeWidgetItem):
    def __init__(self, node: Node) -> None:
        super().__init__([paths.printable(node.text)])
        self.node = node

    def put(self, column: int, text: str, color: str) -> None:
        self.setText(column, paths.printable(text))
        self.setForeground(column, QColor(color))

    def put_icon(self, item: Item) -> None:
        is_opaque = item.reason in (Code.NEEDS_CONVERSION, Code.LEGACY_OFFICE, Code.LINK, Code.FAILED)
        self.setIcon(0, icons.icon("file") if is_opaque else icons.file_icon(item.path))

    def put_status(self, column: int, item: Item) -> None:
        self.put(column, worded(title(status(item))), status_color(status(item)))


class _More(QTreeWidgetItem):
    def __init__(self, node: Node, shown: int) -> None:
        super().__init__([tr("Show more ({count:,} left)", count=node.child_count - shown)])
        self.setForeground(0, QColor(theme.colors().link))
        self.node = node


class LazyTree(QTreeWidget):
    acted = Signal(object)
    """The `Node` whose text in the `action_column` was clicked, or chosen with Enter."""
    action_column: int | None = None

    def __init__(
        self, name: str, headers: Sequence[str], widths: Sequence[int], fill: Callable[[Row], None]
    ) -> None:
        """One of the `widths` is 0: that column takes the spare room."""
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("role", "field")
        self.setHeaderLabels(list(headers))
        self.setUniformRowHeights(True)
        self.header().setStretchLastSection(False)
        for column, width in enumerate(widths):
            if width:
                self.setColumnWidth(column, width)
            else:
                self.header().setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        self._fill = fill
        self._unfolded: set[str] = set()
        self._pages: dict[str, int] = {}
        self.itemExpanded.connect(self._unfold)
        self.itemCollapsed.connect(lambda row: self._unfolded.discard(row.node.key))
        self.itemClicked.connect(self._clicked)

    def show_nodes(self, root: Node, unfold: Sequence[Node] = ()) -> None:
        """What was unfolded, current and scrolled to stays so."""
        current, scrolled = self.current_node(), self.verticalScrollBar().value()
        self._unfolded.update(node.key for node in unfold)
        self._root = root
        self.blockSignals(True)
        self.clear()
        self._add_children(self.invisibleRootItem(), root)
        self.blockSignals(False)
        self._make_current(current.key if current else None)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def rows(self, parent: QTreeWidgetItem | None = None) -> Iterator[Row]:
        parent = parent or self.invisibleRootItem()
        for index in range(parent.childCount()):
            if isinstance(row := parent.child(index), Row):
                yield row
                yield from self.rows(row)

    def current_node(self) -> Node | None:
        return row.node if isinstance(row := self.currentItem(), Row) else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """On a row that acts, Enter must not go on to the dialog's main button."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not (is_enter and self._act_on(self.currentItem())):
            super().keyPressEvent(event)

    def _add_children(self, parent: QTreeWidgetItem, node: Node) -> None:
        shown = PAGE_ROWS * self._pages.get(node.key, 1)
        rows = [Row(child) for child in node.first_children(shown)]
        for row in rows:
            self._fill(row)
        parent.addChildren([*rows, *([_More(node, shown)] if node.child_count > shown else [])])
        for row in rows:
            if row.node.child_count:
                row.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
                if row.node.key in self._unfolded:
                    self._add_children(row, row.node)
                    row.setExpanded(True)

    def _unfold(self, row: Row) -> None:
        self._unfolded.add(row.node.key)
        if not row.childCount():
            was_blocked = self.blockSignals(True)
            self._add_children(row, row.node)
            self.blockSignals(was_blocked)

    def _clicked(self, row: QTreeWidgetItem, column: int) -> None:
        if isinstance(row, _More) or column == self.action_column:
            self._act_on(row)

    def _act_on(self, row: QTreeWidgetItem | None) -> bool:
        """The action waits until Qt has finished with the row, which it may delete."""
        if isinstance(row, _More):
            QTimer.singleShot(0, self, partial(self._show_more, row.node))
            return True
        if isinstance(row, Row) and self.action_column is not None and row.text(self.action_column):
            QTimer.singleShot(0, self, partial(self.acted.emit, row.node))
            return True
        return False

    def _show_more(self, node: Node) -> None:
        pages = self._pages.get(node.key, 1)
        self._pages[node.key] = pages + 1
        self.show_nodes(self._root)
        self._make_current(node.first_children(PAGE_ROWS * pages + 1)[-1].key)

    def _make_current(self, key: str | None) -> None:
        if row := next((row for row in self.rows() if row.node.key == key), None):
            self.setCurrentItem(row)


def status_color(status: str) -> str:
    colors = theme.colors()
    by_status: dict[str, str] = {
        Outcome.ADDED: colors.success,
        Outcome.ATTACHED: colors.success,
        Outcome.CHANGED: colors.link,
        Outcome.IDENTICAL: colors.muted,
        LEFT_OUT: colors.muted,
        Code.FAILED: colors.danger,
    }
    return by_status.get(status, colors.warning)
