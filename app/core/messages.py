"""What the user reads: templates with parameters, so that each front end can word and translate them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from string import Formatter

_LISTED_AT_MOST = 8


class Code(StrEnum):
    """The codes that scripts and agents branch on. A feature may add codes of its own."""

    NOT_UTF8 = "not_utf8"
    FILE_TOO_LARGE = "file_too_large"
    PACK_QUOTA = "pack_quota"
    FILE_LIMIT = "file_limit"
    NEEDS_CONVERSION = "needs_conversion"
    LEGACY_OFFICE = "legacy_office"
    BAD_PATH = "bad_path"
    LINK = "link"
    FAILED = "failed"
    UNRESOLVED_REFERENCE = "unresolved_reference"
    STILL_REFERENCED = "still_referenced"
    UNREACHABLE = "unreachable"
    SECRET = "secret"
    CONFLICT = "conflict"
    FORBIDDEN = "forbidden"
    NOT_FOUND = "not_found"
    DISABLED = "disabled"
    REVISION_UNAVAILABLE = "revision_unavailable"
    BAD_IMAGE = "bad_image"
    BAD_NAME = "bad_name"
    WINDOWS_NAME = "windows_name"
    NEAR_CATALOGUE = "near_catalogue"
    NEWER_LIBRARY = "newer_library"
    LIBRARY_UNAVAILABLE = "library_unavailable"
    LIBRARY_DAMAGED = "library_damaged"


@dataclass(frozen=True)
class Message:
    """An English template and its parameters.

    Beyond `str.format`: `{size:bytes}` gives "1.5 MB", `{count:# file|# files}` picks a number form,
    a list is joined with commas, and a parameter may itself be a `Message`.
    """

    template: str
    params: Mapping[str, object] = field(default_factory=dict)

    def render(self, translate: Callable[[str], str] = str) -> str:
        return _Formatter(translate).vformat(translate(self.template), (), self.params)

    def __str__(self) -> str:
        return self.render()


Wording = Callable[[Message], str]
"""Puts a message in the reader's language. `str` gives English."""


def msg(template: str, /, **params: object) -> Message:
    """Make a message. The template must be a literal, so that it can be collected for translation."""
    return Message(template, params)


class Refusal(Exception):
    """The one exception that is meant for the user. Nothing has changed when it is raised."""

    def __init__(self, code: str, message: Message) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return str(self.message)


@dataclass(frozen=True)
class Notice:
    """A warning about something that was done all the same."""

    code: str
    message: Message
    path: str
    ref: str | None = None


def format_size(size: int) -> str:
    """Sizes count in 1,024s and read as the hosted console shows them: 5 MiB is "5 MB"."""
    for unit, scale in (("GB", 1 << 30), ("MB", 1 << 20), ("KB", 1 << 10)):
        if size >= scale:
            return f"{round(size / scale, 1 if unit == 'KB' else 2):g} {unit}"
    return f"{size} B"


class _Formatter(Formatter):
    def __init__(self, translate: Callable[[str], str]) -> None:
        self._translate = translate

    def format_field(self, value: object, format_spec: str) -> str:
        match value:
            case Message():
                return value.render(self._translate)
            case list() | tuple():
                shown = [self.format_field(item, format_spec) for item in value[:_LISTED_AT_MOST]]
                listed = msg(", ").render(self._translate).join(shown)
                if more := len(value) - len(shown):
                    return msg("{listed} and {more:,} more", listed=listed, more=more).render(self._translate)
                return listed
            case int() if format_spec == "bytes":
                return format_size(value)
            case int() if "|" in format_spec:
                one, many = format_spec.split("|")
                return (one if value == 1 else many).replace("#", f"{value:,}")
        return format(value, format_spec)
