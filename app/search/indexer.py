"""Indexing, in small steps that any process can take up where another left off."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from typing import TYPE_CHECKING

from filelock import FileLock

from app.core.messages import Refusal
from app.search.index import documents, images, vectors
from app.search.index.database import IndexDatabase
from app.search.preferences import Preferences
from app.search.progress import Progress, Report, Stage, Summary
from app.storage.library import Library

if TYPE_CHECKING:
    from app.search.model.embedder import Embedder

_PASSAGES_A_THREAD = 32  # in one step: about half a second, after which the step's work is safe on disk
_STEP_SECONDS = 0.5
_MOST_THREADS = 8
_SPARE_PASSAGES = 10_000  # vectors kept for text that is gone, so that an undo or a restore embeds nothing


class Indexer(AbstractContextManager["Indexer"]):
    def __init__(
        self, library: Library, report: Report = lambda progress: None, *, spare_cores: int = 0
    ) -> None:
        self.first_pack: str | None = None
        self.embedded = 0
        self.trouble: Refusal | None = None
        """Why there is no model. All else is indexed meanwhile."""
        self._library = library.trusted()
        self._report = report
        self._index = IndexDatabase(library.home)
        self._threads = max(min((os.cpu_count() or 1) - spare_cores, _MOST_THREADS), 1)
        self._pool = ThreadPoolExecutor(self._threads)
        self._embedder: Embedder | None = None
        self._most: dict[Stage, int] = {}
        self._one_at_a_time = FileLock(library.home / "indexing.lock")

    def __exit__(self, *_exception: object) -> None:
        self._pool.shutdown(cancel_futures=True)
        self._index.close()

    def run(self) -> Summary:
        """Index everything, fetching the model if need be. If that fails, all else is indexed first."""
        while self.step():
            pass
        summary = self.finish()
        if self.trouble:
            raise self.trouble
        return summary

    def step(self) -> bool:
        """Do a little of what is most urgent. False when nothing was left."""

        def work() -> bool:
            if self._keywords():
                return True
            with self._one_at_a_time:  # so that two indexers do not both embed the same text
                return self._vectors() or self._image()

        return self._index.use(work)

    def finish(self) -> Summary:
        """Tidy up, and say what the index holds."""

        def work() -> Summary:
            documents.drop_deleted_packs(self._index, self._library)
            vectors.drop_unused(self._index, _SPARE_PASSAGES)
            chunks = self._index.value("SELECT count(*) FROM chunks")
            return Summary(
                chunks, self.embedded, images.read_count(self._index), images.unreadable(self._index)
            )

        self._most.clear()
        return self._index.use(work)

    def _keywords(self) -> bool:
        stale = documents.stale(self._index, self._library.packs.list())
        started = time.monotonic()
        for done, pack in enumerate(sorted(stale, key=lambda pack: pack.id != self.first_pack)):
            self._announce(Stage.KEYWORDS, len(stale) - done)
            documents.refresh(self._index, self._library, pack.id)
            if time.monotonic() > started + _STEP_SECONDS:
                break
        return bool(stale)

    def _vectors(self) -> bool:
        preferences = Preferences.of(self._library)
        model = preferences.model
        vectors.adopt(self._index, model)
        documents.drop_deleted_packs(self._index, self._library)
        texts = vectors.next_passages(self._index, _PASSAGES_A_THREAD * self._threads, self.first_pack)
        if self.trouble or (model.installed and not texts):
            return False
        if model.installed:
            self._announce(Stage.VECTORS, vectors.missing(self._index))
        if self._embedder is None or self._embedder.model != model or not model.installed:
            try:
                self._embedder = self._load(preferences)
            except Refusal as refusal:
                self.trouble = refusal
            return True
        longest_first = sorted(texts, key=lambda key: -len(texts[key]))  # so that the threads end together
        made = self._pool.map(self._embedder.embed, map(texts.__getitem__, longest_first))
        vectors.store(
            self._index,
            model,
            {key: vector.tobytes() for key, vector in zip(longest_first, made, strict=True)},
        )
        self.embedded += len(texts)
        return True

    def _load(self, preferences: Preferences) -> "Embedder":
        """The model, downloaded first if it is missing or damaged."""
        model = preferences.model

        def report(received: int) -> None:
            self._report(Progress(Stage.DOWNLOAD, received, max(model.download_bytes, received)))

        if not (was_installed := model.installed):
            report(0)  # before the slow imports
        from app.search.model.embedder import Embedder

        if was_installed:
            with suppress(Refusal):
                return Embedder(model)
        from app.search.model.install import download

        download(model, preferences.mirror, report, again=was_installed)
        return Embedder(model)

    def _image(self) -> bool:
        unread = images.unread(self._index, self.first_pack)
        if not unread:
            return False
        self._announce(Stage.IMAGES, len(unread))
        pack_id, _path, checksum = unread[0]
        with self._library.database.read():
            if documents.stale(self._index, self._library.packs.list()):
                return True  # The image may have gone.
            content = self._library.history.content(pack_id, checksum)
        images.store(self._index, checksum, *images.read(content))
        return True

    def _announce(self, stage: Stage, left: int) -> None:
        total = self._most[stage] = max(self._most.get(stage, 0), left)
        self._report(Progress(stage, total - left, total))
