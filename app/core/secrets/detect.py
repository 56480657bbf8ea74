"""Finding the likely secrets in a text."""

import hashlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from app.core.secrets.matching import matches
from app.core.secrets.patterns import SecretKind
from app.core.secrets.plausible import key_lines, password
from app.core.secrets.tables import cells_under_secret_headings

_FINGERPRINT_LENGTH = 16


@dataclass(frozen=True, slots=True)
class Secret:
    """Offsets count code points."""

    kind: SecretKind
    start: int
    end: int
    value: str = field(repr=False)

    @property
    def fingerprint(self) -> str:
        """Names the secret without giving it away. It is the same in any file, line ends and indentation."""
        essence = "".join(key_lines(self.value)) if self.kind is SecretKind.PRIVATE_KEY else self.value
        return hashlib.sha256(essence.encode(errors="replace")).hexdigest()[:_FINGERPRINT_LENGTH]


def find(text: str, harmless: Collection[str] = ()) -> list[Secret]:
    """In order and without overlaps, leaving out those whose fingerprint is in `harmless`."""
    found: list[Secret] = []
    for secret in sorted(_candidates(text), key=lambda secret: (secret.start, -secret.end)):
        if not found or secret.start >= found[-1].end:
            found.append(secret)
    return [secret for secret in found if not harmless or secret.fingerprint not in harmless]


def _candidates(text: str) -> Iterator[Secret]:
    for rule, match in matches(text):
        start, end = match.span(match.lastgroup or 0)
        if rule.accepts(value := text[start:end]):
            yield Secret(rule.kind, start, end, value)
    for start, end in cells_under_secret_headings(text):
        if password(value := text[start:end]):
            yield Secret(SecretKind.PASSWORD, start, end, value)
