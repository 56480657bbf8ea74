"""One score for each page, from what keywords and vectors say. docs/search.md gives the reasons."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

from app.core import paths
from app.search.keywords import KeywordIndex, Keywords
from app.search.meaning import Likeness
from app.search.query import Query
from app.search.results import DEPRECATED
from app.search.shelf import Selection

# A point is worth 0.015 of cosine. The keyword signals run from 0 to nearly 1 before their weight.
_SIMILARITY = 66.0
_UNRELATED = 0.75  # the cosine of two texts on different subjects
_KEYWORDS = 3.0
_POINTED_AT = 2.5
_NAMED = 1.2
_OTHER_LANGUAGE = 2.6  # what a page would have gained from keywords, were it in the query's language
_RECOGNISED = -0.7  # an image's labels say less than the same words in a sentence
_EXACT = 20.0  # more than all of the above can make up
_DEPRECATED = -1000.0  # so that scores still fall along the list
_MOST_OF_THE_QUERY = 0.6
_NEARLY_CLOSE = 0.85


@dataclass(frozen=True)
class Ranked:
    page: int
    source: int
    """The page itself, or the image of it that matched better."""
    score: float


class Evidence(NamedTuple):
    query: Query
    selection: Selection
    keywords: Keywords
    exact: Mapping[int, float]
    points: Mapping[int, float]
    """From all that keywords say, exact matches included."""
    likenesses: Mapping[int, Likeness]

    def convinces(self, document: int) -> bool:
        """Whether this is a match, rather than the least bad of many that are none."""
        likeness = self.likenesses.get(document)
        if not self.likenesses or self.selection.documents[document].missing:
            return document in self.points or (likeness is not None and likeness.closeness >= 1)
        return (
            (likeness is not None and likeness.closeness >= 1)
            or document in self.exact
            or self.keywords.share(document) >= _MOST_OF_THE_QUERY
            or any(term.is_identifier and document in held for term, held in self.keywords.holders.items())
        )

    def supports(self, document: int) -> bool:
        """Whether this is worth listing after a match."""
        return document in self.points or self.likenesses[document].closeness >= _NEARLY_CLOSE


def exact_matches(
    query: Query, keywords: Keywords, index: KeywordIndex, selection: Selection
) -> dict[int, float]:
    """The points of documents that hold what was typed just as it was typed."""
    points: defaultdict[int, float] = defaultdict(float)

    def award(documents: set[int], value: float) -> None:
        for document in documents:
            points[document] += value

    for phrase in query.quoted:
        award(index.holding(phrase, selection), _EXACT)
    if query.identifier:
        for term, holders in keywords.holders.items():
            if term.text == query.identifier or (term.is_identifier and not term.is_prefix):
                award(holders, _EXACT / 2 if term.is_prefix else _EXACT)
    length = query.length
    if length > 1 and (holders := index.holding(query.text, selection)):
        # The longer and the rarer a run of words, the surer that it was copied from there.
        value = min(4 * (length - 1), _EXACT) / math.sqrt(len(holders))
        award(holders | {target for source, target in keywords.pointers if source in holders}, value)
    award({page for page in keywords.named if _is_called(selection.documents[page].path, query)}, 3 * _EXACT)
    return points


def keyword_points(keywords: Keywords, exact: Mapping[int, float], most: int) -> dict[int, float]:
    """For the best documents, in order."""
    points = defaultdict(float, exact)
    for scores, weight, doubt in (
        (keywords.scores, _KEYWORDS, 1.5),
        (keywords.pointed_at, _POINTED_AT, 3),
        (keywords.named, _NAMED, 3),
    ):
        # Against the best, and held back while even the best is faint.
        scale = weight / (max(scores.values(), default=0) + doubt)
        for document, score in scores.items():
            points[document] += score * scale
    return dict(nlargest(most, points.items(), key=itemgetter(1)))


def shortlist(evidence: Evidence, limit: int) -> tuple[list[Ranked], bool]:
    """The pages to show, and whether they are merely the closest because nothing matches well."""
    ranked = _ranked(evidence)
    if not any(evidence.convinces(each.source) for each in ranked):
        return _deprecated_last(ranked, evidence.selection, limit), True
    supported = [each for each in ranked if evidence.supports(each.source)]
    return _deprecated_last(supported, evidence.selection, limit), False


def _deprecated_last(ranked: list[Ranked], selection: Selection, limit: int) -> list[Ranked]:
    """A deprecated page keeps a place that it has earned, but such pages never crowd out the others."""
    current = [each for each in ranked if selection.documents[each.page].status != DEPRECATED]
    earned = [each for each in ranked[:limit] if selection.documents[each.page].status == DEPRECATED]
    kept = earned[: max(limit // 2, limit - len(current))]
    return current[: limit - len(kept)] + [replace(each, score=each.score + _DEPRECATED) for each in kept]


def _ranked(evidence: Evidence) -> list[Ranked]:
    query, selection, keywords, _, points, likenesses = evidence
    best_similarity = max((each.similarity for each in likenesses.values()), default=_UNRELATED)
    best_keywords = max(keywords.scores.values(), default=0)
    handicap = _OTHER_LANGUAGE * best_keywords / (best_keywords + 1.5)
    by_page: dict[int, Ranked] = {}
    for source in points.keys() | likenesses.keys():
        document = selection.documents[source]
        similarity = likenesses[source].similarity if source in likenesses else _UNRELATED
        if document.missing and likenesses:  # Until its vectors are made, its keywords vouch for it.
            similarity = max(similarity, _UNRELATED + (best_similarity - _UNRELATED) * keywords.share(source))
        score = (
            points.get(source, 0) + _SIMILARITY * (similarity - _UNRELATED) + _RECOGNISED * document.is_image
        )
        if source in likenesses and document.language not in ("", query.language):
            score += handicap
        pages = [each.page for each in selection.showings[source]] if document.is_image else [source]
        for page in pages:
            if page not in by_page or score > by_page[page].score:
                by_page[page] = Ranked(page, source, score)
    return sorted(by_page.values(), key=lambda each: (-each.score, selection.documents[each.page].path))


def _is_called(path: str, query: Query) -> bool:
    path = f"/{paths.identity(path)}"
    name = f"/{query.file_name.lstrip('/')}"
    return path.endswith(name) or path.rpartition(".")[0].endswith(name)
