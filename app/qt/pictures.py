"""Attachments and diagrams as images. Each function gives work to run off the UI thread."""

import io
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontInfo, QGuiApplication, QImage

from app.core.content import is_raster
from app.core.messages import Code, Refusal, msg
from app.qt import theme

_LARGEST = QSize(2_000, 6_000)
_VECTOR_ZOOM = 2
_SHRUNK_AS_THEY_ARE = ("RGB", "RGBA", "L")


def attachment(read: Callable[[], bytes], within: QSize = _LARGEST) -> Callable[[], QImage]:
    """It is shrunk to fit `within`. Its device-independent size stays that of the original."""
    draw = _drawing(within)
    return lambda: _decoded(content, within) if is_raster(content := read()) else draw(content)


def diagram(code: str) -> Callable[[], QImage]:
    return partial(_drawing(_LARGEST), code)


def _drawing(within: QSize) -> Callable[[str | bytes], QImage]:
    font, dark = QFontInfo(QGuiApplication.font()).family(), theme.colors().is_dark

    def drawn(source: str | bytes) -> QImage:
        """In a process of its own: the libraries hold the interpreter, and a drawing can be of any size."""
        from app.core.rendering.pictures import draw
        from app.jobs.limited import Limits, run_limited

        png = run_limited(draw, source, _VECTOR_ZOOM, font, dark, limits=Limits(seconds=20, mebibytes=1024))
        return _decoded(png, within, _VECTOR_ZOOM)

    return drawn


def _decoded(content: bytes, within: QSize, zoom: float = 1) -> QImage:
    """Not by Qt: `QImage.fromData` holds the interpreter, and a `QImageReader` can deadlock with an icon."""
    from PIL import Image, ImageOps

    try:
        with Image.open(io.BytesIO(content)) as opened:
            full_side = max(opened.size)
            image = opened if opened.mode in _SHRUNK_AS_THEY_ARE else opened.convert("RGBA")
            image.thumbnail((within.width(), within.height()))
            image = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        message = msg("The image is damaged, or in a format that cannot be shown.")
        raise Refusal(Code.BAD_IMAGE, message) from error
    pixels = image.tobytes()
    made = QImage(pixels, image.width, image.height, QImage.Format.Format_RGBA8888).copy()
    made.setDevicePixelRatio(zoom * max(image.size) / full_side)
    return made
