"""Editing a proposal before accepting it, which is also how a conflict is settled."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from app.agent import inbox
from app.agent.inbox import Fit, Review
from app.core.changes import Receipt
from app.core.messages import Code, Refusal
from app.editor.pane import EditorPane
from app.editor.view import View
from app.inspector.documents.marks import Marks
from app.qt.dialogs import Dialog
from app.qt.diff_view import DiffView
from app.qt.layouts import card, column, frame, row
from app.qt.text import tr
from app.qt.widgets import Tone, label
from app.qt.workspace import Workspace

_PAUSE_MILLISECONDS = 300


class EditDialog(Dialog):
    stored = Signal(object)
    """With the `Receipt`."""

    def __init__(self, workspace: Workspace, parent: QWidget, review: Review, *, listed: bool) -> None:
        text = ""
        if review.fit is Fit.CONFLICT:
            text = tr(
                "This starts from the agent's lines where the two clash. Check what the page would lose."
            )
        super().__init__(parent, review.path, text, width=780)
        self._workspace = workspace
        self._review = review
        self._listed = listed
        self.editor = EditorPane(workspace.runner)
        self.diff = DiffView()
        self._lay_out()
        self.add_cancel()
        self.add_button(tr("Accept"), self._store, "primary")
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._compare)
        self.editor.edited.connect(self._pause.start)
        self._open()
        self.resize(1080, 680)

    def question_before_closing(self) -> tuple[str, str] | None:
        if self.editor.is_modified():
            return tr("Discard your edits?"), tr("The proposal stays in the inbox as it came.")
        return None

    def _lay_out(self) -> None:
        splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        for title, content in ((tr("Text to accept"), self.editor), (tr("Changes to the page"), self.diff)):
            bar = frame(row(label(title, "strong"), margins=(12, 6, 12, 8)), "bar")
            splitter.addWidget(frame(column(bar, content, spacing=0, grow=content)))
        splitter.setSizes([10_000, 10_000])
        self.body.addWidget(card(splitter), 1)

    def _open(self) -> None:
        review, library, runner = self._review, self._workspace.library, self._workspace.runner
        pack_id = review.proposal.pack_id
        self.editor.set_view(View.SOURCE)
        self.editor.open(review.path, review.result.encode())
        runner.run(
            self,
            partial(library.pages.snapshot, pack_id),
            lambda snapshot: self.editor.set_pack(
                snapshot, lambda path: library.pages.read(pack_id, path)[1]
            ),
        )
        if review.source is not None:
            marks = Marks(runner, self.editor, review.source)
            marks.line_chosen.connect(self.editor.go_to_line)
            self.body.addWidget(marks)
            marks.start()
        self._compare()
        self.editor.focus_editor()
        pairs = zip((review.current or "").split("\n"), review.result.split("\n"), strict=False)
        self.editor.go_to_line(next((line for line, (old, new) in enumerate(pairs, 1) if old != new), 1))

    def _compare(self) -> None:
        self.diff.show_diff(self._review.current or "", self.editor.content().decode())

    def _store(self) -> None:
        self.editor.finish_input()
        self.wait_for_answer()
        text = self.editor.content().decode()
        accept = partial(inbox.accept, self._workspace.library, self._review, text, listed=self._listed)
        self._workspace.change(self, accept, self._stored, self._refused)

    def _stored(self, receipt: Receipt) -> None:
        self.stored.emit(receipt)
        self.accept()

    def _refused(self, refusal: Refusal) -> None:
        self.show_refusal(refusal)
        if refusal.code == Code.CONFLICT:
            again = partial(inbox.review, self._workspace.library, self._review.proposal.id)
            self._workspace.runner.run(self, again, self._rebase, self.show_refusal)

    def _rebase(self, review: Review) -> None:
        """The typing is kept, and compared with the page as it has become."""
        self._review = review
        self._compare()
        self.banner.say(
            tr("The page changed while you were editing. Check the changes, then accept again."), Tone.WARNING
        )
