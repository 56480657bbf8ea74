"""Flattens inline elements into runs of text with a look, and the links among them."""

import re
from collections.abc import Iterable
from typing import Any

from app.core.rendering.tree import Element
from app.editor.links import Link
from app.editor.preview.text import LINE_BREAK, Look, Runs
from app.qt.text import utf16_length

_SPACES = re.compile(r"[ \t\n\r\f]+")
_LOOKS: dict[str, dict[str, Any]] = {
    **{tag: {"bold": True} for tag in ("b", "strong")},
    **{tag: {"italic": True} for tag in ("i", "em", "var")},
    **{tag: {"struck": True} for tag in ("s", "del", "strike")},
    **{tag: {"underlined": True} for tag in ("u", "ins")},
    **{tag: {"monospace": True, "background": "hover"} for tag in ("code", "kbd", "samp", "tt")},
    **{tag: {"script": tag} for tag in ("sub", "sup")},
    "mark": {"background": "highlight"},
}


def link_of(element: Element) -> Link | None:
    return element.mention or element.attributes.get("href")


class Paragraph:
    """White space collapses as in HTML, unless the text is `verbatim`."""

    def __init__(self, nodes: Iterable[Element | str], look: Look, *, verbatim: bool = False) -> None:
        self._verbatim = verbatim
        self._runs: list[tuple[str, Look]] = []
        self._length = 0
        self.links: list[tuple[int, int, Link]] = []
        self.images: list[tuple[Element, Link | None]] = []
        self._add_all(nodes, look, None)
        self.runs: Runs = tuple(self._runs)

    def _add_all(self, nodes: Iterable[Element | str], look: Look, link: Link | None) -> None:
        for node in nodes:
            if isinstance(node, str):
                self._add_text(node, look)
            elif node.tag == "br":
                self._add_text(LINE_BREAK, look)
            elif node.tag == "img":
                self.images.append((node, link))
            elif own := link_of(node):
                self._add_link(node, look, own)
            elif kind := node.attributes.get("class"):
                self._add_all(node.children, look._replace(color=kind), link)
            else:
                self._add_all(node.children, look._replace(**_LOOKS.get(node.tag, {})), link)

    def _add_link(self, element: Element, look: Look, link: Link) -> None:
        start = self._length
        broken = not isinstance(link, str) and not link.resolved
        self._add_all(
            element.children, look._replace(color="danger" if broken else "link", broken=broken), link
        )
        if self._length > start:
            self.links.append((start, self._length, link))

    def _add_text(self, text: str, look: Look) -> None:
        if self._verbatim:
            text = text.replace("\n", LINE_BREAK)
        elif look.monospace:
            text = text.replace("\n", " ")
        else:
            text = _SPACES.sub(" ", text)
            if not self._runs or self._runs[-1][0].endswith((" ", LINE_BREAK)):
                text = text.lstrip(" ")
        if text:
            self._runs.append((text, look))
            self._length += utf16_length(text)
