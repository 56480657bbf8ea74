"""What Word, Excel and PowerPoint share: shapes with text, pictures, tables, charts and diagrams."""

from collections import Counter
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from app.importing.documents.blocks import (
    Block,
    Cell,
    Inline,
    Item,
    Merged,
    Paragraph,
    Span,
    Style,
    Table,
    is_code_font,
    join_code_lines,
    paragraph,
    paragraph_or_code,
    superscript,
)
from app.importing.documents.collector import Collector
from app.importing.documents.losses import Loss
from app.importing.documents.office.number_formats import display_number
from app.importing.documents.office.package import Part, all_text, attribute, is_true

_OBJECTS = {
    "oleObj": Loss.OBJECT,
    "OLEObject": Loss.OBJECT,
    "videoFile": Loss.MEDIA,
    "audioFile": Loss.MEDIA,
    "cxnSp": Loss.CONNECTOR,
    "contentPart": Loss.DRAWING,
    "oMath": Loss.EQUATION,
}


class Drawings:
    """Reads the drawings of one part."""

    def __init__(self, part: Part, collector: Collector) -> None:
        self._part = part
        self._collector = collector

    def blocks(self, element: Element) -> Iterator[Block]:
        match element.tag:
            case "sp" if (body := element.find("txBody")) is not None:
                yield from self._pictures(element.findall("spPr/blipFill/blip"), element)
                placeholder = element.find("nvSpPr/nvPr/ph")
                bulleted = placeholder is not None and placeholder.get("type", "body") in ("body", "obj")
                yield from self.text(body, bulleted)
            case "pic" | "blipFill" | "imagedata":
                self._count_objects(element)
                yield from self._pictures([*element.iter("blip"), *element.iter("imagedata")], element)
            case "tbl":
                yield Table(
                    [[self._cell(cell) for cell in row.findall("tc")] for row in element.findall("tr")]
                )
            case "chart" if chart := self._part.part(element.get("r:id")):
                self._collector.lose(Loss.CHART)
                yield from _chart(chart.xml)
            case "relIds" if diagram := self._part.part(element.get("r:dm")):
                self._collector.lose(Loss.DIAGRAM)
                yield from (Item([paragraph(_words(point))]) for point in diagram.xml.iterfind("ptLst/pt/t"))
            case tag if tag in _OBJECTS:
                self._collector.lose(_OBJECTS[tag])
            case _:
                for child in element:
                    yield from self.blocks(child)

    def text(self, body: Element, bulleted: bool = False) -> list[Block]:
        self._count_objects(body)
        blocks: list[Block] = []
        counts: Counter[int] = Counter()
        for line in body.iterfind("p"):
            block = paragraph_or_code(self.spans(line))
            depth = int(attribute(line, "pPr", "lvl", "0"))
            numbering = line.find("pPr/buAutoNum")
            if block != Paragraph([]):
                counts = Counter({level: count for level, count in counts.items() if level <= depth})
                counts[depth] = 0 if numbering is None else counts[depth] + 1
            if numbering is not None:
                blocks.append(Item([block], int(numbering.get("startAt", "1")) + counts[depth] - 1, depth))
            elif line.find("pPr/buChar") is not None or (
                bulleted and isinstance(block, Paragraph) and line.find("pPr/buNone") is None
            ):
                blocks.append(Item([block], depth=depth))
            else:
                blocks.append(block)
        return join_code_lines(blocks)

    def spans(self, line: Element) -> list[Inline]:
        spans: list[Inline] = []
        for run in line:
            text = "\n" if run.tag == "br" else all_text(run)
            style = Style(
                link=self._part.url(attribute(run, "rPr/hlinkClick", "r:id")),
                strike=attribute(run, "rPr", "strike", "noStrike") != "noStrike",
                bold=is_true(attribute(run, "rPr", "b")),
                italic=is_true(attribute(run, "rPr", "i")),
                code=is_code_font(attribute(run, "rPr/latin", "typeface")),
            )
            is_raised = attribute(run, "rPr", "baseline", "0")[0] not in "0-"
            if text:
                spans.append(Span(superscript(text) if is_raised else text, style))
        return spans

    def _cell(self, cell: Element) -> Cell:
        if is_true(cell.get("vMerge")):
            return Merged.UP
        if is_true(cell.get("hMerge")):
            return Merged.LEFT
        return [block for body in cell.iterfind("txBody") for block in self.text(body)]

    def _pictures(self, references: list[Element], shape: Element) -> Iterator[Block]:
        description = attribute(shape, ".//cNvPr", "descr")
        for reference in references:
            relation = reference.get("r:embed") or reference.get("r:id") or reference.get("r:link")
            if picture := self._part.part(relation):
                yield Paragraph(self._collector.picture(picture.read(), description))
            elif relation:
                self._collector.lose(Loss.MISSING_PICTURE, self._part.url(relation))

    def _count_objects(self, element: Element) -> None:
        for each in element.iter():
            if each.tag in _OBJECTS:
                self._collector.lose(_OBJECTS[each.tag])


def _words(body: Element) -> str:
    return " ".join(map(all_text, body.iter("p")))


def _chart(chart: Element) -> Iterator[Block]:
    """The chart's title, and the values that it plots as a table."""
    yield from (paragraph(_words(title)) for title in chart.iterfind("chart/title"))
    series = list(chart.iter("ser"))
    if not series:
        return
    labels = _points(series[0], "cat") or _points(series[0], "xVal")
    columns = [labels, *(_points(each, "val") or _points(each, "yVal") for each in series)]
    rows = [["", *(each.findtext("tx//v", "") for each in series)]]
    rows += [[column.get(index, "") for column in columns] for index in sorted(set().union(*columns))]
    yield Table([[[paragraph(text)] for text in row] for row in rows])


def _points(series: Element, axis: str) -> dict[int, str]:
    code = series.findtext(f"{axis}//formatCode")
    points: dict[int, str] = {}
    for point in series.iterfind(f"{axis}//pt"):
        value = point.findtext("v", "")
        points.setdefault(int(point.attrib["idx"]), display_number(value, code) if code else value)
    return points
