"""Link destinations: reading one as a path of the pack, and writing a path as one."""

import html
import posixpath
import re
from functools import lru_cache
from urllib.parse import quote, unquote

from app.core import paths
from app.core.references.mention import Kind, Mention
from app.core.references.targets import Targets

_EXTERNAL = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:|//")
_PARTS = re.compile(r"((?:[^#?&]++|&#\w+;|&)*+)[^#]*#?(.*)", re.S)
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_UNSAFE = re.compile(r"""[\s()<>%#?:&"'|`]""")


def link_at(kind: Kind, text: str, start: int, end: int, source: str, targets: Targets) -> Mention | None:
    """The link whose destination is `text[start:end]`, unless it leads out of the pack."""
    if start == end or _EXTERNAL.match(text, start, end) or not (parts := _PARTS.match(text, start, end)):
        return None
    target = resolve(parts[1], source)
    return Mention(kind, start, parts.end(1), end, target, unquote(parts[2]), target in targets.paths)


@lru_cache(maxsize=4096)
def resolve(destination: str, source: str) -> str:
    """The path from the pack's root that a destination, without its `#heading`, means in `source`."""
    if not destination:
        return source
    path = paths.nfc(unquote(html.unescape(_ESCAPE.sub(r"\1", destination))))
    return posixpath.normpath(posixpath.join(paths.parent(source), path)).lstrip("/")


def destination(target: str, source: str, like: str = "") -> str:
    """How `source` links to `target`, in the style of the destination `like`."""
    if like.startswith("/"):
        path = f"/{target}"
    else:
        path = posixpath.relpath(f"/{target}", f"/{paths.parent(source)}")
        if like.startswith("./") and not path.startswith("../"):
            path = f"./{path}"
    return _UNSAFE.sub(lambda character: quote(character[0], safe=""), path)
