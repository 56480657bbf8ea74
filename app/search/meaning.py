"""The vector evidence for a query: a scan of all sketches, then exact distances for the likeliest pages."""

import json
import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from app.search.index.database import IndexDatabase
from app.search.query import Query
from app.search.shelf import Selection, Sketches

if TYPE_CHECKING:
    from app.search.model.embedder import Embedder

_LEAST_CANDIDATES = 20
_SHARE_MEASURED = 0.01  # the more pages there are, the more of them have a sketch that is near by chance
_SHARPNESS = 100  # of the soft maximum: chunks within about 0.01 of a page's best add to its score
_GIBBERISH = ("", "xkcdq wvutz", "fjdksla", "mnbvc poiuy trewq", "嗯 呃 哈")

Vector = NDArray[np.float32]


@dataclass(frozen=True)
class Likeness:
    similarity: float
    """A soft maximum of the cosines of a document's chunks."""
    closeness: float
    """1 where a chunk is just close enough to count as a match, 0 for nothing in common."""
    cosines: dict[int, float]
    """By chunk."""


class Interpreter:
    """The model, as a search uses it."""

    def __init__(self, embedder: "Embedder") -> None:
        self.model = embedder.model
        self.embed = embedder.embed
        # What all texts have in common, which lifts even the cosine of nonsense to 0.85.
        self._noise = 0.8 * _unit(np.mean([embedder.embed(text) for text in _GIBBERISH], axis=0))

    def compare(
        self,
        index: IndexDatabase,
        selection: Selection,
        asked: Query,
        query: Vector,
        favourites: Iterable[int],
        wanted: int,
    ) -> dict[int, Likeness]:
        """Measures the documents with the nearest sketches and, in turn, the keywords' favourites."""
        if not selection.sketches:
            return {}
        chosen = _candidates(selection, query, favourites, wanted)
        return self._measure(index, chosen, query, _heading_handicap(asked)) if chosen else {}

    def _measure(
        self, index: IndexDatabase, documents: list[int], query: Vector, handicap: float
    ) -> dict[int, Likeness]:
        rows = index.rows(
            """SELECT document, place, 1 - vec_distance_cosine(vector, ?) - is_heading * ?
               FROM chunks CROSS JOIN vectors USING (passage)
               WHERE document IN (SELECT value FROM json_each(?))""",
            *(query.tobytes(), handicap, json.dumps(documents)),
        )
        cosines: dict[int, dict[int, float]] = {document: {} for document in documents}
        for document, place, cosine in rows:
            cosines[document][place] = cosine
        nearest = [(document, max(each, key=each.__getitem__)) for document, each in cosines.items()]
        return {
            document: Likeness(_soft_maximum(each.values()), closeness, each)
            for (document, each), closeness in zip(
                cosines.items(), self._closeness(index, nearest, query), strict=True
            )
        }

    def _closeness(self, index: IndexDatabase, chunks: list[tuple[int, int]], query: Vector) -> list[float]:
        stored = index.rows(
            """SELECT vector FROM json_each(?)
               CROSS JOIN chunks ON document = value ->> 0 AND place = value ->> 1
               CROSS JOIN vectors USING (passage) ORDER BY key""",
            json.dumps(chunks),
        )
        vectors = np.frombuffer(b"".join(vector for (vector,) in stored), np.float32).reshape(len(chunks), -1)
        cosines = (_unit(vectors - self._noise) * _unit(query - self._noise)).sum(axis=1)
        return [float(cosine) / self.model.match_cosine for cosine in cosines]


def _soft_maximum(cosines: Iterable[float]) -> float:
    return math.log(sum([math.exp(cosine * _SHARPNESS) for cosine in cosines])) / _SHARPNESS


def _heading_handicap(query: Query) -> float:
    """A few words may well be a heading. A sentence that is close to one merely shares its subject."""
    return min(max(0.004 * (query.length - 2), 0), 0.06)


def _candidates(selection: Selection, query: Vector, favourites: Iterable[int], wanted: int) -> list[int]:
    documents = np.concatenate([each.documents for each in selection.sketches])
    bits = np.packbits(query > 0, bitorder="little").view(np.uint64)
    distances = np.concatenate([_nearest(each, bits) for each in selection.sketches])
    in_order = documents[np.argsort(distances, kind="stable")].tolist()
    sketched = selection.documents.keys() & in_order
    count = max(2 * wanted, _LEAST_CANDIDATES, int(len(sketched) * _SHARE_MEASURED))

    chosen: set[int] = set()
    for document in chain.from_iterable(zip_longest(filter(sketched.__contains__, in_order), favourites)):
        if len(chosen) == count:
            break
        if document in sketched:
            chosen.add(document)
    return sorted(chosen)


def _nearest(sketches: Sketches, bits: NDArray[np.uint64]) -> NDArray[np.uint16]:
    """Each document's least Hamming distance."""
    distances = np.bitwise_count(sketches.bits ^ bits[:, None]).sum(axis=0, dtype=np.uint16)
    return np.minimum.reduceat(distances, sketches.starts)


def _unit(vectors: Vector) -> Vector:
    lengths: Vector = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors / lengths
