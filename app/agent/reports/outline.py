"""A page as sections of lines and tables, each of which knows its citation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import TYPE_CHECKING

from app.agent.citation import Citation
from app.agent.original import Original
from app.agent.wording import link
from app.core import markdown, paths
from app.core.markdown import Heading

if TYPE_CHECKING:
    from markdown_it.token import Token

_TAG = re.compile(r"<!--.*?(?:-->|\Z)|<[^<>]*>", re.S)


@dataclass(frozen=True)
class Line:
    text: str
    """Markdown, on one line."""
    citation: Citation

    def to_markdown(self) -> str:
        return f"{self.text} ({link(self.citation)})"

    def to_json(self) -> dict[str, str]:
        return {"text": self.text, "citation": str(self.citation)}


@dataclass(frozen=True)
class Row:
    cells: list[str]
    citation: Citation


@dataclass
class Section:
    title: str
    """Empty for what stands before the first heading."""
    lines: list[Line] = field(default_factory=list)


class Outline:
    """Its sections are the highest level below the title. A deeper heading prefixes its lines."""

    def __init__(self, original: Original) -> None:
        tokens = markdown.parse_blocks(original.text)
        headings = markdown.numbered(markdown.headings_in(tokens))
        has_title = (
            bool(headings)
            and all(each.level > headings[0].level for each in headings[1:])
            and headings[0].level == 1
        )
        self.title = original.front_matter.title or (
            headings[0].title if has_title else paths.name(original.path)
        )
        self.sections = [Section("")]
        self.tables: list[list[Row]] = []
        self._level = min((each.level for each in headings[has_title:]), default=0)
        self._place = original.cite()
        self._prefix = ""
        upcoming = iter(headings)
        for index, token in enumerate(tokens):
            if token.type == "heading_open":
                self._enter(next(upcoming))
            elif token.map:
                self._take(tokens, index, token.map[0] + 1)
        self.sections = [section for section in self.sections if section.lines]

    def _enter(self, heading: Heading) -> None:
        self._place = replace(self._place, section=heading.slug)
        self._prefix = f"{heading.title}: " if self._level and heading.level > self._level else ""
        if heading.level == self._level:
            self.sections.append(Section(heading.title))

    def _take(self, tokens: Sequence["Token"], index: int, line: int) -> None:
        token = tokens[index]
        match token.type:
            case "paragraph_open":
                self._add(tokens[index + 1].content, line)
            case "fence" | "code_block":
                for at, code in enumerate(token.content.split("\n"), line + (token.type == "fence")):
                    self._add(f"`` {code.strip()} ``" if code.strip() else "", at)
            case "html_block":
                self._add(_TAG.sub(" ", token.content), line)
            case "table_open":
                self.tables.append([])
            case "tr_open":
                rest = (tokens[at] for at in range(index, len(tokens)))
                cells = [
                    each.content
                    for each in takewhile(lambda each: each.type != "tr_close", rest)
                    if each.type == "inline"
                ]
                self._add_row(Row(cells, replace(self._place, line=line)))

    def _add_row(self, row: Row) -> None:
        table = self.tables[-1]
        table.append(row)
        if len(table) > 1:
            pairs = zip(table[0].cells, row.cells, strict=False)
            self._add(
                "; ".join(f"{name}: {cell}" if name else cell for name, cell in pairs if cell),
                row.citation.line,
            )

    def _add(self, text: str, line: int) -> None:
        if text := " ".join(text.split()):
            self.sections[-1].lines.append(Line(self._prefix + text, replace(self._place, line=line)))
