"""Draws a page and scrolls it."""

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QFontInfo, QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from app.editor.formats import color
from app.editor.page import Level, Page
from app.editor.preview.pictures import Pictures
from app.editor.preview.scroller import MARGIN, Scroller, Shown
from app.editor.preview.sheet import Sheet
from app.editor.preview.text import Typesetter
from app.qt import theme

_SIDE_MARGIN = 24
_WIDEST_TEXT = 860
_LINE_STEP = 24
_OVERHANG = 4  # A tall glyph may reach beyond its sheet.
_PIXELS_PER_ROW = 20  # Only the scroll bar's handle depends on it.
_LEVEL_KEYS = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: 1}


class Canvas(QAbstractScrollArea):
    scrolled = Signal(object)
    """The `Level` that the user has scrolled to."""

    def __init__(self, page: Page, pictures: Pictures) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.page = page
        self.scroller = Scroller(page, pictures, self._typesetter())
        self._arranged = False
        self._placed: set[tuple[float, Sheet]] = set()
        self._moves_bar = False
        self._to_reveal: Level | None = None
        self._asked_row: int | None = None
        # After the source has painted the key, and once for several edits.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._refresh)
        page.opened.connect(self._start_over)
        page.edited.connect(self._follow_edit)
        page.reinterpreted.connect(self._restyle)
        page.advanced.connect(self._catch_up)
        pictures.changed.connect(self._show_pictures)
        theme.events.changed.connect(self._restyle)
        self.verticalScrollBar().valueChanged.connect(self._follow_scroll_bar)

    def go_to(self, level: Level) -> None:
        self.scroller.go_to(level)
        self._asked_row = int(level.row) if level.height == 0 else None
        self.invalidate()

    def reveal(self, level: Level) -> None:
        """Goes there only if the row is out of view."""
        self._to_reveal = level
        self.invalidate()

    def top_row(self) -> int:
        if self._asked_row is not None or not self.arrange():
            return self._asked_row or 0
        return min(int(self.scroller.row_at(MARGIN)), len(self.page.rows) - 1)

    def scroll_by(self, pixels: float) -> None:
        if self.arrange():
            self.scroller.move(pixels)
            self._asked_row = None
            self._arranged = False
            self._refresh()
            self.scrolled.emit(self.scroller.level())

    def invalidate(self) -> None:
        self._arranged = False
        self._soon.start()

    def arrange(self) -> bool:
        """Whether `scroller.shown` now holds what is in view."""
        if not self._arranged and self.page.is_markdown:
            self.scroller.resize(self._text_width(), self.viewport().height(), self.devicePixelRatioF())
            self._arranged = self.scroller.arrange() and self._reveal()
            if self._arranged:
                self._set_scroll_bars()
                self._repaint_changes()
        return self._arranged

    def corner(self, shown: Shown) -> QPointF:
        left = (self.width() - self._text_width()) // 2 - self.horizontalScrollBar().value()
        return QPointF(left, shown.y)

    def draw_sheet(self, painter: QPainter, shown: Shown) -> None:
        shown.sheet.draw(painter, -shown.y, self.viewport().height() - shown.y, [])

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), color("surface"))
            if not self._soon.isActive():
                self.arrange()
            top, bottom = event.rect().top() - _OVERHANG, event.rect().bottom() + _OVERHANG
            for shown in self.scroller.shown:
                if top - shown.sheet.height <= shown.y <= bottom:
                    painter.resetTransform()
                    painter.translate(self.corner(shown))
                    self.draw_sheet(painter, shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arranged = False

    def showEvent(self, event: QShowEvent) -> None:
        self._soon.stop()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._restyle()
        super().changeEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if abs(event.angleDelta().x()) > abs(event.angleDelta().y()):
            super().wheelEvent(event)
        else:
            self.scroll_by(-(event.pixelDelta().y() or event.angleDelta().y() * 3 * _LINE_STEP / 120))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, screen = Qt.Key, self.viewport().height() - 2 * _LINE_STEP
        steps = {key.Key_Up: -_LINE_STEP, key.Key_Down: _LINE_STEP, key.Key_PageUp: -screen}
        steps |= {key.Key_PageDown: screen, key.Key_Space: screen}
        if event.key() in steps:
            self.scroll_by(steps[key(event.key())])
        elif event.key() in _LEVEL_KEYS:
            self._scroll_to(_LEVEL_KEYS[key(event.key())])
        else:
            super().keyPressEvent(event)

    def _typesetter(self) -> Typesetter:
        return Typesetter(self.font(), QFontInfo(self.font()).pixelSize() + 2)

    def _text_width(self) -> int:
        """The scroll bar lies in the margin, so that its coming and going sets no text anew."""
        return max(min(self.width() - 2 * _SIDE_MARGIN, _WIDEST_TEXT), 120)

    def _reveal(self) -> bool:
        level, self._to_reveal = self._to_reveal, None
        if level and not self.scroller.row_at(0) <= level.row <= self.scroller.row_at(
            self.viewport().height()
        ):
            self.scroller.go_to(level)
            return self.scroller.arrange()
        return True

    def _repaint_changes(self) -> None:
        placed = {(shown.y, shown.sheet) for shown in self.scroller.shown}
        for y, sheet in placed ^ self._placed:
            self.viewport().update(0, int(y) - _OVERHANG, self.width(), int(sheet.height) + 2 * _OVERHANG)
        self._placed = placed

    def _set_scroll_bars(self) -> None:
        scroller, bar, height = self.scroller, self.verticalScrollBar(), self.viewport().height()
        fits = scroller.shows_start and scroller.shows_end
        if not bar.isSliderDown():
            self._moves_bar = True
            bar.setRange(0, 0 if fits else max(len(self.page.rows) * _PIXELS_PER_ROW - height, height // 2))
            bar.setPageStep(height)
            bar.setSingleStep(_LINE_STEP)
            bar.setValue(round(scroller.level().height * bar.maximum()))
            self._moves_bar = False
        widest = max(shown.sheet.width for shown in scroller.shown)
        self.horizontalScrollBar().setRange(0, max(int(widest) - self._text_width(), 0))
        self.horizontalScrollBar().setPageStep(self._text_width())

    def _follow_scroll_bar(self, value: int) -> None:
        if not self._moves_bar:
            self._scroll_to(value / max(self.verticalScrollBar().maximum(), 1))

    def _scroll_to(self, share: float) -> None:
        level = Level(share * len(self.page.rows), share)
        self.go_to(level)
        self.scrolled.emit(level)

    def _refresh(self) -> None:
        self._soon.stop()
        if self.isVisible():
            self.arrange()

    def _catch_up(self) -> None:
        if not self._arranged:
            self._refresh()

    def _start_over(self) -> None:
        self.scroller.start_over()
        self._arranged, self._to_reveal, self._asked_row = False, None, None
        self._soon.stop()
        self.viewport().update()

    def _follow_edit(self, first: int, removed: int, added: int) -> None:
        self.scroller.follow_edit(first, removed, added)
        self.invalidate()

    def _restyle(self) -> None:
        self.scroller.forget(self._typesetter())
        self.viewport().update()
        self.invalidate()

    def _show_pictures(self) -> None:
        self.scroller.forget_pictures()
        self.invalidate()
