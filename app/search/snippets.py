"""Where in a page a hit points, and the few lines of it that a result shows."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from app.core.content import LINE_END
from app.search import tokens
from app.search.chunks.outline import tidy
from app.search.chunks.prose import plain
from app.search.keywords import Keywords
from app.search.query import Query

_SNIPPET_WIDTH = 220  # in Latin letters; a Han character takes two
_LEAD_WIDTH = 40
_READ_AHEAD = 700
_MOST_NEEDLES = 16
_MOST_OCCURRENCES = 60
_COSINE_WORTH = 12  # in choosing a chunk, holding the whole query is worth 1/12 of cosine
_WORD_REST = re.compile("[a-z]*")


class Place(NamedTuple):
    start: int
    end: int
    heading: str
    cosine: float | None


@dataclass(frozen=True)
class Excerpt:
    heading: str
    line: int
    text: str
    highlights: tuple[tuple[int, int], ...]


class Excerpter:
    """Made once for a query, and used for each of its hits."""

    def __init__(self, query: Query, keywords: Keywords) -> None:
        weights = keywords.weights
        found = (term for term, holders in keywords.holders.items() if holders)
        total = sum(weights.values()) or 1
        telling = sorted(found, key=lambda term: -weights[term])[:_MOST_NEEDLES]
        self._needles = {term.needle: weights[term] / total for term in telling if term.needle}
        self._phrases = [_folded(phrase) for phrase in query.quoted or [query.text]]
        self._stems = {term.text for term in weights}
        self._prefixes = tuple(term.text for term in weights if term.is_prefix)

    def excerpt(self, text: str, places: Sequence[Place], *, is_markdown: bool) -> Excerpt:
        folded = _folded(text)
        occurrences = sorted(
            (offset, needle, weight)
            for needle, weight in [*self._needles.items(), *((phrase, 1.0) for phrase in self._phrases)]
            for offset in islice(_occurrences(folded, needle), _MOST_OCCURRENCES)
        )
        offsets = [offset for offset, _, _ in occurrences]

        def within(start: int, end: int) -> list[tuple[int, str, float]]:
            return occurrences[bisect_right(offsets, start - 1) : bisect_right(offsets, end - 1)]

        def worth(start: int, end: int) -> float:
            return sum({needle: weight for _, needle, weight in within(start, end)}.values())

        floor = min((each.cosine for each in places if each.cosine is not None), default=0.0)
        place = max(
            places or [Place(0, len(text), "", None)],
            key=lambda each: worth(each.start, each.end) + _COSINE_WORTH * (each.cosine or floor),
        )
        matches = [offset for offset, _, _ in within(place.start, place.end)] or (
            offsets if not floor else []
        )
        focus = max(
            matches, key=lambda offset: worth(offset, offset + _SNIPPET_WIDTH // 2), default=place.start
        )
        shown = self._window(text, focus, place, is_markdown)
        line = len(LINE_END.findall(text, 0, focus)) + 1 if "\r" in text else text.count("\n", 0, focus) + 1
        return Excerpt(place.heading, line, shown, self._highlights(shown))

    def _window(self, text: str, focus: int, place: Place, is_markdown: bool) -> str:
        reach = max(focus - _READ_AHEAD, 0)
        start = max(text.rfind("\n", reach, focus), text.rfind("\r", reach, focus), reach - 1) + 1
        source = text[start : focus + _READ_AHEAD].lstrip("\ufeff")
        lines = (plain if is_markdown else tidy)(source).split("\n")
        if len(lines) > 1 and lines[0] == place.heading:  # The result shows the heading already.
            lines, focus = lines[1:], start
        shown = " ".join(lines)
        before = len((plain if is_markdown else tidy)(text[start:focus]))
        first = next((begin for begin, end in self._highlights(shown) if end > before - _LEAD_WIDTH), 0)
        if focus > start and _width(shown[:first]) > _LEAD_WIDTH * 2:
            lead = _fitted(shown[:first][::-1], _LEAD_WIDTH)[::-1]
            shown = f"…{lead}{shown[first:]}"
        fitted = _fitted(shown, _SNIPPET_WIDTH)
        return fitted if fitted == shown else f"{fitted}…"

    def _highlights(self, text: str) -> tuple[tuple[int, int], ...]:
        spans: list[tuple[int, int]] = []
        for start, end in sorted(self._matches(text)):
            if spans and start <= spans[-1][1] + 1 and not text[spans[-1][1] : start].strip("-_. "):
                spans[-1] = (spans[-1][0], max(end, spans[-1][1]))
            else:
                spans.append((start, end))
        return tuple(spans)

    def _matches(self, text: str) -> Iterator[tuple[int, int]]:
        folded = _folded(text)
        for needle in self._needles:
            for start in _occurrences(folded, needle):
                end = start + len(needle)
                if tokens.is_han(needle):
                    yield start, end
                elif _starts_word(text, start) and (rest := _WORD_REST.match(text, end)):
                    word = folded[start : rest.end()]
                    if word.startswith(self._prefixes) or self._stems & {word, *tokens.word_terms(word)[-1:]}:
                        yield start, rest.end()


def _folded(text: str) -> str:
    """In lower case, with every character where it was."""
    return text.replace("İ", "i").lower()


def _occurrences(text: str, needle: str) -> Iterator[int]:
    offset = text.find(needle)
    while offset >= 0:
        yield offset
        offset = text.find(needle, offset + 1)


def _starts_word(text: str, offset: int) -> bool:
    before = text[offset - 1 : offset]
    return not (before.isascii() and before.isalnum()) or text[offset].isupper()


def _width(text: str) -> int:
    return len(text) + tokens.han_count(text)


def _fitted(text: str, width: int) -> str:
    """The start of a text, cut between words if there is a space nearby."""
    length = bisect_right(range(min(len(text), width) + 1), width, key=lambda end: _width(text[:end])) - 1
    if length >= len(text):
        return text
    space = text.rfind(" ", max(length - 15, 1), length + 1)
    return text[: space if space > 0 else length]
