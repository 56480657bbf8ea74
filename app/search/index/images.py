"""The text recognised in images: which images still need reading, and storing what was read."""

import json
from dataclasses import asdict

from app.core.messages import Message, Refusal
from app.search.index import documents
from app.search.index.database import IndexDatabase
from app.search.results import UnreadableImage

# Only an image that some page shows can lead to a hit, so no other is read.
_SHOWN = """
    SELECT DISTINCT image.pack_id, image.path, image.checksum FROM embeds
    CROSS JOIN documents AS page ON page.id = embeds.document
    CROSS JOIN documents AS image
        ON image.pack_id = page.pack_id AND image.path = embeds.target AND image.is_image
"""
_READ = f"({_SHOWN}) JOIN recognised USING (checksum)"


def unread(index: IndexDatabase, first_pack: str | None) -> list[tuple[str, str, str]]:
    """The pack, path and checksum of each image that has not been read."""
    return index.rows(
        f"""SELECT * FROM ({_SHOWN}) WHERE checksum NOT IN (SELECT checksum FROM recognised)
            GROUP BY checksum ORDER BY pack_id IS NOT ?""",
        first_pack,
    )


def read_count(index: IndexDatabase) -> int:
    return int(index.value(f"SELECT count(*) FROM {_READ} WHERE problem IS NULL"))


def unreadable(index: IndexDatabase) -> list[UnreadableImage]:
    rows = index.rows(f"SELECT pack_id, path, problem FROM {_READ} WHERE problem NOT NULL")
    return [UnreadableImage(pack_id, path, Message(**json.loads(problem))) for pack_id, path, problem in rows]


def read(content: bytes) -> tuple[str, Message | None]:
    """An image's text, or none and the reason."""
    from app.search.ocr import recognise

    try:
        return recognise(content), None
    except Refusal as refusal:
        return "", refusal.message


def store(index: IndexDatabase, checksum: str, text: str, problem: Message | None = None) -> None:
    with index.writing():
        index.rows(
            "REPLACE INTO recognised VALUES (?, ?, ?)",
            checksum,
            text,
            problem and json.dumps(asdict(problem)),
        )
        for pack_id, page_id, path, updated_at in index.rows(
            """DELETE FROM documents WHERE is_image AND checksum = ?
               RETURNING pack_id, page_id, path, updated_at""",
            checksum,
        ):
            documents.add_image(index, pack_id, documents.Entry(page_id, path, checksum, updated_at, True))


def drop_unused(index: IndexDatabase) -> None:
    index.rows("DELETE FROM recognised WHERE checksum NOT IN (SELECT checksum FROM documents WHERE is_image)")
