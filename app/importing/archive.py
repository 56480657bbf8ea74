"""Listing a zip archive as if it were a folder. Nothing is ever unpacked to disk."""

import errno
import io
import re
import stat
import zipfile
import zlib
from dataclasses import replace
from functools import partial
from pathlib import Path

from app.core import paths
from app.core.limits import MIB
from app.core.messages import Code, Refusal, msg
from app.importing.walk import Entry, is_ignored, unreadable

MAX_UNPACKED_BYTES = 500 * MIB
MAX_ENTRIES = 100_000
BAD_ARCHIVE = "bad_archive"
EXPORT_COMMENT = b"Dutypack pack"
"""Marks an archive whose top level is a pack's root, even if that is one folder."""

_MAX_LISTING_BYTES = 32 * MIB
_ESCAPES = re.compile(r"^/|^[A-Za-z]:/|(?:^|/)\.\.(?:/|$)")
_NOT_UTF8 = re.compile(r"[\udc80-\udcff]")
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError)


def list_archive(location: Path) -> tuple[str, list[Entry]]:
    """The name of the folder that an archive stands for, and its files."""
    archive = _open(location)
    entries = []
    for member in archive.infolist():
        path = _path_of(member)
        if _ESCAPES.search(path):
            why = msg(
                "{archive} was refused: the path {path} in it leads outside the archive.",
                archive=location.name,
                path=paths.printable(path),
            )
            raise Refusal(BAD_ARCHIVE, why)
        segments = [segment for segment in path.split("/") if segment not in ("", ".")]
        if segments and not path.endswith("/") and not any(map(_is_clutter, segments)):
            entries.append(_entry(archive, member, "/".join(segments)))
    if (size := sum(entry.size for entry in entries)) > MAX_UNPACKED_BYTES:
        why = msg(
            "{archive} was refused: it unpacks to {size:bytes}, and the limit is {limit:bytes}.",
            archive=location.name,
            size=size,
            limit=MAX_UNPACKED_BYTES,
        )
        raise Refusal(BAD_ARCHIVE, why)
    tops = {entry.path[: entry.path.find("/") + 1] for entry in entries}
    if len(tops) != 1 or not (top := tops.pop()) or archive.comment == EXPORT_COMMENT:
        return location.stem, entries
    return top.rstrip("/"), [replace(entry, path=entry.path.removeprefix(top)) for entry in entries]


def _open(location: Path) -> zipfile.ZipFile:
    too_many = msg(
        "{archive} was refused: it lists more than {limit:,} files.", archive=location.name, limit=MAX_ENTRIES
    )
    try:
        file = _Unheld(location, _MAX_LISTING_BYTES)
        archive = zipfile.ZipFile(file)
    except OverflowError:
        raise Refusal(BAD_ARCHIVE, too_many) from None
    except OSError as error:
        raise Refusal(Code.FAILED, unreadable(str(location), error)) from error
    except _DAMAGE as error:
        why = msg("{archive} is damaged, or is no zip archive.", archive=location.name)
        raise Refusal(BAD_ARCHIVE, why) from error
    if len(archive.infolist()) > MAX_ENTRIES:
        raise Refusal(BAD_ARCHIVE, too_many)
    file.largest_read = MAX_UNPACKED_BYTES
    return archive


def _path_of(member: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 names without saying so, and some Windows tools separate with backslashes."""
    name = member.orig_filename
    if not member.flag_bits & _UTF8_NAME:
        name = name.encode("cp437").decode(errors="surrogateescape")
    return name.replace("\\", "/")


def _is_clutter(name: str) -> bool:
    return is_ignored(name) or name == "__MACOSX"


def _entry(archive: zipfile.ZipFile, member: zipfile.ZipInfo, path: str) -> Entry:
    shown = paths.printable(path)
    if stat.S_ISLNK(member.external_attr >> 16):
        return Entry.refused(path, Code.LINK, msg("{path} is a link inside an archive.", path=shown))
    if member.flag_bits & _ENCRYPTED:
        why = msg("{path} needs a password. Unpack the archive and upload the folder.", path=shown)
        return Entry.refused(path, Code.FAILED, why)
    if _NOT_UTF8.search(path):
        why = msg("The archive does not spell this name in UTF-8. Unpack it and upload the folder.")
        return Entry.refused(path, Code.FAILED, why)
    # The other methods cannot be stopped at a given size.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        why = msg("{path} has an unusual compression. Unpack the archive and upload the folder.", path=shown)
        return Entry.refused(path, Code.FAILED, why)
    return Entry(path, member.file_size, partial(_read_start, archive, member))


def _read_start(archive: zipfile.ZipFile, member: zipfile.ZipInfo, count: int) -> bytes:
    try:
        with archive.open(member) as file:
            return file.read(count)
    except _DAMAGE as error:
        raise OSError(errno.EIO, str(error) or "The archive ends early") from error


class _Unheld(io.RawIOBase):
    """A file that is open only during each read, so that a plan left on screen locks nothing."""

    def __init__(self, location: Path, largest_read: int) -> None:
        self._location = location
        self._position = 0
        self.largest_read = largest_read
        with location.open("rb") as file:
            self._size = file.seek(0, io.SEEK_END)

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._position = max(offset + (0, self._position, self._size)[whence], 0)
        return self._position

    def read(self, size: int = -1) -> bytes:
        if size > self.largest_read:
            raise OverflowError(size)
        with self._location.open("rb") as file:
            file.seek(self._position)
            content = file.read(size)
        self._position += len(content)
        return content
