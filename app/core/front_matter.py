"""The optional YAML header that describes a page."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

MAX_FRONT_MATTER_CHARACTERS = 32 * 1024
_HEADER = re.compile(r"\ufeff?---[ \t]*(?:\r\n?|\n)(.*?)(?<=[\r\n])(?:---|\.\.\.)[ \t]*(?:\r\n?|\n|\Z)", re.S)
_LIST_SEPARATOR = re.compile(r"\s*[,;，；、]\s*")


@dataclass(frozen=True)
class FrontMatter:
    """Keys are in lower case, and every value is text, so that `3.10` stays `3.10`."""

    fields: Mapping[str, str] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.fields.get("title", "")

    @property
    def status(self) -> str:
        """`draft`, `reviewed`, `deprecated`, or whatever else the author wrote, in lower case."""
        return self.fields.get("status", "").lower()

    @property
    def applies_to(self) -> tuple[str, ...]:
        return tuple(filter(None, _LIST_SEPARATOR.split(self.fields.get("applies_to", ""))))


def body_start(text: str) -> int:
    """The offset at which a page's Markdown begins: 0 if it has no front matter."""
    header = _header(text)
    return header.end() if header else 0


def read(text: str) -> FrontMatter:
    """A page's front matter; empty if there is none or it does not parse."""
    if not (header := _header(text)):
        return FrontMatter()
    import yaml  # Slow to import, and most commands never need it.

    try:
        document = yaml.load(header[1], _loader())
    except (yaml.YAMLError, RecursionError, UnicodeError):
        return FrontMatter()
    if not isinstance(document, dict):
        return FrontMatter()
    return FrontMatter({key.lower(): _as_text(value) for key, value in document.items()})


@cache
def _loader() -> Any:
    """libyaml parses, as for the checker. Python builds the nodes, since C would crash on deep nesting."""
    import yaml

    class Loader(yaml.composer.Composer, yaml.CBaseLoader):
        def __init__(self, text: str) -> None:
            yaml.CBaseLoader.__init__(self, text)
            yaml.composer.Composer.__init__(self)

    return Loader


def _header(text: str) -> re.Match[str] | None:
    return _HEADER.match(text, 0, MAX_FRONT_MATTER_CHARACTERS)


def _as_text(value: object) -> str:
    items = value if isinstance(value, list) else [value]
    return ", ".join(item.strip() for item in items if isinstance(item, str))
