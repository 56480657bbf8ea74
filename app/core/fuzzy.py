"""Ranking names against a few typed letters, as quick-open does in code editors."""

from collections.abc import Iterable

from app.core import paths


def rank(query: str, names: Iterable[str]) -> list[str]:
    """The names that hold each typed word's letters in order, closest first. No query keeps their order."""
    words = paths.identity(query).split()
    if not words:
        return list(names)
    scored = []
    for name in names:
        costs = [_cost(word, paths.identity(name)) for word in words]
        if None not in costs:
            scored.append((sum(filter(None, costs)), len(name), name))
    return [name for *_, name in sorted(scored)]


def _cost(word: str, name: str) -> int | None:
    """Least for the start of the last segment, then for a run of letters, then for scattered ones."""
    for cost, fits in enumerate((paths.name(name).startswith(word), word in paths.name(name), word in name)):
        if fits:
            return cost
    cost, position = 3, -1
    for letter in word:
        found = name.find(letter, position + 1)
        if found < 0:
            return None
        cost += found != position + 1 and name[found - 1].isalnum()  # A jump to a word's start is free.
        position = found
    return cost
