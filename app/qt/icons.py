"""Our vector icons. Their colours read on light and on dark, so they need not follow the theme."""

from enum import StrEnum
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from app.core import paths
from app.core.resources import RESOURCES

_PIXEL_SIZES = (16, 20, 24, 32, 40, 48, 64)


class Tint(StrEnum):
    GREY = "#7d8596"
    WHITE = "#ffffff"
    ACCENT = "#5578ee"
    SUCCESS = "#2da065"
    WARNING = "#d18f12"
    DANGER = "#e5484d"


@cache
def icon(name: str, tint: Tint = Tint.GREY) -> QIcon:
    file = RESOURCES / "icons" / f"{name}.svg"
    if tint is Tint.GREY:
        plain = QIcon(str(file))
        plain.addFile(str(file), mode=QIcon.Mode.Selected)  # Else Qt fades it into a selected row.
        return plain
    renderer = QSvgRenderer(file.read_bytes().replace(Tint.GREY.encode(), tint.encode()))
    tinted = QIcon()
    for size in _PIXEL_SIZES:
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        tinted.addPixmap(pixmap)
        tinted.addPixmap(pixmap, QIcon.Mode.Selected)
    return tinted


def file_icon(path: str) -> QIcon:
    if path == paths.CATALOGUE:
        return icon("catalogue", Tint.ACCENT)
    if paths.is_image(path):
        return icon("image")
    return icon("file-text" if paths.is_markdown(path) or paths.extension(path) == "txt" else "code")
