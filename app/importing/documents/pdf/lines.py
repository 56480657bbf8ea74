"""Makes headings, paragraphs, lists and code of lines of placed text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from unicodedata import east_asian_width

from app.importing.documents.blocks import Block, CodeBlock, Heading, Inline, Item, Paragraph, Span, Style

_MARKER = re.compile(
    r"(?:[•◦▪■□●○‣·\uf000-\uf8ff] *|[-–*] +|(\d{1,3})(?:[.)] +|[、）]|\.(?=[^\x00-\x7f])))(?=\S)"
)
_NUMBER = re.compile(r"(\d{1,3})[.)]? +(?=\S)")
_HEADING_SCALE = 1.12
_LONGEST_HEADING = 120


@dataclass(frozen=True)
class Line:
    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float
    is_code: bool = False
    looks_like_heading: bool = False
    """Set apart by something other than its size, such as weight."""
    links: Sequence[tuple[str, str]] = ()
    """The label and the target of each."""

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def first_word_width(self) -> float:
        """The room that the line above would have needed to go on, roughly."""
        letters = 2 if _is_wide(self.text[0]) else len(self.text.split()[0]) + 2
        return letters * (self.right - self.left) / len(self.text)


class Typography:
    """The sizes of type in a document, which tell its headings from its body."""

    def __init__(self, lines: Sequence[Line]) -> None:
        amounts: Counter[float] = Counter()
        for line in lines:
            amounts[line.size] += 0 if line.is_code else len(line.text)
        self.body_size = max(amounts, key=lambda size: (amounts[size], -size), default=0.0)
        self._larger = sorted(
            (size for size in amounts if size > self.body_size * _HEADING_SCALE), reverse=True
        )

    def level(self, line: Line) -> int:
        """0 for what is no heading."""
        if line.is_code or len(line.text) > _LONGEST_HEADING:
            return 0
        if line.size in self._larger:
            return self._larger.index(line.size) + 1
        return len(self._larger) + 1 if line.looks_like_heading else 0


def blocks_of(flow: Sequence[Line | Block], typography: Typography, page_width: float) -> Iterator[Block]:
    """`flow` is a page in reading order. What is already a block passes through."""
    lines = [each for each in flow if isinstance(each, Line)]
    for (is_line, is_code), group in groupby(flow, _kind):
        if not is_line:
            yield from (each for each in group if not isinstance(each, Line))
        elif is_code:
            yield _code([each for each in group if isinstance(each, Line)])
        else:
            prose = [each for each in group if isinstance(each, Line)]
            yield from _prose(_unwrapped(prose, lines, page_width), typography)


def rejoined(last: Block, first: Block) -> Block | None:
    """The whole of a sentence that the end of a page cut in two."""
    match last, first:
        case Item([inner]), Paragraph() if whole := rejoined(inner, first):
            return replace(last, blocks=[whole])
        case Paragraph([*_, Span(end)] as start), Paragraph([Span(beginning), *_] as rest):
            if re.search(r"[\w,]$", end) and beginning[:1].islower():
                return Paragraph([*start, Span(" "), *rest])
    return None


def _kind(each: Line | Block) -> tuple[bool, bool]:
    return (True, each.is_code) if isinstance(each, Line) else (False, False)


def _code(lines: Sequence[Line]) -> CodeBlock:
    margin = min(line.left for line in lines)
    letter = min((line.right - line.left) / len(line.text) for line in lines) or 1
    text = []
    for above, line in zip([lines[0], *lines], lines, strict=False):
        if line.top - above.bottom > 0.8 * line.height:
            text.append("")
        text.append(" " * round((line.left - margin) / letter) + line.text)
    return CodeBlock("\n".join(text))


def _unwrapped(lines: Sequence[Line], page: Sequence[Line], page_width: float) -> list[list[Line]]:
    """Joins the lines that were broken only because the column ended."""
    passages: list[list[Line]] = []
    for line in lines:
        if passages and _continues(passages[-1][-1], line, page, page_width):
            passages[-1].append(line)
        else:
            passages.append([line])
    return passages


def _continues(above: Line, line: Line, page: Sequence[Line], page_width: float) -> bool:
    is_next = 0 < line.top - above.top < 2 * max(above.height, line.height)
    if not is_next or abs(line.size - above.size) > 0.1 * line.size or _MARKER.match(line.text):
        return False
    margin = max(each.right for each in page if abs(each.left - above.left) < 3 * above.height)
    if line.text[0].islower() and above.text[-1].isalpha():  # in mid-sentence, a nearly full line will do
        margin -= 0.2 * (margin - above.left)
    # On a page of short lines, the longest is not at the margin.
    return above.right + line.first_word_width > margin and above.right - above.left > 0.3 * page_width


def _prose(passages: Sequence[Sequence[Line]], typography: Typography) -> Iterator[Block]:
    indents: list[float] = []
    steps = _steps(passages)
    for passage in passages:
        first = passage[0]
        text = _joined([line.text for line in passage])
        links = [link for line in passage for link in line.links]
        marker = _MARKER.match(text) or (_NUMBER.match(text) if first in steps else None)
        # A large marker makes its whole line look large.
        is_item = marker and (not marker[1] or first in steps)
        if not is_item and (level := typography.level(first)) and len(text) <= _LONGEST_HEADING:
            yield Heading(level, [Span(text)])
        elif marker:
            indents = [*(left for left in indents if left < first.left - first.height / 2), first.left]
            number = int(marker[1]) if marker[1] else None
            yield Item([Paragraph(_linked(text[marker.end() :], links))], number, len(indents) - 1)
        else:
            yield Paragraph(_linked(text, links))


def _steps(passages: Sequence[Sequence[Line]]) -> list[Line]:
    """The first lines of neighbouring passages that count up."""
    steps = []
    for above, below in pairwise(passage[0] for passage in passages):
        first, second = _NUMBER.match(above.text), _NUMBER.match(below.text)
        if first and second and int(first[1]) + 1 == int(second[1]) and above.size == below.size:
            steps += [above, below]
    return steps


def _joined(texts: Sequence[str]) -> str:
    """A hyphen at the end of a line stays: `kube-system` matters more than a word broken in two."""
    joined = texts[0]
    for text in texts[1:]:
        is_tight = re.search(r"\S[-/]$", joined[-2:]) or (_is_wide(joined[-1]) and _is_wide(text[0]))
        joined += text if is_tight else f" {text}"
    return joined


def _is_wide(character: str) -> bool:
    return east_asian_width(character) in "WF"


def _linked(text: str, links: Sequence[tuple[str, str]]) -> list[Inline]:
    content: list[Inline] = []
    unlabelled: list[Inline] = []  # Chinese has no spaces to show where a label ends
    for label, target in links:
        if label and label in text:
            before, _, text = text.partition(label)
            content += [Span(before), Span(label, Style(link=target))]
        else:
            unlabelled += [Span(" "), Span(target, Style(link=target))]
    return [*content, Span(text), *unlabelled]
