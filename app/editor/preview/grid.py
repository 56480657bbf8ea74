"""Where the cells of a table lie, and how wide its columns are."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, product
from math import ceil

from PySide6.QtCore import QRectF

from app.core.rendering.tree import Element

_NARROWEST_COLUMN = 84
_SECTIONS = ("thead", "tbody", "tfoot")


@dataclass(frozen=True)
class Cell:
    element: Element
    rows: range
    columns: range

    def area(self, edges: Sequence[float], tops: Sequence[float]) -> QRectF:
        left, top = edges[self.columns.start], tops[self.rows.start]
        return QRectF(left, top, edges[self.columns.stop] - left, tops[self.rows.stop] - top)


def cells(table: Element) -> list[list[Cell]]:
    rows = [each for each in _unwrapped(table, _SECTIONS) if isinstance(each, Element) and each.tag == "tr"]
    spanned: set[tuple[int, int]] = set()
    placed: list[list[Cell]] = [[] for _ in rows]
    for number, row in enumerate(rows):
        column = 0
        for element in row.elements("td", "th"):
            while (number, column) in spanned:
                column += 1
            height, width = (int(element.attributes.get(name, 1)) for name in ("rowspan", "colspan"))
            cell = Cell(
                element, range(number, min(number + height, len(rows))), range(column, column + width)
            )
            spanned.update(product(cell.rows[1:], cell.columns))
            placed[number].append(cell)
            column += width
    return placed


def strays(table: Element) -> list[Element | str]:
    """What is in a table and in none of its cells, such as a caption. Browsers too show it above."""
    inside = _unwrapped(table, (*_SECTIONS, "tr"))
    return [each for each in inside if isinstance(each, str) or each.tag not in ("td", "th")]


def column_edges(rows: list[list[Cell]], wanted: Callable[[Element], float], room: float) -> list[int]:
    """Narrow columns get what they want, and the wide ones share the rest. Too many columns overflow."""
    widths = [0.0] * max((cell.columns.stop for row in rows for cell in row), default=0)
    for cell in (cell for row in rows for cell in row):
        share = wanted(cell.element) / len(cell.columns)
        for column in cell.columns:
            widths[column] = max(widths[column], ceil(share))
    for left, column in zip(
        range(len(widths), 0, -1), sorted(range(len(widths)), key=widths.__getitem__), strict=True
    ):
        widths[column] = min(widths[column], max(room // left, _NARROWEST_COLUMN))
        room -= widths[column]
    return list(accumulate(map(int, widths), initial=0))


def _unwrapped(element: Element, wrappers: tuple[str, ...]) -> list[Element | str]:
    found: list[Element | str] = []
    for child in element.children:
        found += (
            _unwrapped(child, wrappers) if isinstance(child, Element) and child.tag in wrappers else [child]
        )
    return found
