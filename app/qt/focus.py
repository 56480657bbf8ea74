"""Tab goes through a window in the order of its layouts, and shows where it has landed.

Qt's own order is that in which widgets were added, which is wrong for whatever is built on first use.
"""

from collections.abc import Iterator
from functools import cmp_to_key

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractScrollArea, QLayout, QWidget

from app.qt import theme


def move_focus(window: QWidget, *, forward: bool) -> bool:
    """For a window's `focusNextPrevChild`."""
    widgets = list(_in_reading_order(window))[:: 1 if forward else -1]
    here = window.focusWidget()
    after = widgets.index(here) + 1 if here in widgets else 0
    stop = next(filter(_is_tab_stop, widgets[after:] + widgets[:after]), None)
    if stop and stop is not here:
        stop.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
        if isinstance(stop, QAbstractScrollArea) and stop.hasFocus():
            _Ring(stop).show()
    return stop is not None


def _is_tab_stop(widget: QWidget) -> bool:
    takes_tab = bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
    return takes_tab and widget.isEnabled() and not widget.focusProxy()


def _in_reading_order(widget: QWidget) -> Iterator[QWidget]:
    """Splitters, tabs and scroll areas have no layout, so their children go by position."""
    yield widget
    shown = [each for each in widget.children() if isinstance(each, QWidget) and each.isVisible()]
    placed = {each: rank for rank, each in enumerate(_laid_out(widget.layout(), shown))}
    shown.sort(key=cmp_to_key(_by_position))
    for child in sorted(shown, key=lambda each: placed.get(each, len(placed))):
        if not child.isWindow():
            yield from _in_reading_order(child)


def _by_position(one: QWidget, other: QWidget) -> int:
    in_one_row = abs(one.y() - other.y()) < min(one.height(), other.height()) / 2
    return one.x() - other.x() if in_one_row else one.y() - other.y()


def _laid_out(layout: QLayout | None, widgets: list[QWidget]) -> Iterator[QWidget]:
    """Without `itemAt`, after which PySide takes the bars of a scroll area for deleted."""
    if layout:
        parts: list[QWidget | QLayout] = [
            *widgets,
            *(it for it in layout.children() if isinstance(it, QLayout)),
        ]
        placed = {index: part for part in parts if (index := layout.indexOf(part)) >= 0}
        for _, part in sorted(placed.items()):
            yield from _laid_out(part, widgets) if isinstance(part, QLayout) else [part]


class _Ring(QWidget):
    """Around a list or a page of text, which has no sign of focus of its own, until the focus leaves."""

    def __init__(self, target: QWidget) -> None:
        super().__init__(target)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(target.size())
        target.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.resize(watched.size())
        elif event.type() == QEvent.Type.FocusOut:
            self.hide()
            self.deleteLater()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.colors().accent))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
