"""A page's block structure, as CommonMark with GitHub's tables defines it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from app.core import front_matter, paths
from app.core.content import BOM, LINE_END

if TYPE_CHECKING:
    from markdown_it.token import Token

_LINK_OR_TAG = re.compile(r"!?\[([^\[\]]*)\]\([^()]*\)|</?(?:a|b|br|code|em|i|span|strong)\b[^<>]*>")
_NOT_IN_SLUG = re.compile(r"[^\w\- ]")


@dataclass(frozen=True)
class Heading:
    level: int
    title: str
    slug: str
    line: int


def parse_blocks(text: str) -> list["Token"]:
    """markdown-it's block tokens, with inline text left unparsed. `Token.map` counts lines of `text`."""
    return list(iter_blocks(text))


def iter_blocks(text: str) -> Iterator["Token"]:
    """`parse_blocks` for a caller that reads each token once: it takes far less memory."""
    start = front_matter.body_start(text)
    header_lines = len(LINE_END.findall(text, 0, start))
    return parse_body("\n" * header_lines + text[start:].removeprefix(BOM))


def parse_body(text: str) -> Iterator["Token"]:
    """`iter_blocks` for a part of a page, where `---` cannot open front matter."""
    from app.core.block_parser import tokens_of  # Slow to import, and most commands never need it.

    return tokens_of(text)


def slug(title: str) -> str:
    """The anchor that GitHub gives a heading."""
    return _NOT_IN_SLUG.sub("", paths.nfc(title).strip().lower()).replace(" ", "-")


def headings(text: str) -> list[Heading]:
    return numbered(headings_in(iter_blocks(text)))


def headings_in(tokens: Iterable["Token"]) -> Iterator[Heading]:
    """Their slugs may repeat until they are `numbered`."""
    for token, following in pairwise(tokens):
        if token.type == "heading_open" and token.map:
            title = _plain(following.content)
            yield Heading(int(token.tag[1]), title, slug(title), token.map[0] + 1)


def numbered(found: Iterable[Heading]) -> list[Heading]:
    seen: Counter[str] = Counter()
    distinct = []
    for each in found:
        count = seen[each.slug]
        seen[each.slug] += 1
        distinct.append(Heading(each.level, each.title, f"{each.slug}-{count}", each.line) if count else each)
    return distinct


def _plain(inline: str) -> str:
    without_links = _LINK_OR_TAG.sub(lambda markup: markup[1] or "", inline)
    return " ".join(without_links.replace("`", "").replace("**", "").split())
