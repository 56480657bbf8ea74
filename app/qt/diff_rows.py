"""The rows that show how two texts differ, made one by one so that a view can stop when it is full."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from app.core import line_diff
from app.core.content import BOM, LINE_END

_CONTEXT = 3
_LONG_LINE = 2000
# A long line is compared in pieces. They end where the content says, so an insertion shifts only its own.
_PIECE = re.compile(r".{1,500}?(?:[}\]],|[.;] |[。；]|\Z)|.{1,500}(?<=[ ,])|.{1,500}", re.S)
_WORD = re.compile(r"[A-Za-z0-9_]+|\s+|.", re.S)
_ALIKE = 0.4

Span = tuple[int, int]


class Sign(StrEnum):
    SAME = " "
    REMOVED = "−"
    ADDED = "+"


class Row(NamedTuple):
    sign: Sign
    old_number: int | None
    new_number: int | None
    text: str
    marks: Sequence[Span] = ()
    """The words that changed."""


class Fold(NamedTuple):
    """Unchanged rows that are not shown."""

    old: range
    new: range


class _Side:
    def __init__(self, text: str) -> None:
        lines = LINE_END.split(text.removeprefix(BOM))
        self.texts = lines if lines[-1] else lines[:-1]
        self.numbers: Sequence[int] = range(1, len(self.texts) + 1)
        if max(map(len, lines)) > _LONG_LINE:
            pieces = [_PIECE.findall(line) if len(line) > _LONG_LINE else [line] for line in self.texts]
            self.numbers = [number for number, line in enumerate(pieces, 1) for _ in line]
            self.texts = [piece for line in pieces for piece in line]

    def count_lines(self, ranges: Iterator[range]) -> int:
        return len({self.numbers[index] for indexes in ranges for index in indexes})


class Diff:
    """Line ends and a byte-order mark are not compared."""

    def __init__(self, old: str, new: str) -> None:
        self._old, self._new = _Side(old), _Side(new)
        self._hunks = line_diff.changes(self._old.texts, self._new.texts)
        self.removed = self._old.count_lines(old for old, _ in self._hunks)
        self.added = self._new.count_lines(new for _, new in self._hunks)

    def rows(self) -> Iterator[Row | Fold]:
        old_at = new_at = 0
        for old, new in self._hunks:
            between = Fold(range(old_at, old.start), range(new_at, new.start))
            yield from self.unfold(between, _CONTEXT if old_at or new_at else 0, _CONTEXT)
            yield from self._changed(old, new)
            old_at, new_at = old.stop, new.stop
        rest = Fold(range(old_at, len(self._old.texts)), range(new_at, len(self._new.texts)))
        yield from self.unfold(rest, _CONTEXT if self._hunks else 0, 0)

    def unfold(self, fold: Fold, head: int, tail: int) -> Iterator[Row | Fold]:
        """The first and the last rows of a fold, around what stays folded."""
        size = len(fold.old)
        hidden = slice(head, size - tail) if size > head + tail + 1 else slice(size, size)
        yield from map(self._same, fold.old[: hidden.start], fold.new)
        if fold.old[hidden]:
            yield Fold(fold.old[hidden], fold.new[hidden])
        yield from map(self._same, fold.old[hidden.stop :], fold.new[hidden.stop :])

    def _same(self, old: int, new: int) -> Row:
        return Row(Sign.SAME, self._old.numbers[old], self._new.numbers[new], self._new.texts[new])

    def _changed(self, old: range, new: range) -> Iterator[Row]:
        new_marks = {}
        for place, index in enumerate(old):
            text = self._old.texts[index]
            marks: list[Span] = []
            if place < len(new):
                marks, new_marks[place] = _changed_words(text, self._new.texts[new[place]])
            yield Row(Sign.REMOVED, self._old.numbers[index], None, text, marks)
        for place, index in enumerate(new):
            yield Row(
                Sign.ADDED, None, self._new.numbers[index], self._new.texts[index], new_marks.get(place, ())
            )


def _changed_words(old: str, new: str) -> tuple[list[Span], list[Span]]:
    """Nothing is marked in lines that have little in common."""
    from rapidfuzz.distance import Indel

    old_words, new_words = _WORD.findall(old), _WORD.findall(new)
    old_at, new_at = (list(accumulate(map(len, words), initial=0)) for words in (old_words, new_words))
    steps = [step for step in Indel.opcodes(old_words, new_words) if step.tag != "equal"]
    removed = [(old_at[step.src_start], old_at[step.src_end]) for step in steps if step.tag == "delete"]
    added = [(new_at[step.dest_start], new_at[step.dest_end]) for step in steps if step.tag == "insert"]
    kept = len(old) - sum(end - start for start, end in removed)
    return (removed, added) if kept >= _ALIKE * min(len(old), len(new)) else ([], [])
