"""Search, for the window, the command line, the server and agents alike."""

import os
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import NamedTuple

from app.core.messages import Refusal
from app.search import ranking
from app.search.hits import HitMaker, Reader
from app.search.index import documents, vectors
from app.search.index.database import IndexDatabase
from app.search.keywords import KeywordIndex
from app.search.meaning import Interpreter, Vector
from app.search.model.catalogue import Model
from app.search.preferences import Preferences
from app.search.query import Query
from app.search.results import Filters, Mask, Results
from app.search.shelf import Shelf
from app.search.snippets import Excerpter
from app.storage.access import Pack
from app.storage.library import Library

_KEYWORD_CANDIDATES = 200
_HEAD_START_SECONDS = 0.0002  # The model takes longest, and needs the interpreter only to get going.


class _Meaning(NamedTuple):
    interpreter: Interpreter
    vector: Future[Vector]


class Searcher(AbstractContextManager["Searcher"]):
    """Keep one for as long as searches come, since it holds the model. Safe to share between threads."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._trusted = library.trusted()
        self._index = IndexDatabase(library.home)
        self._reader = Reader(self._index, library)
        self._shelf = Shelf(self._index)
        self._keywords = KeywordIndex(self._index)
        self._interpreter: Interpreter | None = None
        self._damaged: int | None = None
        self._embedding = ThreadPoolExecutor(os.cpu_count(), "embedding")
        self._loading = threading.Lock()

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._embedding.shutdown()
        self._index.close()

    def model_awaits_loading(self) -> bool:
        return self._awaits_loading(Preferences.of(self._library).model)

    def load_model(self) -> bool:
        """Load the chosen model if it is installed, which takes a second or two. Nothing is downloaded."""
        return self._load(Preferences.of(self._library).model) is not None

    def search(
        self,
        text: str,
        filters: Filters | None = None,
        limit: int = 10,
        *,
        viewer: Library | None = None,
        mask: Mask | None = None,
        wait_for_model: bool = True,
    ) -> Results:
        """One hit a page, best first, as of the library's last commit.

        `viewer` is the library as the asker sees it, if that is not how this searcher was given it.
        Likely secrets are masked in the hits, unless `mask` takes that over.
        Without `wait_for_model`, keywords alone answer until `load_model` has returned.
        """
        query, filters = Query.read(text), filters or Filters()
        if mask:  # Matching the start of a word would let a masked one be guessed letter by letter.
            query = replace(query, unfinished=None)
        early = self._begin(self._interpreter, query)
        with self._library.database.read():
            model = Preferences.of(self._library).model
            packs = {
                pack.id: pack for pack in (viewer or self._library).packs.list() if _admits(filters, pack)
            }
        interpreter = self._load(model) if wait_for_model and packs and query.words else self._loaded(model)
        if not packs or not query.words:
            return Results(weak=True, by_meaning=interpreter is not None)

        meaning = early if early and early.interpreter is interpreter else self._begin(interpreter, query)

        def work() -> Results:
            for pack in documents.stale(self._index, packs.values()):
                documents.refresh(self._index, self._trusted, pack.id)
            with self._index.reading():
                usable = meaning if vectors.holds(self._index, model) else None
                results = self._search(query, packs, filters, limit, usable, mask)
            return results if usable or not interpreter else replace(results, by_meaning=True, behind=True)

        return self._index.use(work)

    def _search(
        self,
        query: Query,
        packs: dict[str, Pack],
        filters: Filters,
        limit: int,
        meaning: _Meaning | None,
        mask: Mask | None,
    ) -> Results:
        generations = dict(self._index.rows("SELECT id, generation FROM packs"))
        selection = self._shelf.select(
            {each: generations[each] for each in packs if each in generations}, filters
        )
        self._keywords.follow(generations)
        keywords = self._keywords.match(query, selection)
        exact = ranking.exact_matches(query, keywords, self._keywords, selection)
        points = ranking.keyword_points(keywords, exact, _KEYWORD_CANDIDATES + limit)

        alike = {}
        if meaning:
            vector = meaning.vector.result()
            alike = meaning.interpreter.compare(self._index, selection, query, vector, points, limit)
        evidence = ranking.Evidence(query, selection, keywords, exact, points, alike)
        ranked, weak = ranking.shortlist(evidence, limit)
        maker = HitMaker(self._reader, selection, packs, alike, Excerpter(query, keywords, exact), mask)
        by_meaning = meaning is not None
        return Results(
            [maker.hit(each) for each in ranked], weak, by_meaning, by_meaning and selection.behind
        )

    def _begin(self, interpreter: Interpreter | None, query: Query) -> _Meaning | None:
        """The query is embedded on another core while the library and the keywords are read."""
        if interpreter is None:
            return None
        vector = self._embedding.submit(interpreter.embed, query.text)
        time.sleep(_HEAD_START_SECONDS)
        return _Meaning(interpreter, vector)

    def _loaded(self, model: Model) -> Interpreter | None:
        interpreter = self._interpreter
        return interpreter if interpreter and interpreter.model == model else None

    def _awaits_loading(self, model: Model) -> bool:
        return not self._loaded(model) and model.installation not in (None, self._damaged)

    def _load(self, model: Model) -> Interpreter | None:
        with self._loading:
            if self._awaits_loading(model):
                from app.search.model.embedder import Embedder

                try:
                    self._interpreter = Interpreter(Embedder(model))
                except Refusal:  # Keywords still answer, and the indexer replaces a damaged model.
                    self._damaged = model.installation
            return self._loaded(model)


def _admits(filters: Filters, pack: Pack) -> bool:
    is_asked_for = filters.pack_ids is None or pack.id in filters.pack_ids
    return pack.can_open and is_asked_for and (pack.enabled or filters.include_disabled)
