"""One finding of a check."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from app.core.messages import Message


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


class Check(StrEnum):
    """The codes that only checks give. They also use some of `Code`."""

    INVALID_YAML = "invalid_yaml"
    INVALID_JSON = "invalid_json"
    BROKEN_LINK = "broken_link"
    MISSING_HEADING = "missing_heading"
    NO_CATALOGUE = "no_catalogue"
    CATALOGUE_IS_CONTENT = "catalogue_is_content"
    CATALOGUE_TOO_LARGE = "catalogue_too_large"
    REVIEW_OVERDUE = "review_overdue"
    CRLF_IN_SCRIPT = "crlf_in_script"
    CURLY_QUOTE = "curly_quote"
    INVISIBLE_CHARACTER = "invisible_character"


class Splice(NamedTuple):
    """Puts `text` in the place of the code points from `start` to `end`."""

    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Problem:
    path: str
    line: int
    code: str
    message: Message
    severity: Severity = Severity.WARNING
    ref: str | None = None
    """The target of a reference, or the fingerprint of a secret."""
    repair: Sequence[Splice] = ()
    """The edit that is sure to put it right, if there is one."""
