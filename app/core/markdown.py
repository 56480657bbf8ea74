"""A page's block structure, as CommonMark with GitHub's tables defines it."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from app.core import front_matter, paths
from app.core.content import BOM, LINE_END

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

MAX_NESTING = 64
_LINK_OR_TAG = re.compile(r"!?\[([^\[\]]*)\]\([^()]*\)|</?(?:a|b|br|code|em|i|span|strong)\b[^<>]*>")
_NOT_IN_SLUG = re.compile(r"[^\w\- ]")


@dataclass(frozen=True)
class Heading:
    level: int
    title: str
    slug: str
    line: int


@cache
def _block_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # Slow to import, and most commands never need it.

    parser = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING, "inline_definitions": True})
    parser.enable("table").core.ruler.enableOnly(["normalize", "block"])
    return parser


def parse_blocks(text: str) -> list["Token"]:
    """markdown-it's block tokens, with inline text left unparsed. `Token.map` counts lines of `text`."""
    start = front_matter.body_start(text)
    header_lines = len(LINE_END.findall(text, 0, start))
    return _block_parser().parse("\n" * header_lines + text[start:].removeprefix(BOM))


def slug(title: str) -> str:
    """The anchor that GitHub gives a heading."""
    return _NOT_IN_SLUG.sub("", paths.nfc(title).strip().lower()).replace(" ", "-")


def headings(text: str) -> list[Heading]:
    tokens = parse_blocks(text)
    seen: Counter[str] = Counter()
    found = []
    for index, token in enumerate(tokens):
        if token.type == "heading_open" and token.map:
            title = _plain(tokens[index + 1].content)
            anchor = slug(title)
            numbered = f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
            seen[anchor] += 1
            found.append(Heading(int(token.tag[1]), title, numbered, token.map[0] + 1))
    return found


def _plain(inline: str) -> str:
    without_links = _LINK_OR_TAG.sub(lambda markup: markup[1] or "", inline)
    return " ".join(without_links.replace("`", "").replace("**", "").split())
