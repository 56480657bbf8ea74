"""Writes blocks as Markdown: the one writer behind every format."""

import re
from collections.abc import Sequence
from itertools import groupby

from app.importing.documents.blocks import (
    Block,
    Cell,
    CodeBlock,
    Heading,
    Item,
    Merged,
    Paragraph,
    Quote,
    Table,
)
from app.importing.documents.inline import code_spans, longest_backtick_run, write_inline

# "1. " and "- " typed by hand are left to become the lists that they were meant as.
_STARTS_A_BLOCK = re.compile(
    r"^((?:(?:\d{1,9}[.)]|[-+]) +)*)(?=#{1,6}(?:\s|$)|>|[-=:| \t]+$|\+$)", re.MULTILINE
)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_BREAK = "  \n"


def write_markdown(blocks: Sequence[Block]) -> str:
    text = _CONTROL.sub("", _blocks(blocks))
    return text + "\n" if text else ""


def _blocks(blocks: Sequence[Block]) -> str:
    written: list[str] = []
    for in_list, group in groupby(blocks, lambda block: isinstance(block, Item)):
        if in_list:
            written.append(_list([item for item in group if isinstance(item, Item)]))
        else:
            written.extend(map(_block, group))
    return "\n\n".join(filter(None, written))


def _block(block: Block) -> str:
    match block:
        case Heading(level, content):
            text = re.sub(r"(?<!\S)#+$", r"\\\g<0>", " ".join(write_inline(content).split()))
            return text and f"{'#' * min(level, 6)} {text}"
        case Paragraph(content):
            return _BREAK.join(_STARTS_A_BLOCK.sub(r"\1\\", line) for line in _lines(write_inline(content)))
        case CodeBlock(text, language) if text.strip():
            fence = "`" * max(3, longest_backtick_run(text) + 1)
            return "\n".join([fence + language, _typeable(text).lstrip("\n").rstrip(), fence])
        case Quote(inner) if text := _blocks(inner):
            return "\n".join(f"> {line}" if line else ">" for line in text.split("\n"))
        case Table(rows):
            return _table(rows)
    return ""


def _lines(text: str) -> list[str]:
    return [line for line in map(str.strip, text.split("\n")) if line]


def _typeable(code: str) -> str:
    """Editors indent with no-break spaces, which a shell does not take for spaces."""
    return code.replace("\xa0", " ")


def _list(items: Sequence[Item]) -> str:
    written: list[str] = []
    parents: list[tuple[int, int]] = []  # the depth of each open item, and the column of its content
    for item in items:
        if not (body := _item_body(item.blocks)):
            continue
        opens_sublist = bool(parents) and parents[-1][0] < item.depth
        while parents and parents[-1][0] >= item.depth:
            parents.pop()
        marker = " " * (parents[-1][1] if parents else 0) + _marker(item)
        parents.append((item.depth, len(marker)))
        if opens_sublist and not _may_interrupt(item):
            written.append("")
        written.append(marker + re.sub(r"\n(?=.)", "\n" + " " * len(marker), body))
    return "\n".join(written)


def _item_body(blocks: Sequence[Block]) -> str:
    match blocks:
        case [Paragraph() as lead, Item() as first, *rest] if _may_interrupt(first):
            return "\n".join(filter(None, [_block(lead), _blocks([first, *rest])]))
    return _blocks(blocks)


def _may_interrupt(item: Item) -> bool:
    """Whether a list that starts with this item may follow a line of text directly."""
    return item.number in (None, 1)


def _marker(item: Item) -> str:
    return "- " if item.number is None else f"{item.number}. "


def _table(rows: Sequence[Sequence[Cell]]) -> str:
    if len(rows) == 1 and len(rows[0]) == 1 and not isinstance(rows[0][0], Merged):
        return _blocks(rows[0][0])  # a box around a note or a piece of code
    grid = _grid(rows)
    if not any(map(any, grid)):
        return ""
    grid.insert(1, ["---"] * len(grid[0]))
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in grid)


def _grid(rows: Sequence[Sequence[Cell]]) -> list[list[str]]:
    """A merged value is repeated in each cell that it covers, so that every row can be read alone."""
    width = max(map(len, rows), default=0)
    grid: list[list[str]] = []
    for row in rows:
        is_caption = len(row) == width and all(cell is Merged.LEFT for cell in row[1:])
        texts = [""] * width
        for column, cell in enumerate(row):
            if cell is Merged.UP:
                texts[column] = grid[-1][column] if grid else ""
            elif cell is Merged.LEFT:
                texts[column] = "" if is_caption or not column else texts[column - 1]
            else:
                texts[column] = "<br>".join(_cell_lines(cell))
        grid.append(texts)
    return grid


def _cell_lines(blocks: Sequence[Block]) -> list[str]:
    lines: list[str] = []
    for block in blocks:
        match block:
            case Heading(_, content) | Paragraph(content):
                lines += _lines(write_inline(content))
            case CodeBlock(text):
                lines += _lines(code_spans(_typeable(text)))
            case Item(inner) if inside := _cell_lines(inner):
                lines += [_marker(block) + inside[0], *inside[1:]]
            case Quote(inner):
                lines += _cell_lines(inner)
            case Table(rows):
                lines += ("; ".join(row) for row in _grid(rows))
    return lines
