"""Configs and scripts are cut at their keys, records, sections and functions.

The structure is read from brackets and indentation rather than by a parser for each language, so a
Helm template or a file with a syntax error is cut as well as a sound one.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from app.core.references import Mention
from app.search.chunks.outline import (
    CHUNK_TOKENS,
    Block,
    Chunk,
    Outline,
    Source,
    packed,
    tidy,
    token_estimate,
)

Span = tuple[int, int]
Splitter = Callable[[str, Span], list[int]]
"""Where the parts of a span start."""

_DEEPEST = 8
_STANDS_ALONE_TOKENS = 16
_LONGEST_LABEL = 60
_LINE = re.compile(r"(?<![^\r\n\ufeff])([ \t]*+)([^\s\ufeff][^\r\n]*)")
_COMMENT = re.compile(r"#|//|;|--|<!--|@")
_CLOSES = re.compile(r"[\])}]|</|(?:fi|done|esac|else|elif|end|EOF)\b")
_SECTION = re.compile(r"(?<![^\r\n\ufeff])\[[^\r\n]+\][ \t]*(?![^\r\n])")
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{},]')
_PARENT_KEY = re.compile(r"(?:(?:#.*|---)\n)*+(\w[\w ./-]{0,60}):")
_NAME_FIELD = re.compile(r"""\b(?:name|alert|record|title|id|service|job_name)"?: *["']?([^\r\n"',{}#]+)""")
_DEFINITION = re.compile(
    r"""(?:- |\[+|<|(?:async )?(?:def|class|function|func) )?["']?(\w[\w ./-]*?)["']? ?[:(=\]{>]"""
)


def structured_outline(text: str, mentions: Sequence[Mention], extension: str) -> Outline:
    splitters: list[Splitter] = [_by_indentation]
    if extension == "json":
        splitters = [_by_brackets, _by_indentation]
    elif extension in ("toml", "ini", "conf", "cfg", "cnf"):
        splitters = [_by_sections, _by_indentation]
    elif extension in ("yaml", "yml"):
        splitters = [_by_documents, _by_indentation]
    chunks = _cut(Source(text, mentions), (0, len(text)), [], splitters, depth=0)
    return Outline("", list(chunks), text)


def _cut(
    source: Source, span: Span, trail: list[str], splitters: list[Splitter], depth: int
) -> Iterator[Chunk]:
    """A span's parts: each one a chunk, the small ones gathered, the large ones cut in turn."""
    starts = next(filter(None, (split(source.text, span) for split in splitters)), [])
    if starts and (parent := _PARENT_KEY.fullmatch(tidy(source.read(span[0], starts[0])))):
        trail = _under(trail, parent[1])
    gathered: list[Block] = []
    for part in pairwise([span[0], *starts, span[1]]):
        block = Block(*part, tidy(source.read(*part)))
        size = token_estimate(block.text)
        if size < _STANDS_ALONE_TOKENS:
            gathered.append(block)
            continue
        yield from packed(gathered, trail, " > ".join(trail))
        gathered = []
        named = _under(trail, _label(block.text))
        if size > CHUNK_TOKENS and starts and depth < _DEEPEST:
            yield from _cut(source, part, named, splitters, depth + 1)
        else:
            yield from packed([block], named, " > ".join(named))
    yield from packed(gathered, trail, " > ".join(trail))


def _under(trail: list[str], label: str) -> list[str]:
    return [*trail, label] if label and [label] != trail[-1:] else trail


def _label(text: str) -> str:
    """The key, function or section that a part opens with; for a record, its name."""
    opening = text[:1000]
    first = next((line for line in opening.split("\n") if not _COMMENT.match(line)), "")
    is_record = first.startswith(("- ", "{", "apiVersion:"))
    found = (is_record and _NAME_FIELD.search(opening)) or _DEFINITION.match(first)
    return found[1].strip()[:_LONGEST_LABEL] if found else ""


def _by_indentation(text: str, span: Span) -> list[int]:
    """The least indented lines after the first, each with the comments above it."""
    lines = []
    comment_start = None
    for line in _LINE.finditer(text, *span):
        if _COMMENT.match(line[2]):
            comment_start = line.start() if comment_start is None else comment_start
            continue
        if not _CLOSES.match(line[2]):
            # YAML lets a list stand level with the key that holds it.
            depth = len(line[1]) + 0.5 * line[2].startswith("- ")
            lines.append((depth, line.start() if comment_start is None else comment_start))
        comment_start = None
    least = min((depth for depth, _ in lines[1:]), default=0)
    return [start for depth, start in lines[1:] if depth == least]


def _by_documents(text: str, span: Span) -> list[int]:
    lines = _LINE.finditer(text, *span)
    return [line.start() for line in lines if line[0].rstrip() == "---" and line.start() > span[0] + 1]


def _by_sections(text: str, span: Span) -> list[int]:
    return [header.start() for header in _SECTION.finditer(text, *span) if header.start() > span[0] + 1]


def _by_brackets(text: str, span: Span) -> list[int]:
    """The members of the outermost object or array."""
    starts = []
    depth = 0
    for token in _JSON_TOKEN.finditer(text, *span):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if depth == 1 and token[0] in ("[", "{", ","):
            starts.append(token.end())
    return starts
