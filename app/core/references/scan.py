"""Finding every mention in a file. The checker, the preview and renaming all rely on this one scan."""

import re
from collections.abc import Callable, Iterator

from app.core import front_matter, paths
from app.core.content import BOM
from app.core.references.links import link_at
from app.core.references.mention import Kind, Mention
from app.core.references.prose import skim
from app.core.references.targets import Targets

_AT = r"@(?<![A-Za-z0-9\\]@)(?!\s|@@)"
_URL = r"""(?:://|www\.(?<!\wwww\.))(?:[^\s<>"`()\[\]|，。；：！？、（）【】「」“”]|\([^\s()]*\))*+"""
_TAG = r"""<(?i:a|img)\s[^<>]{0,2000}?(?<=\s)(?i:href|src)\s*=\s*(?:"([^"<>]*)"|'([^'<>]*)'|([^\s"'<>]+))"""
_DESTINATION = r"\s*+(?:<([^<>\r\n]*+)>|((?:\\.|[^\s()\\]|\([^\s()]*+\))*+))"
_TITLE = r"""(?:\s++(?:"[^"]{0,2000}+"|'[^']{0,2000}+'|\([^()]{0,2000}+\)))?"""

_PLAIN_TOKEN = re.compile(f"{_AT}|{_URL}")
_INLINE_TOKEN = re.compile(rf"{_AT}|\\[^@]|`+|\[+|\]|{_TAG}|{_URL}")
_LINK_TAIL = re.compile(rf"\({_DESTINATION}{_TITLE}\s*+\)")
_DEFINITION = re.compile(rf"\[(?!\^)(?:\\.|[^\[\]\\]){{1,999}}+\]:{_DESTINATION}")
# Searched for apart, so that `[1]:[a](a.md)` cannot hide its link.
_ANY_DESTINATION = tuple(map(re.compile, (rf"\]\((?!https?:){_DESTINATION}", rf"\]:{_DESTINATION}", _TAG)))
_BACKTICKS = re.compile("`+")


def scan(text: str, source: str, targets: Targets, wanted: Callable[[Mention], bool] = bool) -> list[Mention]:
    """The mentions in the file at path `source`, in order.

    Parsing blocks is the slow part. It is skipped when nothing in the text could be `wanted`.
    """
    scanner = _Scanner(text, source, targets)
    found = scanner.markdown(wanted) if paths.is_markdown(source) else scanner.plain(0, len(text))
    return list(filter(wanted, found))


def scan_inline(text: str, source: str, targets: Targets) -> list[Mention]:
    """The mentions in the text of one Markdown paragraph, heading or table cell."""
    return list(_Scanner(text, source, targets).inline(0, len(text)))


class _Scanner:
    def __init__(self, text: str, source: str, targets: Targets) -> None:
        self._text = text
        self._source = source
        self._targets = targets

    def plain(self, start: int, end: int) -> Iterator[Mention]:
        """Scripts and configs use `@` for much else, so only a missing `.md` file counts as unresolved."""
        while token := _PLAIN_TOKEN.search(self._text, start, end):
            start = token.end()
            mention = self._reference(token.start(), end) if token[0] == "@" else None
            if mention and (mention.resolved or paths.extension(mention.target) == "md"):
                start = mention.end
                yield mention

    def markdown(self, wanted: Callable[[Mention], bool]) -> Iterator[Mention]:
        body = front_matter.body_start(self._text)
        yield from self.plain(0, body)
        if not any(map(wanted, self._suspects(body))):
            return
        for start, end, is_definition in skim(self._text, body or int(self._text.startswith(BOM))):
            yield from (self._definition if is_definition else self.inline)(start, end)

    def inline(self, start: int, end: int) -> Iterator[Mention]:
        text = self._text
        open_brackets: list[Kind] = []
        unclosed_fences: set[str] = set()
        while token := _INLINE_TOKEN.search(text, start, end):
            start = token.end()
            mention = None
            match token[0][0]:
                case "@":
                    mention = self._reference(token.start(), end)
                    start = mention.end if mention and mention.resolved else start
                case "`" if token[0] not in unclosed_fences:
                    if closing := self._closing_fence(token[0], start, end):
                        mention = self._code_span(start, closing.start())
                        start = closing.end()
                    else:
                        unclosed_fences.add(token[0])
                case "[":
                    open_brackets.append(Kind.IMAGE if text.endswith("!", 0, token.start()) else Kind.LINK)
                    open_brackets += [Kind.LINK] * (len(token[0]) - 1)
                case "]" if open_brackets:
                    kind = open_brackets.pop()
                    if tail := _LINK_TAIL.match(text, start, end):
                        mention = self._link(kind, tail)
                        start = tail.end()
                case "<":
                    mention = self._link(Kind.IMAGE if token[0][1] in "iI" else Kind.LINK, token)
            if mention:
                yield mention

    def _suspects(self, start: int) -> Iterator[Mention]:
        """Whatever would be a mention if none of the text were code."""
        for at in re.compile(_AT).finditer(self._text, start):
            if mention := self._reference(at.start(), len(self._text)):
                yield mention
        for pattern in _ANY_DESTINATION:
            for destination in pattern.finditer(self._text, start):
                if link := self._link(Kind.LINK, destination):
                    yield from (link, link.as_image())

    def _definition(self, start: int, end: int) -> Iterator[Mention]:
        """`[label]: path` does not say whether it is linked or embedded, so the file type decides."""
        if not (definition := _DEFINITION.search(self._text, start, end)):
            yield from self.inline(start, end)
        elif link := self._link(Kind.LINK, definition):
            yield link.as_image() if paths.is_image(link.target) else link

    def _closing_fence(self, fence: str, start: int, end: int) -> re.Match[str] | None:
        return next((run for run in _BACKTICKS.finditer(self._text, start, end) if run[0] == fence), None)

    def _code_span(self, start: int, end: int) -> Mention | None:
        if self._text[start] == " " == self._text[end - 1]:
            start, end = start + 1, end - 1
        mention = self._reference(start, end) if self._text[start] == "@" else None
        return mention if mention and mention.resolved and mention.end == end else None

    def _reference(self, at: int, end: int) -> Mention | None:
        return self._targets.reference_at(self._text, at, end, self._source)

    def _link(self, kind: Kind, match: re.Match[str]) -> Mention | None:
        """The destination is whichever of the pattern's groups matched."""
        return link_at(kind, self._text, *match.span(match.lastindex or 0), self._source, self._targets)
