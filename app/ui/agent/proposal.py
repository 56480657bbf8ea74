"""One proposal: its evidence, what it would change, and the decision."""

from functools import partial

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtWidgets import QCheckBox, QFrame, QPlainTextEdit, QTabBar

from app.agent import inbox
from app.agent.inbox import Fit, Review
from app.core import paths
from app.core.changes import Receipt
from app.core.messages import Code, Refusal
from app.qt.diff_view import DiffView
from app.qt.layouts import STRETCH, column, frame, row
from app.qt.runner import JobSlot
from app.qt.text import ago, tr
from app.qt.widgets import Banner, Choice, ElidedLabel, Tone, badge, button, label, restyle
from app.qt.workspace import Workspace
from app.storage.proposals import Proposals

_MOST_EVIDENCE_LINES = 5


class ProposalPane(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._loading = JobSlot(workspace.runner, self)
        self.review: Review | None = None
        self._title = ElidedLabel(role="heading")
        self._fit = badge()
        self._origin = ElidedLabel(role="muted")
        self.evidence = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.banner = Banner()
        self._tabs = QTabBar(expanding=False)
        self.diff = DiffView()
        self._size = label(role="caption")
        self.listed = QCheckBox(tr("Add a line to DUTY.md"))
        self.listed.setChecked(True)
        self._reject_button = button(tr("Reject"), self._reject)
        self._edit_button = button(tr("Edit…"), self._edit)
        self.accept_button = button(tr("Accept"), self._accept, "primary")
        self._lay_out()
        self._tabs.currentChanged.connect(self._show_diff)
        self._allow(False)

    def load(self, proposal_id: str | None) -> None:
        self._loading.drop()
        if self.review and self.review.proposal.id != proposal_id:
            self.review = None
            self._allow(False)
        if proposal_id:
            review = partial(inbox.review, self._workspace.library, proposal_id)
            self._loading.run(review, self._show, self._not_loaded)

    def _lay_out(self) -> None:
        self.evidence.setAccessibleName(tr("How it was checked"))
        self.evidence.document().setDocumentMargin(0)
        self.evidence.document().documentLayout().documentSizeChanged.connect(self._fit_evidence)
        self._size.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._tabs.setAccessibleName(tr("Compare"))
        self._tabs.addTab(tr("Changes to the page"))
        self._tabs.addTab(tr("As the agent wrote it"))
        about = column(
            column(row(self._title, self._fit, grow=self._title), self._origin, spacing=2),
            column(label(tr("How it was checked"), "strong"), self.evidence, spacing=2),
            self.banner,
            spacing=10,
            margins=(16, 10, 16, 2),
        )
        bar = frame(row(self._tabs, self._size, margins=(4, 0, 16, 0), grow=self._size), "bar")
        buttons = (self._reject_button, self._edit_button, self.accept_button)
        # At the top they keep their place from one proposal to the next, and no toast covers them.
        decision = frame(row(self.listed, STRETCH, *buttons, margins=(16, 4, 12, 8)), "bar")
        self.setLayout(column(decision, about, bar, self.diff, spacing=0, grow=self.diff))

    def _fit_evidence(self, size: QSizeF) -> None:
        """A plain text's height counts lines."""
        lines = min(round(size.height()), _MOST_EVIDENCE_LINES)
        self.evidence.setFixedHeight(lines * (self.fontMetrics().lineSpacing() + 1) + 4)

    def _show(self, review: Review) -> None:
        if review == self.review:
            return
        self.review, proposal = review, review.proposal
        self._title.setText(review.path)
        self._origin.setText(
            tr(
                "For {scope}, from the agent of {author}, {when}",
                scope=review.scope.title,
                author=proposal.author,
                when=ago(proposal.created_at),
            )
        )
        text, tone = {
            Fit.NEW: (tr("New page"), Tone.SUCCESS),
            Fit.CLEAN: (tr("Edit"), Tone.INFO),
            Fit.MERGED: (tr("Merged"), Tone.INFO),
            Fit.CONFLICT: (tr("Conflict"), Tone.ERROR),
        }[review.fit]
        self._fit.setText(text)
        restyle(self._fit, "tone", tone)
        self.evidence.setPlainText(proposal.verified_by)
        self._caution(review)
        self._tabs.setCurrentIndex(0)
        self._tabs.setTabVisible(1, review.fit in (Fit.MERGED, Fit.CONFLICT))
        self._show_diff()
        self.listed.setVisible(self._may_list(review))
        self.accept_button.setText(tr("Resolve…") if review.fit is Fit.CONFLICT else tr("Accept"))
        self._edit_button.setVisible(review.fit is not Fit.CONFLICT)
        self._allow(True)

    def _caution(self, review: Review) -> None:
        if review.fit is Fit.CONFLICT:
            self.banner.say(_conflict(review), Tone.ERROR)
        elif review.unsupported:
            text = tr("Not in the document that this was distilled from: {claims}", claims=review.unsupported)
            self.banner.say(text, Tone.WARNING)
        elif review.fit is Fit.MERGED:
            self.banner.say(tr("The page has changed since the agent read it. Accepting keeps both changes."))
        else:
            self.banner.hide()

    def _show_diff(self) -> None:
        if review := self.review:
            as_written = review.proposal.base, review.proposal.body
            old, new = as_written if self._tabs.currentIndex() else (review.current, review.result)
            self.diff.show_diff(old or "", new)
            self._size.setText(
                tr("{added:,} added, {removed:,} removed", added=self.diff.added, removed=self.diff.removed)
            )

    def _not_loaded(self, refusal: Refusal) -> None:
        if refusal.code != Code.NOT_FOUND:  # Decided elsewhere: the list is about to drop it.
            self._refused(refusal)

    def _refused(self, refusal: Refusal) -> None:
        self._workspace.report(refusal)
        self._allow(self.review is not None)

    def _allow(self, allowed: bool) -> None:
        for each in (self._reject_button, self._edit_button, self.accept_button):
            each.setEnabled(allowed)

    @staticmethod
    def _may_list(review: Review) -> bool:
        return review.current is None and review.path != paths.CATALOGUE

    def _is_listed(self, review: Review) -> bool:
        return self._may_list(review) and self.listed.isChecked()

    def _accept(self) -> None:
        if (review := self.review) and review.fit is Fit.CONFLICT:
            self._edit()
        elif review:
            self._allow(False)
            accept = partial(inbox.accept, self._workspace.library, review, listed=self._is_listed(review))
            self._workspace.change(self, accept, partial(self._accepted, review), self._refused)

    def _edit(self) -> None:
        from app.ui.agent.editing import EditDialog  # It brings the editor.

        if review := self.review:
            dialog = EditDialog(self._workspace, self, review, listed=self._is_listed(review))
            dialog.stored.connect(partial(self._accepted, review))
            dialog.open()

    def _accepted(self, review: Review, receipt: Receipt) -> None:
        workspace = self._workspace
        show = Choice(
            tr("Open"), lambda: workspace.open_requested.emit(review.proposal.pack_id, review.path, 0)
        )
        if warnings := [each.message for each in receipt.warnings if each.path == review.path]:
            workspace.notify(
                tr("Accepted {path}. {warning}", path=review.path, warning=warnings[0]), Tone.WARNING, show
            )
        else:
            workspace.notify(tr("Accepted {path}.", path=review.path), Tone.SUCCESS, show)

    def _reject(self) -> None:
        if not (review := self.review):
            return
        workspace, proposal_id = self._workspace, review.proposal.id
        reopen = partial(Proposals(workspace.library.access).reopen, proposal_id)
        undo = Choice(tr("Undo"), lambda: workspace.change(workspace, reopen))
        self._allow(False)
        workspace.change(
            self,
            partial(inbox.reject, workspace.library, proposal_id),
            lambda _: workspace.notify(tr("Rejected {path}.", path=review.path), Tone.INFO, undo),
            self._refused,
        )


def _conflict(review: Review) -> str:
    if review.current is None:
        return tr("The page was deleted after the agent read it. Resolving brings it back.")
    if review.proposal.base is None:
        return tr("Someone has created a page at this path in the meantime.")
    return tr("Someone has changed the page since the agent read it, and the two changes clash.")
