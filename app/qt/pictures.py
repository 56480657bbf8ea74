"""Attachments and diagrams as images. Each function gives work to run off the UI thread."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QFontInfo, QGuiApplication, QImage, QImageReader

from app.core.content import is_raster
from app.core.limits import MAX_ATTACHMENT_PIXELS
from app.core.messages import Code, Refusal, msg
from app.qt import theme

_LARGEST = QSize(2_000, 6_000)
_VECTOR_ZOOM = 2
_DEEPEST_PIXEL_BYTES = 8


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
    """Through a reader, since `QImage.fromData` holds the interpreter, and so the window, while it works."""
    data = QBuffer()
    data.setData(content)
    reader = QImageReader(data)
    reader.setAllocationLimit(MAX_ATTACHMENT_PIXELS * _DEEPEST_PIXEL_BYTES // 10**6)
    reader.setAutoTransform(True)
    full = reader.size()
    fitted = full.scaled(full.boundedTo(within), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    reader.setScaledSize(fitted)
    if (image := reader.read()).isNull():
        raise Refusal(Code.BAD_IMAGE, msg("The image is damaged, or in a format that cannot be shown."))
    image.setDevicePixelRatio(zoom * fitted.width() / full.width())
    return image
