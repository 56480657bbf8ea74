"""Finding and replacing a phrase across a pack. The phrase is literal text, never a pattern."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from app.core.content import Lines
from app.core.snapshot import Snapshot

_CONTEXT_BEFORE = 40
_CONTEXT_AFTER = 120


@dataclass(frozen=True)
class Occurrence:
    path: str
    line: int
    excerpt: str


@dataclass(frozen=True)
class Phrase:
    text: str
    match_case: bool = False
    whole_word: bool = False

    def occurrences(self, snapshot: Snapshot) -> Iterator[Occurrence]:
        pattern = self._pattern()
        for path in snapshot.files:
            text = snapshot.text(path)
            if not pattern.search(text):
                continue
            lines = Lines(text)
            for match in pattern.finditer(text):
                line, _ = lines.position(match.start())
                start = max(lines.start(line - 1), match.start() - _CONTEXT_BEFORE)
                end = min(lines.start(line), match.end() + _CONTEXT_AFTER)
                cut = "…" if start > lines.start(line - 1) else ""
                yield Occurrence(path, line, cut + text[start:end].strip())

    def replaced(self, snapshot: Snapshot, replacement: str) -> tuple[dict[str, bytes], int]:
        """The files that change, and the number of replacements in them."""
        pattern = self._pattern()
        changed, total = {}, 0
        for path in snapshot.files:
            text, count = pattern.subn(lambda _match: replacement, snapshot.text(path))
            if count:
                changed[path] = text.encode()
                total += count
        return changed, total

    def _pattern(self) -> re.Pattern[str]:
        source = re.escape(self.text)
        if self.whole_word:  # Only ASCII joins a word, so `pool` is whole in `连接pool打满`.
            source = rf"(?<![A-Za-z0-9_]){source}(?![A-Za-z0-9_])"
        return re.compile(source, re.NOFLAG if self.match_case else re.IGNORECASE)
