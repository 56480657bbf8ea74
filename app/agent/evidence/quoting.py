"""Finding a quoted passage in a page."""

import re

from app.core import paths

_NOT_SPACE = re.compile(r"\S+")


def locate(quote: str, text: str, start: int = 0) -> tuple[int, int] | None:
    """Its span: the first from the offset `start`, or else the first of all.

    Any white space matches any other, since neither a selection nor a model keeps line ends.
    """
    for spelling in (quote, paths.nfc(quote)):
        if words := _NOT_SPACE.findall(spelling):
            pattern = re.compile(r"\s+".join(map(re.escape, words)))
            if found := pattern.search(text, start) or pattern.search(text):
                return found.span()
    return None
