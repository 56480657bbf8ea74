"""The picture that a hit came from, beside the text that was recognised in it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from app.qt.dialogs import Dialog
from app.qt.image_view import ImageView
from app.qt.text import tr
from app.qt.workspace import Workspace
from app.search.results import Hit

_WIDTH, _PICTURE_HEIGHT = 880, 424


class PictureDialog(Dialog):
    def __init__(
        self, parent: QWidget, workspace: Workspace, hit: Hit, insert: Callable[[], None] | None
    ) -> None:
        assert hit.image
        explanation = tr("The text below was recognised in this picture, and may hold mistakes.")
        super().__init__(parent, hit.image.path, explanation, width=_WIDTH)
        self.picture = ImageView(workspace.runner, tr("Picture"))
        self.picture.setMinimumHeight(_PICTURE_HEIGHT)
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
        self.picture.load(partial(workspace.library.history.content, hit.pack_id, hit.image.checksum))
