"""Cutting an oversized Markdown file at its headings."""

import re
from itertools import pairwise

from app.core import front_matter, markdown, paths
from app.core.content import LINE_END, Lines
from app.core.limits import MAX_FILE_BYTES
from app.core.messages import Code, Refusal, msg
from app.core.references import links

_PART_BYTES = MAX_FILE_BYTES // 2  # Leaves each part room to be edited.
_MARKUP = re.compile(r"[\[\]\\`@<]")


def split(path: str, text: str) -> dict[str, str]:
    """The parts by path, after a list of them at `path` itself, where references to the file still lead.

    The parts lie beside the file, so that its relative links hold. Each repeats its front matter, so that a
    deprecated page stays so; without that, they join to its exact body.
    """
    body = front_matter.body_start(text)
    lines = Lines(text)
    headings = {lines.start(heading.line - 1): heading for heading in markdown.headings(text)}
    cuts = _cuts(text, body, len(text), {start: heading.level for start, heading in headings.items()})
    stem, _, extension = path.rpartition(".")
    parts, index = {}, [f"# {_escaped(paths.name(stem))}", ""]
    for number, (start, end) in enumerate(pairwise([*cuts, len(text)]), 1):
        titles = [heading.title for offset, heading in headings.items() if start <= offset < end]
        content = text[:body] + text[start:end]
        if (size := len(content.encode())) > MAX_FILE_BYTES:
            why = msg(
                "{path} cannot be split: from line {line} it runs for {size:bytes} without a heading.",
                path=path,
                line=lines.position(start)[0],
                size=size,
            )
            raise Refusal(Code.FILE_TOO_LARGE, why)
        part = f"{stem}-{number}.{extension}"
        parts[part] = content
        span = " … ".join(dict.fromkeys(titles[:1] + titles[-1:])) or paths.name(part)
        index.append(f"- [{_escaped(span)}]({links.destination(part, path)})")
    line_end = found[0] if (found := LINE_END.search(text)) else "\n"
    return {path: text[:body] + line_end.join([*index, ""]), **parts}


def _cuts(text: str, start: int, end: int, levels: dict[int, int]) -> list[int]:
    """Where parts start: at the highest headings that make them small enough."""
    inside = {offset: level for offset, level in levels.items() if start < offset < end}
    if not inside:
        return [start]
    highest = min(inside.values())
    cuts, filled = [start], 0
    for first, last in pairwise([start, *(at for at, level in inside.items() if level == highest), end]):
        size = len(text[first:last].encode())
        if size > _PART_BYTES:
            cuts += _cuts(text, first, last, inside)[1:] if not filled else _cuts(text, first, last, inside)
        elif filled + size > _PART_BYTES:
            cuts.append(first)
            filled = 0
        filled += size
    return cuts


def _escaped(title: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", title)
