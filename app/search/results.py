"""What a search is asked and what it answers. Light enough for the window to import."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise

from app.core import paths
from app.core.messages import Message
from app.core.scopes import Scope

DEPRECATED = "deprecated"
MAX_QUERY_CHARACTERS = 2000
"""What follows is ignored: the start of a pasted alert or log says what it is about."""
_SAME_TYPE = {"markdown": "md", "yml": "yaml"}

Mask = Callable[[str, str, str], str]
"""Given a pack's id, a path and that file's text, returns the text that the caller may see."""


@dataclass(frozen=True)
class Filters:
    pack_ids: Collection[str] | None = None
    """None for every pack that the viewer may open. Others are left out even when named."""
    include_disabled: bool = False
    folder: str = ""
    file_types: Collection[str] = ()
    """Extensions, such as `md` or `yaml`."""
    statuses: Collection[str] = ()
    applies_to: str = ""
    """A version that the page's front matter must list; `3.10` is listed by `3.10`, `v3.10` and `3.x`."""
    updated_since: int = 0
    """Milliseconds since the epoch."""

    def admits(self, path: str, status: str, applies_to: Collection[str], updated_at: int) -> bool:
        folder = paths.identity(self.folder).strip("/")
        return (
            updated_at >= self.updated_since
            and (not folder or paths.is_within(paths.identity(path), folder))
            and (not self.statuses or status in map(str.lower, self.statuses))
            and (not self.file_types or _type(paths.extension(path)) in map(_type, self.file_types))
            and (not self.applies_to or any(_covers(listed, self.applies_to) for listed in applies_to))
        )


def _type(extension: str) -> str:
    extension = extension.lower().lstrip("*.")
    return _SAME_TYPE.get(extension, extension)


def _covers(listed: str, wanted: str) -> bool:
    listed, wanted = (version.strip().lower().removeprefix("v") for version in (listed, wanted))
    return f"{wanted}.".startswith(f"{listed.removesuffix('.x').removesuffix('.*')}.") or listed == wanted


@dataclass(frozen=True)
class ImageMatch:
    """The match came from text recognised in this picture, which the page embeds."""

    path: str
    checksum: str
    text: str


@dataclass(frozen=True)
class Hit:
    pack_id: str
    scope: Scope
    page_id: str
    path: str
    checksum: str
    title: str
    heading: str
    line: int
    snippet: str
    highlights: tuple[tuple[int, int], ...]
    """Spans of `snippet`, in code points."""
    score: float
    """Falls along the list. It compares the hits of one search and means nothing beyond it."""
    status: str
    updated_at: int
    image: ImageMatch | None = None
    from_server: bool = False

    def pieces(self) -> Iterator[tuple[str, bool]]:
        """The snippet in order, each piece with whether it is highlighted."""
        edges = [0, *chain.from_iterable(self.highlights), len(self.snippet)]
        return (
            (self.snippet[start:end], number % 2 == 1) for number, (start, end) in enumerate(pairwise(edges))
        )


@dataclass(frozen=True)
class Results:
    hits: list[Hit] = field(default_factory=list)
    weak: bool = False
    """Nothing matches well: the hits, if any, are merely the closest."""
    by_meaning: bool = False
    """False when the model is missing or still loading, so that only keywords were matched."""
    behind: bool = False
    """Some of the pages searched are so far found by their keywords alone."""


@dataclass(frozen=True)
class UnreadableImage:
    pack_id: str
    path: str
    reason: Message
