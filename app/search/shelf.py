"""What a searcher keeps in memory about the packs that it searches, read again only when a pack changes."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.search.index.database import IndexDatabase
from app.search.results import Filters


class Document(NamedTuple):
    id: int
    pack_id: str
    page_id: str
    path: str
    checksum: str
    updated_at: int
    is_image: bool
    title: str
    status: str
    applies_to: str
    language: str
    missing: int


class Showing(NamedTuple):
    """Where a page embeds an image."""

    page: int
    line: int


@dataclass(frozen=True)
class Sketches:
    """The sign bits of a pack's vectors. Those of `documents[i]` are the columns from `starts[i]` on."""

    documents: NDArray[np.int64]
    starts: NDArray[np.int64]
    bits: NDArray[np.uint64]


@dataclass(frozen=True)
class _ShelvedPack:
    generation: int
    documents: dict[int, Document]
    by_path: dict[str, int]
    showings: dict[int, list[Showing]]
    sketches: Sketches | None


@dataclass(frozen=True)
class Selection:
    """The pages that one search may find, and the images that they show."""

    documents: dict[int, Document]
    by_path: dict[str, dict[str, int]]
    """By pack, then path. It may name documents that the filters leave out."""
    showings: dict[int, list[Showing]]
    sketches: list[Sketches]
    behind: bool


class Shelf:
    def __init__(self, index: IndexDatabase) -> None:
        self._index = index
        self._packs: dict[str, _ShelvedPack] = {}
        self._last: tuple[object, Selection] | None = None

    def select(self, generations: dict[str, int], filters: Filters) -> Selection:
        """`generations` names the packs to search, each with the index's generation of it."""
        if self._last is None or self._last[0] != (generations, filters):
            for pack_id, generation in generations.items():
                if pack_id not in self._packs or self._packs[pack_id].generation != generation:
                    self._packs[pack_id] = self._read(pack_id, generation)
            self._last = (generations, filters), self._selection(generations, filters)
        return self._last[1]

    def _selection(self, pack_ids: Collection[str], filters: Filters) -> Selection:
        packs = {pack_id: self._packs[pack_id] for pack_id in pack_ids}
        documents: dict[int, Document] = {}
        showings = {}
        for pack in packs.values():
            documents.update(
                (each.id, each)
                for each in pack.documents.values()
                if not each.is_image
                and filters.admits(each.path, each.status, each.applies_to.splitlines(), each.updated_at)
            )
            for image, everywhere in pack.showings.items():
                if admitted := [showing for showing in everywhere if showing.page in documents]:
                    documents[image], showings[image] = pack.documents[image], admitted
        return Selection(
            documents,
            {pack_id: pack.by_path for pack_id, pack in packs.items()},
            showings,
            [pack.sketches for pack in packs.values() if pack.sketches],
            any(each.missing for each in documents.values()),
        )

    def _read(self, pack_id: str, generation: int) -> _ShelvedPack:
        rows = self._index.rows(
            f"SELECT {', '.join(Document._fields)} FROM documents WHERE pack_id = ?", pack_id
        )
        documents = {row[0]: Document(*row) for row in rows}
        by_path = {each.path: each.id for each in documents.values()}
        showings = defaultdict(list)
        for page, target, line in self._index.rows(
            "SELECT document, target, line FROM documents JOIN embeds ON document = id WHERE pack_id = ?",
            pack_id,
        ):
            if target in by_path and documents[by_path[target]].is_image:
                showings[by_path[target]].append(Showing(page, line))
        return _ShelvedPack(generation, documents, by_path, showings, self._sketches(pack_id))

    def _sketches(self, pack_id: str) -> Sketches | None:
        rows = self._index.rows(
            """SELECT id, bits FROM documents JOIN sketches ON document = id
               WHERE pack_id = ? AND length(bits) > 0""",
            pack_id,
        )
        if not rows:
            return None
        width = self._index.value("SELECT vec_length(vector) / 8 FROM vectors LIMIT 1")
        counts = np.array([len(bits) // width for _, bits in rows])
        words = np.frombuffer(b"".join(bits for _, bits in rows), np.uint64).reshape(-1, width // 8)
        return Sketches(np.array([row[0] for row in rows]), np.cumsum(counts) - counts, words.T.copy())
