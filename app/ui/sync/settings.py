"""The settings page for sync: the server, the review of outgoing changes, and linked folders."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from app.qt.layouts import STRETCH, clear, column, frame, row
from app.qt.text import tr, worded
from app.qt.widgets import ElidedLabel, button, label, titled
from app.qt.workspace import Workspace
from app.sync import review
from app.ui.sync import wording
from app.ui.sync.leftovers import Leftovers
from app.ui.sync.service import SyncService


class SyncSettingsPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._service = service = SyncService.of(workspace)
        self._server = label(role="muted", wrap=True)
        self._connect = button(tr("Connect…"), lambda: service.errands(self).connect(), "primary")
        self._while_connected = (
            button(tr("Sync now"), service.sync_now, icon="refresh"),
            button(tr("Change address or key…"), lambda: service.errands(self).connect()),
            button(tr("Disconnect…"), lambda: service.errands(self).disconnect()),
        )
        self.review = QCheckBox(tr("Let me review outgoing changes before they are sent"))
        self.review.clicked.connect(
            lambda on: workspace.change(self, partial(review.turn, workspace.library, on=on))
        )
        self._links = column(spacing=6)
        self._listed: object = None
        review_hint = tr("Others' changes still arrive by themselves. Linked folders never wait.")
        link_hint = tr(
            "To keep a pack in step with a folder, such as a Git checkout, choose Link a folder in its menu."
        )
        parts = (
            titled(tr("Server"), self._server, row(self._connect, *self._while_connected, STRETCH)),
            titled(tr("Review"), self.review, label(review_hint, "caption", wrap=True)),
            titled(tr("Linked folders"), self._links, label(link_hint, "caption", wrap=True)),
        )
        self.setLayout(column(*parts, Leftovers(service), STRETCH, spacing=18))
        workspace.runner.run(self, partial(review.is_on, workspace.library), self.review.setChecked)
        service.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        status = self._service.status
        if server := status.connection:
            self._server.setText(
                tr("Connected to {url}. {last}", url=server.url, last=wording.last_sync(status))
            )
        else:
            self._server.setText(tr("Not connected. Your packs are on this computer only."))
        self._connect.setVisible(server is None)
        for each in self._while_connected:
            each.setVisible(server is not None)
        links = [
            (each.pack, each.folder.address) for each in status.packs.values() if each.folder and each.is_live
        ]
        if (listed := [(pack.scope, folder) for pack, folder in links]) == self._listed:
            return
        self._listed = listed
        clear(self._links)
        for pack, folder in links:
            place = ElidedLabel(folder, "muted")
            unlink = button(tr("Unlink"), partial(self._service.errands(None).unlink, pack.id), "quiet")
            unlink.setAccessibleName(tr("Unlink {pack}", pack=pack.scope.title))
            line = row(label(worded(pack.scope.title)), place, unlink, margins=(12, 4, 4, 4), grow=place)
            self._links.addWidget(frame(line, "card"))
