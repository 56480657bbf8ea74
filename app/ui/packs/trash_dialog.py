"""Deleted packs, and restoring one."""

from collections.abc import Sequence

from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from app.core.limits import TRASH_DAYS
from app.qt.dialogs import Dialog
from app.qt.text import ago, tr, worded
from app.qt.widgets import EmptyState
from app.qt.workspace import Workspace
from app.storage.access import Pack


class TrashDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        text = tr(
            "Deleted packs stay here for {days} days. Deleted files are in their pack's history.",
            days=TRASH_DAYS,
        )
        super().__init__(parent, tr("Trash"), text, width=560)
        self._workspace = workspace
        self._packs: Sequence[Pack] = ()
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setProperty("role", "field")
        self.list.setAccessibleName(tr("Deleted packs"))
        self.list.setHeaderLabels([tr("Name"), tr("Files"), tr("Deleted")])
        self.list.setColumnWidth(0, 240)
        self._empty = EmptyState("trash", tr("The trash is empty"), "")
        self._empty.setMinimumHeight(200)
        self.body.addWidget(self.list)
        self.body.addWidget(self._empty)
        self._empty.hide()
        self.add_button(tr("Close"), self.reject)
        self._restore_button = self.add_button(tr("Restore"), self._restore, "primary")
        self._restore_button.setEnabled(False)
        workspace.changed.connect(self._load)
        self._load()

    def _load(self) -> None:
        self._workspace.runner.run(self, lambda: self._workspace.library.packs.list(trashed=True), self._show)

    def _show(self, packs: Sequence[Pack]) -> None:
        packs = sorted(packs, key=lambda pack: -pack.stamp)
        if packs != self._packs:
            self._packs = packs
            self.list.clear()
            for pack in packs:
                QTreeWidgetItem(
                    self.list, [worded(pack.scope.title), str(pack.usage.files), ago(pack.deleted_at or 0)]
                )
            self.list.setCurrentIndex(self.list.model().index(0, 0))
        self.list.setVisible(bool(packs))
        self._empty.setVisible(not packs)
        self._restore_button.setEnabled(bool(packs))

    def _restore(self) -> None:
        pack = self._packs[self.list.currentIndex().row()]

        def restored(_pack: Pack) -> None:
            self._workspace.notify(tr("Restored the pack of {scope}.", scope=pack.scope.title))
            self.accept()

        self._workspace.change(
            self, lambda: self._workspace.library.packs.restore(pack.id), restored, self.show_refusal
        )
