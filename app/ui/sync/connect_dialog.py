"""Connecting to a server with its address and a key."""

import os
import threading
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from app.core.messages import Refusal
from app.qt.dialogs import Dialog
from app.qt.text import tr
from app.qt.widgets import Choice, label, line_edit, titled
from app.remote.errors import INSECURE
from app.sync.status import KEY_VARIABLE
from app.ui.sync.service import SyncService


class ConnectDialog(Dialog):
    def __init__(self, service: SyncService, parent: QWidget | None) -> None:
        explanation = tr(
            "A Dutypack server or Flashduty. The packs on this computer are matched with its teams and sent "
            "to it. Nothing is deleted."
        )
        super().__init__(parent, tr("Connect to a server"), explanation, width=520)
        self._service = service
        self._cancelled = threading.Event()
        self.rejected.connect(self._cancelled.set)
        self.address = line_edit(tr("Address"), "https://dutypack.example.com")
        self.key = line_edit(tr("Key"))
        self.key.setEchoMode(QLineEdit.EchoMode.Password)
        hint = tr("Your admin gives you one. It is kept in this computer's keyring.")
        if os.environ.get(KEY_VARIABLE):
            self.key.setEnabled(False)
            hint = tr("The key is taken from DUTYPACK_APP_KEY.")
        self.body.addLayout(titled(tr("Address"), self.address))
        self.body.addLayout(titled(tr("Key"), self.key, label(hint, "caption", wrap=True)))
        self.body.addStretch(1)
        self.add_cancel()
        self.add_button(tr("Connect"), self._submit, "primary")
        for field in (self.address, self.key):
            field.textEdited.connect(self.banner.hide)
        if server := service.status.connection:
            self.address.setText(server.url)
        (self.key if server else self.address).setFocus()

    def _submit(self, *, allow_http: bool = False) -> None:
        self.wait_for_answer()
        self.banner.say(tr("Connecting…"))
        workspace = self._service.workspace
        url, key, cancelled = self.address.text(), self.key.text().strip(), self._cancelled.is_set

        def work() -> str:
            from app.sync import connection  # Slow to import.

            return connection.connect(
                workspace.library, url, key or None, allow_http=allow_http, cancelled=cancelled
            ).url

        workspace.runner.run(self, work, self._connected, self._refused, slow=True)

    def _connected(self, url: str) -> None:
        self._service.workspace.notify(tr("Connected to {url}.", url=url))
        self._service.sync_soon()
        self.accept()

    def _refused(self, refusal: Refusal) -> None:
        insist = Choice(tr("Connect anyway"), partial(self._submit, allow_http=True))
        self.show_refusal(refusal, *([insist] if refusal.code == INSECURE else []))
