"""Builds the tree from our own elements and from authors' HTML, of which it takes only what it knows."""

import re
from collections.abc import Sequence
from html import unescape

from app.core.references import Kind, Targets
from app.core.references.links import link_at
from app.core.rendering.tree import HEADING_TAGS, VOID_TAGS, Element

MAX_DEPTH = 100
OPENABLE = re.compile(r"(?:https?://|mailto:)[^\x00-\x1f]+\Z", re.I)
"""The only addresses outside the pack that a link may lead to."""

INLINE_TAGS = frozenset(
    {"a", "abbr", "b", "br", "code", "del", "em", "font", "i", "img", "ins", "kbd", "mark", "s", "samp"}
    | {"small", "span", "strike", "strong", "sub", "sup", "tt", "u", "var"}
)
_BLOCK_TAGS = frozenset(
    {"blockquote", "caption", "center", "dd", "details", "div", "dl", "dt", "figcaption", "figure", "hr"}
    | {"li", "ol", "p", "pre", "summary", "table", "tbody", "td", "tfoot", "th", "thead", "tr", "ul"}
    | set(HEADING_TAGS)
)
_ENDS_SIBLING = {"li": ("li",), "p": ("p",), "td": ("td", "th"), "th": ("td", "th"), "tr": ("td", "th", "tr")}
_NUMBER = re.compile(r"[1-9][0-9]{0,3}")
_KEPT_ATTRIBUTES = {
    "align": re.compile("left|center|right"),
    "alt": re.compile(".*", re.S),
    "colspan": re.compile("[1-9][0-9]?"),
    "open": re.compile(".*"),
    "rowspan": _NUMBER,
    "start": _NUMBER,
    "title": re.compile(".*", re.S),
    "width": _NUMBER,
}

_ATTRIBUTE = re.compile(r"""([^\s"'<>/=]++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|([^\s"'<>]++)))?""")
_SLOT = re.compile("\x02r([0-9]+)\x03")
_MARKUP = re.compile(
    r"<!--(?:.*?-->|.*)"
    rf"|<(?P<closes>/?)(?P<tag>[A-Za-z][A-Za-z0-9]*+)(?P<attributes>(?:\s++{_ATTRIBUTE.pattern})*+)\s*+/?>",
    re.S,
)


def slot(index: int) -> str:
    """Stands in HTML for one of the elements that are fed with it."""
    return f"\x02r{index}\x03"


class TreeBuilder:
    def __init__(self, source: str, targets: Targets) -> None:
        self._source = source
        self._targets = targets
        self.root = Element("div")
        self._open = [self.root]
        # How many elements were open with each of ours. An author's end tag closes nothing below the last.
        self._floors = [1]
        self._slots: Sequence[Element] = ()

    @property
    def current(self) -> Element:
        return self._open[-1]

    def add(self, child: Element | str) -> None:
        self.current.children.append(child)

    def open(self, element: Element) -> None:
        self.add(element)
        self._open.append(element)
        self._floors.append(len(self._open))

    def close(self) -> None:
        del self._open[self._floors.pop() - 1 :]

    def feed(self, html: str, slots: Sequence[Element] = (), *, in_text: bool) -> None:
        """A tag that is unknown stays as text, as does a bare one `in_text` that never ends: `ssh <host>`."""
        self._slots = slots
        lowered = html.lower()
        done = 0
        for markup in _MARKUP.finditer(html):
            tag = (markup["tag"] or "").lower()
            if tag and tag not in INLINE_TAGS and tag not in _BLOCK_TAGS:
                continue
            if (
                in_text
                and tag
                and tag not in VOID_TAGS
                and not markup["attributes"]
                and f"</{tag}>" not in lowered
            ):
                continue
            self._add_text(html[done : markup.start()])
            done = markup.end()
            if markup["closes"]:
                self._end(tag)
            elif tag:
                self._start(tag, markup["attributes"])
        self._add_text(html[done:])

    def _add_text(self, html: str) -> None:
        for index, part in enumerate(_SLOT.split(html)):
            if part:
                self.add(self._slots[int(part)] if index % 2 else unescape(part))

    def _start(self, tag: str, attributes: str) -> None:
        while len(self._open) > self._floors[-1] and self.current.tag in _ENDS_SIBLING.get(tag, ()):
            self._open.pop()
        written = {
            name.lower(): _SLOT.sub(lambda found: self._slots[int(found[1])].text(), unescape("".join(value)))
            for name, *value in _ATTRIBUTE.findall(attributes)
        }
        element = Element(tag)
        for name, value in written.items():
            if name in _KEPT_ATTRIBUTES and _KEPT_ATTRIBUTES[name].fullmatch(value):
                element.attributes[name] = value
        if tag == "a":
            self._point(element, Kind.LINK, written.get("href", ""))
        elif tag == "img":
            self._point(element, Kind.IMAGE, written.get("src", ""))
            element = element if element.mention else _link_in_place_of(element)
        self.add(element)
        if tag not in VOID_TAGS and len(self._open) < MAX_DEPTH:
            self._open.append(element)

    def _end(self, tag: str) -> None:
        for depth in reversed(range(self._floors[-1], len(self._open))):
            if self._open[depth].tag == tag:
                del self._open[depth:]
                return

    def _point(self, element: Element, kind: Kind, address: str) -> None:
        address = address.strip()
        if OPENABLE.match(address):
            element.attributes["href"] = address
        else:
            element.mention = link_at(kind, address, 0, len(address), self._source, self._targets)


def _link_in_place_of(image: Element) -> Element:
    """An image from outside the pack is never loaded."""
    address = image.attributes.get("href", "")
    return Element("a", {"href": address} if address else {}, [image.attributes.get("alt") or address])
