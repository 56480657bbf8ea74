"""The one string that names a version of a page: `dutypack://SCOPE/PATH?v=3&sha256=…#section`."""

import re
from dataclasses import dataclass
from typing import Self
from urllib.parse import quote, unquote

from app.core import paths

SCHEME = "dutypack://"
# Only what would end the citation, a table cell or a code span is escaped, so that the path stays readable.
_UNSAFE = re.compile(r"[%?#|`<>]")
_CITATION = re.compile(
    rf"{SCHEME}(?P<scope>[^/?#\r\n]{{1,256}})/(?P<path>[^?#\r\n]{{1,{3 * paths.MAX_PATH_BYTES}}})"
    r"\?v=(?P<version>[0-9]{1,9})&(?:amp;)?sha256=(?P<checksum>[0-9a-f]{64})(?![0-9a-f])"
    r"(?:&(?:amp;)?line=(?P<line>[0-9]{1,9}))?(?:#(?P<section>[\w%-]*))?"
)


@dataclass(frozen=True)
class Citation:
    """The checksum alone decides what it resolves to. The rest says where that was when it was cited."""

    scope: str
    path: str
    version: int
    checksum: str
    section: str = ""
    """The heading's anchor."""
    line: int = 0

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """The first citation in a text, whatever stands around it."""
        if not (found := _CITATION.search(text)):
            return None
        scope, path, section = (
            paths.nfc(unquote(found[part] or "")) for part in ("scope", "path", "section")
        )
        return cls(scope, path, int(found["version"]), found["checksum"], section, int(found["line"] or 0))

    @property
    def page(self) -> str:
        return f"{self.scope}/{self.path}"

    def __str__(self) -> str:
        place = f"{_escaped(self.scope).replace('/', '%2F')}/{_escaped(self.path)}"
        line = f"&line={self.line}" if self.line else ""
        section = f"#{self.section}" if self.section else ""
        return f"{SCHEME}{place}?v={self.version}&sha256={self.checksum}{line}{section}"


def _escaped(name: str) -> str:
    return _UNSAFE.sub(lambda character: quote(character[0]), name)
