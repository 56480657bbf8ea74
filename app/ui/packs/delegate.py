"""Painting the pack list. Its controls are drawn, not widgets, so that 500 rows cost no more than ten."""

from enum import Enum, auto

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QIcon, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from app.qt import icons, theme
from app.qt.icons import Tint
from app.qt.widgets import Tone
from app.ui.packs.model import Column, Index, PackModel, Row

ROW_HEIGHT = 58
_PADDING = 12
_GREYED = 0.5


class Control(Enum):
    SWITCH = auto()
    OPEN = auto()
    MORE = auto()


def control_rect(control: Control, cell: QRect) -> QRect:
    def centred(left: int, width: int, height: int) -> QRect:
        return QRect(left, cell.center().y() - height // 2, width, height)

    match control:
        case Control.SWITCH:
            return centred(cell.left() + _PADDING, 34, 20)
        case Control.OPEN:
            return centred(cell.left() + _PADDING, cell.width() - 2 * _PADDING - 34, 28)
        case Control.MORE:
            return centred(cell.right() - _PADDING - 28, 28, 28)


def control_at(point: QPoint, column: int, cell: QRect) -> Control | None:
    controls: dict[int, tuple[Control, ...]] = {
        Column.STATUS: (Control.SWITCH,),
        Column.ACTIONS: (Control.OPEN, Control.MORE),
    }
    near = (
        each
        for each in controls.get(column, ())
        if control_rect(each, cell).adjusted(-2, -6, 2, 6).contains(point)
    )
    return next(near, None)


class PackDelegate(QStyledItemDelegate):
    def __init__(self, model: PackModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model
        self.hovered: tuple[int, Control | None] = (-1, None)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        hovered_row, control = self.hovered
        is_hovered = hovered_row == index.row()
        painter.save()
        cell = _Cell(painter, option.rect, option.font, self._model.rows[index.row()])
        cell.background(selected=bool(option.state & QStyle.StateFlag.State_Selected), hovered=is_hovered)
        cell.content(Column(index.column()), control if is_hovered else None)
        painter.restore()


class _Cell:
    def __init__(self, painter: QPainter, rect: QRect, font: QFont, row: Row) -> None:
        self._painter = painter
        self._rect = rect
        self._font = font
        self._small = QFont(font)
        self._small.setPixelSize(12)
        self._row = row
        self._colors = theme.colors()

    def background(self, *, selected: bool, hovered: bool) -> None:
        rect, colors = self._rect, self._colors
        if selected or hovered:
            self._painter.fillRect(rect, QColor(colors.accent_soft if selected else colors.sunken))
        self._painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, QColor(colors.border))

    def content(self, column: Column, hovered: Control | None) -> None:
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if column is Column.ACTIONS:
            self._actions(hovered)
            return
        self._painter.setOpacity(1 if self._row.pack.can_edit else _GREYED)
        match column:
            case Column.NAME:
                self._name()
            case Column.SCOPE:
                shared = self._row.pack.scope.is_shared
                self._badge(
                    self._row.text(column), self._rect.left() + _PADDING, Tone.INFO if shared else None
                )
            case Column.FILES:
                self._files()
            case Column.STATUS:
                self._switch()

    def _name(self) -> None:
        row, pack, colors = self._row, self._row.pack, self._colors
        tile = QRect(self._rect.left() + _PADDING + 4, self._rect.center().y() - 17, 34, 34)
        self._rounded(tile, 8, colors.accent_soft if pack.enabled else colors.sunken, colors.border)
        name = "lock" if not pack.can_open else "globe" if pack.scope.is_shared else "team"
        self._icon(icons.icon(name, Tint.ACCENT if pack.enabled else Tint.GREY), tile)
        right = self._rect.right() - _PADDING
        if row.sync:
            right -= self._badge_width(row.sync.text)
            self._badge(row.sync.text, right, row.sync.tone)
        self._font = QFont(self._font)
        self._font.setWeight(QFont.Weight.Bold)
        self._lines(Column.NAME, tile.right() + _PADDING, right - 6)

    def _files(self) -> None:
        usage, colors = self._row.pack.usage, self._colors
        left = self._rect.left() + _PADDING
        self._lines(Column.FILES, left, self._rect.right())
        start = left + QFontMetrics(self._small).horizontalAdvance("1023.9 KB") + 4
        track = QRect(start, self._rect.center().y() + 8, self._rect.right() - _PADDING - start, 4)
        self._rounded(track, 2, colors.border)
        if usage.files:
            track.setWidth(max(4, round(track.width() * min(usage.fullness, 1))))
            self._rounded(track, 2, colors.danger if usage.nearly_full else colors.accent)

    def _switch(self) -> None:
        enabled = self._row.pack.enabled
        track = control_rect(Control.SWITCH, self._rect)
        self._rounded(track, 10, self._colors.accent if enabled else self._colors.border_strong)
        self._rounded(QRect(track.left() + (16 if enabled else 2), track.top() + 2, 16, 16), 8, "white")
        self._lines(Column.STATUS, track.right() + 11, self._rect.right())

    def _actions(self, hovered: Control | None) -> None:
        colors = self._colors
        button, more = control_rect(Control.OPEN, self._rect), control_rect(Control.MORE, self._rect)
        self._rounded(
            button, 6, colors.hover if hovered is Control.OPEN else colors.surface, colors.border_strong
        )
        self._text(
            self._row.text(Column.ACTIONS), button, self._font, colors.text, Qt.AlignmentFlag.AlignCenter
        )
        if hovered is Control.MORE:
            self._rounded(more, 6, colors.border)
        self._icon(icons.icon("more"), more)

    def _lines(self, column: Column, left: int, right: int) -> None:
        detail = self._row.detail(column)
        line = QRect(left, self._rect.center().y() - (20 if detail else 10), right - left, 20)
        self._text(self._row.text(column), line, self._font, self._colors.text)
        self._text(detail, line.translated(0, 20), self._small, self._colors.muted)

    def _badge_width(self, text: str) -> int:
        return QFontMetrics(self._small).horizontalAdvance(text) + 16

    def _badge(self, text: str, left: int, tone: Tone | None) -> None:
        colors = self._colors
        fill, ink = {
            None: (colors.hover, colors.muted),
            Tone.INFO: (colors.accent_soft, colors.link),
            Tone.SUCCESS: (colors.success_soft, colors.success),
            Tone.WARNING: (colors.warning_soft, colors.warning),
            Tone.ERROR: (colors.danger_soft, colors.danger),
        }[tone]
        rect = QRect(left, self._rect.center().y() - 11, self._badge_width(text), 22)
        self._rounded(rect, 5, fill)
        self._text(text, rect, self._small, ink, Qt.AlignmentFlag.AlignCenter)

    def _icon(self, icon: QIcon, around: QRect) -> None:
        inset = (around.width() - 18) // 2
        icon.paint(self._painter, around.adjusted(inset, inset, -inset, -inset))

    def _rounded(self, rect: QRect, radius: int, fill: str, outline: str | None = None) -> None:
        self._painter.setPen(QColor(outline or fill))
        self._painter.setBrush(QColor(fill))
        self._painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)

    def _text(
        self,
        text: str,
        rect: QRect,
        font: QFont,
        ink: str,
        align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignVCenter,
    ) -> None:
        self._painter.setFont(font)
        self._painter.setPen(QColor(ink))
        self._painter.drawText(
            rect, align, QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
        )
