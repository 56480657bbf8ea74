"""A document before and after its conversion."""

import errno
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from app.core.limits import MIB
from app.core.messages import Message

MAX_DOCUMENT_BYTES = 100 * MIB


@dataclass(frozen=True)
class Document:
    name: str
    """Its /-separated path in the source, from which the page's path is proposed."""
    read: Callable[[], bytes]
    read_beside: Callable[[str], bytes] | None = None
    """Reads a picture by its path from the document's folder, or raises `OSError`."""

    @classmethod
    def on_disk(cls, path: Path, name: str | None = None) -> Self:
        def read_beside(relative: str) -> bytes:
            folder = path.parent.resolve()
            picture = Path(os.path.realpath(folder / relative))
            if not picture.is_relative_to(folder):
                raise PermissionError(errno.EACCES, "Outside the document's folder", relative)
            return _read(picture)

        return cls(name or path.name, lambda: _read(path), read_beside)


def _read(path: Path) -> bytes:
    """Reads just enough of a huge file to show that it is too large."""
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "Not a regular file", str(path))
    with path.open("rb") as file:
        return file.read(min(path.stat().st_size, MAX_DOCUMENT_BYTES + 1))


@dataclass(frozen=True)
class Conversion:
    markdown: str
    pictures: Mapping[str, bytes]
    """By the relative path with which the Markdown embeds each."""
    dropped: Sequence[Message]
    """What did not come through, or not as it was."""
    source_checksum: str


@dataclass(frozen=True)
class Progress:
    done: int
    total: int
    recognising: bool = False
    """Whether these are scanned pages, which take seconds each."""
