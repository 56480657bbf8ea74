"""The chunks' vectors: which are missing, in what order to make them, and storing them."""

from collections.abc import Mapping

from app.search.index.database import IndexDatabase
from app.search.model.catalogue import Model

_LACKING = """
    SELECT passages.checksum, passages.text FROM chunks JOIN passages ON passages.id = chunks.passage
    WHERE document = ? AND chunks.passage NOT IN (SELECT passage FROM vectors) ORDER BY place LIMIT ?
"""


def adopt(index: IndexDatabase, model: Model) -> None:
    """The index holds the vectors of one model. A change of model drops them, and keeps the keywords."""
    if holds(index, model):
        return
    with index.writing():
        if not holds(index, model):
            index.rows("DELETE FROM about; INSERT INTO about VALUES (?)", model.key)
            index.rows(
                """DELETE FROM vectors; DELETE FROM sketches; UPDATE packs SET generation = random();
                   UPDATE documents
                   SET has_rough = 0, missing = (SELECT count(*) FROM chunks WHERE document = documents.id)"""
            )


def holds(index: IndexDatabase, model: Model) -> bool:
    return bool(index.value("SELECT model = ? FROM about", model.key))


def missing(index: IndexDatabase) -> int:
    return int(index.value("SELECT total(missing) FROM documents WHERE missing > 0"))


def next_passages(index: IndexDatabase, count: int, first_pack: str | None) -> dict[bytes, str]:
    """Texts to embed, by checksum: one for each page that has none, then the rest; `first_pack` leads."""
    behind = index.rows(
        """SELECT id, has_rough FROM documents WHERE missing > 0
           ORDER BY has_rough, pack_id IS NOT ?, id LIMIT ?""",
        first_pack,
        count,
    )
    found: dict[bytes, str] = {}
    for document, has_rough in behind:
        if len(found) == count or has_rough != behind[0][1]:
            break
        found.update(index.rows(_LACKING, document, count - len(found) if has_rough else 1))
    return found


def store(index: IndexDatabase, model: Model, made: Mapping[bytes, bytes]) -> int:
    """Keep float32 vectors under their texts' checksums. Returns how many the index lacked."""
    with index.writing():
        if not holds(index, model):
            return 0
        added = [
            passage
            for checksum, vector in made.items()
            for (passage,) in index.rows(
                """INSERT OR IGNORE INTO vectors SELECT id, ? FROM passages WHERE checksum = ?
                   RETURNING passage""",
                vector,
                checksum,
            )
        ]
        for (document,) in index.rows(
            "SELECT DISTINCT document FROM chunks WHERE passage IN (SELECT value FROM json_each(?))",
            str(added),
        ):
            summarise(index, document)
    return len(added)


def summarise(index: IndexDatabase, document: int) -> None:
    """Bring a document's sketch and counts level with its vectors."""
    found = index.rows(
        "SELECT vec_quantize_binary(vector) FROM chunks JOIN vectors USING (passage) WHERE document = ?",
        document,
    )
    index.rows("REPLACE INTO sketches VALUES (?, ?)", document, b"".join(bits for (bits,) in found))
    index.rows(
        """UPDATE documents SET
               missing = (SELECT count(*) FROM chunks WHERE document = ?1) - ?2,
               has_rough = EXISTS (
                   SELECT 1 FROM chunks JOIN vectors USING (passage) WHERE document = ?1 AND place = 0
               )
           WHERE id = ?1""",
        document,
        len(found),
    )
    index.rows(
        "UPDATE packs SET generation = random() WHERE id = (SELECT pack_id FROM documents WHERE id = ?)",
        document,
    )


def drop_unused(index: IndexDatabase, keep: int) -> None:
    """Forget the passages that no page has any more, but for the newest `keep` that have a vector."""
    index.rows(
        """WITH unused AS MATERIALIZED (SELECT id FROM passages WHERE id NOT IN (SELECT passage FROM chunks))
           DELETE FROM passages WHERE id IN unused
           AND id NOT IN (SELECT id FROM unused JOIN vectors ON passage = id ORDER BY id DESC LIMIT ?)""",
        keep,
    )
