"""Taking secrets out of a text. Every line keeps its number."""

import re
from collections.abc import Collection, Iterable, Iterator

from app.core.content import LINE_END
from app.core.secrets.detect import Secret, find
from app.core.secrets.patterns import SecretKind
from app.core.secrets.plausible import key_lines

# Bare words, so that a URL, YAML or JSON still parses with one in it.
MASK = "SECRET_MASKED"
"""Stands for a secret that the stored page still holds."""
REMOVED = "SECRET_REMOVED"
"""Stands for a secret that was purged. It is part of the page, so an agent may write it back."""

_DISTINCTIVE_LENGTH = 8
_MAX_SOUGHT_COPIES = 200
_Span = tuple[int, int]


def mask(text: str, harmless: Collection[str] = ()) -> str:
    """The text as agents and language models may see it. Mask a whole page, and only then cut it."""
    found = find(text, harmless)
    # A token is found wherever it stands, but a password only where something says that it is one.
    sought = sorted(found, key=lambda secret: secret.kind is SecretKind.TOKEN)[:_MAX_SOUGHT_COPIES]
    spans = [(secret.start, secret.end) for secret in found]
    return _replace(text, [*spans, *_copies(text, _telltales(sought))], MASK)


def holds_mask(text: str) -> bool:
    """Whether storing this text would put a mask in the place of the secret that it hid."""
    return MASK in text


class Eraser:
    """Removes some secrets from any text: where they are detected, and where they stand without a clue."""

    def __init__(self, secrets: Collection[Secret]) -> None:
        self._fingerprints = {secret.fingerprint for secret in secrets}
        self._telltales = _telltales(secrets)
        self.traces = self._telltales | {
            trace
            for secret in secrets
            for trace in (
                key_lines(secret.value) if secret.kind is SecretKind.PRIVATE_KEY else [secret.value]
            )
        }
        """A text that holds none of these has nothing to erase."""

    def erase(self, text: str) -> str:
        if not any(trace in text for trace in self.traces):
            return text
        spans = [(each.start, each.end) for each in find(text) if each.fingerprint in self._fingerprints]
        return _replace(text, [*spans, *_copies(text, self._telltales)], REMOVED)


def _telltales(secrets: Iterable[Secret]) -> set[str]:
    """The strings that can be nothing but a copy of a secret. A password like `monitor` is not one."""
    telltales = set()
    for secret in secrets:
        if secret.kind is SecretKind.PRIVATE_KEY:
            lines = key_lines(secret.value)
            telltales.update(lines[1:] or lines)  # Keys of one type may share their first line.
        elif len(secret.value) >= _DISTINCTIVE_LENGTH and not re.fullmatch("[A-Z]?[a-z_-]+", secret.value):
            telltales.add(secret.value)
    return telltales


def _copies(text: str, values: Iterable[str]) -> Iterator[_Span]:
    for value in values:
        end = 0
        while (start := text.find(value, end)) >= 0:
            end = start + len(value)
            yield start, end


def _replace(text: str, spans: list[_Span], marker: str) -> str:
    pieces = []
    copied_to = 0
    for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        if start >= copied_to:
            pieces += [text[copied_to:start], marker]
        if end > copied_to:
            pieces += LINE_END.findall(text, max(start, copied_to), end)
            copied_to = end
    return "".join(pieces) + text[copied_to:]
