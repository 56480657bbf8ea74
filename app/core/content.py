"""Which bytes a pack accepts, as text or as an attachment. They are always stored exactly as given."""

import codecs
import hashlib
import io
import re
from bisect import bisect_right

from app.core import paths
from app.core.limits import MAX_ATTACHMENT_BYTES, MAX_ATTACHMENT_PIXELS, check_size
from app.core.messages import Code, Refusal, msg

BOM = "\ufeff"
LINE_END = re.compile(r"\r\n?|\n")
_IMAGE_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def is_raster(content: bytes) -> bool:
    """Every raster format holds a NUL byte, and no page does. An SVG is text, even with a stray one."""
    return b"\0" in content and not content.lstrip(codecs.BOM_UTF8 + b" \t\r\n").startswith(b"<")


def check_text(path: str, content: bytes) -> None:
    check_size(path, len(content))
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise Refusal(Code.NOT_UTF8, msg("{path} is UTF-16 text. Save it as UTF-8.", path=path))
    if b"\0" in content:
        raise Refusal(Code.NOT_UTF8, msg("{path} is not UTF-8 text: it holds a NUL byte.", path=path))
    try:
        content.decode()
    except UnicodeDecodeError as error:
        raise Refusal(
            Code.NOT_UTF8,
            msg(
                "{path} is not UTF-8 text (line {line}). It is binary, or in another encoding such as GBK.",
                path=path,
                line=content.count(b"\n", 0, error.start) + 1,
            ),
        ) from None


def check_attachment(path: str, content: bytes) -> None:
    check_size(path, len(content), MAX_ATTACHMENT_BYTES)
    if paths.extension(path) == "svg" and b"<svg" in content:
        return
    from PIL import Image  # Slow to import, and most changes carry no image.

    too_large = Refusal(
        Code.FILE_TOO_LARGE,
        msg("{path} has more than {limit} megapixels.", path=path, limit=MAX_ATTACHMENT_PIXELS // 10**6),
    )
    try:
        with Image.open(io.BytesIO(content), formats=_IMAGE_FORMATS) as image:
            pixels = image.width * image.height
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_large from None
    except (OSError, ValueError):
        raise Refusal(
            Code.BAD_IMAGE, msg("{path} is not a PNG, JPEG, GIF, WebP, BMP or SVG image.", path=path)
        ) from None
    if pixels > MAX_ATTACHMENT_PIXELS:
        raise too_large


class Lines:
    """Offsets in a text against lines and columns. LF, CRLF and CR end a line; a BOM takes no column."""

    def __init__(self, text: str) -> None:
        self._length = len(text)
        self._starts = [int(text.startswith(BOM)), *(end.end() for end in LINE_END.finditer(text))]

    def start(self, index: int) -> int:
        """Where the line with this 0-based index starts; past the last line, where the text ends."""
        return self._starts[index] if index < len(self._starts) else self._length

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both counted from 1."""
        line = max(bisect_right(self._starts, offset), 1)
        return line, offset - self._starts[line - 1] + 1
