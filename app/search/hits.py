"""Turning a ranked page into the hit that a caller sees."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.core import paths, secrets
from app.core.content import Lines
from app.core.references import Targets, scan
from app.search.chunks import outline
from app.search.index.database import IndexDatabase
from app.search.meaning import Likeness
from app.search.ranking import Ranked
from app.search.results import Hit, ImageMatch, Mask
from app.search.shelf import Document, Selection
from app.search.snippets import Excerpter, Place, Reading
from app.storage.access import Pack
from app.storage.library import Library
from app.storage.secrets import HarmlessMarks

_MOST_REMEMBERED_CHARACTERS = 4_000_000


class Reader:
    """Gives pages with their likely secrets masked. Each key that is typed finds much the same ones."""

    def __init__(self, index: IndexDatabase, library: Library) -> None:
        self._index = index
        self._marks = HarmlessMarks(library.trusted().access)
        self._clean: set[str] = set()
        self._readings: dict[Document, Reading] = {}
        self._characters = 0

    def read(self, document: Document, selection: Selection, mask: Mask | None) -> Reading:
        stored = self._readings.get(document) or self._stored(document)
        text = stored.text
        masked = mask(document.pack_id, document.path, text) if mask else self._masked(document, text)
        if masked == text:
            return stored
        # Masking moves everything and may touch a heading, so the page is cut anew.
        targets = Targets(selection.by_path[document.pack_id])
        cut = outline(document.path, masked, scan(masked, document.path, targets))
        sql = "SELECT text, place FROM chunks JOIN passages ON id = passage WHERE document = ?"
        chunks = dict(self._index.rows(sql, document.id))
        places = (Place(each.start, each.end, each.heading, chunks.get(each.text)) for each in cut.chunks)
        return Reading(masked, places, cut.title, is_markdown=stored.is_markdown)

    def _stored(self, document: Document) -> Reading:
        text = self._index.value("SELECT text FROM contents WHERE document = ?", document.id)
        rows = self._index.rows(
            "SELECT start, end, heading, place FROM chunks WHERE document = ?", document.id
        )
        if self._characters > _MOST_REMEMBERED_CHARACTERS:
            self._readings, self._characters = {}, 0
        self._characters += len(text)
        reading = Reading(
            text, map(Place._make, rows), document.title, is_markdown=paths.is_markdown(document.path)
        )
        return self._readings.setdefault(document, reading)

    def _masked(self, document: Document, text: str) -> str:
        if document.checksum in self._clean:
            return text
        if secrets.find(text):
            return secrets.mask(text, self._marks.of(document.pack_id))
        self._clean.add(document.checksum)
        return text


@dataclass(frozen=True)
class HitMaker:
    reader: Reader
    selection: Selection
    packs: Mapping[str, Pack]
    likenesses: Mapping[int, Likeness]
    excerpter: Excerpter
    mask: Mask | None

    def hit(self, ranked: Ranked) -> Hit:
        page, source = self.selection.documents[ranked.page], self.selection.documents[ranked.source]
        reading = self.reader.read(page, self.selection, self.mask)
        image = None
        if source.is_image:
            recognised = self.reader.read(source, self.selection, self.mask).text
            image = ImageMatch(source.path, source.checksum, recognised)
            excerpt = self.excerpter.excerpt(source.id, Reading(recognised), {})
            line = next(each.line for each in self.selection.showings[source.id] if each.page == page.id)
            above = reading.place_above(Lines(reading.text).start(line - 1))
            heading = above.heading if above else ""
        else:
            likeness = self.likenesses.get(page.id)
            excerpt = self.excerpter.excerpt(page.id, reading, likeness.cosines if likeness else {})
            line, heading = excerpt.line, excerpt.heading
        return Hit(
            pack_id=page.pack_id,
            scope=self.packs[page.pack_id].scope,
            page_id=page.page_id,
            path=page.path,
            checksum=page.checksum,
            title=reading.title or paths.name(page.path),
            heading=heading,
            line=line,
            snippet=excerpt.text,
            highlights=excerpt.highlights,
            score=round(ranked.score, 3),
            status=page.status,
            updated_at=page.updated_at,
            image=image,
        )
