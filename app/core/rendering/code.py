"""Colouring code with Pygments, in the few kinds that both themes have a colour for."""

import threading
from bisect import bisect_left, bisect_right
from functools import cache, lru_cache
from operator import itemgetter

from pygments import lexers, token
from pygments.lexer import Lexer

from app.core import paths
from app.core.rendering.tree import Element

COLORS = {
    "comment": ("#69717f", "#8d96a8"),
    "keyword": ("#a6309b", "#e093dc"),
    "string": ("#16734a", "#86d3a5"),
    "number": ("#a85400", "#f0b072"),
    "name": ("#2a55c4", "#8eb4ff"),
    "variable": ("#0b7285", "#6fd0dd"),
    "removed": ("#cf2e38", "#ff7b82"),
}
"""On light and on dark."""

_KINDS = (
    (token.Comment, "comment"),
    (token.Generic.Prompt, "comment"),
    (token.Keyword.Constant, "number"),
    (token.Keyword, "keyword"),
    (token.Operator.Word, "keyword"),
    (token.String, "string"),
    (token.Generic.Inserted, "string"),
    (token.Generic.Deleted, "removed"),
    (token.Number, "number"),
    (token.Name.Variable, "variable"),
    (token.Name.Builtin, "variable"),
    (token.Name.Label, "variable"),
    *((getattr(token.Name, name), "name") for name in ("Tag", "Attribute", "Function", "Class", "Decorator")),
    (token.Generic.Heading, "name"),
    (token.Generic.Subheading, "name"),
)
_ALIASES = {"yml": "yaml", "conf": "ini", "dockerfile": "docker", "jsonl": "json", "jsonc": "json"}
_LONGEST_COLOURED = 64_000
_COMPILING = threading.Lock()  # Pygments compiles a lexer in variables of its class.


def language_of(path: str) -> str:
    """The name that a code fence would give to this file's language."""
    return paths.extension(path) or paths.name(path).lower()


@lru_cache(32)  # The source and the preview ask for the same code.
def spans(code: str, language: str) -> list[tuple[int, int, str]]:
    """The start, end and kind of each part that has a colour."""
    if len(code) > _LONGEST_COLOURED or not (lexer := _lexer(language)):
        return []
    found = []
    start = 0
    for _, token_type, text in lexer.get_tokens_unprocessed(code + "\n"):
        if start < len(code) and (kind := _kind(token_type)):
            found.append((start, min(start + len(text), len(code)), kind))
        start += len(text)
    return found


def coloured(code: str, language: str, first: int = 0, last: int | None = None) -> list[Element | str]:
    """The code from `first` to `last`. All of it is read, since a part may begin inside a string."""
    found, last = spans(code, language), len(code) if last is None else last
    within = found[
        bisect_right(found, first, key=itemgetter(1)) : bisect_left(found, last, key=itemgetter(0))
    ]
    parts: list[Element | str] = []
    for start, end, kind in within:
        start, end = max(start, first), min(end, last)
        parts += [code[first:start], Element("span", {"class": kind}, [code[start:end]])]
        first = end
    return list(filter(None, [*parts, code[first:last]]))


@lru_cache(256)
def _lexer(language: str) -> Lexer | None:
    # Asked for a name that it lacks, Pygments reads every installed package in search of plugins.
    if (name := _names().get(_ALIASES.get(language, language))) is None:
        return None
    with _COMPILING:
        return lexers.get_lexer_by_name(name)


@cache
def _names() -> dict[str, str]:
    """Pygments' name for each alias and file extension."""
    known = [
        (aliases, patterns) for _, aliases, patterns, _ in lexers.get_all_lexers(plugins=False) if aliases
    ]
    by_extension = {each.removeprefix("*."): aliases[0] for aliases, patterns in known for each in patterns}
    return by_extension | {alias: alias for aliases, _ in known for alias in aliases} | {"txt": "text"}


@cache
def _kind(token_type: "token._TokenType") -> str:
    return next((kind for family, kind in _KINDS if token_type in family), "")
