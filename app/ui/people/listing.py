"""What the page's tabs share: a filter, a table, and buttons that follow the selection."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QPushButton, QTreeWidget, QTreeWidgetItem, QWidget

from app.core import paths
from app.core.messages import Message
from app.qt.layouts import STRETCH, column, row
from app.qt.text import tooltip, tr
from app.qt.widgets import allow, button, line_edit

Item = TypeVar("Item")
_ID = Qt.ItemDataRole.UserRole


class Listing(QWidget, Generic[Item]):
    def __init__(self, name: str, columns: Sequence[str], stretch: int) -> None:
        """The column numbered `stretch` takes the spare room."""
        super().__init__()
        self._items: dict[int, Item] = {}
        self._rules: list[Callable[[], None]] = []
        self.filter = line_edit(tr("Filter"), tr("Filter"), "search")
        self.filter.setMaximumWidth(240)
        self.filter.textChanged.connect(self._apply_filter)
        self.table = QTreeWidget()
        self.table.setAccessibleName(name)
        self.table.setHeaderLabels(columns)
        self.table.setRootIsDecorated(False)
        self.table.setUniformRowHeights(True)
        self.table.setAllColumnsShowFocus(True)
        self.table.header().setStretchLastSection(False)
        self.table.header().setMinimumSectionSize(90)
        self.table.header().setSectionResizeMode(stretch, QHeaderView.ResizeMode.Stretch)
        self.table.itemSelectionChanged.connect(self._apply_rules)
        self._top, self._bottom = row(self.filter, STRETCH), row(STRETCH)
        self.setLayout(column(self._top, self.table, self._bottom, margins=(0, 12, 0, 0), grow=self.table))

    def add_command(
        self, text: str, run: Callable[[], object], why_not: Callable[[], Message | None]
    ) -> None:
        """The tab's main button."""
        made = button(text, run, "primary", "plus")
        self._top.addWidget(made)
        self._rules.append(lambda: allow(made, why_not()))

    def add_item_command(
        self, text: str, run: Callable[[Item], object], why_not: Callable[[Item], Message | None]
    ) -> QPushButton:
        """A button that acts on the selected row."""

        def follow() -> None:
            item = self.selected()
            allow(made, None if item is None else why_not(item))
            made.setEnabled(made.isEnabled() and item is not None)

        made = button(text, lambda: (item := self.selected()) is not None and run(item))
        self._bottom.insertWidget(self._bottom.count() - 1, made)
        self._rules.append(follow)
        return made

    def selected(self) -> Item | None:
        rows = [each for each in self.table.selectedItems() if not each.isHidden()]
        return self._items[rows[0].data(0, _ID)] if rows else None

    def fill(self, rows: Iterable[tuple[int, Item, Sequence[str]]]) -> None:
        """Each row is an id, its item and its cells. The selection and the scroll position stay."""
        chosen = [each.data(0, _ID) for each in self.table.selectedItems()]
        position = self.table.verticalScrollBar().value()
        self.table.clear()
        self._items = {}
        for item_id, item, cells in rows:
            self._items[item_id] = item
            made = QTreeWidgetItem(self.table, list(cells))
            made.setData(0, _ID, item_id)
            for place, cell in enumerate(cells):
                made.setToolTip(place, tooltip(cell))
            if item_id in chosen:
                self.table.setCurrentItem(made)
        for place in range(self.table.columnCount()):
            self.table.setColumnWidth(place, min(self.table.sizeHintForColumn(place) + 20, 200))
        self.table.verticalScrollBar().setValue(position)
        self._apply_filter()

    def _apply_filter(self) -> None:
        wanted = paths.identity(self.filter.text().strip())
        for each in filter(None, map(self.table.topLevelItem, range(self.table.topLevelItemCount()))):
            cells = "\n".join(map(each.text, range(each.columnCount())))
            each.setHidden(wanted not in paths.identity(cells))
        self._apply_rules()

    def _apply_rules(self) -> None:
        for rule in self._rules:
            rule()
