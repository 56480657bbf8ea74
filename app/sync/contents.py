"""The bytes that an exchange works with, each read once, and what they point to."""

from collections.abc import Iterable

from app.core.content import checksum
from app.core.references import Targets, scan
from app.sync.memory import Ledger
from app.sync.trees import File


class Contents(dict[str, bytes]):
    """By checksum."""

    def __init__(self, ledger: Ledger) -> None:
        super().__init__()
        self._ledger = ledger

    def load(self, checksums: Iterable[str | None]) -> None:
        """Add whichever of these are stored here."""
        if missing := {digest for digest in checksums if digest and digest not in self}:
            self.update(self._ledger.contents(missing))

    def add(self, content: bytes) -> str:
        digest = checksum(content)
        self[digest] = content
        return digest


class References:
    """Which of some paths a file references, links to or embeds."""

    def __init__(self, contents: Contents, among: Iterable[str]) -> None:
        self._contents = contents
        self._targets = Targets(among)
        self._known: dict[File, frozenset[str]] = {}

    def __call__(self, file: File | None) -> frozenset[str]:
        if file is None or file.attachment:
            return frozenset()
        if file not in self._known:
            self._contents.load([file.checksum])
            text = self._contents.get(file.checksum, b"").decode(errors="replace")
            mentions = scan(text, file.path, self._targets, lambda mention: mention.resolved)
            self._known[file] = frozenset(mention.target for mention in mentions) - {file.path}
        return self._known[file]
