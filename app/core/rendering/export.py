"""A whole pack as one HTML file that loads nothing and runs nothing."""

import base64
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from html import escape

from app.core import markdown, paths
from app.core.messages import Refusal
from app.core.references import Kind
from app.core.rendering import code, pictures
from app.core.rendering.renderer import ALERTS, render_file
from app.core.rendering.tree import Element
from app.core.resources import RESOURCES
from app.core.snapshot import Snapshot

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_MEDIA_TYPES = {"jpg": "jpeg", "svg": "svg+xml"}
_DIAGRAM_WIDTH = re.compile(r"max-width:\s*([0-9]+)")


def export_html(title: str, snapshot: Snapshot, read_attachment: Callable[[str], bytes]) -> str:
    """The catalogue comes first. References and links lead to their place in the same file."""
    order = sorted(snapshot.files, key=lambda path: (path != paths.CATALOGUE, path))
    pages = {path: render_file(snapshot.text(path), path, snapshot.targets) for path in order}
    linker = _Linker(pages, read_attachment)
    contents = "".join(f'<li><a href="#{linker.anchor(path)}">{escape(path)}</a></li>' for path in order)
    articles = "\n".join(
        f'<article id="{linker.anchor(path)}"><header>{escape(path)}</header>'
        f"{linker.finish(path).html()}</article>"
        for path in order
    )
    return (
        '<!DOCTYPE html>\n<html><head><meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>\n{_style()}</style></head>\n"
        f"<body><nav><strong>{escape(title)}</strong><ul>{contents}</ul></nav>\n<main>{articles}</main></body></html>\n"
    )


class _Linker:
    def __init__(self, pages: dict[str, Element], read_attachment: Callable[[str], bytes]) -> None:
        self._pages = pages
        self._numbers = {path: number for number, path in enumerate(pages, 1)}
        self._slugs = {
            path: {each.attributes.get("id") for each in page.walk()} for path, page in pages.items()
        }
        self._embedded = cache(lambda path: _data_url(paths.extension(path), read_attachment(path)))

    def anchor(self, path: str, slug: str = "") -> str:
        page = f"page-{self._numbers[path]}"
        return f"{page}-{slug}" if slug and slug in self._slugs[path] else page

    def finish(self, path: str) -> Element:
        for element in self._pages[path].walk():
            if "id" in element.attributes:
                element.attributes["id"] = self.anchor(path, element.attributes["id"])
            elif element.mention:
                self._point(element)
            elif "href" in element.attributes:
                element.attributes["rel"] = "noopener noreferrer"
            elif element.attributes.get("data-language") == "mermaid":
                _draw_diagram(element)
            elif alert := element.attributes.get("data-alert"):
                element.children.insert(0, Element("strong", children=[str(ALERTS[alert])]))
        return self._pages[path]

    def _point(self, element: Element) -> None:
        mention = element.mention
        assert mention
        if mention.kind is Kind.IMAGE:
            if mention.resolved and mention.target not in self._pages:
                with suppress(Refusal):
                    element.attributes["src"] = self._embedded(mention.target)
                    return
            element.tag, element.children = "a", [element.attributes.pop("alt", "") or mention.target]
        if mention.resolved and mention.target in self._pages:
            element.attributes["href"] = f"#{self.anchor(mention.target, markdown.slug(mention.heading))}"
        elif not mention.resolved:
            element.attributes["class"] = "unresolved"


def _draw_diagram(block: Element) -> None:
    """One that cannot be drawn stays as code."""
    with suppress(Refusal):
        svg = pictures.diagram_svg(block.text())
        image = Element("img", {"src": _data_url("svg", svg.encode()), "alt": block.text()})
        if width := _DIAGRAM_WIDTH.search(svg):
            image.attributes["width"] = width[1]
        block.tag, block.attributes, block.children = "figure", {"class": "diagram"}, [image]


def _data_url(extension: str, content: bytes) -> str:
    if extension == "svg":
        content = pictures.self_contained(content).encode()
    return f"data:image/{_MEDIA_TYPES.get(extension, extension)};base64,{base64.b64encode(content).decode()}"


def _style() -> str:
    light, dark = (
        "".join(f".{kind}{{color:{pair[n]}}}" for kind, pair in code.COLORS.items()) for n in (0, 1)
    )
    layout = (RESOURCES / "styles" / "export.css").read_text("utf-8")
    return f"{layout}{light}\n@media (prefers-color-scheme: dark) {{{dark}}}\n"
