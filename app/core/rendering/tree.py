"""A rendered page. Nothing in it is active: only `TreeBuilder` makes one from an author's text."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape

from app.core.references import Mention

VOID_TAGS = frozenset({"br", "hr", "img"})
HEADING_TAGS = ("h1", "h2", "h3", "h4", "h5", "h6")


@dataclass(eq=False, slots=True)
class Element:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element | str"] = field(default_factory=list)
    mention: Mention | None = None
    """Where in the pack a link or an image points. An `href` is always a web or mail address."""

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.elements():
            yield from child.walk()

    def elements(self, *tags: str) -> list["Element"]:
        """The children with these tags, or with any."""
        return [
            each for each in self.children if isinstance(each, Element) and (not tags or each.tag in tags)
        ]

    def text(self) -> str:
        return "".join(child if isinstance(child, str) else child.text() for child in self.children)

    def html(self) -> str:
        attributes = "".join(f' {name}="{escape(value)}"' for name, value in self.attributes.items())
        if self.tag in VOID_TAGS:
            return f"<{self.tag}{attributes}>"
        inner = "".join(
            escape(each, False) if isinstance(each, str) else each.html() for each in self.children
        )
        return f"<{self.tag}{attributes}>{inner}</{self.tag}>"
