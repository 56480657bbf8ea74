"""The history of a file or of a whole pack."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QSplitter, QStackedWidget, QWidget

from app.core import paths
from app.core.changes import Receipt
from app.inspector.history.details import Details
from app.inspector.history.revision_list import RevisionList
from app.inspector.history.timeline import Timeline
from app.qt.dialogs import Dialog
from app.qt.layouts import column, frame
from app.qt.text import tr
from app.qt.widgets import Choice, EmptyState, Tone, line_edit
from app.qt.workspace import Workspace
from app.storage.history import Revision


class HistoryDialog(Dialog):
    """Restoring adds a revision and removes none, so it asks nothing and offers Undo."""

    def __init__(self, workspace: Workspace, pack_id: str, path: str | None, parent: QWidget | None) -> None:
        super().__init__(
            parent, tr("History of {path}", path=path) if path else tr("History of this pack"), width=760
        )
        self._workspace = workspace
        self._pack_id = pack_id
        self._path = path
        self._timeline: Timeline | None = None

        self.filter = line_edit(tr("Filter"), tr("File, person or note"), "search")
        self.filter.textChanged.connect(self._fill)
        self.only_deleted = QCheckBox(tr("Only deleted files"))
        self.only_deleted.toggled.connect(self._fill)
        self.revisions = RevisionList()
        self.revisions.selectionModel().currentChanged.connect(self._choose)
        self.details = Details(workspace)
        self._nothing = EmptyState(
            "history", tr("No revisions to show"), tr("Each save, import and sync is listed here.")
        )
        self._pages = QStackedWidget()
        for page in (QWidget(), self._nothing, self.details):
            self._pages.addWidget(page)
        self._pages.setContentsMargins(12, 0, 0, 0)
        splitter = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False)
        splitter.addWidget(
            frame(column(self.filter, self.only_deleted, self.revisions, margins=(0, 0, 12, 0)))
        )
        splitter.addWidget(self._pages)
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([350, 690])
        self.body.addWidget(splitter)
        self.only_deleted.setVisible(path is None)

        self.add_button(tr("Close"), self.reject)
        self._undo = self.add_button("", self._undo_change)
        self._restore = self.add_button("", self._restore_version, "primary")
        self._restore.setDefault(False)  # Enter in the filter must not restore anything.
        self._offer(None)
        self.resize(1080, 660)
        self.revisions.setFocus()
        workspace.changed.connect(self._follow)
        self._load()

    def _follow(self) -> None:
        if self._timeline is None or self._workspace.overview.pack(self._pack_id) != self._timeline.pack:
            self._load()

    def _load(self) -> None:
        read = partial(Timeline, self._workspace.library, self._pack_id, self._path)
        self._workspace.runner.run(self, read, self._adopt, self.show_refusal)

    def _adopt(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._fill()

    def _fill(self) -> None:
        if (timeline := self._timeline) is None:
            return
        words, only_deleted = paths.identity(self.filter.text()).split(), self.only_deleted.isChecked()

        def is_wanted(revision: Revision) -> bool:
            if only_deleted and not (timeline.is_in_trash(revision) and timeline.is_last(revision)):
                return False
            text = paths.identity(f"{revision.path} {revision.author} {revision.note}") if words else ""
            return all(word in text for word in words)

        self.revisions.show_revisions(list(filter(is_wanted, timeline.revisions)))
        self._choose()

    def _choose(self) -> None:
        revision = self.revisions.current
        self._pages.setCurrentWidget(self.details if revision else self._nothing)
        self._offer(revision)
        if revision and self._timeline:
            self.details.show_revision(self._timeline, revision)

    def _offer(self, revision: Revision | None) -> None:
        timeline = self._timeline
        self._restore.setText(tr("Restore this version"))
        self._restore.setEnabled(False)
        self._undo.hide()
        if revision is None or timeline is None or not timeline.pack.can_edit:
            return
        if timeline.is_in_trash(revision):
            self._restore.setText(tr("Restore this file"))
        self._restore.setEnabled(timeline.differs_from_now(revision))
        count = timeline.files_changed(revision)
        self._undo.setText(
            tr("Undo this change to {count} files", count=count) if count > 1 else tr("Undo this change")
        )
        self._undo.setVisible(timeline.is_last(revision))

    def _restore_version(self) -> None:
        if revision := self.revisions.current:
            work = partial(self._workspace.library.restore, self._pack_id, revision.page_id, revision.version)
            self._write(
                work,
                tr("Restored version {version} of {path}.", version=revision.version, path=revision.path),
            )

    def _undo_change(self) -> None:
        if revision := self.revisions.current:
            work = partial(self._workspace.library.undo, self._pack_id, revision.change_id)
            self._write(work, tr("The change was undone."))

    def _write(self, work: Callable[[], Receipt], outcome: str) -> None:
        workspace, pack_id = self._workspace, self._pack_id

        def done(receipt: Receipt) -> None:
            choice = None
            if receipt.change_id is not None:
                undo = partial(workspace.library.undo, pack_id, receipt.change_id)
                choice = Choice(tr("Undo"), partial(workspace.change, workspace, undo))
            workspace.notify(outcome, Tone.SUCCESS, choice)
            self.accept()

        workspace.change(self, work, done, self.show_refusal)
