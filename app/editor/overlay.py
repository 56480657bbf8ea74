"""Placing a small widget over its parent."""

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

_EDGE = 4


def show_beside(overlay: QWidget, anchor: QRect, width: int, height: int) -> None:
    """Under `anchor`, a place in the parent, or over it if there is more room there."""
    parent = overlay.parentWidget()
    assert parent
    below, above = parent.height() - anchor.bottom() - 2 * _EDGE, anchor.top() - 2 * _EDGE
    width, height = min(width, parent.width() - 2 * _EDGE), min(height, max(below, above))
    left = max(min(anchor.left(), parent.width() - width - _EDGE), _EDGE)
    top = anchor.bottom() + _EDGE if height <= below else anchor.top() - _EDGE - height
    overlay.setGeometry(left, top, width, height)
    overlay.raise_()
    overlay.show()
