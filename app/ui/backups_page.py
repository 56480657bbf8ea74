"""The settings page for backups."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidgetItem, QWidget

from app.core.messages import format_size
from app.qt.dialogs import ask
from app.qt.layouts import STRETCH, column, row
from app.qt.picker import DetailList
from app.qt.text import moment, tr
from app.qt.widgets import Choice, button, label
from app.qt.workspace import Workspace
from app.storage import recovery
from app.storage.recovery import Backup


class BackupsPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._backups: list[Backup] = []
        text = tr(
            "Your library is in {home}. It is backed up there each day that you use it, "
            "and the last {count} backups are kept.",
            home=workspace.library.home,
            count=recovery.KEPT,
        )
        self.list = DetailList(tr("Backups"))
        self.list.setProperty("role", "field")
        self.list.setFixedHeight(230)
        self._restore_button = button(tr("Restore…"), self._ask_to_restore)
        self._restore_button.setEnabled(False)
        buttons = row(button(tr("Back up now"), self._back_up), self._restore_button, STRETCH)
        self.setLayout(column(label(text, "muted", wrap=True), self.list, buttons, STRETCH, spacing=12))

    def showEvent(self, event: QShowEvent) -> None:
        self._load()

    def _load(self) -> None:
        self._workspace.runner.run(self, partial(recovery.backups, self._workspace.library.home), self._show)

    def _show(self, backups: list[Backup]) -> None:
        self._backups = backups
        self.list.clear()
        for each in backups:
            QListWidgetItem(moment(each.at), self.list).setData(DetailList.DETAIL, format_size(each.size))
        self.list.setCurrentRow(0)
        self._restore_button.setEnabled(bool(backups))

    def _back_up(self) -> None:
        work = partial(recovery.back_up, self._workspace.library)
        self._workspace.runner.run(self, work, lambda _backup: self._finished(tr("Backed up.")), slow=True)

    def _ask_to_restore(self) -> None:
        chosen = self._backups[self.list.currentRow()]
        work = partial(recovery.restore, self._workspace.library.home, chosen.file)
        restore = partial(
            self._workspace.change, self, work, lambda _former: self._finished(tr("Restored the backup."))
        )
        ask(
            self,
            tr("Go back to the backup of {time}?", time=moment(chosen.at)),
            tr(
                "Every pack becomes what it was then, until sync brings back what a server or linked folder "
                "holds. The library as it is now is backed up first."
            ),
            Choice(tr("Restore"), restore, "danger"),
        )

    def _finished(self, text: str) -> None:
        self._workspace.notify(text)
        self._load()
