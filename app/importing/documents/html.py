"""Reads a web page or a wiki's HTML export."""

import re
from binascii import a2b_base64
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from urllib.parse import unquote, unquote_to_bytes

from lxml import etree
from w3lib.encoding import html_body_declared_encoding, read_bom

from app.core.content import BOM
from app.core.messages import Code, Refusal, msg
from app.importing.documents.blocks import (
    Block,
    Cell,
    CodeBlock,
    Heading,
    Inline,
    Item,
    Merged,
    Paragraph,
    Picture,
    Quote,
    Span,
    Style,
    Table,
    superscript,
    text_of,
)
from app.importing.documents.collector import Collector, check_table_size
from app.importing.documents.formats import corrupt
from app.importing.documents.losses import Loss

Element = etree._Element

_INVISIBLE = {"head", "script", "style", "template", "noscript"}
_LOST = {
    **dict.fromkeys(["iframe", "object", "embed"], Loss.OBJECT),
    **dict.fromkeys(["video", "audio"], Loss.MEDIA),
    **dict.fromkeys(["svg", "canvas"], Loss.DRAWING),
    **dict.fromkeys(["button", "select"], Loss.CONTROL),
    "nav": Loss.NAVIGATION,
}
_EMPHASES = {
    **dict.fromkeys(["b", "strong"], "bold"),
    **dict.fromkeys(["i", "em"], "italic"),
    **dict.fromkeys(["s", "del", "strike"], "strike"),
    **dict.fromkeys(["code", "kbd", "samp", "tt"], "code"),
}
_BOXES = re.compile(
    "address|article|aside|caption|center|d[dlt]|details|div|fieldset|figcaption|figure|footer|form|header|hr"
    "|legend|main|p|section|summary|t[dhr]"
)
_LANGUAGE = re.compile(r"(?:\blang(?:uage)?-|brush:\s*|highlight-source-)([\w+#-]+)")
_SPACE = re.compile(r"[ \t\r\n\f]+")


def read(data: bytes, collector: Collector) -> list[Block]:
    encoding = read_bom(data)[0] or html_body_declared_encoding(data) or "utf-8"
    try:
        text = data.decode(encoding).removeprefix(BOM)
    except UnicodeDecodeError:
        message = msg("It is not valid {encoding} text. Save it again as UTF-8.", encoding=encoding.upper())
        raise Refusal(Code.NOT_UTF8, message) from None
    if "\0" in text:
        raise corrupt("html")
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    page = etree.fromstring(text.encode() + b"<p>", parser)  # the paragraph spares an empty page an error
    blocks = _Reader(collector).blocks(page, Style())
    title = " ".join(page.findtext("head/title", "").split())
    if title and page.find(".//h1") is None:
        blocks.insert(0, Heading(1, [Span(title)]))
    return blocks


class _Reader:
    def __init__(self, collector: Collector) -> None:
        self._collector = collector

    def blocks(self, element: Element, style: Style) -> list[Block]:
        blocks: list[Block] = []
        for _, group in groupby(self._children(element, style), lambda node: isinstance(node, Inline)):
            nodes = list(group)
            blocks += [node for node in nodes if not isinstance(node, Inline)]
            if content := _collapsed([node for node in nodes if isinstance(node, Inline)]):
                blocks.append(Paragraph(content))
        return blocks

    def _children(self, element: Element, style: Style) -> Iterator[Block | Inline]:
        if element.text:
            yield Span(_SPACE.sub(" ", element.text), style)
        for child in element:
            yield from self._element(child, style)
            if child.tail:
                yield Span(_SPACE.sub(" ", child.tail), style)

    def _element(self, element: Element, style: Style) -> Iterator[Block | Inline]:
        tag = str(element.tag)
        if tag in _LOST:
            self._collector.lose(_LOST[tag])
            if tag == "embed":  # it has no end tag, so the parser may put what follows inside it
                yield from self._children(element, style)
        elif tag not in _INVISIBLE:
            blocks = self._structure(tag, element, style)
            yield from self._inline(tag, element, style) if blocks is None else blocks

    def _structure(self, tag: str, element: Element, style: Style) -> list[Block] | None:
        match tag:
            case "h1" | "h2" | "h3" | "h4" | "h5" | "h6":
                return _headed(int(tag[1]), self.blocks(element, style))
            case "pre" | "textarea":
                return [_code(element)]
            case "ul" | "ol" | "menu":
                return self._list(element, style)
            case "li":
                number = _number(element, "value", 1) if element.xpath("parent::ol") else None
                return [Item(self.blocks(element, style), number)]
            case "blockquote":
                return [Quote(self.blocks(element, style))]
            case "table":
                return self._table(element, style)
        return (self.blocks(element, style) or [Paragraph([])]) if _BOXES.fullmatch(tag) else None

    def _inline(self, tag: str, element: Element, style: Style) -> Iterator[Block | Inline]:
        if tag == "br":
            yield Span("\n", style)
        elif tag == "img":
            yield from self._picture(element)
        elif tag == "input" and element.get("type") == "checkbox":
            yield Span("[x] " if "checked" in element.attrib else "[ ] ")
        elif tag == "sup" and not len(element):
            yield Span(superscript(element.text or ""), style)
        elif tag == "a":
            yield from self._link(element, style)
        else:
            emphasis = {_EMPHASES[tag]: True} if tag in _EMPHASES else {}
            yield from self._children(element, replace(style, **emphasis))  # type: ignore[arg-type]

    def _link(self, element: Element, style: Style) -> Iterator[Block | Inline]:
        target = element.get("href", "").strip()
        if target.startswith("#") and not re.search(r"\w", _text(element)) and element.find(".//img") is None:
            return  # the permalink sign beside a heading
        # Anchors within the page do not survive the conversion.
        leads_nowhere = re.match("#|javascript:|data:", target, re.IGNORECASE)
        yield from self._children(element, style if leads_nowhere else replace(style, link=target))

    def _picture(self, element: Element) -> list[Inline]:
        source = (element.get("src") or element.get("data-src", "")).strip()
        description = element.get("alt", "")
        if source.startswith("data:"):
            return self._collector.picture(_data_of(source), description)
        if re.match("(https?:)?//", source, re.IGNORECASE):
            self._collector.lose(Loss.WEB_PICTURE, source)
            return [Picture(source, description)]
        return self._collector.picture_beside(unquote(re.split("[?#]", source)[0]), description)

    def _list(self, element: Element, style: Style) -> list[Block]:
        number = _number(element, "start", 1)
        for item in element.iterchildren("li"):
            number = _number(item, "value", number)
            item.set("value", str(number))
            number += 1
        blocks = self.blocks(element, style)
        parent = element.getparent()
        if parent is not None and parent.tag in ("ul", "ol"):  # editors put a sub-list beside its item
            return [
                replace(each, depth=each.depth + 1) if isinstance(each, Item) else each for each in blocks
            ]
        return blocks

    def _table(self, table: Element, style: Style) -> list[Block]:
        if table.get("role") == "presentation" or table.xpath(".//h1 | .//td[@class='code']"):
            return self.blocks(table, style)  # it only lays out a page, or numbers lines of code
        groups = [table.findall(path) for path in ("thead/tr", "tr", "tbody/tr", "form/tr", "tfoot/tr")]
        rows = [row for group in groups for row in self._rows(group, style)]
        captions = [block for caption in table.findall("caption") for block in self.blocks(caption, style)]
        return [*captions, Table(rows)] if rows else self.blocks(table, style)

    def _rows(self, elements: list[Element], style: Style) -> list[list[Cell]]:
        grid: list[dict[int, Cell]] = [{} for _ in elements]
        for top, element in enumerate(elements):
            left = 0
            for cell in element.iterchildren("td", "th"):
                while left in grid[top]:
                    left += 1
                columns = range(left, left + max(_number(cell, "colspan", 1), 1))
                check_table_size(len(grid), columns.stop)
                height = _number(cell, "rowspan", 1) or len(grid)
                for row in grid[top + 1 : top + height]:
                    row.update(dict.fromkeys(columns, Merged.UP))
                grid[top].update(dict.fromkeys(columns, Merged.LEFT))
                grid[top][left] = self.blocks(cell, style)
        return [[row.get(column, []) for column in range(max(row) + 1)] for row in grid if row]


def _collapsed(content: list[Inline]) -> list[Inline]:
    """Without the white space that a browser would not show."""
    kept: list[Inline] = []
    after_space = True
    for part in content:
        if isinstance(part, Picture):
            kept.append(part)
            after_space = False
        elif text := part.text.lstrip(" ") if after_space else part.text:
            kept.append(Span(text, part.style))
            after_space = text[-1] in " \n"
    return kept


def _headed(level: int, blocks: list[Block]) -> list[Block]:
    """The first text inside a heading's element is the heading. An unclosed one may hold much more."""
    for index, block in enumerate(blocks):
        if isinstance(block, Paragraph) and text_of(block.content).strip():
            blocks[index] = Heading(level, block.content)
            break
    return blocks


def _code(element: Element) -> CodeBlock:
    hints = element.xpath("(.. | . | code)/@*[name() = 'class' or name() = 'data-syntaxhighlighter-params']")
    language = _LANGUAGE.search(" ".join(hints))
    return CodeBlock(_text(element), language[1] if language else "")


def _text(element: Element) -> str:
    """The text as preformatted. Highlighters end lines with <br>, or wrap each in a <div>."""
    text = element.text or ""
    for child in element:
        if child.tag not in _INVISIBLE and child.tag not in _LOST:
            text += _text(child)
        if child.tag == "br" or (child.tag in ("div", "p") and not text.endswith("\n")):
            text += "\n"
        text += child.tail or ""
    return text


def _number(element: Element, attribute: str, default: int) -> int:
    digits = re.match(r"\s*([0-9]{1,9})", element.get(attribute, ""))
    return int(digits[1]) if digits else default


def _data_of(url: str) -> bytes:
    kind, _, payload = url.partition(",")
    data = unquote_to_bytes(payload)
    try:
        return a2b_base64(data + b"==") if kind.endswith(";base64") else data
    except ValueError:
        return b""
