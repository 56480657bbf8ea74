"""Paths inside a pack: which are valid, and when two are the same."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from app.core.messages import Code, Message, Notice, Refusal, msg

CATALOGUE = "DUTY.md"
MAX_SEGMENT_BYTES = 255
MAX_PATH_BYTES = 1024

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_WINDOWS_FORBIDS = re.compile(r'[<>:"|?*]|[. ]$|^(?:con|prn|aux|nul|com[1-9]|lpt[1-9]) *(?:\.|$)', re.I)
_NEAR_CATALOGUE = re.compile(r"duty(?:\.md|\.markdown)?(?:\.txt|\.md)?", re.I)
_SHORT_EXTENSION = re.compile(r"\.\w{1,8}\Z")
_IMAGE_EXTENSIONS = frozenset({"png", "jpg", "jpeg", "gif", "webp", "bmp", "svg"})


def nfc(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def identity(path: str) -> str:
    """Two paths with one identity are one file on a case-blind disk, so they cannot coexist."""
    return nfc(nfc(path).casefold())


def printable(name: str) -> str:
    """A name from outside, made safe to show or store: what cannot be printed is written as an escape."""
    escaped = _CONTROL.sub(lambda control: ascii(control[0])[1:-1], name)
    return escaped.encode(errors="backslashreplace").decode()


def masked(name: str) -> str:
    """A file's name or path with its likely secrets hidden."""
    from app.core import secrets  # Slow to import, and `dutypack --help` needs this module.

    stem = _SHORT_EXTENSION.sub("", name)  # With its extension, a password would pass for code.
    return secrets.mask(stem) + name[len(stem) :]


def clean(path: str) -> str:
    """The path as it is stored, or a refusal that says what is wrong with it."""
    path = nfc(path)
    if fault := _fault(path):
        raise Refusal(
            Code.BAD_PATH, msg("“{path}” is not a valid path. {fault}", path=printable(path), fault=fault)
        )
    # Text can be held back or masked, but a path names its page everywhere.
    if (shown := masked(path)) != path:
        message = msg(
            "The name “{path}” holds a likely secret, which servers and agents would see. Choose another.",
            path=shown,
        )
        raise Refusal(Code.BAD_PATH, message)
    return path


def _fault(path: str) -> Message | None:
    segments = path.split("/")
    if _SURROGATE.search(path):
        return msg("The name is not valid Unicode.")
    if _CONTROL.search(path):
        return msg("It holds a control character.")
    if "\\" in path:
        return msg("Separate folders with / and not with a backslash.")
    if path.startswith("/"):
        return msg("It must not start with /.")
    if "" in segments:
        return msg("A file or folder name is empty.")
    if any(segment.startswith(".") for segment in segments):
        return msg("A name must not start with a dot.")
    if any(len(segment.encode()) > MAX_SEGMENT_BYTES for segment in segments):
        return msg("A name is longer than {limit} bytes.", limit=MAX_SEGMENT_BYTES)
    if len(path.encode()) > MAX_PATH_BYTES:
        return msg("It is longer than {limit:,} bytes.", limit=MAX_PATH_BYTES)
    return None


def name(path: str) -> str:
    return path.rpartition("/")[2]


def parent(path: str) -> str:
    """The folder that holds a path; "" is the pack's root."""
    return path.rpartition("/")[0]


def join(folder: str, path: str) -> str:
    return f"{folder}/{path}" if folder else path


def folders(path: str) -> Iterator[str]:
    """Every folder above a path, nearest first."""
    while path := parent(path):
        yield path


def is_within(path: str, file_or_folder: str) -> bool:
    return path == file_or_folder or path.startswith(f"{file_or_folder}/")


def extension(path: str) -> str:
    """In lower case and without its dot; "" if there is none."""
    _, dot, suffix = name(path).rpartition(".")
    return suffix.lower() if dot else ""


def is_markdown(path: str) -> bool:
    return extension(path) in ("md", "markdown")


def is_image(path: str) -> bool:
    return extension(path) in _IMAGE_EXTENSIONS


def is_near_catalogue(path: str) -> bool:
    """Whether a name was probably meant to be the catalogue, like `duty.md` or `DUTY.md.txt`."""
    return path != CATALOGUE and _NEAR_CATALOGUE.fullmatch(path) is not None


def windows_notice(path: str) -> Notice | None:
    if not any(_WINDOWS_FORBIDS.search(segment) for segment in path.split("/")):
        return None
    message = msg("Windows forbids the name {path}, so it cannot be saved as a file there.", path=path)
    return Notice(Code.WINDOWS_NAME, message, path)


class Namespace:
    """The names taken in a pack. It refuses one that a case-blind disk could not hold beside them."""

    def __init__(self, paths: Iterable[str] = ()) -> None:
        self._files: dict[str, str] = {}
        self._folders: dict[str, str] = {}
        for path in paths:
            self._take(path)

    def add(self, path: str) -> None:
        self.check(path)
        self._take(path)

    def check(self, path: str) -> None:
        if clash := self._clash(path):
            raise Refusal(Code.BAD_PATH, clash)

    def _take(self, path: str) -> None:
        self._files[identity(path)] = path
        self._folders.update((identity(folder), folder) for folder in folders(path))

    def _clash(self, path: str) -> Message | None:
        if taken := self._files.get(identity(path)):
            return msg("{path} already exists.", path=path) if taken == path else _case_clash(path, taken)
        if taken := self._folders.get(identity(path)):
            return msg("{path} cannot be a file: {other} is a folder.", path=path, other=taken)
        for folder in folders(path):
            if taken := self._files.get(identity(folder)):
                return msg("{path} cannot be a folder: {other} is a file.", path=folder, other=taken)
            if (taken := self._folders.get(identity(folder), folder)) != folder:
                return _case_clash(folder, taken)
        return None


def _case_clash(path: str, other: str) -> Message:
    return msg(
        "{path} and {other} differ only in letter case, so they cannot coexist.", path=path, other=other
    )
