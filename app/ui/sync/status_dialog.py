"""Where sync stands, and the way to whatever it needs from a person."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from app.qt.dialogs import Dialog
from app.qt.layouts import STRETCH, column, frame
from app.qt.text import tr
from app.ui.sync import wording
from app.ui.sync.leftovers import Leftovers
from app.ui.sync.service import SyncService


class StatusDialog(Dialog):
    def __init__(self, service: SyncService, parent: QWidget | None) -> None:
        super().__init__(parent, tr("Sync status"), " ", width=680)
        self._service = service
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(frame(column(Leftovers(service), STRETCH), "surface"))
        self.body.addWidget(scroller)
        self._sync = self.add_button(tr("Sync now"), service.sync_now)
        self.add_button(tr("Close"), self.accept, "primary")
        self.resize(680, 380)
        service.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        status = self._service.status
        badge = wording.of_all(status)
        self.heading.setText(
            tr("Syncing…") if self._service.busy else badge.text if badge else tr("Sync status")
        )
        if status.connection:
            text = tr("Connected to {url}. {last}", url=status.connection.url, last=wording.last_sync(status))
        else:
            text = tr("Not connected to a server. Only linked folders are kept in step.")
        self.explanation.setText(text)
