"""What the text after an `@` names, given the paths that a pack has."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from app.core import paths
from app.core.references.mention import Kind, Mention

_GOES_ON = r"[A-Za-z0-9/]|[.\-_][A-Za-z0-9]"
_GOES_ON_AS_PATH = re.compile(_GOES_ON)
_TEXT_EXTENSIONS = "markdown|md|txt|yaml|yml|json|toml|ini|conf|csv|xml|sh|py|sql"
# The run also stops at Markdown's own syntax, so that `[@alice](alice.md)` is a link and nothing more.
_NAMES_TEXT_FILE = re.compile(
    rf"(?:(?!\]\(|://)[^\s@`<]){{1,{paths.MAX_PATH_BYTES}}}?\.(?ai:{_TEXT_EXTENSIONS})(?!{_GOES_ON})"
)
_INSIDE_FOLDER = re.compile(r"([^\s@/]{1,255})/(?:[\w./-]*[^\W_])?")
_HEADING = re.compile(r"#([\w-]*[^\W_])")


class _Names:
    """Finds the longest of many names that a text starts with."""

    def __init__(self, names: Iterable[str]) -> None:
        self._exact = frozenset(names)  # A folder on disk may hold names that differ only in case.
        self._by_identity = {paths.identity(name): name for name in sorted(self._exact)}
        lengths = defaultdict(set)
        for name in self._exact:
            lengths[name[0].casefold()].add(len(name))
        self._lengths = {initial: sorted(found, reverse=True) for initial, found in lengths.items()}
        self.longest = max(map(len, self._exact), default=0)

    def find(self, name: str) -> str | None:
        return self._by_identity.get(paths.identity(name))

    def prefix_length(self, text: str, *, any_case: bool = False, longer_than: int = 0) -> int:
        for length in self._lengths.get(text[:1].casefold(), ()):
            if longer_than < length <= len(text) and not _GOES_ON_AS_PATH.match(text, length):
                name = text[:length]
                if name in self._exact or (any_case and self.find(name)):
                    return length
        return 0


class Targets:
    """The paths that references can point to. Build it once for each state of a pack."""

    def __init__(self, existing: Iterable[str], trashed: Iterable[str] = ()) -> None:
        self.paths = frozenset(existing)
        self._existing = _Names(self.paths)
        self._trashed = _Names(trashed)

    @cached_property
    def folders(self) -> frozenset[str]:
        return frozenset(folder for path in self.paths for folder in paths.folders(path))

    def reference_at(self, text: str, at: int, end: int, source: str) -> Mention | None:
        """The reference that the `@` at offset `at` starts, within `text[:end]` of the file `source`."""
        start = at + 1
        # A decomposed character is up to three code points, and two more tell whether the path goes on.
        reach = 3 * max(self._existing.longest, self._trashed.longest) + 2
        written = text[start : min(end, start + reach)]
        composed = paths.nfc(written)
        resolved = self._existing.prefix_length(composed)
        if length := resolved or self._known_miss(composed, source):
            path_end = start + _written_length(written, composed, length)
        elif guess := _NAMES_TEXT_FILE.match(text, start, end) or self._in_folder(text, start, end):
            path_end = guess.end()
        else:
            return None
        heading = _HEADING.match(text, path_end, end)
        return Mention(
            Kind.REFERENCE,
            at,
            path_end,
            heading.end() if heading else path_end,
            paths.nfc(text[start:path_end]),
            heading[1] if heading else "",
            bool(resolved),
        )

    def intended(self, target: str, source: str) -> str | None:
        """The file that an unresolved target surely means: one beside `source`, or in another case."""
        bare = target.removeprefix("./").removeprefix("/")
        return self._existing.find(bare) or self._existing.find(paths.join(paths.parent(source), bare))

    def _known_miss(self, text: str, source: str) -> int:
        """The length of a name that is in the trash, in another letter case, or beside the file."""
        if length := self._trashed.prefix_length(text) or self._existing.prefix_length(text, any_case=True):
            return length
        if folder := source[: source.rfind("/") + 1]:
            length = self._existing.prefix_length(folder + text, any_case=True, longer_than=len(folder))
        return max(length - len(folder), 0)

    def _in_folder(self, text: str, start: int, end: int) -> re.Match[str] | None:
        match = _INSIDE_FOLDER.match(text, start, end)
        return match if match and paths.nfc(match[1]) in self.folders else None


def _written_length(written: str, composed: str, length: int) -> int:
    """How much of `written` makes up the first `length` characters of its composed form."""
    if written == composed:
        return length
    prefixes = range(1, len(written) + 1)
    return next((size for size in prefixes if paths.nfc(written[:size]) == composed[:length]), length)
