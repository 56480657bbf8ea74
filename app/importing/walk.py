"""Listing a folder on disk as a pack would see it, without reading any file."""

import os
import stat
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import BinaryIO

from app.core import paths
from app.core.content import check_text
from app.core.limits import MAX_FILE_BYTES, check_size
from app.core.messages import Code, Message, Refusal, msg

_JUNCTION = 0xA0000003  # Windows' other kind of link to a folder.


@dataclass(frozen=True, slots=True)
class Entry:
    """A file of a folder or an archive."""

    path: str
    """From the folder, `/`-separated and spelled as it is there: not yet NFC, and perhaps no valid path."""
    size: int
    read_start: Callable[[int], bytes]
    """Gives at most so many bytes, or raises `OSError`."""
    refusal: Refusal | None = None
    """Why it cannot be read, if the listing shows that already."""
    is_folder: bool = False
    """Stands for a whole folder that was not entered. It always has a `refusal`."""
    modified_ns: int = 0

    @classmethod
    def refused(cls, path: str, code: Code, why: Message, *, is_folder: bool = False) -> "Entry":
        return cls(path, 0, lambda _count: b"", Refusal(code, why), is_folder)

    @classmethod
    def in_memory(cls, path: str, content: bytes) -> "Entry":
        return cls(path, len(content), lambda count: content[:count])

    @property
    def shown(self) -> str:
        return paths.printable(self.path)

    def read(self, limit: int = MAX_FILE_BYTES) -> bytes:
        """The bytes, or a refusal. A file whose size rules it out is not opened."""
        check_size(self.shown, self.size, limit)
        content = self.glance(self.size + 1)
        if len(content) > self.size:  # It has grown since it was listed.
            content = self.glance(limit + 1)
            check_size(self.shown, len(content), limit)
        return content

    def read_text(self) -> bytes:
        """The bytes, if a pack accepts them as a file."""
        content = self.read()
        check_text(self.shown, content)
        return content

    def glance(self, count: int) -> bytes:
        if self.refusal:
            raise Refusal(self.refusal.code, self.refusal.message)
        try:
            return self.read_start(count)
        except OSError as error:
            raise Refusal(Code.FAILED, unreadable(self.path, error)) from error


def is_ignored(name: str) -> bool:
    return name.startswith(".") or name == "node_modules"


def unreadable(path: str, error: OSError) -> Message:
    return msg(
        "{path} could not be read: {cause}.", path=paths.printable(path), cause=error.strerror or str(error)
    )


def unwritable(path: Path | str, error: OSError) -> Refusal:
    shown = paths.printable(str(path))
    return Refusal(
        Code.FAILED, msg("{path} could not be written: {cause}.", path=shown, cause=error.strerror)
    )


def walk(folder: Path) -> Iterator[Entry]:
    """Every file under a folder that is not ignored, in no set order.

    A folder that is missing or unreadable is a refusal, never an empty listing.
    """
    root = folder.resolve()
    pending = [""]
    while pending:
        within = pending.pop()
        try:
            with os.scandir(root / within) as listing:
                children = [child for child in listing if not is_ignored(child.name)]
        except OSError as error:
            if not within:
                code = Code.NOT_FOUND if isinstance(error, FileNotFoundError) else Code.FAILED
                raise Refusal(code, unreadable(str(folder), error)) from error
            yield Entry.refused(within, Code.FAILED, unreadable(within, error), is_folder=True)
            continue
        for child in children:
            path = paths.join(within, child.name)
            if entry := _examine(child.path, path, root):
                yield entry
            else:
                pending.append(path)


def entry_at(folder: Path, path: str) -> Entry:
    """One file of a folder, by the same rules as `walk`: no link leads out of the folder."""
    return _follow(folder / path, path, folder.resolve())


def _examine(location: str, path: str, root: Path) -> Entry | None:
    """None for a folder to enter."""
    try:
        status = os.lstat(location)
    except OSError as error:
        return Entry.refused(path, Code.FAILED, unreadable(path, error))
    if stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == _JUNCTION:
        return _follow(Path(location), path, root)
    return None if stat.S_ISDIR(status.st_mode) else _file(location, path, status)


def _follow(link: Path, path: str, root: Path) -> Entry:
    shown = paths.printable(path)
    try:
        target = link.resolve(strict=True)
        status = target.stat()
    except (OSError, RuntimeError):  # Before Python 3.13, a loop of links is a RuntimeError.
        return Entry.refused(path, Code.LINK, msg("{path} is a link to nothing.", path=shown))
    if stat.S_ISDIR(status.st_mode):
        why = msg("{path} is a link to a folder, which is never followed.", path=shown)
        return Entry.refused(path, Code.LINK, why, is_folder=True)
    if not target.is_relative_to(root):
        why = msg("{path} is a link to somewhere outside the chosen folder.", path=shown)
        return Entry.refused(path, Code.LINK, why)
    return _file(str(target), path, status)


def _file(location: str, path: str, status: os.stat_result) -> Entry:
    if not stat.S_ISREG(status.st_mode):
        why = msg("{path} is a pipe, socket or device, not a regular file.", path=paths.printable(path))
        return Entry.refused(path, Code.FAILED, why)
    return Entry(path, status.st_size, partial(_read_start, location), modified_ns=status.st_mtime_ns)


def _read_start(location: str, count: int) -> bytes:
    with _open(location) as file:
        return file.read(count) or b""


def _open(location: str) -> BinaryIO:
    """Never waits, even if a pipe has taken the file's place since it was listed."""
    return open(
        location, "rb", opener=lambda name, flags: os.open(name, flags | getattr(os, "O_NONBLOCK", 0))
    )
