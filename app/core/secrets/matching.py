"""Running all the rules over a text in one pass for their leading literals, instead of one pass each."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from ahocorasick_rs import BytesAhoCorasick

from app.core.secrets.patterns import RULES, Rule

# Two or more ASCII characters that must be there as they stand. `re` finds a single one faster by itself.
_LEADING_LITERAL = re.compile(r"(?:(?:[\w :/-]|\\[.?-])(?![?*+{])){2,}", re.ASCII)


def _literal(rule: Rule) -> bytes:
    found = _LEADING_LITERAL.match(rule.source)
    return found[0].replace("\\", "").lower().encode() if found else b""


_LITERALS = list(map(_literal, RULES))
_SOUGHT = sorted(set(filter(None, _LITERALS)))
_FINDER = BytesAhoCorasick(_SOUGHT)


def matches(text: str) -> Iterator[tuple[Rule, re.Match[str]]]:
    """What `finditer` gives for each rule in turn."""
    lowered = text.replace("İ", "i").lower()  # The one letter whose lower case is longer.
    byte_for_letter = lowered.encode("ascii", errors="replace")
    starts = defaultdict(list)
    for number, start, _end in _FINDER.find_matches_as_indexes(byte_for_letter, overlapping=True):
        starts[_SOUGHT[number]].append(start)
    for rule, literal in zip(RULES, _LITERALS, strict=True):
        subject = lowered if rule.any_case else text
        if literal in starts:
            yield from ((rule, match) for match in _starting_at(starts[literal], rule.pattern, subject))
        elif not literal:
            yield from ((rule, match) for match in rule.pattern.finditer(subject))


def _starting_at(starts: Iterable[int], pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    end = 0
    for start in starts:
        if start >= end and (match := pattern.match(text, start)):
            end = match.end()
            yield match
