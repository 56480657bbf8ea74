"""Reads a workbook: a section for each sheet, with its cells as the spreadsheet shows them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise
from xml.etree.ElementTree import Element

from app.importing.documents.blocks import (
    Block,
    Cell,
    Heading,
    Item,
    Merged,
    Paragraph,
    Span,
    Style,
    Table,
    paragraph,
)
from app.importing.documents.collector import Collector, check_table_size
from app.importing.documents.losses import Loss
from app.importing.documents.office.drawing import Drawings
from app.importing.documents.office.number_formats import BUILT_IN, GENERAL, display_number
from app.importing.documents.office.package import Part, attribute, is_true, main_part

Position = tuple[int, int]


def read(data: bytes, collector: Collector) -> list[Block]:
    book = main_part(data, "workbook")
    cells = _Cells(book, collector)
    blocks: list[Block] = []
    for entry in book.xml.iterfind("sheets/sheet"):
        name = entry.get("name", "")
        blocks.append(Heading(2, [Span(name)]))
        if entry.get("state", "visible") != "visible":
            collector.lose(Loss.HIDING, name)
        sheet = book.part(entry.get("r:id"))
        if sheet is None:
            raise LookupError(name)
        blocks += _titled_table(_grid(sheet, cells.of(sheet)))
        blocks += _notes(sheet)
        for drawing in sheet.parts("drawing"):
            blocks += Drawings(drawing, collector).blocks(drawing.xml)
        for _ in sheet.xml.iter("oleObject"):
            collector.lose(Loss.OBJECT)
    return blocks


class _Cells:
    """Reads cells with the strings and styles that the sheets of a workbook share."""

    def __init__(self, book: Part, collector: Collector) -> None:
        self._collector = collector
        self._strings = [_string(each) for each in book.find_all("sharedStrings", "si")]
        self._date1904 = is_true(attribute(book.xml, "workbookPr", "date1904"))
        self._styles = [style for part in book.parts("styles") for style in _styles(part.xml)]

    def of(self, sheet: Part) -> dict[Position, Span]:
        cells: dict[Position, Span] = {}
        row = 0
        for line in sheet.xml.iterfind("sheetData/row"):
            row, column = int(line.get("r", row + 1)), 0
            for cell in line.iterfind("c"):
                column = _position(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
                index = int(cell.get("s", 0))
                code, style = self._styles[index] if index < len(self._styles) else (GENERAL, Style())
                if (text := self._text(cell, code)).strip():
                    cells[row, column] = Span(text, style)
        for link in sheet.xml.iterfind("hyperlinks/hyperlink"):
            position = _position(link.attrib["ref"].partition(":")[0])
            if span := cells.get(position):
                cells[position] = Span(span.text, replace(span.style, link=sheet.url(link.get("r:id"))))
        return cells

    def _text(self, cell: Element, code: str) -> str:
        stored, kind = cell.findtext("v"), cell.get("t", "n")
        if kind == "inlineStr":
            return "".join(map(_string, cell.iterfind("is")))
        if not stored:
            if kind != "str" and (formula := cell.findtext("f")):
                self._collector.lose(Loss.FORMULA)
                return f"={formula}"
            return ""
        if "vm" in cell.attrib or stored.startswith("=DISPIMG("):  # Excel's and WPS's picture in a cell
            self._collector.lose(Loss.CELL_PICTURE)
            return ""
        match kind:
            case "s":
                return self._strings[int(stored)]
            case "b":
                return "TRUE" if is_true(stored) else "FALSE"
            case "n":
                return display_number(stored, code, date1904=self._date1904)
        return stored


def _styles(sheet: Element) -> Iterator[tuple[str, Style]]:
    """The number format of each cell style, and whether it is struck out."""
    own = {
        int(each.attrib["numFmtId"]): each.attrib["formatCode"] for each in sheet.iterfind("numFmts/numFmt")
    }
    codes = BUILT_IN | own
    struck = {
        str(index)
        for index, font in enumerate(sheet.iterfind("fonts/font"))
        if font.find("strike") is not None and is_true(attribute(font, "strike", default="1"))
    }
    for style in sheet.iterfind("cellXfs/xf"):
        yield codes.get(int(style.get("numFmtId", 0)), GENERAL), Style(strike=style.get("fontId") in struck)


def _string(element: Element) -> str:
    text = "".join(each.text or "" for each in [*element.findall("t"), *element.findall("r/t")])
    return re.sub("_x([0-9A-Fa-f]{4})_", lambda escape: chr(int(escape[1], 16)), text)


def _position(reference: str) -> Position:
    letters = reference.rstrip("0123456789")
    return int(reference[len(letters) :]), _column(letters)


@cache
def _column(letters: str) -> int:
    return _column(letters[:-1]) * 26 + int(letters[-1], 36) - 9 if letters else 0


def _grid(sheet: Part, spans: dict[Position, Span]) -> list[list[Cell]]:
    """The rows and columns that hold something."""
    rows, columns = sorted({row for row, _ in spans}), sorted({column for _, column in spans})
    check_table_size(len(rows), len(columns))
    grid: list[list[Cell]] = [
        [[Paragraph([span])] if (span := spans.get((row, column))) else [] for column in columns]
        for row in rows
    ]
    for merge in sheet.xml.iterfind("mergeCells/mergeCell"):
        first, _, last = merge.attrib["ref"].partition(":")
        (top, left), (bottom, right) = _position(first), _position(last or first)
        if (top, left) not in spans:
            continue
        across = range(bisect_left(columns, left), bisect_right(columns, right))
        for y in range(bisect_left(rows, top), bisect_right(rows, bottom)):
            for x in across[rows[y] == top :]:
                grid[y][x] = Merged.LEFT if rows[y] == top else Merged.UP
    return grid


def _titled_table(grid: list[list[Cell]]) -> Iterator[Block]:
    """Lines above the header, which fill only their first cell, go before the table."""
    titles = 0
    for row, below in pairwise(grid[:-1]):
        stands_alone = len(row) > 1 and all(cell is Merged.LEFT or not cell for cell in row[1:])
        if not stands_alone or isinstance(row[0], Merged) or Merged.UP in below:
            break
        yield from row[0]
        titles += 1
    yield Table(grid[titles:])


def _notes(sheet: Part) -> Iterator[Block]:
    for note in sheet.find_all("comments", "commentList/comment"):
        yield Item([paragraph(f"{note.get('ref')}: {''.join(map(_string, note.iterfind('text')))}")])
