"""Reads a Word document, as it stands with its tracked changes accepted."""

import re
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from app.importing.documents.blocks import (
    Block,
    Cell,
    CodeBlock,
    Heading,
    Inline,
    Item,
    Merged,
    Paragraph,
    Picture,
    Quote,
    Span,
    Style,
    Table,
    is_code_font,
    join_code_lines,
    paragraph,
    paragraph_or_code,
    superscript,
    text_of,
)
from app.importing.documents.collector import Collector, check_table_size
from app.importing.documents.losses import Loss
from app.importing.documents.office.drawing import Drawings
from app.importing.documents.office.package import Part, all_text, attribute, is_true, main_part
from app.importing.documents.office.word_styles import Numbering, Styles, inherited, is_named

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_CODE_STYLE = r"\bcode|code\b|preformatted|verbatim|macro|代码"
_NOTE_KINDS = ("footnote", "endnote")
_BODY_TEXT = "9"  # the outline level of what is no heading


def read(data: bytes, collector: Collector) -> list[Block]:
    document = main_part(data, "document")
    styles, numbering = Styles(document), Numbering(document)
    cited: list[tuple[str, str]] = []
    blocks = _Reader(document, styles, numbering, cited, collector).blocks(document.xml)
    notes = {
        (kind, note.get("id")): _Reader(part, styles, numbering, [], collector).blocks(note)
        for kind in _NOTE_KINDS
        for part in document.parts(f"{kind}s")
        for note in part.xml
    }
    for number, note in enumerate(cited, 1):
        blocks += _labelled(f"[{number}] ", notes.get(note, []))
    for comment in document.find_all("comments", "comment"):
        collector.lose(Loss.COMMENT, all_text(comment))
    for margin in [*document.parts("header"), *document.parts("footer")]:
        if text := all_text(margin.xml).strip():
            collector.lose(Loss.MARGIN, text)
    return blocks


def _labelled(label: str, blocks: list[Block]) -> list[Block]:
    match blocks:
        case [Paragraph(content), *rest]:
            return [
                Paragraph([Span(label.strip() if text_of(content)[:1] == " " else label), *content]),
                *rest,
            ]
    return [paragraph(label), *blocks]


class _Reader:
    def __init__(
        self,
        part: Part,
        styles: Styles,
        numbering: Numbering,
        cited_notes: list[tuple[str, str]],
        collector: Collector,
    ) -> None:
        self._part = part
        self._styles = styles
        self._numbering = numbering
        self._cited_notes = cited_notes
        self._collector = collector
        self._drawings = Drawings(part, collector)
        self._fields: list[str] = []  # the instruction of each field that is open

    def blocks(self, container: Element) -> list[Block]:
        blocks: list[Block] = []
        for element in _within(container, "p", "tbl", "altChunk"):
            if element.tag == "p":
                blocks += self._paragraph(element)
            elif element.tag == "tbl":
                rows = [row for row in _within(element, "tr") if row.find("trPr/del") is None]
                blocks.append(Table([self._row(row) for row in rows]))
            else:
                self._collector.lose(Loss.OBJECT)
        return join_code_lines(blocks)

    def _row(self, row: Element) -> list[Cell]:
        skipped = int(attribute(row, "trPr/gridBefore", default="0"))
        cells: list[Cell] = [[]] * skipped
        for cell in _within(row, "tc"):
            width = int(attribute(cell, "tcPr/gridSpan", default="1"))
            check_table_size(1, width)
            if inherited([cell], "tcPr/vMerge") not in ("", "restart"):
                cells += [Merged.UP] * width
            elif inherited([cell], "tcPr/hMerge") not in ("", "restart"):
                cells += [Merged.LEFT] * width
            else:
                cells += [self.blocks(cell), *[Merged.LEFT] * (width - 1)]
        return cells

    def _paragraph(self, element: Element) -> list[Block]:
        lineage = self._styles.lineage(attribute(element, "pPr/pStyle"))
        is_code = bool(is_named(lineage, _CODE_STYLE)) or is_code_font(
            inherited(lineage, "rPr/rFonts", "ascii")
        )
        nodes = list(self._content(element, Style(code=is_code)))
        content = [node for node in nodes if isinstance(node, Inline)]
        anchored = [node for node in nodes if not isinstance(node, Inline)]
        if is_named(lineage, r"^toc \d"):
            self._collector.lose(Loss.CONTENTS)
            return []
        if not content and element.find("pPr/rPr/del") is not None:
            return anchored
        return [self._shaped(content, [element, *lineage]), *anchored]

    def _shaped(self, content: list[Inline], lineage: list[Element]) -> Block:
        named_level = is_named(lineage, r"^(?:heading|标题) ?(\d)$")
        outline = inherited(lineage, "pPr/outlineLvl") or (named_level and str(int(named_level[1]) - 1))
        depth = int(inherited(lineage, "pPr/numPr/ilvl") or 0)
        marker = self._numbering.next(inherited(lineage, "pPr/numPr/numId"), depth)
        if outline and outline != _BODY_TEXT:
            label = [Span(f"{marker.label} ")] if marker and text_of(content).strip() else []
            return Heading(int(outline) + 1, [*label, *map(_unbolded, content)])
        if is_named(lineage[1:2], "^title$"):
            return Heading(1, [*map(_unbolded, content)])
        block = paragraph_or_code(content)
        if marker:
            # "List Bullet 2" is a list of its own that only looks nested.
            indented = is_named(lineage, r"^list \w+ (\d)$")
            return Item([block], marker.number, max(depth, int(indented[1]) - 1 if indented else 0))
        return Quote([block]) if is_named(lineage, "quote") and not isinstance(block, CodeBlock) else block

    def _content(self, container: Element, style: Style) -> Iterator[Block | Inline]:
        for element in container:
            match element.tag:
                case "r":
                    yield from self._run(element, style)
                case "hyperlink" if url := self._part.url(element.get("r:id")):
                    anchor = f"#{element.get('anchor')}" if element.get("anchor") else ""
                    yield from self._content(element, replace(style, link=url + anchor))
                case "fldSimple":
                    yield from self._content(element, replace(style, link=_link(element.get("instr", ""))))
                case "del":
                    self._collector.lose(Loss.DELETION, "".join(element.itertext()))
                case "oMath":
                    self._collector.lose(Loss.EQUATION)
                    yield Span(" ".join(all_text(run) for run in element.iter("r")))
                case tag if tag not in ("pPr", "moveFrom"):
                    yield from self._content(element, style)

    def _run(self, run: Element, style: Style) -> Iterator[Block | Inline]:
        lineage = [run, *self._styles.lineage(attribute(run, "rPr/rStyle"))]
        if is_true(inherited(lineage, "rPr/vanish")):
            self._collector.lose(Loss.HIDDEN_TEXT, all_text(run))
            return
        style = Style(
            link=style.link or _link(" ".join(self._fields)),
            strike=is_true(inherited(lineage, "rPr/strike") or inherited(lineage, "rPr/dstrike")),
            bold=is_true(inherited(lineage, "rPr/b")),
            italic=is_true(inherited(lineage, "rPr/i")),
            code=style.code
            or is_code_font(inherited(lineage, "rPr/rFonts", "ascii"))
            or bool(is_named(lineage, _CODE_STYLE)),
        )
        is_raised = inherited(lineage, "rPr/vertAlign") == "superscript"
        for element in run:
            if element.tag in ("drawing", "pict", "object", "AlternateContent"):
                yield from self._drawing(element)
            elif text := self._text(element):
                yield Span(superscript(text) if is_raised else text, style)

    def _text(self, element: Element) -> str:
        match element.tag, element.get("fldCharType"):
            case "t", _:
                return element.text or ""
            case "ruby", _:
                return "".join(map(all_text, element.iterfind("rubyBase")))
            case "footnoteReference" | "endnoteReference", _:
                self._cited_notes.append((element.tag.removesuffix("Reference"), element.attrib["id"]))
                return f"[{len(self._cited_notes)}]"
            case "sym", _:
                self._collector.lose(Loss.SYMBOL)
            case "fldChar", "begin":
                self._fields.append("")
            case "fldChar", "end" if self._fields:
                self._fields.pop()
            case "instrText", _ if self._fields:
                self._fields[-1] += element.text or ""
        return _CHARACTERS.get(element.tag, "")

    def _drawing(self, drawing: Element) -> Iterator[Block | Inline]:
        boxes = list(_within(drawing, "txbxContent"))
        boxed = [block for box in boxes for block in self.blocks(box)]
        for box in boxes:
            box.clear()  # or the pictures in it would be read again below
        description = attribute(drawing, ".//docPr", "descr")
        drawn = list(self._drawings.blocks(drawing))
        for block in drawn:
            match block:
                case Paragraph([Picture() as picture]):
                    yield replace(picture, description=picture.description or description)
                case _:
                    yield block
        if not drawn and not boxed:
            self._collector.lose(Loss.DRAWING)
        yield from boxed


def _within(container: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags, through wrappers such as content controls."""
    for element in container:
        if element.tag in tags:
            yield element
        else:
            yield from _within(element, *tags)


def _link(instruction: str) -> str:
    found = re.search(r'HYPERLINK\s+"([^"]+)"', instruction)
    return found[1] if found else ""


def _unbolded(part: Inline) -> Inline:
    return replace(part, style=replace(part.style, bold=False)) if isinstance(part, Span) else part
