"""Merging two texts by lines. Changes that touch are left to a person, and no marker enters the result."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from app.core import line_diff
from app.core.content import BOM
from app.core.limits import MAX_FILE_BYTES
from app.core.line_diff import Change
from app.sync.soundness import is_sound

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


class Hunk(NamedTuple):
    """Lines that both sides changed, each in its own way."""

    base: str
    mine: str
    theirs: str


class Merge:
    """Line ends and a byte-order mark are not compared. The result keeps mine."""

    def __init__(self, base: str | None, mine: str, theirs: str) -> None:
        """With no base, every difference is a hunk."""
        model = mine.removeprefix(BOM) or theirs.removeprefix(BOM)
        ends = Counter(line[len(line.rstrip("\r\n")) :] for line in _LINE.findall(model))
        self._ends_open = bool(ends.pop("", 0))
        self._end = ends.most_common(1)[0][0] if ends else "\n"
        self._start = BOM if mine.startswith(BOM) else ""
        self._mine = _LINE.findall(mine.removeprefix(BOM))
        if self._mine and self._ends_open:
            self._mine[-1] += self._end
        self.parts: list[str | Hunk] = list(
            self._compare(_bare(mine), _bare(theirs))
            if base is None
            else self._combine(_bare(base), _bare(mine), _bare(theirs))
        )
        self.hunks = [part for part in self.parts if isinstance(part, Hunk)]

    def text(self, choices: Iterable[str] = ()) -> str:
        """The result, given the lines that take each hunk's place."""
        chosen = iter(choices)
        text = "".join(
            self._written(next(chosen), part) if isinstance(part, Hunk) else part for part in self.parts
        )
        return self._start + (text.removesuffix(self._end) if self._ends_open else text)

    def around(self, hunk_index: int, count: int) -> tuple[str, str]:
        """Up to `count` merged lines above a hunk, and below it."""
        at = [index for index, part in enumerate(self.parts) if isinstance(part, Hunk)][hunk_index]
        above, below = (
            [str(part) for part in takewhile(lambda part: isinstance(part, str), parts)]
            for parts in (self.parts[:at][::-1], self.parts[at + 1 :])
        )
        return "".join(_LINE.findall("".join(above[::-1]))[-count:]), "".join(
            _LINE.findall("".join(below))[:count]
        )

    def _written(self, choice: str, hunk: Hunk) -> str:
        return choice if choice == hunk.mine else self._joined(_bare(choice))

    def _joined(self, lines: Iterable[str]) -> str:
        return "".join(line + self._end for line in lines)

    def _own(self, start: int, stop: int | None) -> str:
        return "".join(self._mine[start:stop])

    def _compare(self, mine: list[str], theirs: list[str]) -> Iterator[str | Hunk]:
        done = 0
        for old, new in line_diff.changes(mine, theirs):
            yield self._own(done, old.start)
            yield Hunk("", self._own(old.start, old.stop), self._joined(theirs[new.start : new.stop]))
            done = old.stop
        yield self._own(done, None)

    def _combine(self, base: list[str], mine: list[str], theirs: list[str]) -> Iterator[str | Hunk]:
        done = my_shift = their_shift = 0
        for start, stop, my_changes, their_changes in _regions(
            line_diff.changes(base, mine), line_diff.changes(base, theirs)
        ):
            my_start, their_start = start + my_shift, start + their_shift
            my_shift += _growth(my_changes)
            their_shift += _growth(their_changes)
            my_stop, their_lines = stop + my_shift, theirs[their_start : stop + their_shift]
            yield self._own(done, my_start)
            if not their_changes or mine[my_start:my_stop] == their_lines:
                yield self._own(my_start, my_stop)
            elif not my_changes:
                yield self._joined(their_lines)
            else:
                yield Hunk(
                    self._joined(base[start:stop]), self._own(my_start, my_stop), self._joined(their_lines)
                )
            done = my_stop
        yield self._own(done, None)


def merged(path: str, base: bytes, mine: bytes, theirs: bytes) -> bytes | None:
    """None if a person has to decide."""
    merge = Merge(base.decode(), mine.decode(), theirs.decode())
    if merge.hunks:
        return None
    result = merge.text().encode()
    broke = not is_sound(path, result) and is_sound(path, mine) and is_sound(path, theirs)
    return None if broke or len(result) > MAX_FILE_BYTES else result


def reads_alike(one: str, other: str) -> bool:
    return _bare(one) == _bare(other)


def _bare(text: str) -> list[str]:
    return [line.rstrip("\r\n") for line in _LINE.findall(text.removeprefix(BOM))]


def _growth(changes: Iterable[Change]) -> int:
    return sum(len(change.new) - len(change.old) for change in changes)


def _regions(
    mine: list[Change], theirs: list[Change]
) -> Iterator[tuple[int, int, list[Change], list[Change]]]:
    """Runs of the base in which changes overlap or touch, with each side's changes there."""
    both = [(change, side) for side, changes in enumerate((mine, theirs)) for change in changes]
    both.sort(key=lambda item: item[0].old.start)
    index = 0
    while index < len(both):
        start = stop = both[index][0].old.start
        sides: tuple[list[Change], list[Change]] = ([], [])
        while index < len(both) and both[index][0].old.start <= stop:
            change, side = both[index]
            sides[side].append(change)
            stop = max(stop, change.old.stop)
            index += 1
        yield start, stop, *sides
