"""Looking over what would be sent to the server, and choosing what goes."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSplitter, QWidget

from app.qt import icons
from app.qt.dialogs import Dialog, ask
from app.qt.diff_view import DiffView
from app.qt.layouts import column, frame
from app.qt.text import tr, worded
from app.qt.widgets import Choice, ElidedLabel, Tone
from app.sync import review
from app.sync.review import Change
from app.sync.status import REVIEW
from app.ui.sync.service import SyncService


class ReviewDialog(Dialog):
    def __init__(self, service: SyncService, parent: QWidget | None) -> None:
        explanation = tr("What differs from the server's copy, as of the last sync.")
        super().__init__(parent, tr("Review outgoing changes"), explanation, width=760)
        self._service = service
        self._workspace = service.workspace
        self._changes: list[Change] = []
        self.files = QListWidget()
        self.files.setAccessibleName(tr("Outgoing changes"))
        self._what = ElidedLabel(role="strong")
        self.diff = DiffView()
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(self.files)
        splitter.addWidget(frame(column(self._what, self.diff, margins=(10, 0, 0, 0))))
        splitter.setSizes([280, 680])
        self.body.addWidget(splitter)
        self._discard = self.add_button(tr("Discard this change…"), self._confirm_discard)
        self.add_button(tr("Close"), self.reject)
        self._send = self.add_button(tr("Send"), self._approve, "primary")
        self.files.currentRowChanged.connect(self._show)
        self.files.itemChanged.connect(self._count)
        for each in (self._discard, self._send):
            each.setEnabled(False)
        self.resize(1000, 620)
        self._load()

    def _load(self) -> None:
        library = self._workspace.library
        self._workspace.runner.run(
            self, lambda: (review.outgoing(library), review.is_on(library)), self._list
        )

    def _list(self, found: tuple[list[Change], bool]) -> None:
        self.files.clear()
        self._changes, waits = found
        for change in self._changes:
            name = tr("{pack} / {path}", pack=change.pack.scope.title, path=change.edit.path)
            item = QListWidgetItem(icons.file_icon(change.edit.path), name)
            if waits:
                item.setCheckState(Qt.CheckState.Checked)
            self.files.addItem(item)
        self.files.setCurrentRow(0)
        self._show(self.files.currentRow())
        self._count()

    def _chosen(self) -> list[Change]:
        def is_chosen(item: QListWidgetItem) -> bool:
            return (
                item.data(Qt.ItemDataRole.CheckStateRole) is None
                or item.checkState() == Qt.CheckState.Checked
            )

        return [change for row, change in enumerate(self._changes) if is_chosen(self.files.item(row))]

    def _count(self) -> None:
        self._send.setText(tr("Send {count:# change|# changes}", count=len(self._chosen())))
        self._send.setEnabled(bool(self._chosen()))

    def _show(self, row: int) -> None:
        self._discard.setEnabled(row >= 0)
        self.diff.clear()
        self.banner.hide()
        if row < 0:
            self._what.setText(tr("Nothing waits to be sent."))
            return
        change = self._changes[row]
        self._what.setText(_describe(change))
        status = self._service.status.packs.get(change.pack.id)
        for reason in status.held if status else ():
            if reason.path == change.edit.path and reason.code != REVIEW:
                self.banner.say(worded(reason.message), Tone.WARNING)
        if change.is_image:
            self.diff.setPlaceholderText(tr("This is an image."))
        else:
            self.diff.show_diff((change.old or b"").decode(), (change.new or b"").decode())

    def _approve(self) -> None:
        def sent(_result: None) -> None:
            self._service.sync_now()
            self.accept()

        work = partial(review.approve, self._workspace.library, self._chosen())
        self._workspace.change(self, work, sent, self.show_refusal)

    def _confirm_discard(self) -> None:
        change = self._changes[self.files.currentRow()]
        work = partial(review.discard, self._workspace.library, [change])
        discard = partial(self._workspace.change, self, work, lambda _: self._load(), self.show_refusal)
        text = tr(
            "{path} goes back to the server's version. Yours stays in its history.", path=change.edit.path
        )
        ask(self, tr("Discard this change?"), text, Choice(tr("Discard"), discard, "danger"))


def _describe(change: Change) -> str:
    before, path = change.edit.before, change.edit.path
    if before is None:
        return tr("New: {path}", path=path)
    if change.edit.after is None:
        return tr("Deleted: {path}", path=path)
    return (
        tr("Renamed: {old} to {new}", old=before.path, new=path)
        if change.edit.leaves
        else tr("Edited: {path}", path=path)
    )
