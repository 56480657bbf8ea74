"""Cuts Markdown into parts that fit a model's context, between blocks and by choice at a heading."""

from collections.abc import Iterator
from itertools import pairwise

from app.core.content import Lines
from app.core.markdown import parse_blocks


def size(text: str) -> int:
    """In UTF-8 bytes, of which English and Chinese both take about three to a token."""
    return len(text.encode())


def split(text: str, limit: int) -> list[str]:
    parts = [""]
    for piece, is_heading in _pieces(text, limit):
        used = size(parts[-1])
        if used and (used + size(piece) > limit or (is_heading and used > 0.7 * limit)):
            parts.append("")
        parts[-1] += piece
    return [part for part in parts if part.strip()]


def _pieces(text: str, limit: int) -> Iterator[tuple[str, bool]]:
    lines = Lines(text)
    kinds = {0: ""} | {
        lines.start(token.map[0]): token.type
        for token in parse_blocks(text)
        if token.map and (token.level == 0 or (token.level == 1 and token.type == "list_item_open"))
    }
    for start, end in pairwise([*sorted(kinds), len(text)]):
        block = text[start:end]
        if size(block) <= limit:
            yield block, kinds[start] == "heading_open"
        else:
            yield from ((piece, False) for piece in _cut(block, kinds[start], limit))


def _cut(block: str, kind: str, limit: int) -> Iterator[str]:
    """A block that no part can hold. Each piece of a table repeats its header."""
    rows = block.splitlines(keepends=True)
    header = "".join(rows[:2]) if kind == "table_open" and size("".join(rows[:2])) < limit // 2 else ""
    room = limit - size(header)
    rest = block.removeprefix(header).encode()
    while len(rest) > room:
        fitting = rest[:room].decode(errors="ignore")
        ends = (fitting.rfind(mark) + 1 for mark in ("\n", "。", " "))
        piece = fitting[: next((end for end in ends if end > len(fitting) // 3), len(fitting))]
        yield header + piece
        rest = rest[size(piece) :]
    yield header + rest.decode()
