"""A file's text as the rows that Qt edits, and what stands between them.

Qt keeps one kind of line end, and lays a line out whole at each key. So the real separators are kept beside
the document, one byte each, and a very long line is shown as several rows with nothing between them.
"""

import re
from collections.abc import Iterator
from itertools import chain

LONGEST_ROW = 10_000
_ROW_OF_LONG_LINE = 2_000

# Qt also starts a row at U+2029, U+FDD0 and U+FDD1. Only the first three separators end a line of the file.
SEPARATORS = ("\n", "\r\n", "\r", "\u2029", "\ufdd0", "\ufdd1", "")
LF, CRLF, CR, JOINED = 0, 1, 2, 6
LINE_ENDS = (LF, CRLF, CR)
_CODES = {separator: code for code, separator in enumerate(SEPARATORS)}
_SEPARATOR = re.compile("(\r\n?|[\n\u2029\ufdd0\ufdd1])")


def split(text: str) -> tuple[list[str], bytes]:
    """The rows of a text, and the code of the separator after each but the last."""
    if any(separator in text for separator in SEPARATORS[CR:JOINED]):
        parts = _SEPARATOR.split(text)
        rows, ends = parts[::2], bytes(map(_CODES.__getitem__, parts[1::2]))
    else:
        rows = text.split("\n")
        ends = bytes(len(rows) - 1)
    if max(map(len, rows)) <= LONGEST_ROW:
        return rows, ends
    cut = [list(_cut(row)) for row in rows]
    codes = (
        bytes([JOINED]) * (len(pieces) - 1) + ends[index : index + 1] for index, pieces in enumerate(cut)
    )
    return list(chain.from_iterable(cut)), b"".join(codes)


def join(rows: list[str], ends: bytes) -> str:
    if not ends or ends.count(ends[0]) == len(ends):
        return SEPARATORS[ends[0] if ends else LF].join(rows)
    return "".join(map(str.__add__, rows, map(SEPARATORS.__getitem__, ends))) + rows[-1]


def usual_end(ends: bytes) -> int:
    return max(LINE_ENDS, key=ends.count)


def size_of_ends(ends: bytes) -> int:
    return sum(ends.count(code) * len(separator.encode()) for code, separator in enumerate(SEPARATORS))


def _cut(line: str) -> Iterator[str]:
    """After a comma or a space where there is one, so that words and references stay whole."""
    start = 0
    while len(line) > LONGEST_ROW and (end := start + _ROW_OF_LONG_LINE) < len(line):
        breaks = (line.rfind(mark, end - _ROW_OF_LONG_LINE // 4, end) + 1 for mark in (',"', ", ", " ", "。"))
        end = next(filter(None, breaks), end)
        yield line[start:end]
        start = end
    yield line[start:]
