"""Markdown is cut at its headings, and plain text between its lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from app.core import front_matter, markdown
from app.core.content import Lines
from app.core.references import Mention
from app.search.chunks.outline import Block, Chunk, Outline, Source, packed, tidy

# The start of a listing says what it is. The rest blurs the vector and costs time; keywords cover it.
_CODE_CHARACTERS = 100
_LONGEST_HEADING = 200
_MOST_HEADINGS = 2000  # that get a vector of their own
_LINK = re.compile(r"!?\[([^\[\]\n]*+)\]\((?:[^()\n]|\([^()\n]*+\))*+\)")
_MARKUP = re.compile(
    r"\{\{[<%][^{}\n]*+\}\}"  # a site generator's shortcode
    r"|</?(?i:a|b|br|code|details|div|em|i|img|li|p|span|strong|summary|table|td|th|tr|ul)\b[^<>]*+>"
    r"|^[ \t>]*+(?:(?:```|~~~).*|[-:| \t]{3,}+\r?$|#{1,6} )?"
    r"|\*\*|`",
    re.M,
)
_LINE = re.compile(r"[^\r\n]+")


@dataclass
class _Section:
    trail: list[str]
    opening: Block | None = None
    blocks: list[Block] = field(default_factory=list)


def plain(source: str) -> str:
    """Markdown as a reader sees it: without link destinations and markup."""
    return tidy(_MARKUP.sub("", _LINK.sub(r"\1", source)))


def markdown_outline(text: str, mentions: Sequence[Mention]) -> Outline:
    header = front_matter.read(text)
    body_start = front_matter.body_start(text)
    sections = list(_sections(Source(text, mentions)))
    openings = [section.opening for section in sections if section.opening and section.opening.text]
    title = tidy(header.title)[:_LONGEST_HEADING] or (openings[0].text if openings else "")
    if summary := tidy(header.fields.get("summary") or header.fields.get("description", "")):
        first = next((section for section in sections if section.blocks), sections[0])
        place = first.blocks[0].start if first.blocks else body_start
        first.blocks.insert(0, Block(place, place, summary))

    chunks: list[Chunk] = []
    for section in sections:
        trail = [heading for heading in section.trail if heading != title]
        chunks += packed(section.blocks, [title, *trail], trail[-1] if trail else "")
    if title and not any(opening.text == title for opening in openings):
        openings.insert(0, Block(0, body_start, title))
    chunks += [
        Chunk(each.start, each.end, "" if each.text == title else each.text, each.text, is_heading=True)
        for each in openings[:_MOST_HEADINGS]
    ]
    return Outline(title, chunks, "\n".join([*header.fields.values(), plain(text[body_start:])]))


def text_outline(text: str, mentions: Sequence[Mention] = ()) -> Outline:
    source = Source(text, mentions)
    lines = (Block(*line.span(), tidy(source.read(*line.span()))) for line in _LINE.finditer(text))
    return Outline("", list(packed(lines, [], "")), text)


def _sections(source: Source) -> Iterator[_Section]:
    lines = Lines(source.text)
    above: dict[int, str] = {}
    section = _Section([])
    for token in markdown.parse_blocks(source.text):
        if not token.map:
            continue
        start, end = (lines.start(line) for line in token.map)
        if token.type == "heading_open":
            yield section
            level = int(token.tag[1])
            heading = plain(source.read(start, end)).partition("\n")[0].rstrip("# ")[:_LONGEST_HEADING]
            above = {each: text for each, text in above.items() if each < level} | {level: heading}
            section = _Section(list(above.values()), Block(start, end, heading))
        elif token.type in ("paragraph_open", "tr_open", "html_block"):
            section.blocks.append(Block(start, end, plain(source.read(start, end))))
        elif token.type in ("fence", "code_block"):
            section.blocks.append(Block(start, end, tidy(token.content)[:_CODE_CHARACTERS]))
    yield section
