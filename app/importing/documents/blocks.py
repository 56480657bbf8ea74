"""What every reader makes of its format, and what the Markdown writer takes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto


@dataclass(frozen=True)
class Style:
    link: str = ""
    strike: bool = False
    bold: bool = False
    italic: bool = False
    code: bool = False


@dataclass(frozen=True)
class Span:
    """Text in one style. A newline in it is a line break."""

    text: str
    style: Style = Style()


@dataclass(frozen=True)
class Picture:
    target: str
    description: str = ""


Inline = Span | Picture


@dataclass(frozen=True)
class Heading:
    level: int
    content: Sequence[Inline]


@dataclass(frozen=True)
class Paragraph:
    content: Sequence[Inline]


@dataclass(frozen=True)
class CodeBlock:
    text: str
    language: str = ""


@dataclass(frozen=True)
class Item:
    """An item of a list. It belongs to the last item before it that is less deep."""

    blocks: Sequence["Block"]
    number: int | None = None
    depth: int = 0


@dataclass(frozen=True)
class Quote:
    blocks: Sequence["Block"]


class Merged(Enum):
    """Stands in a table for a cell that its neighbour covers."""

    LEFT = auto()
    UP = auto()


@dataclass(frozen=True)
class Table:
    """A grid whose first row is its header."""

    rows: Sequence[Sequence["Cell"]]


Block = Heading | Paragraph | CodeBlock | Item | Quote | Table
Cell = Sequence[Block] | Merged

_FIXED_WIDTH = re.compile(
    r"mono(?!type)|courier|consol|menlo|monaco|cascadia|(source|fira) ?code|typewriter|cmtt", re.IGNORECASE
)


def is_code_font(name: str) -> bool:
    return _FIXED_WIDTH.search(name) is not None


def paragraph(text: str) -> Paragraph:
    return Paragraph([Span(text)])


def text_of(content: Sequence[Inline]) -> str:
    return "".join(part.text for part in content if isinstance(part, Span))


def superscript(text: str) -> str:
    """Raised text on the line, so that ten to the sixth does not become 106."""
    return f"^{text}" if re.match(r"[-+−]?\d", text) else text


def paragraph_or_code(content: Sequence[Inline]) -> Paragraph | CodeBlock:
    """Office documents have no code blocks, only lines that are set wholly in a fixed-width font."""
    visible = [part for part in content if isinstance(part, Picture) or part.text.strip()]
    if visible and all(isinstance(part, Span) and part.style.code for part in visible):
        return CodeBlock(text_of(content))
    return Paragraph(content)


def join_code_lines(blocks: Sequence[Block]) -> list[Block]:
    """Makes one block of neighbouring lines of code, with the empty lines between them."""
    joined: list[Block] = []
    empty_lines = 0
    for block in blocks:
        if block == Paragraph([]):
            empty_lines += 1
            continue
        if isinstance(block, CodeBlock) and joined and isinstance(last := joined[-1], CodeBlock):
            joined[-1] = CodeBlock(last.text + "\n" * (empty_lines + 1) + block.text)
        else:
            joined.append(block)
        empty_lines = 0
    return joined
