"""A piece of the page, laid out: what to draw where, and what can be clicked."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QIcon, QImage, QPainter

from app.editor.formats import color, selection_color
from app.editor.links import Link
from app.editor.preview.text import Text

Shape = Callable[[QPainter], None]


@dataclass(frozen=True)
class Copy:
    code: str


@dataclass(frozen=True)
class Fold:
    """The summary of a `<details>`, by its number within the piece."""

    number: int


@dataclass(frozen=True, eq=False)
class Spot:
    areas: list[QRectF]
    does: Link | Copy | Fold


@dataclass(frozen=True)
class Placed:
    text: Text
    at: QPointF
    after: str
    """What separates it from the next text when both are copied."""

    def distance(self, point: QPointF) -> tuple[float, float]:
        x, y = point.x() - self.at.x(), point.y() - self.at.y()
        return max(-y, y - self.text.height, 0), max(-x, x - self.text.width, 0)


@dataclass(eq=False)
class Sheet:
    width: float = 0
    height: float = 1
    shapes: list[Shape] = field(default_factory=list)
    texts: list[Placed] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)
    has_pictures: bool = False

    def draw(self, painter: QPainter, top: float, bottom: float, selected: list[QRectF]) -> None:
        for shape in self.shapes:
            shape(painter)
        for placed in self.texts:
            if top - placed.text.height <= placed.at.y() <= bottom:
                placed.text.draw(painter, placed.at)
        for area in selected:
            painter.fillRect(area, selection_color())

    def spot_at(self, point: QPointF) -> Spot | None:
        return next((spot for spot in self.spots if any(area.contains(point) for area in spot.areas)), None)


def box(area: QRectF, fill: str = "", outline: str = "", radius: float = 0) -> Shape:
    pen = color(outline) if outline else Qt.PenStyle.NoPen
    brush = color(fill) if fill else Qt.BrushStyle.NoBrush
    crisp = area.translated(0.5, 0.5) if outline else area

    def draw(painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, radius > 0)
        painter.setPen(pen)
        painter.setBrush(brush)
        painter.drawRoundedRect(crisp, radius, radius)

    return draw


def symbol(area: QRectF, icon: QIcon) -> Shape:
    return lambda painter: icon.paint(painter, area.toRect())


def picture(area: QRectF, image: QImage, pixel_ratio: float) -> Shape:
    size = (area.size() * pixel_ratio).toSize()
    fitted = image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    return lambda painter: painter.drawImage(area, fitted)


def caption(at: QPointF, text: Text) -> Shape:
    """Text that cannot be selected, such as an item's number."""
    return lambda painter: text.draw(painter, at)
