"""One page as lines, tables and pictures in reading order.

liteparse finds the order and the tables. Its text for a block runs lines together and loses the
indentation of code, so the lines are made here from the pieces of text themselves.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Protocol

from liteparse.types import LayoutBlock, ParsedPage, TextItem

from app.importing.documents.blocks import Block, Inline, Paragraph, Table, is_code_font, paragraph
from app.importing.documents.pdf.lines import Line

_SAME_PITCH = 0.9


class _Box(Protocol):
    x: float
    y: float
    width: float
    height: float


def flow_of(page: ParsedPage, pictures: Mapping[str, list[Inline]]) -> list[Line | Block]:
    unplaced = {index: item for index, item in enumerate(page.text_items) if item.text.strip()}
    blocks = page.blocks or []
    owned = [
        [unplaced.pop(index) for index in block.text_item_indices if index in unplaced] for block in blocks
    ]
    for block, items in zip(blocks, owned, strict=True):
        if block.bbox and block.kind not in ("figure", "rule"):  # some blocks do not name their pieces
            items += [
                unplaced.pop(index) for index, item in list(unplaced.items()) if _holds(block.bbox, item)
            ]
    flow: list[Line | Block] = []
    for block, items in zip(blocks, owned, strict=True):
        if block.kind == "table":
            flow.append(_table(block))
        elif block.kind == "figure":
            flow.append(Paragraph(pictures.get(block.id or "", [])))
        else:
            flow += _lines(items, page, block.kind == "heading")
    placed = {block.id for block in blocks}
    flow += [Paragraph(picture) for name, picture in pictures.items() if name not in placed]
    return [*flow, *_lines(list(unplaced.values()), page, False)]


def _holds(outer: _Box, inner: _Box) -> bool:
    """Whether the middle of one box lies in another."""
    x, y = inner.x + inner.width / 2, inner.y + inner.height / 2
    return outer.x <= x <= outer.x + outer.width and outer.y <= y <= outer.y + outer.height


def _table(block: LayoutBlock) -> Table:
    rows = [*([block.header] if block.header else []), *(block.rows or [])]
    return Table([[[paragraph(cell.text)] for cell in row] for row in rows])


def _lines(items: Sequence[TextItem], page: ParsedPage, is_heading: bool) -> list[Line]:
    rows: list[list[TextItem]] = []
    for item in sorted(items, key=lambda item: item.y + item.height / 2):
        if rows and item.y + item.height / 2 < max(each.y + each.height for each in rows[-1]):
            rows[-1].append(item)
        else:
            rows.append([item])
    # Several bold lines in a row are a list of fields, not a heading.
    return [_line(sorted(row, key=lambda item: item.x), page, is_heading and len(rows) == 1) for row in rows]


def _line(items: Sequence[TextItem], page: ParsedPage, is_heading: bool) -> Line:
    longest = max(items, key=lambda item: len(item.text))
    is_code = _is_code(items)
    text = items[0].text
    for before, item in pairwise(items):
        letters = (item.x - before.x - before.width) / (longest.width / len(longest.text) or 1)
        text += " " * (round(letters) if is_code else int(letters > 0.2)) + item.text
    return Line(
        text.strip(),
        items[0].x,
        min(item.y for item in items),
        max(item.x + item.width for item in items),
        max(item.y + item.height for item in items),
        round((longest.font_size or longest.height) * 2) / 2,
        is_code,
        is_heading,
        list(_links(items, page)),
    )


def _is_code(items: Sequence[TextItem]) -> bool:
    """A piece of text names only its first font, so prose may start in the font of code and leave it."""
    fonts = [item.font_name or "" for item in items if item.text[0].isascii()]
    if not fonts or not all(map(is_code_font, fonts)):
        return False
    before_comment_or_string = re.split(
        r"""#|//|--|/\*|["'|]|[:=] """, " ".join(item.text for item in items)
    )[0]
    if re.search("[\u4e00-\u9fff]", before_comment_or_string):
        return False
    words = [word for item in items for word in item.words if word.text.isascii() and len(word.text) > 2]
    pitches = [word.width / len(word.text) for word in words]
    return not pitches or min(pitches) > _SAME_PITCH * max(pitches)


def _links(items: Sequence[TextItem], page: ParsedPage) -> Iterator[tuple[str, str]]:
    for link in page.annotations or []:
        if link.uri and link.rect:
            words = [word.text for item in items for word in item.words if _holds(link.rect, word)]
            if words or any(_holds(item, link.rect) for item in items):
                yield " ".join(words), link.uri
