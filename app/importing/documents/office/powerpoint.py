"""Reads a presentation: a section for each slide, with the speaker's notes as a quotation."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from app.importing.documents.blocks import Block, Heading, Quote, Span, text_of
from app.importing.documents.collector import Collector
from app.importing.documents.losses import Loss
from app.importing.documents.office.drawing import Drawings
from app.importing.documents.office.package import Part, all_text, attribute, is_true, main_part


def read(data: bytes, collector: Collector) -> list[Block]:
    deck = main_part(data, "presentation")
    blocks: list[Block] = []
    for number, entry in enumerate(deck.xml.iterfind("sldIdLst/sldId"), 1):
        slide = deck.part(entry.get("r:id"))
        if slide is None:
            raise LookupError(f"slide {number}")
        blocks += _slide(slide, number, collector)
    return blocks


def _slide(slide: Part, number: int, collector: Collector) -> Iterator[Block]:
    drawings = Drawings(slide, collector)
    shapes = slide.xml.findall("cSld/spTree/*")
    titles = [shape for shape in shapes if _role(shape) in ("title", "ctrTitle")]
    title = " ".join(text_of(drawings.spans(line)) for shape in titles for line in shape.iter("p")).strip()
    heading = f"{number}. {title}" if title else str(number)
    yield Heading(2, [Span(heading)])
    if not is_true(slide.xml.get("show", "1")):
        collector.lose(Loss.HIDING, heading)
    for shape in shapes:
        if _role(shape) in ("ftr", "hdr", "dt", "sldNum"):
            collector.lose(Loss.MARGIN, all_text(shape))
        elif shape not in titles:
            yield from drawings.blocks(shape)
    for notes in slide.parts("notesSlide"):
        for shape in notes.xml.iter("sp"):
            if _role(shape) in ("body", "") and (body := shape.find("txBody")) is not None:
                yield Quote(Drawings(notes, collector).text(body))
    for comment in slide.find_all("comments", "cm"):
        collector.lose(Loss.COMMENT, comment.findtext("text") or all_text(comment))


def _role(shape: Element) -> str:
    return attribute(shape, "nvSpPr/nvPr/ph", "type")
