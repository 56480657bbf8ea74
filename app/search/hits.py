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
from app.search.snippets import Excerpter, Place
from app.storage.access import Pack
from app.storage.library import Library
from app.storage.secrets import HarmlessMarks


class Masker:
    """Keeps likely secrets out of every hit. Few pages hold one, and each is scanned once to find out."""

    def __init__(self, library: Library) -> None:
        self._marks = HarmlessMarks(library.trusted().access)
        self._clean: set[str] = set()

    def without_secrets(self, document: Document, text: str) -> str:
        if document.checksum in self._clean:
            return text
        if secrets.find(text):
            return secrets.mask(text, self._marks.of(document.pack_id))
        self._clean.add(document.checksum)
        return text


@dataclass(frozen=True)
class HitMaker:
    index: IndexDatabase
    selection: Selection
    packs: Mapping[str, Pack]
    likenesses: Mapping[int, Likeness]
    excerpter: Excerpter
    masker: Masker
    mask: Mask | None

    def hit(self, ranked: Ranked) -> Hit:
        page, source = self.selection.documents[ranked.page], self.selection.documents[ranked.source]
        title, text, places = self._visible(page)
        image = None
        if source.is_image:
            _, recognised, _ = self._visible(source)
            image = ImageMatch(source.path, source.checksum, recognised)
            excerpt = self.excerpter.excerpt(recognised, [])
            line = next(each.line for each in self.selection.showings[source.id] if each.page == page.id)
            heading = _heading_above(line, text, places)
        else:
            excerpt = self.excerpter.excerpt(
                text, places, title=title, is_markdown=paths.is_markdown(page.path)
            )
            line, heading = excerpt.line, excerpt.heading
        return Hit(
            pack_id=page.pack_id,
            scope=self.packs[page.pack_id].scope,
            page_id=page.page_id,
            path=page.path,
            checksum=page.checksum,
            title=title or paths.name(page.path),
            heading=heading,
            line=line,
            snippet=excerpt.text,
            highlights=excerpt.highlights,
            score=round(ranked.score, 3),
            status=page.status,
            updated_at=page.updated_at,
            image=image,
        )

    def _visible(self, document: Document) -> tuple[str, str, list[Place]]:
        """A document's title, text and chunks, as the caller may see them."""
        text: str = self.index.value("SELECT text FROM contents WHERE document = ?", document.id)
        likeness = self.likenesses.get(document.id)
        cosines = (
            dict(zip(likeness.places.tolist(), likeness.cosines.tolist(), strict=True)) if likeness else {}
        )
        if self.mask:
            masked = self.mask(document.pack_id, document.path, text)
        else:
            masked = self.masker.without_secrets(document, text)
        if masked == text:
            rows = self.index.rows(
                "SELECT place, start, end, heading FROM chunks WHERE document = ?", document.id
            )
            return (
                document.title,
                text,
                [Place(start, end, heading, cosines.get(place, 0.0)) for place, start, end, heading in rows],
            )
        # Masking moves everything and may touch a heading, so the page is cut anew.
        targets = Targets(self.selection.by_path[document.pack_id])
        cut = outline(document.path, masked, scan(masked, document.path, targets))
        rows = self.index.rows(
            "SELECT place, text FROM chunks JOIN passages ON id = passage WHERE document = ?", document.id
        )
        by_text = {passage: cosines.get(place, 0.0) for place, passage in rows}
        return (
            cut.title,
            masked,
            [Place(each.start, each.end, each.heading, by_text.get(each.text, 0.0)) for each in cut.chunks],
        )


def _heading_above(line: int, text: str, places: list[Place]) -> str:
    offset = Lines(text).start(line - 1)
    above = [place for place in places if place.start <= offset]
    return max(above, key=lambda place: place.start).heading if above else ""
