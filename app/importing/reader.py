"""Reading an upload's files, each at most once however often the plan is made again."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from app.core import paths
from app.core.content import BOM, check_attachment, check_text
from app.core.limits import MAX_ATTACHMENT_BYTES, MAX_FILE_BYTES, MAX_PACK_BYTES, check_size
from app.core.messages import Code, Refusal, msg
from app.core.references import Mention, scan
from app.importing.choices import Choices
from app.importing.documents.formats import LEGACY_EXTENSIONS, READERS, legacy_office
from app.importing.sources import SourceFile
from app.importing.splitting import split
from app.importing.walk import Entry

_GLANCE_BYTES = 8192
_NOT_ASCII = bytes(range(128, 256))

Result = TypeVar("Result")


@dataclass(frozen=True, eq=False)
class Text:
    file: SourceFile
    content: bytes

    @cached_property
    def text(self) -> str:
        return self.content.decode()

    @cached_property
    def mentions(self) -> list[Mention]:
        """As they resolve within the source. This one scan serves every step of every plan."""
        return scan(self.text, self.file.path, self.file.source.targets)


def check_listing(entry: Entry) -> None:
    """Refuse a file for what its name and kind say."""
    extension = "" if entry.is_folder else paths.extension(entry.path)
    if extension in READERS:
        why = msg("Agents cannot use .{extension} files. Convert it to Markdown.", extension=extension)
        raise Refusal(Code.NEEDS_CONVERSION, why)
    if extension in LEGACY_EXTENSIONS:
        raise legacy_office()
    if entry.refusal:
        raise Refusal(entry.refusal.code, entry.refusal.message)


def decoded(entry: Entry, encoding: str) -> str:
    """A file's text in an encoding that the user chose. No byte is ever replaced or dropped."""
    try:
        text = entry.read(MAX_PACK_BYTES).decode(encoding)
        text.encode()  # Some codecs let half of a surrogate pair through.
    except (UnicodeError, LookupError):
        text = "\0"
    if "\0" in text:
        raise Refusal(
            Code.NOT_UTF8, msg("{path} is not {encoding} text.", path=entry.shown, encoding=encoding)
        )
    return text.removeprefix(BOM)


class Reader:
    def __init__(self, files: Iterable[SourceFile]) -> None:
        self._files = list(files)
        self._known: dict[tuple[object, ...], object] = {}

    def files(self, choices: Choices) -> Iterator[tuple[SourceFile, str]]:
        """Each file as its remedies leave it, with the name of the source's file that it comes from."""
        for file in self._files:
            encoding, splits = choices.encodings.get(file.name), file.name in choices.splits
            if encoding or splits:
                key = (file.name, encoding, splits)
                remedied = self._once(key, _remedied, file, encoding, splits)
                yield from ((part, file.name) for part in remedied)
            else:
                yield file, file.name

    def text(self, file: SourceFile) -> Text:
        return self._once(("text", id(file)), _text, file)

    def image(self, file: SourceFile) -> bytes:
        return self._once(("image", id(file)), _image, file.entry)

    def check_start(self, file: SourceFile) -> None:
        """For a file that stays out anyway, its first bytes tell whether it is text at all."""
        self._once(("start", id(file)), _check_start, file.entry)

    def _once(self, key: tuple[object, ...], make: Callable[..., Result], *arguments: object) -> Result:
        if key not in self._known:
            try:
                self._known[key] = make(*arguments)
            except Refusal as refusal:
                self._known[key] = Refusal(refusal.code, refusal.message)  # No traceback keeps the bytes.
        if isinstance(known := self._known[key], Refusal):
            raise Refusal(known.code, known.message)
        return known  # type: ignore[return-value]


def _text(file: SourceFile) -> Text:
    return Text(file, file.entry.read_text())


def _image(entry: Entry) -> bytes:
    content = entry.read(MAX_ATTACHMENT_BYTES)
    try:
        check_attachment(entry.shown, content)
    except Refusal as refusal:
        raise Refusal(
            Code.FAILED if refusal.code == Code.BAD_IMAGE else refusal.code, refusal.message
        ) from None
    return content


def _check_start(entry: Entry) -> None:
    check_size(entry.shown, entry.size)
    start = entry.glance(_GLANCE_BYTES)
    check_text(entry.shown, start.rstrip(_NOT_ASCII) if len(start) == _GLANCE_BYTES else start)


def _remedied(file: SourceFile, encoding: str | None, splits: bool) -> list[SourceFile]:
    """A remembered remedy is not applied to a file that no longer needs it."""
    entry = file.entry
    try:
        text = _as_utf8(entry)
        if text is None:
            text = decoded(entry, encoding or "UTF-8")
        oversized = splits and paths.is_markdown(entry.path) and len(text.encode()) > MAX_FILE_BYTES
        parts = split(entry.path, text) if oversized else {entry.path: text}
    except Refusal as refusal:
        return [replace(file, entry=replace(entry, refusal=refusal))]
    if taken := next((path for path in parts if path != entry.path and file.source.file(path)), None):
        why = msg("{path} cannot be split: {other} exists already.", path=entry.shown, other=taken)
        return [replace(file, entry=Entry.refused(entry.path, Code.FILE_TOO_LARGE, why))]
    return [SourceFile.of(file.source, Entry.in_memory(path, part.encode())) for path, part in parts.items()]


def _as_utf8(entry: Entry) -> str | None:
    content = entry.read(MAX_PACK_BYTES)
    with suppress(UnicodeDecodeError):
        return None if b"\0" in content else content.decode()
    return None
