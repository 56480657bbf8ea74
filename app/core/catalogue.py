"""Writing DUTY.md: a first draft, and a line for each file that it does not list yet."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from app.core import front_matter, markdown, paths, secrets
from app.core.content import BOM, LINE_END, Lines
from app.core.paths import CATALOGUE
from app.core.references import Targets, scan
from app.core.snapshot import Snapshot

MAX_CATALOGUE_BYTES = 32 * 1024
"""Every conversation starts with the whole catalogue, and the hosted service takes no more than this."""

_OPENING_BYTES = 8 * 1024
_MAX_DESCRIPTION = 70
_HAN = re.compile("[\u4e00-\u9fff]")
_ACTIVE_IN_MARKDOWN = re.compile(r"[\\@\[<`]")
_BULLET = re.compile(r"[ \t]*[-*+][ \t]+")
_COMMENT = re.compile(r"\A(?:#!.*\s+)?(?:#|--|//) +(\w.*)")
# These are written into the pack, so they follow its language and not the window's.
_ENGLISH = (
    "# On-call knowledge\n\nFind the entry that fits the alert or question, and read that file first.\n"
)
_CHINESE = "# 值班知识目录\n\n先找到与告警或问题相符的条目，阅读对应文件后再处理。\n"


def draft(snapshot: Snapshot) -> bytes:
    """A catalogue that lists every file by folder, each with its title."""
    listed = sorted(snapshot.files.keys() - {CATALOGUE}, key=lambda path: (paths.parent(path), path))
    parts = [_introduction(snapshot)]
    for folder, in_folder in groupby(listed, paths.parent):
        if folder:
            parts.append(f"## {_inert(folder)}\n")
        parts.append("".join(f"- {_entry(snapshot, path)}\n" for path in in_folder))
    return "\n".join(parts).encode()


def listing(snapshot: Snapshot, new_paths: Iterable[str]) -> bytes:
    """The pack's catalogue with a line for each of these files, and every other byte as it was.

    A line goes beside those of its folder. A file that is listed already is left alone, and a pack
    with no catalogue gets one.
    """
    new_paths = [path for path in new_paths if path != CATALOGUE]
    targets = Targets([*snapshot.targets.paths, *new_paths])
    text = snapshot.text(CATALOGUE) if CATALOGUE in snapshot.files else _introduction(snapshot)
    for path in new_paths:
        if not _lists(text, path, targets):
            attempts = _with_entry(text, path, _entry(snapshot, path), targets)
            text = next((attempt for attempt in attempts if _lists(attempt, path, targets)), text)
    return text.encode()


def _lists(text: str, path: str, targets: Targets) -> bool:
    return bool(scan(text, CATALOGUE, targets, lambda mention: mention.resolved and mention.target == path))


def _with_entry(text: str, path: str, entry: str, targets: Targets) -> Iterator[str]:
    """The places to try, best first. At the end, a code block that is never closed would swallow it."""
    newline = found[0] if (found := LINE_END.search(text)) else "\n"
    if neighbour := _neighbour(text, path, targets):
        bullet, end = neighbour
        yield f"{text[:end]}{newline}{bullet}{entry}{text[end:]}"
    missing_line_ends = 2 - len(LINE_END.findall(text, len(text.rstrip()))) if text.strip(BOM) else 0
    yield f"{text}{newline * missing_line_ends}- {entry}{newline}"
    top = front_matter.body_start(text) or int(text.startswith(BOM))
    yield f"{text[:top]}- {entry}{newline * 2}{text[top:]}"


def _neighbour(text: str, path: str, targets: Targets) -> tuple[str, int] | None:
    """The bullet and the end of the last list item for the same folder, or else of one that ends the text."""
    lines = Lines(text)
    siblings = {
        lines.position(mention.start)[0] - 1
        for mention in scan(text, CATALOGUE, targets)
        if mention.resolved and paths.parent(mention.target) == paths.parent(path)
    }
    beside = last = None
    for token in markdown.parse_blocks(text):
        if token.type == "list_item_open" and token.map:
            start, end = map(lines.start, token.map)
            if bullet := _BULLET.match(text, start):
                item = bullet[0], start + len(text[start:end].rstrip("\r\n"))
                beside = item if token.map[0] in siblings else beside
                last = item if end == len(text) and token.level == 1 else last
    return beside or last


def _introduction(snapshot: Snapshot) -> str:
    in_chinese = sum(bool(_HAN.search(_opening(snapshot, path))) for path in snapshot.files)
    return _CHINESE if 2 * in_chinese > len(snapshot.files) else _ENGLISH


def _entry(snapshot: Snapshot, path: str) -> str:
    title = " ".join(_title(path, secrets.mask(_opening(snapshot, path))).split())
    if len(title) > _MAX_DESCRIPTION:
        title = f"{title[: _MAX_DESCRIPTION - 1]}…"
    return f"@{path} — {_inert(title)}" if title and not secrets.holds_mask(title) else f"@{path}"


def _opening(snapshot: Snapshot, path: str) -> str:
    return snapshot.files.get(path, b"")[:_OPENING_BYTES].decode("utf-8-sig", "ignore")


def _title(path: str, opening: str) -> str:
    if not paths.is_markdown(path):
        return comment[1] if (comment := _COMMENT.match(LINE_END.sub("\n", opening))) else ""
    return front_matter.read(opening).title or next((each.title for each in markdown.headings(opening)), "")


def _inert(text: str) -> str:
    return _ACTIVE_IN_MARKDOWN.sub(r"\\\g<0>", text)
