"""Keeping the index's pages, keywords and chunks level with the library. It needs no model, and is quick."""

import hashlib
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import NamedTuple

from app.core import front_matter, paths
from app.core.content import Lines
from app.core.messages import Code, Refusal
from app.core.references import Kind, Targets, scan
from app.search import tokens
from app.search.chunks import Outline, outline, text_outline
from app.search.index import vectors
from app.search.index.database import IndexDatabase
from app.search.pointers import pointers
from app.storage.access import Pack
from app.storage.library import Library

_CHINESE_SHARE = 0.03  # of a page's characters; commands and names make up much of a Chinese runbook
_MOST_LABELS = 2000


class Entry(NamedTuple):
    """A page or attachment is indexed again when any of this changes."""

    page_id: str
    path: str
    checksum: str
    updated_at: int
    is_image: bool


def stale(index: IndexDatabase, packs: Iterable[Pack]) -> list[Pack]:
    indexed = dict(index.rows("SELECT id, stamp FROM packs"))
    return [pack for pack in packs if indexed.get(pack.id) != _stamp(pack)]


def refresh(index: IndexDatabase, library: Library, pack_id: str) -> None:
    """Index what has changed in a pack. `library` must be the trusted view."""
    # The library is read after the index is locked, so that no older state can overwrite a newer one.
    with index.writing(), library.database.read():
        try:
            pack = library.packs.get(pack_id)
        except Refusal as refusal:
            if refusal.code != Code.NOT_FOUND:
                raise
            index.rows("DELETE FROM packs WHERE id = ?", pack_id)
            return
        if not stale(index, [pack]):
            return
        index.rows(
            """INSERT INTO packs VALUES (?1, ?2, random())
               ON CONFLICT DO UPDATE SET stamp = ?2, generation = random()""",
            pack.id,
            _stamp(pack),
        )
        pages = [
            Entry(p.id, p.path, p.checksum, p.updated_at, p.attachment) for p in library.pages.list(pack.id)
        ]
        targets = Targets(page.path for page in pages)
        for page in _drop_outdated(index, pack.id, pages):
            if page.is_image:
                add_image(index, pack.id, page)
            else:
                _add_page(
                    index, pack.id, page, library.history.content(pack.id, page.checksum).decode(), targets
                )


def drop_deleted_packs(index: IndexDatabase, library: Library) -> None:
    indexed = {pack_id for (pack_id,) in index.rows("SELECT id FROM packs")}
    for pack_id in indexed - {pack.id for pack in library.packs.list()}:
        refresh(index, library, pack_id)


def add_image(index: IndexDatabase, pack_id: str, image: Entry) -> None:
    """An attachment, with its recognised text if that is known yet."""
    text = index.value("SELECT text FROM recognised WHERE checksum = ?", image.checksum) or ""
    _add(index, pack_id, image, text, text_outline(text), front_matter.FrontMatter())


def _stamp(pack: Pack) -> str:
    """With the time, since a library restored from a backup counts the same stamps again."""
    return f"{pack.stamp}@{pack.updated_at}"


def _drop_outdated(index: IndexDatabase, pack_id: str, pages: list[Entry]) -> list[Entry]:
    """Returns the pages that the index then lacks."""
    rows = index.rows(f"SELECT id, {', '.join(Entry._fields)} FROM documents WHERE pack_id = ?", pack_id)
    known = {Entry(*entry): document for document, *entry in rows}
    for entry in known.keys() - pages:
        index.rows("DELETE FROM documents WHERE id = ?", known[entry])
    return [page for page in pages if page not in known]


def _add_page(index: IndexDatabase, pack_id: str, page: Entry, text: str, targets: Targets) -> None:
    mentions = scan(text, page.path, targets)
    cut = outline(page.path, text, mentions)
    header = front_matter.read(text if paths.is_markdown(page.path) else "")
    document = _add(index, pack_id, page, text, cut, header)

    names = [(page.path, cut.title), (page.path, PurePosixPath(page.path).stem)]
    labels = {
        (target, " ".join(tokens.terms(words))): None
        for target, words in (*names, *pointers(page.path, text, mentions))
    }
    for target, body in list(labels)[:_MOST_LABELS]:
        label = index.value("INSERT INTO labels VALUES (NULL, ?, ?) RETURNING id", document, target)
        index.rows("INSERT INTO label_words (rowid, body) VALUES (?, ?)", label, body)
    if images := [mention for mention in mentions if mention.kind is Kind.IMAGE]:
        lines = Lines(text)
        index.connection.executemany(
            "INSERT OR IGNORE INTO embeds VALUES (?, ?, ?)",
            [(document, image.target, lines.position(image.start)[0]) for image in images],
        )


def _add(
    index: IndexDatabase, pack_id: str, page: Entry, text: str, cut: Outline, header: front_matter.FrontMatter
) -> int:
    document: int = index.value(
        """INSERT INTO documents
           (pack_id, page_id, path, checksum, updated_at, is_image, title, status, applies_to, language)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
        pack_id,
        *page,
        *(cut.title, header.status, "\n".join(header.applies_to), _language(page.path, text)),
    )
    index.rows("INSERT INTO contents VALUES (?, ?)", document, text)
    name = "" if page.is_image else page.path
    body = tokens.terms(f"{name}\n{cut.words}")
    index.rows(
        f"INSERT INTO {'image' if page.is_image else 'page'}_words (rowid, body, spellings) VALUES (?, ?, ?)",
        document,
        " ".join(body),
        " ".join(tokens.spellings(f"{name}\n{text}").difference(body)),
    )
    keys = [hashlib.sha256(chunk.text.encode()).digest() for chunk in cut.chunks]
    index.connection.executemany(
        "INSERT OR IGNORE INTO passages VALUES (NULL, ?, ?)",
        [(key, chunk.text) for key, chunk in zip(keys, cut.chunks, strict=True)],
    )
    index.connection.executemany(
        "INSERT INTO chunks VALUES (?, ?, (SELECT id FROM passages WHERE checksum = ?), ?, ?, ?, ?)",
        [
            (document, place, key, chunk.is_heading, chunk.start, chunk.end, chunk.heading)
            for place, (key, chunk) in enumerate(zip(keys, cut.chunks, strict=True))
        ],
    )
    vectors.summarise(index, document)
    return document


def _language(path: str, text: str) -> str:
    """Chinese, other prose, or none for a config or script."""
    if tokens.han_count(text) > _CHINESE_SHARE * len(text):
        return tokens.CHINESE
    return tokens.SPACED if paths.is_markdown(path) or paths.extension(path) == "txt" else ""
