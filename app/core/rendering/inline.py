"""The text inside a block. Python-Markdown renders it: unlike CommonMark, it bolds `**注意：**请勿`."""

import re
import threading
from collections.abc import Mapping
from html import escape
from string import punctuation
from xml.etree import ElementTree

from markdown import Markdown, inlinepatterns, util
from markdown.blockprocessors import BlockProcessor
from markdown_it.helpers import parseLinkDestination, parseLinkTitle

from app.core.references import Kind, Targets, scan_inline
from app.core.rendering.builder import slot
from app.core.rendering.tree import Element

Definitions = Mapping[str, tuple[str, str]]
"""The address and title of each `[label]: address`, by its label in lower case."""

MAX_MARKS = 2_000
"""Text with more marks of markup than this is no prose, and would take long, so it is shown as written."""

_MARK = re.compile(r"[\\`*\[<&]|(?<![^\W_])_|~~|://|www\.|  \n")
_SPACE = re.compile(r"\s*")
_CONTROLS = {ord(util.STX): "\ufffd", ord(util.ETX): "\ufffd"}
_URL_CHARACTER = r"""[^\s<>"`()\[\]|，。；：！？、（）【】「」“”\x02]"""
BARE_URL = (
    rf"(?<![A-Za-z0-9/.])(?:https?://|www\.)(?:{_URL_CHARACTER}|\({_URL_CHARACTER}*\))+(?<![?!.,:;*_~'])"
)
_local = threading.local()


def with_slots(text: str, source: str, targets: Targets) -> tuple[str, list[Element]]:
    """The text with a slot for each reference, and the links that belong in the slots."""
    if util.STX in text or util.ETX in text:
        text = text.translate(_CONTROLS)
    parts, links, done = [], list[Element](), 0
    for mention in scan_inline(text, source, targets) if "@" in text else ():
        if mention.kind is Kind.REFERENCE and mention.start >= done:
            parts += [text[done : mention.start], slot(len(links))]
            links.append(Element("a", children=[text[mention.start : mention.end]], mention=mention))
            done = mention.end
    return "".join(parts) + text[done:], links


def to_html(text: str, definitions: Definitions) -> str:
    """Not yet safe: authors' HTML passes through."""
    if not 0 < len(_MARK.findall(text)) <= MAX_MARKS:
        return escape(text, quote=False)
    if not hasattr(_local, "engine"):
        _local.engine = _engine()
    engine: Markdown = _local.engine
    engine.htmlStash.reset()
    engine.references = definitions  # type: ignore[assignment]
    try:
        return engine.convert(text).removeprefix("<span>").removesuffix("</span>")
    except RecursionError:
        del _local.engine
        return escape(text, quote=False)


def _engine() -> Markdown:
    engine = Markdown(output_format="html")
    engine.ESCAPED_CHARS = list(punctuation)
    engine.preprocessors = util.Registry()
    engine.treeprocessors.deregister("prettify")
    engine.parser.blockprocessors = util.Registry()
    engine.parser.blockprocessors.register(_AllText(engine.parser), "text", 0)
    patterns = engine.inlinePatterns
    patterns.register(_Ampersand(r"\\(\\)|\\&", engine), "escaped_ampersand", 185)
    patterns.register(inlinepatterns.SubstituteTagInlineProcessor(r"\\\n", "br"), "backslash_break", 175)
    patterns.register(_Reference(inlinepatterns.REFERENCE_RE, engine), "reference", 170)
    patterns.register(_Link(inlinepatterns.LINK_RE, engine), "link", 160)
    patterns.register(_Image(inlinepatterns.IMAGE_LINK_RE, engine), "image_link", 150)
    patterns.register(_Address(r"<((?:mailto:)?[\w.+-]+@[\w-]+(?:\.[\w-]+)+)>", engine), "automail", 110)
    patterns.register(_Address(f"({BARE_URL})", engine), "bare_url", 85)
    patterns.register(inlinepatterns.SimpleTagInlineProcessor(r"(~~)(?=\S)(.+?)(?<=\S)~~", "del"), "del", 65)
    return engine


class _AllText(BlockProcessor):
    """markdown-it has found the blocks already."""

    def test(self, parent: ElementTree.Element, block: str) -> bool:
        return True

    def run(self, parent: ElementTree.Element, blocks: list[str]) -> None:
        ElementTree.SubElement(parent, "span").text = "\n\n".join(blocks)
        blocks.clear()


class _Link(inlinepatterns.LinkInlineProcessor):
    def getLink(self, data: str, index: int) -> tuple[str, str | None, int, bool]:
        """As CommonMark and the checker read it: `[a](b c)` is no link."""
        if not data.startswith("(", index):
            return "", None, index, False
        start = _skip_space(data, index + 1)
        destination = parseLinkDestination(data.translate(_CONTROLS), start, len(data))
        end = _skip_space(data, destination.pos if destination.ok else index + 1)
        title = parseLinkTitle(data, end, len(data))
        end = _skip_space(data, title.pos) if title.ok else end
        address = self.unescape(data[start : destination.pos].removeprefix("<").removesuffix(">"))
        return address, self.unescape(title.str) or None, end + 1, data.startswith(")", end)


class _Image(_Link, inlinepatterns.ImageInlineProcessor):
    pass


class _Reference(inlinepatterns.ReferenceInlineProcessor):
    RE_LINK = re.compile(r"\[([^\]]*)\]")  # `[a] [b]` is two links.


class _Ampersand(inlinepatterns.EscapeInlineProcessor):
    """Python-Markdown would read an escaped `&` as the start of an entity after all."""

    def handleMatch(self, match: re.Match[str], data: str) -> tuple[object, int | None, int | None]:  # type: ignore[override]
        if match[1]:
            return super().handleMatch(match, data)
        return self.md.htmlStash.store("&amp;"), match.start(), match.end()


class _Address(inlinepatterns.InlineProcessor):
    ANCESTOR_EXCLUDES = ("a",)

    def handleMatch(self, match: re.Match[str], data: str) -> tuple[ElementTree.Element, int, int]:  # type: ignore[override]
        address = match[1]
        if not address.startswith(("http://", "https://", "mailto:")):
            address = f"mailto:{address}" if match[0].startswith("<") else f"http://{address}"
        link = ElementTree.Element("a", href=address)
        link.text = util.AtomicString(match[1])
        return link, match.start(), match.end()


def _skip_space(text: str, index: int) -> int:
    space = _SPACE.match(text, index)
    return space.end() if space else index
