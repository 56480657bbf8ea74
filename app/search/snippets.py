"""Where in a page a hit points, and the few lines of it that a result shows."""

import re
from bisect import bisect_right
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate, islice
from operator import attrgetter
from typing import NamedTuple

from app.core import front_matter
from app.core.content import BOM, LINE_END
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

Needles = Mapping[str, float]
"""What to look for and how much it is worth, the most telling first."""


class Place(NamedTuple):
    start: int
    end: int
    heading: str
    chunk: int | None = None
    """Its number in the index, if the index holds this very text."""


class Reading:
    """A page as any query looks through it."""

    def __init__(
        self, text: str, places: Iterable[Place] = (), title: str = "", *, is_markdown: bool = False
    ) -> None:
        self.text, self.title, self.is_markdown = text, title, is_markdown
        self.folded = _folded(text)
        self.body = front_matter.body_start(text) if is_markdown else 0
        self.places = sorted((each for each in places if each.end > self.body), key=attrgetter("start"))
        self.by_chunk = {each.chunk: each for each in self.places if each.chunk is not None}
        self._starts = [each.start for each in self.places]

    def place_above(self, offset: int) -> Place | None:
        """The last one that starts there or before."""
        return self.places[count - 1] if (count := bisect_right(self._starts, offset)) else None

    def next_section(self, offset: int, heading: str) -> Place:
        following = islice(self.places, bisect_right(self._starts, offset), None)
        return next((each for each in following if each.heading != heading), Place(len(self.text), 0, ""))


@dataclass(frozen=True)
class Excerpt:
    heading: str
    line: int
    text: str
    highlights: tuple[tuple[int, int], ...]


class Excerpter:
    """Made once for a query, and used for each of its hits."""

    def __init__(self, query: Query, keywords: Keywords, exact: Container[int]) -> None:
        """`exact` are the documents that may hold a phrase of the query."""
        weights, self._holders = keywords.weights, keywords.holders
        found = (term for term, holders in self._holders.items() if holders and term.needle)
        total = sum(weights.values()) or 1
        telling = sorted(found, key=lambda term: -weights[term])[:_MOST_NEEDLES]
        self._shares = {term: weights[term] / total for term in telling}
        self._phrases = [_folded(phrase) for phrase in query.quoted or [query.text]]
        self._exact = exact
        self._stems = {term.text for term in weights}
        self._prefixes = tuple(term.text for term in weights if term.is_prefix)

    def excerpt(self, document: int, page: Reading, cosines: Mapping[int, float]) -> Excerpt:
        """`cosines` are by chunk, and empty without a model."""
        words = {
            term.needle: share for term, share in self._shares.items() if document in self._holders[term]
        }
        needles = dict.fromkeys(self._phrases, 1.0) | words if document in self._exact else words
        text, place = page.text, _best_place(page, needles, cosines)
        focus = _focus(page.folded, needles, place)
        beyond = page.next_section(focus + _LEAD_WIDTH, place.heading)
        end, headings = min(focus + _READ_AHEAD, beyond.start), {page.title, place.heading, beyond.heading}
        shown = _window(text, focus, end, headings, _prose if page.is_markdown else tidy)
        line = len(LINE_END.findall(text, 0, focus)) if "\r" in text else text.count("\n", 0, focus)
        return Excerpt(place.heading, line + 1, shown, self._highlights(shown, words))

    def _highlights(self, text: str, needles: Needles) -> tuple[tuple[int, int], ...]:
        spans: list[tuple[int, int]] = []
        for start, end in sorted(self._matches(text, needles)):
            if spans and start <= spans[-1][1] + 1 and not text[spans[-1][1] : start].strip("-_. "):
                spans[-1] = (spans[-1][0], max(end, spans[-1][1]))
            else:
                spans.append((start, end))
        return tuple(spans)

    def _matches(self, text: str, needles: Needles) -> Iterator[tuple[int, int]]:
        folded = _folded(text)
        for needle in filter(folded.__contains__, needles):
            for start in _occurrences(folded, needle):
                end = start + len(needle)
                if tokens.is_han(needle):
                    yield start, end
                elif _starts_word(text, start) and (rest := _WORD_REST.match(text, end)):
                    word = folded[start : rest.end()]
                    if word.startswith(self._prefixes) or self._stems & {word, *tokens.word_terms(word)[-1:]}:
                        yield start, rest.end()


def _best_place(page: Reading, needles: Needles, cosines: Mapping[int, float]) -> Place:
    """Of the chunks nearest in meaning and those with the most telling words, the best at both."""
    folded = page.folded
    measured = sorted(cosines.keys() & page.by_chunk.keys(), key=cosines.__getitem__, reverse=True)
    candidates = {page.by_chunk[chunk]: cosines[chunk] for chunk in measured[:_NEAREST_PLACES]}
    floor = cosines[measured[-1]] if measured else 0.0
    in_body = list(islice((each for each in needles if folded.find(each, page.body) >= 0), _LEADING_NEEDLES))
    for needle in in_body or islice(filter(folded.__contains__, needles), 1):
        for offset in islice(
            _occurrences(folded, needle), _NEAREST_PLACES if measured else _MOST_OCCURRENCES
        ):
            above = page.place_above(offset)
            if above and offset < above.end:
                candidates[above] = floor if above.chunk is None else cosines.get(above.chunk, floor)
            elif offset >= page.body or not in_body:  # in no chunk, as in the front matter
                candidates[Place(offset, offset + _SNIPPET_WIDTH, above.heading if above else "")] = floor
    return max(
        candidates,
        key=lambda each: _worth(folded[each.start : each.end], needles) + _COSINE_WORTH * candidates[each],
        default=page.places[0] if page.places else Place(page.body, page.body, ""),
    )


def _focus(folded: str, needles: Needles, place: Place) -> int:
    """The most telling word of the best line."""
    lines = _STRETCH.finditer(folded, place.start, place.end)
    line = max(lines, key=lambda each: _worth(each[0], needles), default=None)
    if line is None:
        return place.start
    return line.start() + next((line[0].find(needle) for needle in needles if needle in line[0]), 0)


def _window(text: str, focus: int, end: int, headings: set[str], clean: Callable[[str], str]) -> str:
    reach = max(focus - _READ_AHEAD, 0)
    start = max(text.rfind("\n", reach, focus), text.rfind("\r", reach, focus), reach - 1) + 1
    lines = clean(text[start:end].lstrip(BOM)).split("\n")
    if len(lines) > 1 and lines[0] in headings:  # The hit shows it above.
        lines, focus = lines[1:], start
    if len(lines) > 1 and lines[-1] in headings:
        lines.pop()
    shown = " ".join(lines)
    before = shown[: len(clean(text[start:focus]))]
    if _width(before) > 2 * _LEAD_WIDTH:
        shown = f"…{_fitted(before[::-1], _LEAD_WIDTH)[::-1]}{shown[len(before) :]}"
    fitted = _fitted(shown, _SNIPPET_WIDTH)
    return fitted if fitted == shown else f"{fitted}…"


def _worth(folded: str, needles: Needles) -> float:
    return sum([weight for needle, weight in needles.items() if needle in folded])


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
