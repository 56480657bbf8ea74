"""What a person can ask of sync. Each errand loads its dialog only when it is run."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl
from PySide6.QtGui import QAction, QDesktopServices
from PySide6.QtWidgets import QWidget

from app.qt import file_dialogs
from app.qt.actions import action
from app.qt.dialogs import ask
from app.qt.text import tr, worded
from app.qt.widgets import Choice
from app.storage.bindings import Binding, Standing
from app.storage.library import Library
from app.storage.reasons import Reason
from app.sync.status import NOT_A_MEMBER, PackStatus

if TYPE_CHECKING:
    from app.ui.sync.service import SyncService


class Errands:
    def __init__(self, service: "SyncService", parent: QWidget | None) -> None:
        self._service = service
        self._workspace = service.workspace
        # A menu is gone by the time that its item runs, so dialogs belong to the window behind it.
        while parent is not None and parent.window().inherits("QMenu"):
            parent = parent.window().parentWidget()
        self._window = parent.window() if parent else None

    def pack_actions(self, pack_id: str, parent: QWidget) -> list[QAction]:
        pack, status = self._workspace.overview.pack(pack_id), self._service.status.packs.get(pack_id)
        if pack is None or not pack.can_open:
            return []
        choices = self.remedies(status) if status else []
        if status and status.held:
            choices.append(Choice(tr("Show what is held back…"), self.show_status))
        if status and status.folder:
            folder = QUrl.fromLocalFile(status.folder.address)
            choices.append(Choice(tr("Open the linked folder"), partial(QDesktopServices.openUrl, folder)))
            choices.append(Choice(tr("Unlink the folder"), partial(self.unlink, pack_id)))
        else:
            choices.append(Choice(tr("Link a folder…"), partial(self.choose_folder, pack_id)))
        return [action(parent, choice.text, choice.callback) for choice in choices]

    def remedies(self, status: PackStatus) -> list[Choice]:
        pack, server = status.pack, status.server
        choices = [
            Choice(tr("Decide…"), partial(self.decide, binding.question, binding), "primary")
            for binding in status.bindings
            if binding.question
        ]
        if status.conflicts:
            choices.append(Choice(tr("Settle conflicts…"), partial(self.settle, pack.id), "primary"))
        is_outsider = any(reason.code == NOT_A_MEMBER for reason in status.held)
        if (
            is_outsider or (server and server.standing is Standing.BARRED)
        ) and self._workspace.overview.me.is_admin:
            choices.append(
                Choice(tr("Join the team"), partial(self._service.join_teams, [pack.scope], lambda: None))
            )
        if server and server.standing is Standing.VANISHED:
            choices.append(Choice(tr("Send as a new pack"), partial(self._do, _send_as_new, pack.id)))
        return choices

    def show_status(self) -> None:
        from app.ui.sync.status_dialog import StatusDialog

        StatusDialog(self._service, self._window).open()

    def connect(self) -> None:
        from app.ui.sync.connect_dialog import ConnectDialog

        ConnectDialog(self._service, self._window).open()

    def review(self) -> None:
        from app.ui.sync.review_dialog import ReviewDialog

        ReviewDialog(self._service, self._window).open()

    def settle(self, pack_id: str) -> None:
        from app.ui.sync.conflict_dialog import ConflictDialog

        ConflictDialog(self._service, pack_id, self._window).open()

    def decide(self, question: Reason, binding: Binding | None) -> None:
        from app.ui.sync.question_dialog import QuestionDialog

        QuestionDialog(self._service, question, binding, self._window).open()

    def disconnect(self) -> None:
        assert self._window is not None
        text = tr("Every pack stays on this computer, and the key is forgotten. The server keeps its copies.")
        if unsent := [each for each in self._service.status.packs.values() if each.is_behind or each.held]:
            text = tr(
                "Every pack stays on this computer, and the key is forgotten. "
                "The server does not have all of {packs}.",
                packs=[worded(each.pack.scope.title) for each in unsent],
            )
        leave = Choice(tr("Disconnect"), partial(self._do, _disconnect), "danger")
        ask(self._window, tr("Disconnect from the server?"), text, leave)

    def choose_folder(self, pack_id: str) -> None:
        title = tr("Choose the folder to keep in step with this pack")
        file_dialogs.choose_folder(self._workspace, self._window, title, partial(self._do, _link, pack_id))

    def unlink(self, pack_id: str) -> None:
        self._do(_unlink, pack_id)

    def _do(self, work: Callable[..., object], *arguments: object) -> None:
        service, library = self._service, self._workspace.library
        self._workspace.runner.run(
            service, partial(work, library, *arguments), lambda _: service.sync_soon(), slow=True
        )


def _link(library: Library, pack_id: str, folder: Path) -> None:
    from app.sync import links

    links.link(library, pack_id, folder)


def _unlink(library: Library, pack_id: str) -> None:
    from app.sync import links

    links.unlink(library, pack_id)


def _disconnect(library: Library) -> None:
    from app.sync import connection

    connection.disconnect(library)


def _send_as_new(library: Library, pack_id: str) -> None:
    from app.sync import decisions

    decisions.send_as_new(library, pack_id)
