"""Where in a page a hit points, and the few lines of it that a result shows."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, islice
from operator import attrgetter
from typing import NamedTuple

from app.core import front_matter
from app.core.content import BOM
from app.search import tokens
from app.search.chunks.outline import tidy
from app.search.chunks.prose import plain
from app.search.keywords import Keywords
from app.search.query import Query

_SNIPPET_WIDTH = 220  # in Latin letters; a Han character takes two
_LEAD_WIDTH = 40
_READ_AHEAD = 600
_MOST_NEEDLES = 16
_LEADING_NEEDLES = 3
_NEAREST_PLACES = 4
_MOST_OCCURRENCES = 30
_COSINE_WORTH = 12  # in choosing a chunk, holding the whole query is worth 1/12 of cosine
_WORD_REST = re.compile("(?<=[A-Z]{2})[A-Z]+(?![a-z])|[a-z]*")
_STRETCH = re.compile(r"[^\s\ufeff][^\r\n]{0,600}(?:\w{1,100})?")
_BULLET = re.compile(r"^(?:[-*+] |\| ?)", re.M)


class Place(NamedTuple):
    start: int
    end: int
    heading: str
    cosine: float = 0.0
    """0 if it is not known."""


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
        self._marked = {term.needle: weights[term] / total for term in telling if term.needle}
        self._needles = {_folded(phrase): 1.0 for phrase in query.quoted or [query.text]} | self._marked
        """What to look for and how much it is worth, the most telling first."""
        self._stems = {term.text for term in weights}
        self._prefixes = tuple(term.text for term in weights if term.is_prefix)

    def excerpt(
        self, text: str, places: Sequence[Place], *, title: str = "", is_markdown: bool = False
    ) -> Excerpt:
        folded = _folded(text)
        body = front_matter.body_start(text) if is_markdown else 0
        place = self._best_place(folded, places, body)
        focus = self._focus(folded, place)
        enough = focus + _LEAD_WIDTH
        following = (each.start for each in places if each.start > enough and each.heading != place.heading)
        end = min(focus + _READ_AHEAD, min(following, default=len(text)))
        shown = self._window(text, focus, end, {title, place.heading}, _prose if is_markdown else tidy)
        line = text.count("\n", 0, focus) + text.count("\r", 0, focus) - text.count("\r\n", 0, focus) + 1
        return Excerpt(place.heading, line, shown, self._highlights(shown))

    def _best_place(self, folded: str, places: Sequence[Place], body: int) -> Place:
        """Of the chunks nearest in meaning and those with the most telling words, the best at both."""
        in_order = sorted((each for each in places if each.end > body), key=attrgetter("start"))
        measured = sorted((each for each in in_order if each.cosine), key=attrgetter("cosine"), reverse=True)
        floor = measured[-1].cosine if measured else 0.0
        candidates = measured[:_NEAREST_PLACES]
        starts = [each.start for each in in_order]
        held = [needle for needle in self._needles if folded.find(needle, body) >= 0]
        for needle in held[:_LEADING_NEEDLES] or islice(filter(folded.__contains__, self._needles), 1):
            for offset in islice(
                _occurrences(folded, needle), _NEAREST_PLACES if measured else _MOST_OCCURRENCES
            ):
                above = (
                    in_order[bisect_right(starts, offset) - 1] if in_order and offset >= starts[0] else None
                )
                if above and offset < above.end:
                    candidates.append(above)
                elif offset >= body or not held:  # in no chunk, as in the front matter
                    candidates.append(Place(offset, offset + _SNIPPET_WIDTH, above.heading if above else ""))
        return max(
            dict.fromkeys(candidates),
            key=lambda each: (
                self._worth(folded[each.start : each.end]) + _COSINE_WORTH * (each.cosine or floor)
            ),
            default=in_order[0] if in_order else Place(body, body, ""),
        )

    def _focus(self, folded: str, place: Place) -> int:
        """The most telling word of the best line."""
        lines = _STRETCH.finditer(folded, place.start, place.end)
        line = max(lines, key=lambda each: self._worth(each[0]), default=None)
        if line is None:
            return place.start
        return line.start() + next((line[0].find(needle) for needle in self._needles if needle in line[0]), 0)

    def _worth(self, folded: str) -> float:
        return sum([weight for needle, weight in self._needles.items() if needle in folded])

    def _window(
        self, text: str, focus: int, end: int, shown_above: set[str], clean: Callable[[str], str]
    ) -> str:
        reach = max(focus - _READ_AHEAD, 0)
        start = max(text.rfind("\n", reach, focus), text.rfind("\r", reach, focus), reach - 1) + 1
        lines = clean(text[start:end].lstrip(BOM)).split("\n")
        if len(lines) > 1 and lines[0] in shown_above:
            lines, focus = lines[1:], start
        shown = " ".join(lines)
        before = shown[: len(clean(text[start:focus]))]
        if _width(before) > 2 * _LEAD_WIDTH:
            shown = f"…{_fitted(before[::-1], _LEAD_WIDTH)[::-1]}{shown[len(before) :]}"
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
        for needle in filter(folded.__contains__, self._marked):
            for start in _occurrences(folded, needle):
                end = start + len(needle)
                if tokens.is_han(needle):
                    yield start, end
                elif _starts_word(text, start) and (rest := _WORD_REST.match(text, end)):
                    word = folded[start : rest.end()]
                    if word.startswith(self._prefixes) or self._stems & {word, *tokens.word_terms(word)[-1:]}:
                        yield start, rest.end()


def _prose(source: str) -> str:
    return _BULLET.sub("", plain(source))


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
    return sum(map(_letter_width, text))


def _letter_width(letter: str) -> int:
    return 1 if letter < "\u2e80" else 2


def _fitted(text: str, width: int) -> str:
    """The start of a text, cut between words if there is a space nearby."""
    start = text[:width]
    length = (
        len(start) if start.isascii() else bisect_right(list(accumulate(map(_letter_width, start))), width)
    )
    if length >= len(text):
        return text
    space = text.rfind(" ", max(length - 15, 1), length + 1)
    return text[: space if space > 0 else length]
