"""Writing users' text and citations into Markdown."""

import re

from app.agent.citation import Citation

# An underscore inside a word is no markup, and escaping it would hide an identifier from search.
_MARKUP = re.compile(r"[\\`*\[\]<>|~@&]|(?<![^\W_])_|_(?![^\W_])|^[#+=-]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def as_text(text: str) -> str:
    """On one line, and never read as markup or as an @reference."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def link(citation: Citation) -> str:
    """It reads as the page and line, and holds the whole citation."""
    place = f"{citation.page}:{citation.line}" if citation.line else citation.page
    return f"[{as_text(place)}](<{citation}>)"
