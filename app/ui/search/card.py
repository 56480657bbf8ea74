"""How one hit is drawn: title, place, heading, highlighted snippet and, for an image, the picture."""

from collections.abc import Callable

from PySide6.QtCore import QMargins, QModelIndex, QPersistentModelIndex, QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QPainter,
    QPixmap,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.qt import icons, theme
from app.qt.text import from_utf16, tr, utf16_length, worded
from app.search.results import DEPRECATED, Hit

HIT = Qt.ItemDataRole.UserRole
PICTURE_SIZE = QSize(420, 120)
Index = QModelIndex | QPersistentModelIndex

_OUTSET = 6
_PADDING = 8
_GAP = 3
_ICON = 16
_SNIPPET_LINES = 3


class HitCard(QStyledItemDelegate):
    def __init__(self, view: QListView, picture: Callable[[Hit], QPixmap | None]) -> None:
        super().__init__(view)
        self._view = view
        self._picture = picture

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        hit: Hit = index.data(HIT)
        width = self._view.viewport().width()
        _, snippet_height = self._snippet(hit, width - 2 * (_OUTSET + _PADDING))
        small = QFontMetrics(self._small()).height() + _GAP
        height = self._view.fontMetrics().height() + _GAP + small * (1 + bool(hit.heading)) + snippet_height
        if hit.image:
            height += PICTURE_SIZE.height() + small + 3 * _GAP
        return QSize(width, height + 2 * _PADDING + 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        hit: Hit = index.data(HIT)
        colors = theme.colors()
        card = option.rect.adjusted(_OUTSET, 1, -_OUTSET, -1)
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            is_selected = option.state & QStyle.StateFlag.State_Selected
            _fill(painter, card, colors.accent_soft if is_selected else colors.hover, 7)
        area = card.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        self._paint_title(painter, area, hit)
        place = f"{worded(hit.scope.title)} · {hit.path}:{hit.line}"
        _line(painter, area, place, self._small(), colors.muted, Qt.TextElideMode.ElideMiddle)
        if hit.heading:
            _line(painter, area, hit.heading, self._small(), colors.link)
        snippet, height = self._snippet(hit, area.width())
        painter.setPen(QColor(colors.muted if hit.status == DEPRECATED else colors.text))
        snippet.draw(painter, QPointF(area.topLeft()))
        if hit.image:
            area.setTop(area.top() + height + 2 * _GAP)
            self._paint_picture(painter, area, hit)
        painter.restore()

    def _paint_title(self, painter: QPainter, area: QRect, hit: Hit) -> None:
        colors = theme.colors()
        font = QFont(self._view.font())
        font.setWeight(QFont.Weight.Bold)
        row = QRect(area.left(), area.top(), area.width(), self._view.fontMetrics().height())
        icons.file_icon(hit.path).paint(painter, QRect(row.left() - 1, row.top(), _ICON, row.height()))
        row.setLeft(row.left() + _ICON + 4)
        badges = {
            "draft": (tr("Draft"), colors.warning, colors.warning_soft),
            "reviewed": (tr("Reviewed"), colors.success, colors.success_soft),
            DEPRECATED: (tr("Deprecated"), colors.danger, colors.danger_soft),
        }
        shown = [badges[hit.status]] if hit.status in badges else []
        if hit.from_server:
            shown.append((tr("From the server"), colors.link, colors.sunken))
        for text, ink, paper in shown:
            painter.setFont(self._small())
            width = painter.fontMetrics().horizontalAdvance(text) + 12
            badge = QRect(row.right() - width + 1, row.top(), width, row.height())
            _fill(painter, badge, paper, 4)
            painter.setPen(QColor(ink))
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, text)
            row.setRight(badge.left() - 6)
        area.setTop(row.bottom() + 1 + _GAP)
        _line(painter, row, hit.title, font, colors.text)

    def _paint_picture(self, painter: QPainter, area: QRect, hit: Hit) -> None:
        colors = theme.colors()
        frame = QRect(area.topLeft(), QSize(area.width(), PICTURE_SIZE.height()))
        painter.setPen(QColor(colors.border))
        painter.setBrush(QColor("white"))  # Diagrams are drawn for a white page, and are often transparent.
        painter.drawRoundedRect(frame, 5, 5)
        if picture := self._picture(hit):
            room = frame.size().shrunkBy(QMargins(4, 4, 4, 4)).boundedTo(picture.size())
            fitted = QRect(QPoint(), picture.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio))
            fitted.moveCenter(frame.center())
            painter.drawPixmap(fitted, picture)
        area.setTop(frame.bottom() + 1 + _GAP)
        _line(painter, area, tr("Matched text recognised in this picture"), self._small(), colors.muted)

    def _snippet(self, hit: Hit, width: int) -> tuple[QTextLayout, int]:
        """The snippet laid out in at most three lines, and its height."""
        metrics = self._view.fontMetrics()
        line_height = metrics.height() + 2
        text = hit.snippet
        layout = self._laid_out(text, hit, width, line_height)
        if layout.lineCount() > _SNIPPET_LINES:
            cut = from_utf16(text, layout.lineAt(_SNIPPET_LINES - 1).textStart())
            text = text[:cut] + metrics.elidedText(text[cut:], Qt.TextElideMode.ElideRight, width - 4)
            layout = self._laid_out(text, hit, width, line_height, most_lines=_SNIPPET_LINES)
        return layout, layout.lineCount() * line_height

    def _laid_out(
        self, text: str, hit: Hit, width: int, line_height: int, most_lines: int = 99
    ) -> QTextLayout:
        layout = QTextLayout(text, self._view.font())
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.setFormats([_mark(text, start, end) for start, end in hit.highlights])
        layout.beginLayout()
        for number in range(most_lines):
            if not (line := layout.createLine()).isValid():
                break
            line.setLineWidth(width)
            # Lines with a fallback font, as for Chinese, are taller; they share the others' baseline.
            line.setPosition(
                QPointF(0, number * line_height + 1 + self._view.fontMetrics().ascent() - line.ascent())
            )
        layout.endLayout()
        return layout

    def _small(self) -> QFont:
        font = QFont(self._view.font())
        font.setPixelSize(max(self._view.fontInfo().pixelSize() - 1, 11))
        return font


def _mark(text: str, start: int, end: int) -> QTextLayout.FormatRange:
    mark = QTextLayout.FormatRange()
    mark.start, mark.length = utf16_length(text[:start]), utf16_length(text[start:end])
    mark.format = QTextCharFormat()
    mark.format.setBackground(QColor(theme.colors().highlight))
    return mark


def _fill(painter: QPainter, area: QRect, color: str, radius: int) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(color))
    painter.drawRoundedRect(area, radius, radius)


def _line(
    painter: QPainter,
    area: QRect,
    text: str,
    font: QFont,
    color: str,
    elide: Qt.TextElideMode = Qt.TextElideMode.ElideRight,
) -> None:
    """Draws one line at the top of `area`, and moves the top below it."""
    metrics = QFontMetrics(font)
    painter.setFont(font)
    painter.setPen(QColor(color))
    painter.drawText(
        area.left(), area.top() + metrics.ascent(), metrics.elidedText(text, elide, area.width())
    )
    area.setTop(area.top() + metrics.height() + _GAP)
