"""A page that is being edited: its pieces, parsed a few at a time and again only where an edit reaches."""

from bisect import bisect_right
from itertools import accumulate
from operator import attrgetter

from app.core import front_matter, markdown
from app.core.markdown import Heading
from app.core.rendering.cutting import NOTHING, WINDOW_ROWS, Piece, cut
from app.core.rendering.inline import Definitions
from app.core.rendering.renderer import Renderer
from app.core.rendering.tree import Element

_MOST_HEADER_ROWS = 4096


class LivePage:
    """`rows` stays its owner's list, who changes it and then calls `edited`."""

    def __init__(self, rows: list[str]) -> None:
        self.rows = rows
        self._definitions: Definitions | None = None
        self._first_gap = self._header_rows = 0
        self._start_over()

    @property
    def parsed_rows(self) -> int:
        """The pieces before this row are up to date."""
        return self.starts[self._first_gap]

    @property
    def is_parsed(self) -> bool:
        return self._first_gap == len(self.pieces)

    def index_at(self, row: int) -> int:
        return min(max(bisect_right(self.starts, row) - 1, 0), len(self.pieces) - 1)

    def source(self, index: int) -> str:
        """The piece's text, after the rows that it takes from the piece before."""
        rows = self.rows[self.starts[index] : self.starts[index + 1]]
        return "\n".join([*self.pieces[index].takes.opening, *rows, ""])

    def render(self, index: int, renderer: Renderer) -> Element:
        piece = self.pieces[index]
        if piece.is_front_matter:
            return renderer.front_matter(self.source(index))
        tree = renderer.blocks(list(markdown.parse_body(self.source(index))))
        if piece.takes.number is not None:
            tree.elements()[0].attributes["start"] = str(piece.takes.number)
        return tree

    def headings(self) -> list[Heading]:
        """Those of the rows parsed so far. Their `line` is a row, from 0."""
        return markdown.numbered(
            Heading(each.level, each.title, each.slug, start + each.line)
            for start, piece in zip(self.starts[: self._first_gap], self.pieces, strict=False)
            for each in piece.headings
        )

    def definitions(self) -> Definitions:
        if self._definitions is None:
            found = filter(None, map(attrgetter("definitions"), reversed(self.pieces)))
            self._definitions = {label: link for each in found for label, link in each.items()}
        return self._definitions

    def edited(self, first: int, removed: int, added: int) -> None:
        if self._header_rows != self._count_header_rows():
            self._start_over()
            return
        low = index = self.index_at(first)
        while (index := index - 1) >= 0 and first - self.starts[index] <= WINDOW_ROWS[-1] + 2:
            # One row more than was read: a window that ended with the page no longer does.
            if self.starts[index] + self.pieces[index].reach >= first:
                low = index
        high = self.index_at(first + removed - 1) + 1
        self._replace(low, high, [Piece(self.starts[high] - self.starts[low] + added - removed)])
        self._first_gap = min(self._first_gap, low)

    def parse_more(self) -> None:
        """A millisecond's work or so."""
        gap = self._first_gap
        end = self.starts[gap]
        if end < self._header_rows:
            found = [Piece(self._header_rows, self._header_rows, is_front_matter=True)]
        else:
            carry = self.pieces[gap - 1].leaves if gap else NOTHING
            found = cut(self.rows, end, carry, self.pieces[gap].length)
        fresh: list[Piece] = []
        for piece in found:
            fresh.append(piece)
            end += piece.length
            kept = bisect_right(self.starts, end) - 1
            if kept == len(self.pieces) or self._continues(kept, end, piece):
                break
        else:
            kept += 1
            fresh.append(Piece(self.starts[kept] - end))
        self._replace(gap, kept, fresh)
        while self._first_gap < len(self.pieces) and self.pieces[self._first_gap].reach:
            self._first_gap += 1

    def parse_to(self, row: int) -> None:
        while not self.is_parsed and self.parsed_rows <= row:
            self.parse_more()

    def _continues(self, index: int, end: int, before: Piece) -> bool:
        """Whether an old piece still holds after a new one."""
        piece = self.pieces[index]
        return self.starts[index] == end and piece.reach > 0 and piece.takes == before.leaves

    def _replace(self, low: int, high: int, pieces: list[Piece]) -> None:
        if any(piece.definitions for piece in (*self.pieces[low:high], *pieces)):
            self._definitions = None
        starts = list(accumulate((piece.length for piece in pieces), initial=self.starts[low]))
        if shift := starts[-1] - self.starts[high]:
            self.starts[high + 1 :] = [start + shift for start in self.starts[high + 1 :]]
        self.starts[low : high + 1] = starts
        self.pieces[low:high] = pieces

    def _start_over(self) -> None:
        self.pieces = [Piece(len(self.rows))]
        self.starts = [0, len(self.rows)]
        self._first_gap = 0
        self._definitions = None
        self._header_rows = self._count_header_rows()

    def _count_header_rows(self) -> int:
        if not self.rows[0].startswith("---"):
            return 0
        text = "\n".join(self.rows[:_MOST_HEADER_ROWS]) + "\n"
        return text.count("\n", 0, front_matter.body_start(text))
