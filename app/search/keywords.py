"""The keyword evidence for a query: BM25 over pages and images, exact matches, and what pages are called."""

import json
import math
from collections import defaultdict
from dataclasses import dataclass, field

from app.search import tokens
from app.search.index.database import IndexDatabase
from app.search.query import Query, Term
from app.search.shelf import Selection

_TABLES = ("page_words", "image_words")
# FTS5 fixes k1 at 1.2. Counting each occurrence as 0.4 makes it 3, which suits whole pages.
_OCCURRENCE = 0.4
_POSTINGS_BUDGET = 6000  # The rarest terms are read first; those past this say little and cost most.
_COMPLETION_WEIGHT = 0.3  # of "data" as the start of "database", when "data" is itself a word of the index
_MOST_LABELS = 80
_MOST_REMEMBERED_TERMS = 50_000


@dataclass
class Keywords:
    """Everything but `weights` is by document."""

    weights: dict[Term, float] = field(default_factory=dict)
    """How telling each term is."""
    scores: defaultdict[int, float] = field(default_factory=lambda: defaultdict(float))
    holders: dict[Term, set[int]] = field(default_factory=dict)
    pointed_at: defaultdict[int, float] = field(default_factory=lambda: defaultdict(float))
    """How well the query matches the words that other pages point to this one with."""
    named: defaultdict[int, float] = field(default_factory=lambda: defaultdict(float))
    """How well it matches the title or the file's name."""
    pointers: set[tuple[int, int]] = field(default_factory=set)
    """The pairs of a page and its target where the pointing words hold the whole query."""

    def share(self, document: int) -> float:
        """How much of the query a document holds, from 0 to 1."""
        held = sum(self.weights[term] for term, holders in self.holders.items() if document in holders)
        whole = sum(weight for term, weight in self.weights.items() if not term.is_respelling)
        return min(held / whole, 1) if held else 0.0


class KeywordIndex:
    def __init__(self, index: IndexDatabase) -> None:
        self._index = index
        self._state: object = None
        self._sizes: list[int] = []
        self._frequencies: dict[str, list[int]] = {}
        self._labels = 0
        self._label_counts: dict[str, int] = {}
        self._label_weights: dict[str, dict[str, float]] = {}

    def follow(self, state: object) -> None:
        """Forget what was counted if the index is no longer in this state."""
        if state != self._state or len(self._frequencies) + len(self._label_counts) > _MOST_REMEMBERED_TERMS:
            self._state, self._frequencies, self._label_counts, self._label_weights = state, {}, {}, {}
            self._labels = self._index.value("SELECT count(*) FROM labels")
            self._sizes = [self._index.value(f"SELECT count(*) FROM {table}_docsize") for table in _TABLES]

    def match(self, query: Query, selection: Selection) -> Keywords:
        found = Keywords(self._weights(query))
        postings = 0
        for term in sorted(found.weights, key=self._frequency):
            postings += self._frequency(term)
            if postings > _POSTINGS_BUDGET and any(found.holders.values()):
                break
            self._score(term, selection, found)
        self._match_labels(selection, found)
        return found

    def holding(self, phrase: str, selection: Selection) -> set[int]:
        """The documents that have these words in a row."""
        terms = tokens.terms(phrase)
        ends_in_character = bool(terms) and len(terms[-1]) == 1 and tokens.is_han(terms[-1])
        expression = f'"{" ".join(terms)}"' + "*" * ends_in_character
        return {
            document
            for table in _TABLES
            for (document,) in self._index.rows(f"SELECT rowid FROM {table}(?)", expression)
            if document in selection.documents
        }

    def _weights(self, query: Query) -> dict[Term, float]:
        weights = {term: self._rarity(term) for term in query.terms}
        if last := query.unfinished:
            endings = (last.text, tokens.word_terms(query.words[-1])[-1])
            unknown = [term for term in weights if term.text in endings and not self._frequency(term)]
            if (unknown or query.is_short) and self._frequency(last):
                for term in unknown:
                    del weights[term]
                weights[last] = self._rarity(last) * (1 if unknown else _COMPLETION_WEIGHT)
        for term in query.respellings:
            if self._label_frequency(term.text):  # In a page's body, two words may meet by chance.
                weights[term] = self._rarity(term)
        return weights

    def _score(self, term: Term, selection: Selection, found: Keywords) -> None:
        holders = found.holders[term] = set()
        for table, size, frequency in zip(_TABLES, self._sizes, self._counts(term), strict=True):
            if not frequency:
                continue
            # FTS5 gives a term in half of the documents no weight at all, which would blind a small library.
            theirs = math.log((size - frequency + 0.5) / (frequency + 0.5))
            scale = -found.weights[term] / (theirs if theirs > 0 else 1e-6)
            for document, score in self._index.rows(
                f"SELECT rowid, bm25({table}, ?1, ?1) FROM {table}(?2)", _OCCURRENCE, term.expression
            ):
                if document in selection.documents:
                    found.scores[document] += score * scale
                    holders.add(document)

    def _match_labels(self, selection: Selection, found: Keywords) -> None:
        expression = " OR ".join(term.expression for term, holders in found.holders.items() if holders)
        if not expression:
            return
        rows = self._index.rows(
            """SELECT pack_id, document, target, body FROM label_words(?)
               CROSS JOIN labels ON labels.id = label_words.rowid
               CROSS JOIN documents ON documents.id = document
               WHERE pack_id IN (SELECT value FROM json_each(?)) ORDER BY rank LIMIT ?""",
            *(expression, json.dumps(list(selection.by_path)), _MOST_LABELS),
        )
        asked = {word for term in found.weights if not term.is_prefix for word in term.text.split()}
        typed = {term.text for term in found.weights if not (term.is_prefix or term.is_respelling)}
        begun = tuple(term.text for term in found.weights if term.is_prefix)
        for pack_id, source, path, body in rows:
            target = selection.by_path[pack_id].get(path)
            if target is None or target not in selection.documents:
                continue
            label = self._weighed(body)
            matched = sum(weight for term, weight in label.items() if term in asked or term.startswith(begun))
            scores = found.named if source == target else found.pointed_at
            scores[target] = max(scores[target], matched * matched / (sum(label.values()) + 2))
            if source != target and typed <= label.keys():
                found.pointers.add((source, target))

    def _weighed(self, label: str) -> dict[str, float]:
        """Each term's rarity among labels, where "overview" is common however rare it is in pages."""
        if label not in self._label_weights:
            weights = {term: _rarity(self._label_frequency(term), self._labels) for term in label.split()}
            self._label_weights[label] = weights
        return self._label_weights[label]

    def _label_frequency(self, term: str) -> int:
        if term not in self._label_counts:
            self._label_counts[term] = self._index.value("SELECT count(*) FROM label_words(?)", f'"{term}"')
        return self._label_counts[term]

    def _rarity(self, term: Term) -> float:
        return _rarity(self._frequency(term), sum(self._sizes))

    def _frequency(self, term: Term) -> int:
        return sum(self._counts(term))

    def _counts(self, term: Term) -> list[int]:
        """How many pages, and how many images, hold a term."""
        expression = term.expression
        if expression not in self._frequencies:
            self._frequencies[expression] = [
                size and self._index.value(f"SELECT count(*) FROM {table}(?)", expression)
                for table, size in zip(_TABLES, self._sizes, strict=True)
            ]
        return self._frequencies[expression]


def _rarity(frequency: int, among: int) -> float:
    return math.log(1 + (among - frequency + 0.5) / (frequency + 0.5))
