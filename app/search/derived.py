"""What the index has derived from a pack, for those who carry it elsewhere or must be rid of it.

Vectors go under the model's key and the SHA-256 of the exact text embedded, and recognised text under the
SHA-256 of the image, so both mean the same on every computer.
"""

from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractContextManager, closing
from typing import TypeVar

import numpy as np

from app.core.messages import Code, Refusal, msg
from app.search.index import documents, images, vectors
from app.search.index.database import IndexDatabase
from app.search.preferences import Preferences
from app.storage.library import Library

Result = TypeVar("Result")

_CHUNKS_OF_PACK = """
    FROM documents JOIN chunks ON document = documents.id JOIN passages ON passages.id = chunks.passage
    LEFT JOIN vectors ON vectors.passage = passages.id WHERE pack_id = ?
"""


class Derived(AbstractContextManager["Derived"]):
    """It checks no rights. Each call first brings the pack's keywords up to date."""

    def __init__(self, library: Library) -> None:
        self._library = library.trusted()
        self._index = IndexDatabase(library.home)
        self.model = Preferences.of(library).model

    def __exit__(self, *_exception: object) -> None:
        self._index.close()

    def passages(self, pack_id: str) -> dict[str, dict[str, bool]]:
        """By path, the checksum of each text that is embedded, and whether its vector is here."""
        found: dict[str, dict[str, bool]] = {}
        sql = f"SELECT path, passages.checksum, vectors.passage NOT NULL {_CHUNKS_OF_PACK}"
        for path, checksum, is_here in self._of(pack_id, lambda: self._index.rows(sql, pack_id)):
            found.setdefault(path, {})[checksum.hex()] = bool(is_here)
        return found

    def vectors(self, pack_id: str, checksums: Collection[str]) -> dict[str, bytes]:
        """Those of these vectors that are here, as float32."""
        wanted = set(checksums)
        sql = f"SELECT passages.checksum, vector {_CHUNKS_OF_PACK} AND vector NOT NULL"
        rows = self._of(pack_id, lambda: self._index.rows(sql, pack_id))
        return {checksum.hex(): vector for checksum, vector in rows if checksum.hex() in wanted}

    def add_vectors(self, pack_id: str, made: Mapping[str, bytes]) -> int:
        """Take the sound ones among the vectors that the pack lacks. Returns how many that was."""
        lacking = {
            key for page in self.passages(pack_id).values() for key, is_here in page.items() if not is_here
        }
        sound = {bytes.fromhex(key): made[key] for key in lacking & made.keys() if self._is_unit(made[key])}
        return self._of(pack_id, lambda: vectors.store(self._index, self.model, sound))

    def recognised(self, pack_id: str) -> dict[str, str]:
        """The text of each image that has been read, by its path."""
        sql = """SELECT path, text FROM documents JOIN recognised USING (checksum)
                 WHERE pack_id = ? AND is_image AND problem IS NULL"""
        return dict(self._of(pack_id, lambda: self._index.rows(sql, pack_id)))

    def add_recognised(self, pack_id: str, texts: Mapping[str, str]) -> int:
        """Take the text, by image checksum, of the pack's images that have not been read here."""

        def work() -> int:
            sql = """SELECT DISTINCT checksum FROM documents
                     WHERE pack_id = ? AND is_image
                     AND checksum NOT IN (SELECT checksum FROM recognised)"""
            taken = [checksum for (checksum,) in self._index.rows(sql, pack_id) if checksum in texts]
            for checksum in taken:
                images.store(self._index, checksum, texts[checksum])
            return len(taken)

        return self._of(pack_id, work)

    def _is_unit(self, vector: bytes) -> bool:
        if len(vector) != 4 * self.model.dimensions:
            return False
        return bool(abs(np.linalg.norm(np.frombuffer(vector, np.float32).astype(float)) - 1) < 0.02)

    def _of(self, pack_id: str, work: Callable[[], Result]) -> Result:
        def fresh() -> Result:
            vectors.adopt(self._index, self.model)
            documents.refresh(self._index, self._library, pack_id)
            return work()

        return self._index.use(fresh)


def forget_old_text(library: Library) -> None:
    """After a purge: leave no trace in the index's files of anything that the packs no longer hold."""
    index = IndexDatabase(library.home)
    trusted = library.trusted()

    def work() -> None:
        for (pack_id,) in index.rows("SELECT id FROM packs"):
            documents.refresh(index, trusted, pack_id)
        with index.writing():
            vectors.drop_unused(index, keep=0)
            images.drop_unused(index)
            # A deleted term stays in FTS5's segments until they are merged; secure_delete then zeroes them.
            for table in ("page_words", "image_words", "label_words"):
                index.rows(f"INSERT INTO {table} ({table}) VALUES ('optimize')")
        index.rows("VACUUM")
        if index.value("PRAGMA wal_checkpoint(TRUNCATE)"):
            message = msg("Another program is reading {file}. Close it and try again.", file=index.file)
            raise Refusal(Code.FAILED, message)

    if index.file.exists():
        with closing(index):
            index.use(work)
