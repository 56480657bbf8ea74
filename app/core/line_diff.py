"""Which lines differ between two texts."""

from collections.abc import Sequence
from typing import NamedTuple


class Change(NamedTuple):
    """The lines at the indexes `old` became those at `new`. Either may be empty."""

    old: range
    new: range


def changes(old: Sequence[str], new: Sequence[str]) -> list[Change]:
    """The lines come without their ends."""
    import pygit2  # Slow to import. It has Git's own diff, which stays quick on any input.

    def lines(start: int, count: int) -> range:
        """Git counts from 1, but for an empty range names the line before it."""
        return range(start - 1, start - 1 + count) if count else range(start, start)

    before, after = ("\n".join([*side, ""]).encode(errors="replace") for side in (old, new))
    patch = pygit2.Patch.create_from(before, after, flag=pygit2.enums.DiffOption.FORCE_TEXT, context_lines=0)
    return [
        Change(lines(hunk.old_start, hunk.old_lines), lines(hunk.new_start, hunk.new_lines))
        for hunk in patch.hunks
    ]
