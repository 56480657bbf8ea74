"""Text that is selected in the preview."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from app.editor.page import Page
from app.editor.preview.scroller import Scroller, Shown
from app.editor.preview.sheet import Placed, Sheet

_MOST_RENDERED_ROWS = 1_500


class Caret(NamedTuple):
    row: int
    """Where its piece starts."""
    text: int = 0
    position: int = 0


def caret_at(shown: Shown, point: QPointF) -> Caret:
    """`point` counts from the sheet's corner."""
    texts = shown.sheet.texts
    if not texts:
        return Caret(shown.rows.start)
    nearest = min(range(len(texts)), key=lambda number: texts[number].distance(point))
    return Caret(shown.rows.start, nearest, texts[nearest].text.position_at(point - texts[nearest].at))


@dataclass(frozen=True)
class Selection:
    anchor: Caret = Caret(0)  # noqa: RUF009 - a tuple
    head: Caret = Caret(0)  # noqa: RUF009

    def __bool__(self) -> bool:
        return self.anchor != self.head

    def areas(self, shown: Shown) -> list[QRectF]:
        return [
            area.translated(placed.at)
            for placed, start, end in self._parts(shown.rows.start, shown.sheet)
            for area in placed.text.rectangles(start, end)
        ]

    def text(self, page: Page, scroller: Scroller) -> str:
        """So much that laying it out would take seconds is given as Markdown."""
        first, last = sorted((self.anchor.row, self.head.row))
        live = page.live
        live.parse_to(last)
        pieces = range(live.index_at(first), live.index_at(last) + 1)
        if last - first > _MOST_RENDERED_ROWS:
            return "\n".join(page.rows[first : live.starts[pieces.stop]])
        parts = [part for index in pieces for part in self._parts(live.starts[index], scroller.sheet(index))]
        return "".join(placed.text.part(start, end) + placed.after for placed, start, end in parts)[:-1]

    def _parts(self, row: int, sheet: Sheet) -> Iterator[tuple[Placed, int, int]]:
        if not self:
            return
        first, last = sorted((self.anchor, self.head))
        for number, placed in enumerate(sheet.texts):
            start = max(first, Caret(row, number))
            end = min(last, Caret(row, number, placed.text.length))
            if start < end:
                yield placed, start.position, end.position
