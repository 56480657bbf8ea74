"""What each part of some rows is: markup, code of some kind, or a link."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from markdown_it.token import Token

from app.core import markdown
from app.core.references import Targets, scan
from app.core.rendering import code
from app.core.rendering.inline import BARE_URL, MAX_MARKS
from app.core.rendering.renderer import language_in
from app.editor.links import Link

_ADDRESS = re.compile(BARE_URL)
_MARKERS = re.compile(r"(?:[ \t]*+(?:>|(?:[-*+]|[0-9]{1,9}[.)])(?:[ \t]++\[[ xX]\])?(?=[ \t]|$)))++")
_INLINE = re.compile(
    r"\\.|(?P<code>(?P<ticks>`++)[^`]{1,500}+(?P=ticks))|(?P<strong>\*\*[^*]{1,500}+\*\*)"
    r"|(?P<comment><!--.{0,500}?-->)|(?P<markup>\|)"
)
_WHOLE_ROWS = {"heading_open": "heading", "hr": "markup"}


class Span(NamedTuple):
    start: int
    end: int
    kind: str
    link: Link | None = None


class Syntax:
    """Later spans of a row lie over earlier ones."""

    def __init__(self, rows: list[str]) -> None:
        self._rows = rows
        self._text = "\n".join(rows)
        self._starts = list(accumulate((len(row) + 1 for row in rows), initial=0))
        self.spans: list[list[Span]] = [[] for _ in rows]
        self.code_rows: set[int] = set()

    @classmethod
    def of_code(cls, rows: list[str], language: str, path: str, targets: Targets) -> "Syntax":
        syntax = cls(rows)
        syntax._add_all(Span(*each) for each in code.spans(syntax._text, language))
        syntax._add_links(path, targets)
        return syntax

    @classmethod
    def of_markdown(cls, rows: list[str], path: str, targets: Targets) -> "Syntax":
        syntax = cls(rows)
        for token in markdown.parse_body(syntax._text):
            syntax._add_block(token)
        for number, row in enumerate(rows):
            if number not in syntax.code_rows:
                syntax.spans[number] += _inline_spans(row)
        syntax._add_links(path, targets)
        return syntax

    def _add_block(self, token: Token) -> None:
        numbers = range(*token.map) if token.map else range(0)
        if token.type in ("fence", "code_block"):
            self.code_rows.update(numbers)
            self._add_code(token, numbers)
        elif kind := _WHOLE_ROWS.get(token.type):
            self._cover(numbers, kind)
        elif token.type == "table_open":
            self._cover(numbers[1:2], "markup")

    def _add_code(self, token: Token, numbers: range) -> None:
        text = token.content.removesuffix("\n")
        lines = text.split("\n") if token.content else []
        inside = numbers[token.type == "fence" :][: len(lines)]
        self._cover((number for number in numbers if number not in inside), "markup")
        coloured = Syntax(lines)
        coloured._add_all(Span(*each) for each in code.spans(text, language_in(token)))
        for number, line, spans in zip(inside, lines, coloured.spans, strict=False):
            indent = max(len(self._rows[number]) - len(line), 0)
            self.spans[number] += [Span(each.start + indent, each.end + indent, each.kind) for each in spans]

    def _cover(self, numbers: Iterable[int], kind: str) -> None:
        for number in numbers:
            self.spans[number].append(Span(0, len(self._rows[number]), kind))

    def _add_links(self, path: str, targets: Targets) -> None:
        self._add_all(Span(*found.span(), "address", found[0]) for found in _ADDRESS.finditer(self._text))
        # After a blank line, so that a rule of dashes is not read as front matter.
        mentions = scan("\n" + self._text, path, targets)[:MAX_MARKS]
        self._add_all(
            Span(each.start - 1, each.end - 1, "link" if each.resolved else "broken", each)
            for each in mentions
        )

    def _add_all(self, spans: Iterable[Span]) -> None:
        """Their offsets count from the start of all the rows."""
        for start, end, kind, link in spans:
            number = bisect_right(self._starts, start) - 1
            while number < len(self._rows) and (offset := self._starts[number]) < end:
                row_end = min(end - offset, len(self._rows[number]))
                self.spans[number].append(Span(max(start - offset, 0), row_end, kind, link))
                number += 1


def _inline_spans(row: str) -> Iterator[Span]:
    if markers := _MARKERS.match(row):
        yield Span(*markers.span(), "marker")
    for found in _INLINE.finditer(row):
        if found.lastgroup:
            yield Span(*found.span(), found.lastgroup)
