"""Where a Markdown page has prose, as opposed to code, while parsing as little of it as possible.

An unindented line after a blank one closes every open block, except a top-level fence or raw HTML. So a
page falls into stretches that parse alone, and only those that may mention a file or open such a block
need a look. That is several times as quick as parsing all of it, and finds the same.
"""

import re
from bisect import bisect_right
from collections.abc import Generator, Iterator
from typing import NamedTuple

from app.core import markdown
from app.core.content import Lines

_STRETCH_START = re.compile(r"\n[ \t]*+\r?\n(?=\S)")
# Apart, each pattern starts with a literal, which is searched for much faster.
_WORTH_A_LOOK = (
    re.compile(r"@(?<![A-Za-z0-9\\]@)"),
    re.compile(r"\][(:](?!https?:)"),
    re.compile(r"<(?i:a|img)\s"),
    re.compile(r"\n {0,3}(?:```|~~~|<[!?]|<(?i:pre|script|style|textarea))"),
)
_FENCE = re.compile(r"(`{3,}+|~{3,}+)[^`|\n]*+\n")
# The commonest stretches need no parser: each of their lines is a block of prose.
_PLAIN_LINE = r"(?:[^\s\d>*+<\[`~|:-]|\*\*[^\s*]|`[^`\n]|\[[^\[\]\\\n]*+\](?!:))[^\n]*+\n?"
_TABLE = re.compile(r"((\|[^\n]*+\n)\|[^\n]*+\n)((?:\|[^\n]*+\n?)*+)[ \t\r\n]*+")
_LINE_BY_LINE = re.compile(rf"({_PLAIN_LINE}|(?:(?:[*+-]|\d{{1,9}}\.) {_PLAIN_LINE})++)[ \t\r\n]*+")
_LINE = re.compile(r"[^\n]++\n?")
_LONE_CR = re.compile(r"\r(?!\n)")


class Prose(NamedTuple):
    """The whole lines of a paragraph, heading, table row, HTML block or link definition."""

    start: int
    end: int
    is_definition: bool = False


def skim(text: str, start: int) -> Iterator[Prose]:
    """The prose from `start` on, leaving out some that cannot mention a file."""
    if _LONE_CR.search(text):
        yield from parse(text, start, len(text))
        return
    starts = [start, *(found.end() for found in _STRETCH_START.finditer(text, start)), len(text)]
    offsets = [found.end() - 1 for pattern in _WORTH_A_LOOK for found in pattern.finditer(text, start)]
    done = start
    for offset in sorted([start, *offsets]):
        while done <= offset < len(text):
            index = bisect_right(starts, offset)
            first, last = max(starts[index - 1], done), starts[index]
            if fence := _FENCE.match(text, first):
                done = _fence_end(text, fence[1], fence.end() - 1)
            elif plain := _LINE_BY_LINE.fullmatch(text, first, last):
                yield from _each_line(text, *plain.span(1))
                done = last
            elif (table := _TABLE.fullmatch(text, first, last)) and _opens_table(table[1]):
                yield Prose(*table.span(2))
                yield from _each_line(text, *table.span(3))
                done = last
            else:
                done = yield from parse(text, first, last)


def parse(text: str, start: int, end: int) -> Generator[Prose, None, int]:
    """All the prose of `text[start:end]`. Returns where its last block ends, which may be later."""
    stretch = text[start:end]
    lines = Lines(stretch)
    scanned_to = 0
    for token in markdown.parse_body(stretch):
        if token.map is None or token.map[1] <= scanned_to:  # The cells of a table row share a line.
            continue
        first, last = start + lines.start(token.map[0]), start + lines.start(token.map[1])
        left_open = token.level == 0 and last == end < len(text)
        if left_open and token.type == "fence":
            return _fence_end(text, token.markup, text.index("\n", first))
        if left_open and token.type == "html_block":
            return (yield from parse(text, first, len(text)))
        if token.type in ("inline", "html_block", "definition"):
            scanned_to = token.map[1]
            yield Prose(first, last, token.type == "definition")
    return end


def _each_line(text: str, start: int, end: int) -> Iterator[Prose]:
    return (Prose(*line.span()) for line in _LINE.finditer(text, start, end))


def _opens_table(two_lines: str) -> bool:
    return next(markdown.parse_body(two_lines)).type == "table_open"


def _fence_end(text: str, fence: str, line_end: int) -> int:
    closing = re.compile(rf"\n {{0,3}}{fence[0]}{{{len(fence)},}}+[ \t]*+\r?(?:\n|\Z)").search(text, line_end)
    return closing.end() if closing else len(text)
