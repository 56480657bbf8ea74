"""An attachment, fitted to the room that there is, or the reason why it cannot be shown."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.core.messages import Refusal
from app.qt import pictures, theme
from app.qt.runner import JobSlot, Runner
from app.qt.text import worded

_MARGINS = QSize(24, 24)


class ImageView(QWidget):
    def __init__(self, runner: Runner, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._loading = JobSlot(runner, self, slow=True)
        self.image = QImage()
        self.trouble = ""

    def load(self, read: Callable[[], bytes]) -> None:
        """`read` is called off the UI thread."""
        self._show(QImage())
        screenful = self.screen().size() * self.devicePixelRatioF()
        self._loading.run(pictures.attachment(read, screenful), self._show, self._refused)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.image.isNull():
                painter.setPen(QColor(theme.colors().danger))
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.trouble
                )
                return
            natural = self.image.deviceIndependentSize().toSize()
            room = (self.size() - _MARGINS).boundedTo(natural)
            size = natural.scaled(room, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
            target = QRect(self.rect().topLeft(), size)
            target.moveCenter(self.rect().center())
            painter.fillRect(target, "white")  # Diagrams are drawn for a white page, and often transparent.
            smoothly = Qt.TransformationMode.SmoothTransformation
            painter.drawImage(target, self.image.scaled(size * self.devicePixelRatioF(), mode=smoothly))

    def _refused(self, refusal: Refusal) -> None:
        self._show(QImage(), worded(refusal.message))

    def _show(self, image: QImage, trouble: str = "") -> None:
        self.image, self.trouble = image, trouble
        self.setAccessibleDescription(trouble)
        self.update()
