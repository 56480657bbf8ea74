"""The preview as the user handles it: links, copy buttons, folds and selection, by mouse and by keyboard."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QMouseEvent, QPainter
from PySide6.QtWidgets import QToolTip

from app.editor.page import Page
from app.editor.preview.canvas import Canvas
from app.editor.preview.pictures import Pictures
from app.editor.preview.scroller import Shown
from app.editor.preview.selection import Caret, Selection, caret_at
from app.editor.preview.sheet import Copy, Fold, Spot, box, symbol
from app.qt import icons
from app.qt.icons import Tint
from app.qt.text import tr

Target = tuple[int, Spot]
"""A spot, and the row at which its piece starts."""


class Preview(Canvas):
    activated = Signal(object)
    """A `Link`."""
    hovered = Signal(object, QRect)
    """A `Link` or None, and where it is on the screen."""

    def __init__(self, page: Page, pictures: Pictures) -> None:
        super().__init__(page, pictures)
        self.setObjectName("preview")
        self.setAccessibleName(tr("Preview"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setMouseTracking(True)
        self._selection = Selection()
        self._under_mouse: Target | None = None
        self._focused: Target | None = None
        self._copied: Target | None = None
        self._uncopy = QTimer(self, singleShot=True, interval=1_500)
        self._uncopy.timeout.connect(self._clear_copied)
        page.opened.connect(self._deselect)
        page.edited.connect(self._deselect)

    def selected_text(self) -> str:
        return self._selection.text(self.page, self.scroller) if self._selection else ""

    def has_selection(self) -> bool:
        return bool(self._selection)

    def copy(self) -> None:
        if text := self.selected_text():
            QGuiApplication.clipboard().setText(text)

    def select_all(self) -> None:
        self._select(Caret(0), Caret(len(self.page.rows)))

    def targets(self) -> list[tuple[Target, QRectF]]:
        """What can be clicked in view, from top to bottom, and where."""
        found = [
            ((shown.rows.start, spot), spot.areas[0].translated(self.corner(shown)))
            for shown in (self.scroller.shown if self.arrange() else [])
            for spot in shown.sheet.spots
        ]
        in_view = (each for each in found if 0 <= each[1].center().y() <= self.viewport().height())
        return sorted(in_view, key=lambda each: (each[1].top(), each[1].left()))

    def spot_at(self, point: QPoint) -> Spot | None:
        target = self._target_at(QPointF(point))
        return target[1] if target else None

    def draw_sheet(self, painter: QPainter, shown: Shown) -> None:
        shown.sheet.draw(painter, -shown.y, self.viewport().height() - shown.y, self._selection.areas(shown))
        if self._focused and self._focused[0] == shown.rows.start and self.hasFocus():
            for area in self._focused[1].areas:
                box(area.adjusted(-2, 0, 2, -1), "", "accent", 4)(painter)
        button = self._copied or self._under_mouse
        if button and button[0] == shown.rows.start and isinstance(button[1].does, Copy):
            area = button[1].areas[0]
            icon = icons.icon("check", Tint.SUCCESS) if self._copied else icons.icon("copy", Tint.ACCENT)
            box(area, "surface", "border", 6)(painter)
            symbol(area.adjusted(6, 6, -6, -6), icon)(painter)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (caret := self._caret_at(event.position())):
            extends = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._focused = None
            self._select(self._selection.anchor if extends else caret, caret)
        else:
            event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        caret = self._caret_at(event.position())
        if caret and not self._target_at(event.position()):
            for placed in self.scroller.shown_at(event.position().y()).sheet.texts[
                caret.text : caret.text + 1
            ]:
                self._select(*(caret._replace(position=each) for each in placed.text.word_at(caret.position)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if not event.buttons() & Qt.MouseButton.LeftButton:
            self._hover(self._target_at(point), event.globalPosition().toPoint())
            return
        if beyond := min(point.y(), 0) or max(point.y() - self.viewport().height(), 0):
            self.scroll_by(beyond)
        if caret := self._caret_at(point):
            self._select(self._selection.anchor, caret)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        target = self._target_at(event.position())
        # A hand that slips by a letter has still clicked.
        if event.button() == Qt.MouseButton.LeftButton and target and len(self.selected_text()) <= 1:
            self._activate(target)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None, QPoint())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            self.select_all()
        elif self._focused and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._activate(self._focused)
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes through the links and buttons in view, and then on to the next widget."""
        targets = [target for target, _ in self.targets()][:: 1 if forward else -1] if self.hasFocus() else []
        following = targets[targets.index(self._focused) + 1 :] if self._focused in targets else targets
        self._focused = next(iter(following), None)
        self.viewport().update()
        return self._focused is not None or super().focusNextPrevChild(forward)

    def _activate(self, target: Target) -> None:
        row, spot = target
        if isinstance(spot.does, Copy):
            QGuiApplication.clipboard().setText(self._whole_code(row, spot.does))
            self._copied = target
            self._uncopy.start()
            self.viewport().update()
        elif isinstance(spot.does, Fold):
            self.scroller.flip_fold(row, spot.does.number)
            self.invalidate()
            if self._focused:
                same = (each for each, _ in self.targets() if (each[0], each[1].does) == (row, spot.does))
                self._focused = next(same, None)
        else:
            self.activated.emit(spot.does)

    def _whole_code(self, row: int, button: Copy) -> str:
        """A long block of code is shown in several pieces."""
        live = self.page.live
        first = last = live.index_at(row)
        while live.pieces[first].takes.opening:
            first -= 1
        while live.pieces[last].leaves.opening:
            last += 1
            live.parse_to(live.starts[last])
        if first == last:
            return button.code
        return "\n".join(live.render(index, self.page.renderer).text() for index in range(first, last + 1))

    def _hover(self, target: Target | None, on_screen: QPoint) -> None:
        if target == self._under_mouse:
            return
        self._under_mouse = target
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if target else Qt.CursorShape.ArrowCursor)
        self.viewport().update()
        does = target[1].does if target else None
        QToolTip.showText(on_screen, tr("Copy") if isinstance(does, Copy) else "", self)
        link = None if isinstance(does, Copy | Fold) else does
        self.hovered.emit(link, QRect(on_screen - QPoint(0, 12), on_screen + QPoint(0, 12)))

    def _target_at(self, point: QPointF) -> Target | None:
        if not self.arrange():
            return None
        shown = self.scroller.shown_at(point.y())
        spot = shown.sheet.spot_at(point - self.corner(shown))
        return (shown.rows.start, spot) if spot else None

    def _caret_at(self, point: QPointF) -> Caret | None:
        if not self.arrange():
            return None
        shown = self.scroller.shown_at(point.y())
        return caret_at(shown, point - self.corner(shown))

    def _select(self, anchor: Caret, head: Caret) -> None:
        self._selection = Selection(anchor, head)
        self.viewport().update()

    def _deselect(self) -> None:
        if self._selection or self._focused or self._under_mouse or self._copied:
            self.viewport().update()
        self._selection = Selection()
        self._focused = self._under_mouse = self._copied = None

    def _clear_copied(self) -> None:
        self._copied = None
        self.viewport().update()
