"""What the indexer tells those who wait for it. Light enough for the window to import."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from app.search.results import UnreadableImage


class Stage(Enum):
    KEYWORDS = auto()
    """Counts packs."""
    DOWNLOAD = auto()
    """Counts bytes."""
    VECTORS = auto()
    IMAGES = auto()


@dataclass(frozen=True)
class Progress:
    stage: Stage
    done: int
    total: int


@dataclass(frozen=True)
class Summary:
    chunks: int
    embedded: int
    """Vectors that this indexer computed."""
    images: int
    unreadable: list[UnreadableImage]


Report = Callable[[Progress], None]
