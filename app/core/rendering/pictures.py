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
        raise Refusal(Code.BAD_IMAGE, msg("The image cannot be read: {cause}", cause=str(error))) from None
    for element in root.iter():
        element[:] = [child for child in element if _local(child.tag) not in ("script", "foreignobject")]
        for name, value in list(element.attrib.items()):
            if _local(name).startswith("on") or (_local(name) == "href" and not value.startswith(_SELF_CONTAINED)):
                del element.attrib[name]
    return ElementTree.tostring(root, "unicode")


def svg_to_png(svg: str | bytes, zoom: float, font: str, background: str | None = None) -> bytes:
    import resvg_py

    try:
        return bytes(
            resvg_py.svg_to_bytes(
                self_contained(svg),
                zoom=zoom,
                dpi=96,
                background=background,
                font_family=font,
                serif_family=font,
                sans_serif_family=font,
            )
        )
    except ValueError as error:
        raise Refusal(Code.BAD_IMAGE, msg("The image cannot be read: {cause}", cause=str(error))) from None


def _local(name: str) -> str:
    return name.rpartition("}")[2].lower()
