"""Text recognition in images, Chinese and English. It is heavy: call it from a worker process."""

import codecs
import html
import io
import re
import warnings
from dataclasses import dataclass
from functools import cache

import numpy as np
from PIL import Image, ImageOps
from rapidocr import RapidOCR
from rapidocr.utils.output import RapidOCROutput

from app.core.limits import MAX_ATTACHMENT_PIXELS
from app.core.messages import Code, Refusal, msg

_LONGEST_SIDE = 2000  # what the recogniser scales every image down to
_THINNEST = 8  # a strip is padded to this aspect ratio, or the detector blows it up to gigabytes
_SVG_TEXT = re.compile(r"<text\b[^<>]*+>((?:[^<]++|</?tspan\b[^<>]*+>)*+)")
_TAG = re.compile(r"<[^<>]*+>")


@dataclass(frozen=True)
class TextBox:
    """A run of text and where it stands, in the pixels of the upright image."""

    text: str
    left: float
    top: float
    right: float
    bottom: float


def recognise(image: bytes) -> str:
    """The text of an image, one line for each row, in reading order."""
    if image.lstrip(codecs.BOM_UTF8 + b" \t\r\n").startswith(b"<") and b"<svg" in image:
        labels = _SVG_TEXT.findall(image.decode(errors="replace"))
        return "\n".join(" ".join(html.unescape(_TAG.sub(" ", label)).split()) for label in labels)
    return "\n".join(" ".join(box.text for box in row) for row in recognise_rows(image))


def recognise_rows(image: bytes) -> list[list[TextBox]]:
    """The boxes of text in an image: rows from top to bottom, each from left to right."""
    picture = _decoded(image)
    width = picture.width
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    scale = width / picture.width
    shortest = max(picture.size) // _THINNEST
    sheet = Image.new("RGB", (max(picture.width, shortest), max(picture.height, shortest)), "white")
    sheet.paste(picture)
    found = _engine()(sheet)
    if not isinstance(found, RapidOCROutput) or not found.txts:
        return []
    boxes = []
    for text, corners in zip(found.txts, np.asarray(found.boxes) * scale, strict=True):
        (left, top), (right, bottom) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
        boxes.append(TextBox(text.strip(), left, top, right, bottom))
    return _rows(boxes)


@cache
def _engine() -> RapidOCR:
    return RapidOCR(params={"Global.log_level": "critical", "Global.use_cls": False})


def _decoded(image: bytes) -> Image.Image:
    """The image, upright and opaque."""
    too_large = Refusal(
        Code.FILE_TOO_LARGE,
        msg("The image has more than {limit} megapixels.", limit=MAX_ATTACHMENT_PIXELS // 10**6),
    )
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(image)) as opened:
            if opened.width * opened.height > MAX_ATTACHMENT_PIXELS:
                raise too_large
            picture = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError) as error:
        raise Refusal(
            Code.BAD_IMAGE, msg("The image is damaged, or in a format that cannot be read.")
        ) from error
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")


def _rows(boxes: list[TextBox]) -> list[list[TextBox]]:
    rows: list[list[TextBox]] = []
    for box in sorted(boxes, key=_middle):
        if rows and _middle(box) < rows[-1][0].bottom and box.top < _middle(rows[-1][0]):
            rows[-1].append(box)
        else:
            rows.append([box])
    return [sorted(row, key=lambda box: box.left) for row in rows]


def _middle(box: TextBox) -> float:
    return (box.top + box.bottom) / 2
