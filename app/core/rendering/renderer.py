"""From block tokens to the tree, with GitHub's task lists and alerts."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from urllib.parse import unquote

from markdown_it.token import Token

from app.core import front_matter, markdown, paths
from app.core.content import BOM, LINE_END
from app.core.messages import msg
from app.core.references import Targets, scan
from app.core.rendering import code, inline
from app.core.rendering.builder import TreeBuilder
from app.core.rendering.inline import Definitions
from app.core.rendering.tree import Element

ALERTS = {
    "note": msg("Note"),
    "tip": msg("Tip"),
    "important": msg("Important"),
    "warning": msg("Warning"),
    "caution": msg("Caution"),
}
_ALERT = re.compile(rf"\[!({'|'.join(ALERTS)})\][ \t]*(?:\n|\Z)", re.I | re.A)
_TASK = re.compile(r"\[([ xX])\](?:[ \t]+|\Z)")
_VERBATIM_HTML = re.compile(r"\s*<(?:pre|script|style|textarea|!--)", re.I)
_REMEMBERED_TEXTS = 4_000


def definitions_in(tokens: Iterable[Token]) -> dict[str, tuple[str, str]]:
    """Where a label is defined twice, the first holds."""
    found = [token.meta for token in tokens if token.type == "definition" and not _is_footnote(token)]
    return {" ".join(each["label"].lower().split()): (each["url"], each["title"]) for each in reversed(found)}


def language_in(fence: Token) -> str:
    return next(iter(fence.info.lower().split()), "")


def as_plain_text(source: str) -> str:
    """A path under which `scan` reads text of this file as it reads front matter and scripts."""
    return f"{source}.txt"


def warm_up() -> None:
    """Compiles the patterns that the first page with markup or code would otherwise wait for."""
    inline.to_html("*text*", {})
    for language in ("bash", "yaml", "json", "sql", "ini", "toml"):
        code.spans("", language)


def render_file(text: str, source: str, targets: Targets) -> Element:
    """A whole file of any type. The headings of a Markdown page carry their slug as `id`."""
    if not paths.is_markdown(source):
        return Renderer(source, targets).verbatim(text, code.language_of(source))
    tokens = markdown.parse_blocks(text)
    renderer = Renderer(source, targets, definitions_in(tokens))
    page = renderer.blocks(tokens, [each.slug for each in markdown.numbered(markdown.headings_in(tokens))])
    if header := text[: front_matter.body_start(text)]:
        page.children[:0] = renderer.front_matter(header).children
    return page


@dataclass
class Renderer:
    source: str
    targets: Targets
    definitions: Definitions = field(default_factory=dict)
    _html: dict[str, tuple[str, list[Element]]] = field(default_factory=dict, init=False)

    def blocks(self, tokens: Sequence[Token], slugs: Sequence[str] = ()) -> Element:
        builder = TreeBuilder(self.source, self.targets)
        unused_slugs = iter(slugs)
        opened: list[Element] = []
        for index, token in enumerate(tokens):
            if token.nesting > 0:
                opened.append(Element(token.tag, _attributes(token)))
                if token.type == "heading_open" and slugs:
                    opened[-1].attributes["id"] = next(unused_slugs)
                builder.open(opened[-1])
            elif token.nesting < 0:
                opened.pop()
                builder.close()
            elif token.type == "inline":
                leads = index > 1 and tokens[index - 2].nesting > 0 and opened[-1].tag == "p"
                text = _take_marker(token.content, opened[-2]) if leads else token.content
                builder.feed(*self._inline(text), in_text=True)
            else:
                self._add_leaf(builder, token)
        return builder.root

    def front_matter(self, header: str) -> Element:
        fields = front_matter.read(header).fields
        if not fields or not all(fields.values()):  # Nested or broken: a list would hide some of it.
            return self.verbatim(header.strip(), "yaml")
        entries: list[Element | str] = []
        for name, value in fields.items():
            entries += [Element("dt", children=[name]), Element("dd", children=self._linked(value))]
        return Element("div", children=[Element("dl", {"class": "front-matter"}, entries)])

    def verbatim(self, text: str, language: str) -> Element:
        """Text that is not Markdown, where references count all the same."""
        children = self._linked(LINE_END.sub("\n", text.removeprefix(BOM)).removesuffix("\n"), language)
        return Element("div", children=[Element("pre", children=children)])

    def _linked(self, text: str, language: str = "") -> list[Element | str]:
        parts: list[Element | str] = []
        done = 0
        for mention in scan(text, as_plain_text(self.source), self.targets):
            parts += code.coloured(text, language, done, mention.start)
            parts.append(Element("a", children=[text[mention.start : mention.end]], mention=mention))
            done = max(done, mention.end)
        return parts + code.coloured(text, language, done)

    def _add_leaf(self, builder: TreeBuilder, token: Token) -> None:
        if token.type in ("fence", "code_block"):
            language = language_in(token)
            parts = code.coloured(token.content.removesuffix("\n"), language)
            builder.add(Element("pre", {"data-language": language}, parts))
        elif token.type == "definition" and _is_footnote(token):
            builder.open(Element("p"))
            text = f"[{token.meta['label']}]: {unquote(token.meta['url'])} {token.meta['title']}"
            builder.feed(*self._inline(text.rstrip()), in_text=True)
            builder.close()
        elif token.type == "hr":
            builder.add(Element("hr"))
        elif token.type == "html_block":
            html, links = inline.with_slots(token.content, self.source, self.targets)
            # GitHub reads no Markdown here. But a link counts for the checker, so it is shown as one.
            if "](" in html and not _VERBATIM_HTML.match(html):
                html = inline.to_html(html, self.definitions)
            builder.feed(html, links, in_text=False)

    def _inline(self, text: str) -> tuple[str, list[Element]]:
        if text not in self._html:
            if len(self._html) > _REMEMBERED_TEXTS:
                self._html.clear()
            slotted, links = inline.with_slots(text, self.source, self.targets)
            self._html[text] = inline.to_html(slotted, self.definitions), links
        return self._html[text]


def _is_footnote(definition: Token) -> bool:
    """`[^1]: 见上文` has the form of a link's definition, which would hide it."""
    return bool(definition.meta["label"].startswith("^"))


def _attributes(token: Token) -> dict[str, str]:
    if "style" in token.attrs:
        return {"align": str(token.attrs["style"]).removeprefix("text-align:")}
    if token.hidden:
        return {"class": "tight"}
    return {name: str(value) for name, value in token.attrs.items()}


def _take_marker(text: str, container: Element) -> str:
    """`[x]` makes the item that it begins a task, and `[!NOTE]` makes its quote an alert."""
    if container.tag == "li" and (task := _TASK.match(text)):
        container.attributes["data-task"] = "open" if task[1] == " " else "done"
        return text[task.end() :]
    if container.tag == "blockquote" and (alert := _ALERT.match(text)):
        container.attributes["data-alert"] = alert[1].lower()
        return text[alert.end() :]
    return text
