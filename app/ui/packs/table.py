"""The table of packs: it turns clicks and keys into requests, and keeps the selection as rows change."""

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from app.qt.text import tr
from app.storage.access import Pack
from app.ui.packs.delegate import ROW_HEIGHT, Control, PackDelegate, control_at
from app.ui.packs.model import Column, PackModel

_WIDTHS = {Column.SCOPE: 92, Column.FILES: 146, Column.STATUS: 196, Column.ACTIONS: 144}
_NARROW, _NARROW_STATUS = 880, 136
_WHOLE_ROWS = QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows


class PackTable(QTableView):
    open_requested = Signal(object)
    switch_requested = Signal(list, bool)
    delete_requested = Signal(object)
    menu_requested = Signal(list, QPoint)

    def __init__(self) -> None:
        super().__init__(showGrid=False)
        self.setObjectName("packList")
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setAccessibleName(tr("Packs"))
        self.packs = PackModel(self)
        self.setModel(self.packs)
        self._delegate = PackDelegate(self.packs, self)
        self.setItemDelegate(self._delegate)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setMinimumSectionSize(min(_WIDTHS.values()))
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(Column.NAME, QHeaderView.ResizeMode.Stretch)
        for column, width in _WIDTHS.items():
            self.setColumnWidth(column, width)
        self.sortByColumn(Column.NAME, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(True)
        self._kept: list[str] = []
        self.packs.modelAboutToBeReset.connect(self._keep_selection)
        self.packs.modelReset.connect(lambda: self.select(self._kept))

    def selected(self) -> list[Pack]:
        positions = {index.row() for index in self.selectionModel().selection().indexes()}
        return [self.packs.rows[position].pack for position in sorted(positions)]

    def select(self, pack_ids: list[str]) -> None:
        wanted = set(pack_ids)
        firsts = [self.packs.index(at, 0) for at, row in enumerate(self.packs.rows) if row.pack.id in wanted]
        selection = QItemSelection()
        for first in firsts:
            selection.select(first, first.siblingAtColumn(Column.ACTIONS))
        if firsts:
            self.selectionModel().setCurrentIndex(firsts[0], QItemSelectionModel.SelectionFlag.NoUpdate)
        self.selectionModel().select(selection, _WHOLE_ROWS)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        position, control = self._under(point)
        if control is None or event.button() != Qt.MouseButton.LeftButton:
            super().mousePressEvent(event)
            return
        pack = self.packs.rows[position].pack
        if control is Control.OPEN:
            self.open_requested.emit(pack)
        elif control is Control.MORE:
            self.select([pack.id])
            self.menu_requested.emit([pack], self.viewport().mapToGlobal(point))
        elif pack.can_edit:
            selected = self.selected()
            self.switch_requested.emit(selected if pack in selected else [pack], not pack.enabled)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        position, control = self._under(event.position().toPoint())
        if control is Control.SWITCH:
            self.mousePressEvent(event)
        elif control is None and position >= 0:
            self.open_requested.emit(self.packs.rows[position].pack)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(*self._under(event.position().toPoint()))
        super().mouseMoveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(-1, None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Beside the search pane on a small display, the name needs the room more."""
        status = _NARROW_STATUS if self.width() < _NARROW else _WIDTHS[Column.STATUS]
        self.setColumnWidth(Column.STATUS, status)
        super().resizeEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if (
            event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
            and not self.selected()
        ):
            self.selectRow(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        match event.key(), self.selected():
            case Qt.Key.Key_Space, [_, *_] as packs:
                self.switch_requested.emit(packs, not all(pack.enabled for pack in packs))
            case Qt.Key.Key_Return | Qt.Key.Key_Enter, [pack]:
                self.open_requested.emit(pack)
            case Qt.Key.Key_Delete, [pack] if pack.can_edit:
                self.delete_requested.emit(pack)
            case Qt.Key.Key_Escape, _:
                self.clearSelection()
            case _:
                super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if packs := self.selected():
            self.menu_requested.emit(packs, event.globalPos())

    def _keep_selection(self) -> None:
        self._kept = [pack.id for pack in self.selected()]

    def _under(self, point: QPoint) -> tuple[int, Control | None]:
        index = self.indexAt(point)
        return index.row(), control_at(point, index.column(), self.visualRect(index))

    def _hover(self, position: int, control: Control | None) -> None:
        if self._delegate.hovered == (position, control):
            return
        self._delegate.hovered = position, control
        cursor = Qt.CursorShape.PointingHandCursor if control else Qt.CursorShape.ArrowCursor
        if control is Control.SWITCH and not self.packs.rows[position].pack.can_edit:
            cursor = Qt.CursorShape.ForbiddenCursor
        self.viewport().setCursor(cursor)
        self.viewport().update()
