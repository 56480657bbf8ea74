"""Search, as agents get it: candidates from enabled packs, with secrets masked."""

import threading
from collections.abc import Collection
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from app.storage.library import Library

if TYPE_CHECKING:
    from app.search.searcher import Searcher


@dataclass(frozen=True)
class Question:
    query: str
    limit: int = 8
    scope: str | None = None
    folder: str = ""
    file_types: Collection[str] = ()
    statuses: Collection[str] = ()
    applies_to: str = ""
    updated_since: int = 0


@dataclass(frozen=True)
class Candidate:
    page: str
    title: str
    heading: str
    """The one above the snippet."""
    line: int
    snippet: str
    status: str
    updated_at: int
    image: str | None
    """The picture in whose text the match was found."""


@dataclass(frozen=True)
class Candidates:
    """Best first, one a page."""

    found: list[Candidate]
    weak: bool
    """Nothing matches well: these are merely the closest."""
    keywords_only: bool
    """Some or all of the pages were not compared by meaning."""


class Engine(AbstractContextManager["Engine"]):
    """The searcher that conversations share. It is made on first use, so that nothing else waits for it."""

    def __init__(self, library: Library, searcher: "Searcher | None" = None) -> None:
        self._library = library.trusted()
        self._searcher = searcher
        self._making = threading.Lock()

    def __exit__(self, *_exception: object) -> None:
        if self._searcher:
            self._searcher.close()

    def searcher(self) -> "Searcher":
        with self._making:
            if self._searcher is None:
                from app.search.searcher import Searcher

                self._searcher = Searcher(self._library)
            return self._searcher
