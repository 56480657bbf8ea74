"""The rows of the pack list: which are shown, in what order, and what each cell says."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from app.core import paths
from app.core.rights import Person
from app.qt.text import ago, moment, tooltip, tr, worded
from app.storage.access import Pack
from app.ui.sync.wording import Badge

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class Column(IntEnum):
    NAME = 0
    SCOPE = 1
    FILES = 2
    STATUS = 3
    ACTIONS = 4


class ScopeFilter(StrEnum):
    ALL = "all"
    SHARED = "shared"
    TEAM = "team"


@dataclass(frozen=True)
class Row:
    """A pack, and what the list says about it."""

    pack: Pack
    me: Person
    sync: Badge | None
    switch_note: str

    @property
    def name(self) -> str:
        return worded(self.pack.scope.title)

    def text(self, column: Column) -> str:
        pack = self.pack
        match column:
            case Column.NAME:
                return self.name
            case Column.SCOPE:
                return tr("Shared") if pack.scope.is_shared else tr("Team")
            case Column.FILES:
                return tr("{count:# file|# files}", count=pack.usage.files)
            case Column.STATUS:
                return tr("Enabled") if pack.enabled else tr("Disabled")
            case Column.ACTIONS:
                return tr("Open") if pack.can_open else tr("Join team")

    def detail(self, column: Column) -> str:
        """The second line of a cell."""
        pack = self.pack
        if column is Column.NAME:
            return tr("Updated {ago}", ago=ago(pack.updated_at))
        if column is Column.FILES:
            return tr("{size:bytes}", size=pack.usage.size)
        if column is Column.STATUS and (self.switch_note or not pack.switched_at):
            return self.switch_note
        if column is Column.STATUS:
            return tr("by {person}, {ago}", person=pack.switched_by, ago=ago(pack.switched_at or 0))
        return ""

    def explanation(self, column: Column) -> str:
        pack = self.pack
        why_not = self.me.why_not_edit(pack.scope)
        lines = [worded(why_not)] if why_not else []
        if column is Column.NAME and self.sync:
            lines += [self.sync.text, self.sync.tooltip]
        if column is Column.STATUS:
            lines.append(
                tr("Agents use this pack.") if pack.enabled else tr("Agents get nothing from this pack.")
            )
            if pack.switched_at:
                lines.append(
                    tr(
                        "Switched by {person} on {time}.",
                        person=pack.switched_by,
                        time=moment(pack.switched_at),
                    )
                )
            lines.append(self.switch_note)
        return "\n".join(filter(None, lines))


def _by_name(row: Row) -> object:
    return paths.identity(row.pack.scope.team_name)  # The shared pack has none, and so comes first.


_SORT_KEYS: dict[Column, Callable[[Row], Any]] = {
    Column.NAME: _by_name,
    Column.SCOPE: lambda row: not row.pack.scope.is_shared,
    Column.FILES: lambda row: (row.pack.usage.files, row.pack.usage.size),
    Column.STATUS: lambda row: not row.pack.enabled,
    Column.ACTIONS: lambda row: not row.pack.can_open,
}


@dataclass(frozen=True)
class _Arrangement:
    scope: ScopeFilter = ScopeFilter.ALL
    words: Sequence[str] = ()
    column: Column = Column.NAME
    descending: bool = False

    def apply(self, rows: Sequence[Row]) -> list[Row]:
        return sorted(filter(self._shows, rows), key=_SORT_KEYS[self.column], reverse=self.descending)

    def _shows(self, row: Row) -> bool:
        in_scope = self.scope in (
            ScopeFilter.ALL,
            ScopeFilter.SHARED if row.pack.scope.is_shared else ScopeFilter.TEAM,
        )
        return in_scope and all(word in paths.identity(row.name) for word in self.words)


class PackModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []
        self._all: Sequence[Row] = ()
        self._arrangement = _Arrangement()

    def set_rows(self, rows: Sequence[Row]) -> None:
        self._all = rows
        self._arrange()

    def set_filter(self, scope: ScopeFilter, text: str) -> None:
        self._arrange(scope=scope, words=paths.identity(text).split())

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._arrange(column=Column(max(column, 0)), descending=order == Qt.SortOrder.DescendingOrder)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return (tr("Name"), tr("Scope"), tr("Files"), tr("Status"), tr("Actions"))[section]
        return None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        row, column = self.rows[index.row()], Column(index.column())
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return row.text(column)
            case Qt.ItemDataRole.ToolTipRole:
                return tooltip(row.explanation(column))
            case Qt.ItemDataRole.AccessibleDescriptionRole:
                return f"{row.detail(column)} {row.explanation(column)}"
            case Qt.ItemDataRole.CheckStateRole if column is Column.STATUS:
                return Qt.CheckState.Checked if row.pack.enabled else Qt.CheckState.Unchecked
        return None

    def _arrange(self, **changes: Any) -> None:
        self._arrangement = replace(self._arrangement, **changes)
        rows = self._arrangement.apply(self._all)
        if [row.pack.id for row in rows] != [row.pack.id for row in self.rows]:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()
        elif rows:
            self.rows = rows
            self.dataChanged.emit(self.index(0, 0), self.index(len(rows) - 1, len(Column) - 1))
