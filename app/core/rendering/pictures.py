"""Mermaid diagrams and SVG images, drawn with nothing from the network or the disk."""

import json
from xml.etree import ElementTree

from app.core.messages import Code, Refusal, msg

MAX_DIAGRAM_CHARACTERS = 50_000
_SELF_CONTAINED = ("#", "data:image/png", "data:image/jpeg", "data:image/gif", "data:image/webp")


def diagram_svg(source: str, *, dark: bool = False) -> str:
    import merman  # type: ignore[import-untyped]

    if len(source) > MAX_DIAGRAM_CHARACTERS:
        raise Refusal(
            Code.FILE_TOO_LARGE,
            msg("A diagram may have at most {limit:,} characters.", limit=MAX_DIAGRAM_CHARACTERS),
        )
    options = {"svg": {"pipeline": "resvg-safe"}, "site_config": {"theme": "dark" if dark else "default"}}
    try:
        return str(merman.Merman().render_svg(source, json.dumps(options)))
    except merman.MermanError as error:
        cause = getattr(error, "message", error)
        raise Refusal(Code.FAILED, msg("The diagram cannot be drawn: {cause}", cause=str(cause))) from None


def self_contained(svg: str | bytes) -> str:
    """Without scripts, event handlers, and links to other files."""
    try:
        root = ElementTree.fromstring(svg)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise _unreadable(error) from None
    for element in root.iter():
        element[:] = [child for child in element if _local(child.tag) not in ("script", "foreignobject")]
        for name, value in list(element.attrib.items()):
            if _local(name).startswith("on") or (
                _local(name) == "href" and not value.startswith(_SELF_CONTAINED)
            ):
                del element.attrib[name]
    return ElementTree.tostring(root, "unicode")


def draw(_ask: object, source: str | bytes, zoom: float, font: str, dark: bool) -> bytes:
    """A PNG of a diagram's code or of an SVG file's bytes; work for `run_limited`."""
    import resvg_py

    is_diagram = isinstance(source, str)
    svg = self_contained(diagram_svg(source, dark=dark) if isinstance(source, str) else source)
    # Most drawings are dark ink on nothing.
    background = "white" if dark and not is_diagram else None
    try:
        return resvg_py.svg_to_bytes(
            svg,
            None,
            background,
            zoom=zoom,
            dpi=96,
            font_family=font,
            serif_family=font,
            sans_serif_family=font,
        )
    except ValueError as error:
        raise _unreadable(error) from None


def _unreadable(error: Exception) -> Refusal:
    return Refusal(Code.BAD_IMAGE, msg("The image cannot be read: {cause}", cause=str(error)))


def _local(name: str) -> str:
    return name.rpartition("}")[2].lower()
