"""Cuts a page into pieces that can each be parsed alone.

A piece is a top-level block, or a part of a long table, list, paragraph or code block. Where a piece ends
depends only on the rows from its start on, so cutting can resume at any piece and gives the same result.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from markdown_it.token import Token

from app.core import markdown
from app.core.markdown import Heading
from app.core.rendering.inline import Definitions
from app.core.rendering.renderer import definitions_in

WINDOW_ROWS = (64, 256, 2048)
"""How many rows are parsed at once. A wider window is for a block that a narrower one cannot cut."""
_CHARACTERS_PER_ROW = 200
_LOOKAHEAD = 2  # A table's header is known by the row after it.
_LEAST_ROWS = _LOOKAHEAD + 2
_HTML_CONTAINER = re.compile(r"<(/?)(?:details|table)\b", re.I)


@dataclass(frozen=True, slots=True)
class Carry:
    """What a part of a long block needs from the parts before it."""

    opening: tuple[str, ...] = ()
    """A table's header, or a code block's fence."""
    number: int | None = None
    """Of an ordered list's next item."""


NOTHING = Carry()


@dataclass(frozen=True, slots=True)
class Piece:
    length: int
    reach: int = 0
    """How many rows from its start were read to cut it; 0 for rows that are not parsed yet."""
    takes: Carry = NOTHING
    leaves: Carry = NOTHING
    headings: tuple[Heading, ...] = ()
    """Their `line` counts rows of the piece, from 0."""
    definitions: Definitions = field(default_factory=dict)
    is_front_matter: bool = False


def cut(rows: Sequence[str], start: int, carry: Carry, likely_rows: int) -> list[Piece]:
    """The next pieces from row `start` on; at least one. A good guess at the rows needed saves time."""
    if likely_rows + _LOOKAHEAD < WINDOW_ROWS[0]:
        window = _Window(rows, start, carry, max(likely_rows + _LOOKAHEAD, _LEAST_ROWS))
        if ends := list(window.block_ends()):
            return window.pieces(ends)
    for size in WINDOW_ROWS:
        window = _Window(rows, start, carry, size)
        if ends := list(window.block_ends()):
            # A wider window would keep whole the later blocks that their own first window cuts.
            return (
                window.pieces(ends) if size == WINDOW_ROWS[0] else [window.piece(0, ends[0], window.length)]
            )
        if inside := window.cut_inside():
            return [window.piece(0, inside[0], window.length, inside[1])]
    last_block = max((row for row, _ in window.blocks if row <= window.settled), default=0)
    return [window.piece(0, last_block if last_block > 0 else window.settled, window.length)]


class _Window:
    def __init__(self, rows: Sequence[str], start: int, carry: Carry, size: int) -> None:
        taken = rows[start : start + size]
        fitting = bisect_right(list(accumulate(map(len, taken))), size * _CHARACTERS_PER_ROW)
        self._rows = [*carry.opening, *taken[: max(fitting, _LEAST_ROWS)]]
        self._carry = carry
        self._size = size
        self._offset = len(carry.opening)
        self.length = len(self._rows) - self._offset
        self._is_last = start + self.length == len(rows)
        self.settled = self.length - _LOOKAHEAD
        self._tokens = list(markdown.parse_body("\n".join(self._rows) + "\n"))
        self.blocks = [(self._row(token), token) for token in self._tokens if token.map and not token.level]
        self._headings = list(markdown.headings_in(self._tokens))
        self._definitions = [token for token in self._tokens if token.type == "definition"]

    def block_ends(self) -> Iterator[int]:
        open_html = 0
        for (_, block), (end, following) in pairwise(self.blocks):
            if block.type == "html_block":
                open_html += sum(-1 if closes else 1 for closes in _HTML_CONTAINER.findall(block.content))
                open_html = max(open_html, 0)
            if end > self.settled and not self._is_last:
                return
            # What directly follows a definition may yet turn out to be its title.
            may_join = block.type == "definition" != following.type and self._end(block) == end
            if not open_html and not may_join and end > 0:
                yield end
        if self._is_last:
            yield self.length

    def cut_inside(self) -> tuple[int, Carry] | None:
        """Where the first block, which fills the window, can be cut."""
        if not self.blocks or self._end(block := self.blocks[0][1]) < self.settled:
            return None
        first = self.blocks[0][0]
        opening = self._rows[first + self._offset :]
        if block.type == "paragraph_open":
            return self.settled, NOTHING
        if block.type == "fence" and self._size > WINDOW_ROWS[0] and first < self.settled < self._end(block):
            return self.settled, Carry((opening[0],))
        if block.type == "table_open" and first + 2 < self.settled < self._end(block):
            return self.settled, Carry(tuple(opening[:2]))
        if block.tag in ("ul", "ol"):
            items = [
                self._row(each) for each in self._tokens if each.type == "list_item_open" and each.level == 1
            ]
            items = [row for row in items if row <= self.settled and row < self._end(block)]
            if len(items) > 1:
                number = (
                    int(block.attrs.get("start", 1)) if self._carry.number is None else self._carry.number
                )
                return items[-1], Carry(number=number + len(items) - 1 if block.tag == "ol" else None)
        return None

    def pieces(self, ends: list[int]) -> list[Piece]:
        return [self.piece(first, end, end - first + _LOOKAHEAD) for first, end in pairwise([0, *ends])]

    def piece(self, first: int, end: int, reach: int, leaves: Carry = NOTHING) -> Piece:
        rows = range(first + self._offset + 1, end + self._offset + 1)
        return Piece(
            end - first,
            reach,
            NOTHING if first else self._carry,
            leaves,
            tuple(
                Heading(each.level, each.title, each.slug, each.line - rows.start)
                for each in self._headings
                if each.line in rows
            ),
            definitions_in(each for each in self._definitions if first <= self._row(each) < end),
        )

    def _row(self, token: Token) -> int:
        return token.map[0] - self._offset if token.map else 0

    def _end(self, token: Token) -> int:
        return token.map[1] - self._offset if token.map else 0
