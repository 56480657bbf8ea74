"""Attachments and diagrams, loaded one at a time and off the UI thread."""

import io
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QFontInfo, QGuiApplication, QImage

from app.core import paths
from app.core.messages import Code, Refusal, msg
from app.qt import theme
from app.qt.runner import Runner

Picture = QImage | Refusal | None
"""None while it loads."""

_REMEMBERED_OUT_OF_VIEW = 12
_LARGEST = (2_000, 6_000)
_VECTOR_ZOOM = 2


@dataclass(frozen=True)
class Subject:
    source: str
    """An attachment's path, or a diagram's code."""
    is_diagram: bool = False


class Pictures(QObject):
    changed = Signal()

    def __init__(self, runner: Runner, parent: QObject) -> None:
        super().__init__(parent)
        self._runner = runner
        self._read: Callable[[str], bytes] = lambda path: b""
        self._loaded: dict[Subject, QImage | Refusal] = {}
        self._in_view: set[Subject] = set()
        self._outdated: set[Subject] = set()
        self._busy = False
        theme.events.changed.connect(self._redraw_diagrams)

    def read_from(self, read_attachment: Callable[[str], bytes]) -> None:
        """An attachment may have been replaced, so each is read again. It shows as it was until then."""
        self._read = read_attachment
        self._outdated.update(subject for subject in self._loaded if not subject.is_diagram)

    def find(self, subject: Subject) -> Picture:
        """Whoever gets None asks again at `changed`, so code that was typed over is never drawn."""
        self._in_view.add(subject)
        if not self._busy and (subject not in self._loaded or subject in self._outdated):
            self._load(subject)
        return self._loaded.get(subject)

    def _load(self, subject: Subject) -> None:
        read, dark, font = self._read, theme.colors().is_dark, QFontInfo(QGuiApplication.font()).family()

        def work() -> QImage:
            if subject.is_diagram:
                return _drawn(subject.source, font, dark)
            content = read(subject.source)
            return (
                _drawn(content, font, dark) if paths.extension(subject.source) == "svg" else _decoded(content)
            )

        def keep(result: QImage | Refusal) -> None:
            self._busy = False
            unseen = [each for each in self._loaded if each not in self._in_view]
            for each in unseen[:-_REMEMBERED_OUT_OF_VIEW]:
                del self._loaded[each]
            self._loaded[subject] = result
            self._in_view.clear()
            self.changed.emit()

        self._busy = True
        self._outdated.discard(subject)
        self._runner.run(self, work, keep, keep, slow=True)

    def _redraw_diagrams(self) -> None:
        self._outdated.update(subject for subject in self._loaded if subject.is_diagram)


def _drawn(source: str | bytes, font: str, dark: bool) -> QImage:
    """In a process of its own: the libraries hold the interpreter, and a drawing can be of any size."""
    from app.core.rendering.pictures import draw
    from app.jobs.limited import Limits, run_limited

    png = run_limited(draw, source, _VECTOR_ZOOM, font, dark, limits=Limits(seconds=20, mebibytes=1024))
    return _decoded(png, _VECTOR_ZOOM)


def _decoded(content: bytes, zoom: float = 1) -> QImage:
    from PIL import Image, ImageOps

    try:
        with Image.open(io.BytesIO(content)) as opened:
            image = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise Refusal(
            Code.BAD_IMAGE, msg("The image is damaged, or in a format that cannot be shown.")
        ) from error
    full_width = image.width
    image.thumbnail(_LARGEST)
    pixels = image.tobytes()
    made = QImage(pixels, image.width, image.height, QImage.Format.Format_RGBA8888).copy()
    made.setDevicePixelRatio(zoom * image.width / full_width)
    return made
