"""What Enter and Tab do to a row, and how a file of the pack is written into one."""

import re

from app.core import paths
from app.core.references import links

_LEAD = re.compile(
    r"(?P<indent>[ \t]*+(?:>[ \t]*+)*+)"
    r"(?P<marker>(?:[-*+]|(?P<number>[0-9]{1,9})[.)])[ \t]++(?P<task>\[[ xX]\](?:[ \t]++|$))?)?"
)
_RULE = re.compile(r"[ \t]*([-*])(?:[ \t]*\1){2,}[ \t]*")
_MARKUP = re.compile(r"[\\\[\]*`<]")


def indentation(row: str) -> str:
    return row[: len(row) - len(row.lstrip(" \t"))]


def continuation(row: str, index: int) -> str | None:
    """How the next row begins after Enter at `index`. None for an empty item, which ends its list."""
    lead = _lead(row)
    if index < lead.end() or _RULE.fullmatch(row):
        return indentation(row[:index])
    if lead.end() == len(row) and row.strip():
        return None
    marker = lead["marker"] or ""
    if lead["number"]:
        marker = str(int(lead["number"]) + 1) + marker.removeprefix(lead["number"])
    if lead["task"]:
        marker = marker.removesuffix(lead["task"]) + "[ ] "
    return lead["indent"] + marker


def is_item(row: str) -> bool:
    return _lead(row)["marker"] is not None


def indent_step(path: str, row: str, row_above: str) -> str:
    """In a list, as far as the text of the item above."""
    if row.startswith("\t") or row_above.startswith("\t") or paths.name(path).lower() == "makefile":
        return "\t"
    if paths.is_markdown(path) and is_item(row_above):
        lead = _lead(row_above)
        return " " * (len(lead["marker"]) - len(lead["task"] or ""))
    return "    " if paths.extension(path) == "py" else "  "


def mention_of(target: str, source: str) -> str:
    if paths.is_image(target) and paths.is_markdown(source):
        description = _MARKUP.sub(r"\\\g<0>", paths.name(target).rpartition(".")[0])
        return f"![{description}]({links.destination(target, source)})"
    return f"@{target}"


def set_off(mention: str, before: str, after: str) -> str:
    """With the spaces that a reference needs between these texts to be read as one."""
    left = " " if re.search(r"[A-Za-z0-9\\]\Z", before[-1:]) else ""
    right = " " if re.match(r"[A-Za-z0-9/#]|[._-][A-Za-z0-9]", after) else ""
    return left + mention + right


def _lead(row: str) -> re.Match[str]:
    lead = _LEAD.match(row)
    assert lead  # Every part is optional.
    return lead
