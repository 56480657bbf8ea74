"""Finds the commands and numbers of a draft that its source does not have."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from app.core.content import Lines
from app.core.markdown import parse_blocks

_CODE_SPAN = re.compile(r"(?<![`\\])(`+)(?!`)([^\n]+?)(?<!`)\1(?!`)")
_COMMAND_LINE = re.compile(r"(?:[^\n\\]|\\[ \t]*\n|\\)+")
# Commands that are no English words, with what follows them up to the end of the clause.
_BARE_COMMAND = re.compile(
    r"(?<![A-Za-z0-9_./-])(?:sudo|kubectl|systemctl|journalctl|redis-cli|etcdctl|tiup|psql|curl|wget|ssh|scp|rsync"
    r"|chmod|chown|pkill|iptables|rm|mv|df|du|dd|(?:docker|helm|git|kill|mysql|reboot|nginx)(?= +-)"
    r"|(?:docker|helm|git)(?= +(?:ps|rmi?|run|exec|logs|restart|stop|rollback|uninstall|push|reset)\b)"
    r"|DROP|TRUNCATE|DELETE FROM|ALTER TABLE|KILL)"
    r"(?: +(?!(?:and|then|to|or|if|on|in|when|until|before|after|for|with|is)\b)"
    r"(?:(?![.,;:)]+(?:\s|$))[!-_a-{}~])+)+"
)
_UNITS = {
    "%": "%|％|percent",
    "ms": "ms|milliseconds?|毫秒",
    "s": "s|secs?|seconds?|秒钟?",
    "min": "m|mins?|minutes?|分钟",
    "h": "h|hrs?|hours?|个?小时",
    "d": "d|days?|天",
    **{prefix: f"{prefix}i?b?" for prefix in "kgt"},
    "mb": "mi|mi?b",
}
_NUMBER = re.compile(
    r"(?P<value>\d{4}-\d\d-\d\d|(?:(?<![A-Za-z])[A-Z](?<!V)|(?<![^\s(|])-)?\d+(?:,\d{3}(?!\d))*(?:[.:]\d+)*)"
    rf"(?:[ -]?(?P<unit>(?i:{'|'.join(sorted(_UNITS.values(), reverse=True))}))(?![A-Za-z]))?"
)
# Numbers that state nothing: those of steps and sections, and the names of pictures.
_NO_CLAIM = re.compile(
    r"^[ \t>]*(?:#+ +\d+(?:\.\d+)*[.、]|[-*+] +\d+[.)]|\**\d+[.)、])(?!\d)"
    r"|(?i:\b(?:step|part) \d+)|步骤 ?\d+|第 ?\d+ ?步"
    r"|\(images/\w+\.\w+\)",
    re.MULTILINE,
)
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")


class Kind(Enum):
    COMMAND = auto()
    NUMBER = auto()


@dataclass(frozen=True)
class Claim:
    kind: Kind
    start: int
    end: int
    text: str


class Source:
    """A document, prepared so that one draft after another can be checked against it."""

    def __init__(self, markdown: str) -> None:
        code = _code(markdown)
        self._commands = {_normal(command.text) for command in code}
        self._prose = _normal(_blanked(markdown, code))
        self._all = _normal(markdown)
        self._units: defaultdict[str, set[str]] = defaultdict(set)
        for number in _numbers(markdown):
            value, unit = _quantity(number)
            for spelling in (value, re.sub("^[-A-Z]", "", value)):
                self._units[spelling].add(unit)

    def unsupported(self, draft: str) -> list[Claim]:
        """In the draft's order. A number inside a command that is listed is not listed again."""
        code = _code(draft)
        bare = [_command(found, 0) for found in _BARE_COMMAND.finditer(_blanked(draft, code))]
        commands = [command for command in [*code, *bare] if not self._has_command(_normal(command.text))]
        numbers = [
            Claim(Kind.NUMBER, *number.span(), number[0])
            for number in _numbers(_blanked(draft, commands))
            if not self._has_number(*_quantity(number))
        ]
        return sorted([*commands, *numbers], key=lambda claim: claim.start)

    def _has_command(self, command: str) -> bool:
        """A piece of a command is not that command: it may have lost the option that made it safe."""
        if command in self._commands:
            return True
        is_name = " " not in command
        text = self._all if is_name else self._prose
        goes_on = re.compile(r"[A-Za-z0-9_]|[-./][A-Za-z0-9_]" + ("" if is_name else r"|/| -+[A-Za-z]"))
        start = text.find(command)
        while start >= 0:
            if not re.match("[A-Za-z0-9_]", text[start - 1 : start]) and not goes_on.match(
                text, start + len(command)
            ):
                return True
            start = text.find(command, start + 1)
        return False

    def _has_number(self, value: str, unit: str) -> bool:
        units = self._units.get(value, set())
        # A bare number in the source may have its unit in the header of its column.
        return bool(units) and (not unit or unit in units or "" in units)


def _code(markdown: str) -> list[Claim]:
    """Each line of a code block, and each code span."""
    lines = Lines(markdown)
    in_blocks = []
    for token in parse_blocks(markdown):
        if token.map and token.type in ("fence", "code_block"):
            first = token.map[0] + (token.type == "fence")
            start, end = lines.start(first), lines.start(first + len(token.content.splitlines()))
            found = _COMMAND_LINE.finditer(markdown, start, end)
            in_blocks += [_command(line, 0) for line in found if line[0].strip(" \t\r>")]
    spans = _CODE_SPAN.finditer(_blanked(markdown, in_blocks))
    return [*in_blocks, *(_command(span, 2) for span in spans if span[2].strip(" \t>"))]


def _command(match: re.Match[str], group: int) -> Claim:
    text = match[group].lstrip(" \t>")
    start = match.end(group) - len(text)
    return Claim(Kind.COMMAND, start, start + len(text.rstrip()), text.rstrip())


def _blanked(text: str, claims: list[Claim]) -> str:
    """With the claims struck out and every offset kept."""
    pieces, position = [], 0
    for claim in sorted(claims, key=lambda claim: claim.start):
        pieces += [text[position : claim.start], "\0" * (claim.end - claim.start)]
        position = claim.end
    return "".join([*pieces, text[position:]])


def _normal(text: str) -> str:
    """Without what a faithful copy may change: spacing, continued lines, escapes and the prompt."""
    text = _ESCAPE.sub(r"\1", re.sub(r"\\[ \t]*\n", " ", text))
    return " ".join(text.split()).removeprefix("$ ")


def _numbers(markdown: str) -> Iterator[re.Match[str]]:
    return _NUMBER.finditer(_NO_CLAIM.sub(lambda found: "\0" * len(found[0]), markdown))


def _quantity(number: re.Match[str]) -> tuple[str, str]:
    written = (number["unit"] or "").lower()
    unit = next((name for name, pattern in _UNITS.items() if re.fullmatch(pattern, written)), "")
    return unicodedata.normalize("NFKC", number["value"]).replace(",", ""), unit
