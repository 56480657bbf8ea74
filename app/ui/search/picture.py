"""The picture that a hit came from, beside the text that was recognised in it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPixmap
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QWidget

from app.qt.dialogs import Dialog
from app.qt.text import tr
from app.qt.workspace import Workspace
from app.search.results import Hit
from app.storage.library import Library

_LARGEST = QSize(820, 400)


def load_picture(library: Library, pack_id: str, checksum: str, within: QSize) -> QImage:
    """Call it off the UI thread."""
    data = QBuffer()
    data.setData(library.history.content(pack_id, checksum))
    reader = QImageReader(data)
    reader.setAutoTransform(True)
    size = reader.size()
    reader.setScaledSize(size.scaled(size.boundedTo(within), Qt.AspectRatioMode.KeepAspectRatio))
    return reader.read()


class PictureDialog(Dialog):
    def __init__(
        self, parent: QWidget, workspace: Workspace, hit: Hit, insert: Callable[[], None] | None
    ) -> None:
        assert hit.image
        explanation = tr("The text below was recognised in this picture, and may hold mistakes.")
        super().__init__(parent, hit.image.path, explanation, width=_LARGEST.width() + 60)
        self.picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.picture.setAccessibleName(tr("Picture"))
        self.picture.setStyleSheet("background: white; border-radius: 6px;")
        self.picture.setMinimumHeight(_LARGEST.height() + 16)
        text = QPlainTextEdit(readOnly=True, plainText=hit.image.text)
        text.setAccessibleName(tr("Recognised text"))
        text.setProperty("role", "field")
        text.setMaximumHeight(120)
        self.body.addWidget(self.picture, 1)
        self.body.addWidget(text)
        self.add_button(tr("Close"), self.reject)
        if insert:
            self.add_button(tr("Insert recognised text"), self.accept, "primary")
            self.accepted.connect(insert)
        size = _LARGEST * self.devicePixelRatioF()
        work = partial(load_picture, workspace.library, hit.pack_id, hit.image.checksum, size)
        workspace.runner.run(self, work, self._show, self.show_refusal, slow=True)

    def _show(self, picture: QImage) -> None:
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        self.picture.setPixmap(QPixmap.fromImage(picture))
