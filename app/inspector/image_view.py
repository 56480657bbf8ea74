"""An attachment, shown in the editor's place."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.qt.runner import JobSlot, Runner
from app.qt.text import tr

_MARGIN = QSize(48, 48)


class ImageView(QWidget):
    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self.setAccessibleName(tr("Image"))
        self._loading = JobSlot(runner, self, slow=True)
        self.image = QImage()

    def load(self, read: Callable[[], bytes]) -> None:
        self._show(QImage())
        self._loading.run(lambda: QImage.fromData(read()), self._show)

    def paintEvent(self, event: QPaintEvent) -> None:
        room = (self.size() - _MARGIN).boundedTo(self.image.size())
        target = QRect(
            self.rect().topLeft(), self.image.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        )
        target.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(target, self.image)

    def _show(self, image: QImage) -> None:
        self.image = image
        self.update()
