"""Reads a page that is only a picture of text."""

import io
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median

from PIL import Image

from app.importing.documents.blocks import Block, Table, paragraph
from app.importing.documents.pdf.lines import Line, Typography, blocks_of
from app.search.ocr import TextBox, recognise_rows

_HEADING_SCALE = 1.4  # recognised boxes vary in height far more than type does


def recognised_blocks(image: bytes, width: int, known_text: str) -> list[Block]:
    """`known_text` is what the page already has as real text, such as a stamp."""
    known = "".join(known_text.split())
    rows = [row for row in recognise_rows(image) if "".join(_text(row).split()) not in known]
    if not rows:
        return []
    usual = median(box.bottom - box.top for row in rows for box in row)
    flow = list(_flow(rows, usual))
    return list(blocks_of(flow, Typography([each for each in flow if isinstance(each, Line)]), width))


def as_jpeg(png: bytes) -> bytes:
    """A photograph of paper is far smaller that way."""
    jpeg = io.BytesIO()
    with Image.open(io.BytesIO(png)) as image:
        image.convert("RGB").save(jpeg, "JPEG", quality=60)
    return jpeg.getvalue()


def _flow(rows: Sequence[Sequence[TextBox]], usual_height: float) -> Iterator[Line | Block]:
    for in_columns, group in groupby(rows, _has_columns):
        run = list(group)
        if in_columns and len(run) > 1:
            yield _table(run)
            continue
        for row in run:
            top, bottom = row[0].top, row[0].bottom
            size = usual_height * (2 if bottom - top > _HEADING_SCALE * usual_height else 1)
            yield Line(_text(row), row[0].left, top, row[-1].right, bottom, size)


def _has_columns(row: Sequence[TextBox]) -> bool:
    height = row[0].bottom - row[0].top
    return any(box.left - before.right > height / 2 for before, box in pairwise(row))


def _table(rows: Sequence[Sequence[TextBox]]) -> Table:
    columns = max(rows, key=len)
    grid = []
    for row in rows:
        cells: list[list[TextBox]] = [[] for _ in columns]
        for box in row:
            overlaps = [min(box.right, column.right) - max(box.left, column.left) for column in columns]
            cells[overlaps.index(max(overlaps))].append(box)
        grid.append([[paragraph(_text(cell))] for cell in cells])
    return Table(grid)


def _text(boxes: Sequence[TextBox]) -> str:
    return " ".join(box.text for box in boxes)
