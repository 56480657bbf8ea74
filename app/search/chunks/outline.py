"""What a file is cut into, and the measuring and packing that all kinds of file share."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from app.core.content import BOM
from app.core.references import Kind, Mention
from app.search.tokens import han_count

CHUNK_TOKENS = 256
_TRAIL_CHARACTERS = 200
_PIECE = re.compile(r"(?:.{80,300}(?:[\n。！？；]|[.!?;] )|.{80,300}\s|.{1,300})", re.S)


@dataclass(frozen=True)
class Chunk:
    start: int
    end: int
    heading: str
    text: str
    """What the model reads."""
    is_heading: bool = False
    """A heading on its own. A short query is often closer to that than to the section under it."""


@dataclass(frozen=True)
class Outline:
    title: str
    chunks: list[Chunk]
    """The first stands for the whole file until the others have their vectors."""
    words: str
    """The text without its markup, for keywords."""


@dataclass(frozen=True)
class Block:
    start: int
    end: int
    text: str


class Source:
    """A file's text, read in spans that leave out the paths of its references."""

    def __init__(self, text: str, mentions: Sequence[Mention]) -> None:
        self.text = text
        self._gaps = [(each.start, each.end) for each in mentions if each.kind is Kind.REFERENCE]

    def read(self, start: int, end: int) -> str:
        kept = []
        for gap_start, gap_end in self._gaps[
            bisect_left(self._gaps, (start,)) : bisect_left(self._gaps, (end,))
        ]:
            kept.append(self.text[start:gap_start])
            start = gap_end
        return "".join([*kept, self.text[start:end]]).removeprefix(BOM)


def token_estimate(text: str) -> float:
    """Close enough to the model's count, without needing the model."""
    han = han_count(text)
    return 0.7 * han + 0.25 * (len(text) - han)


def tidy(text: str) -> str:
    """Single spaces, LF line ends and no blank lines."""
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


def packed(blocks: Iterable[Block], trail: Sequence[str], heading: str) -> Iterator[Chunk]:
    """Neighbouring blocks as chunks, each led by the trail of headings above it."""
    lead = " > ".join(filter(None, trail))[-_TRAIL_CHARACTERS:]

    def chunk(group: list[Block]) -> Chunk:
        lines = filter(None, [lead, *(block.text for block in group)])
        return Chunk(group[0].start, group[-1].end, heading, "\n".join(lines))

    group: list[Block] = []
    size = 0.0
    for block in (piece for whole in blocks if whole.text for piece in _pieces(whole)):
        tokens = token_estimate(block.text)
        if group and size + tokens > CHUNK_TOKENS:
            yield chunk(group)
            group, size = [], 0.0
        group.append(block)
        size += tokens
    if group:
        yield chunk(group)


def _pieces(block: Block) -> Iterator[Block]:
    """A block too long for one chunk, cut after sentences. The places are estimates, as markup is gone."""
    if token_estimate(block.text) <= CHUNK_TOKENS:
        yield block
        return
    stretch = (block.end - block.start) / len(block.text)
    for piece in _PIECE.finditer(block.text):
        start, end = (block.start + round(place * stretch) for place in piece.span())
        yield Block(start, end, piece[0].strip())
