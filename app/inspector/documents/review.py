"""The review screen: a queue of documents, each saved as a page only when the user says so."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QKeySequence
from PySide6.QtWidgets import QListWidgetItem, QStackedWidget, QWidget

from app.core import paths
from app.core.changes import Receipt
from app.core.messages import Code, Refusal
from app.importing.documents.document import Conversion, Document, Progress
from app.inspector.documents.draft import DraftPage
from app.inspector.documents.queue import DocumentQueue, HandedOver, Saved, State
from app.qt import icons
from app.qt.dialogs import Dialog
from app.qt.layouts import row
from app.qt.picker import DetailList
from app.qt.runner import Result
from app.qt.text import tooltip, tr, worded
from app.qt.widgets import Choice, EmptyState, Tone, tone_icon
from app.qt.workspace import Workspace


class ReviewDialog(Dialog):
    saved = Signal(str, str)
    """The document's name, and the path of its page."""

    def __init__(
        self, workspace: Workspace, pack_id: str, documents: Sequence[Document], parent: QWidget | None = None
    ) -> None:
        explanation = tr(
            "Agents cannot use PDF, Office or HTML files, so they are turned into Markdown on this computer. "
            "Nothing is added to the pack until you save it."
        )
        super().__init__(parent, tr("Turn documents into pages"), explanation, width=860)
        self._workspace = workspace
        self._pack_id = pack_id
        self._drafts: dict[int, DraftPage] = {}
        self._notice: QWidget | None = None
        self._is_saving = False
        self._queue = DocumentQueue(self, workspace.runner, documents)
        self.list = DetailList(tr("Documents"))
        self.list.setProperty("role", "field")
        self.list.setFixedWidth(240)
        self._pages = QStackedWidget()
        self.body.addLayout(row(self.list, self._pages, spacing=12, grow=self._pages))
        self.list.setVisible(len(documents) > 1)
        self.add_button(tr("Close"), self.reject)
        self._skip_button = self.add_button(tr("Next document"), self._go_on)
        self._hand_button = self.add_button(tr("Hand to my agent"), self._hand_over)
        self._save_button = self.add_button(tr("Save to pack"), self._save, "primary")
        self._save_button.setDefault(False)  # Enter belongs to the instruction for the model.
        self._save_button.setShortcut(QKeySequence(QKeySequence.StandardKey.Save))
        for index, document in enumerate(documents):
            name = paths.printable(document.name)
            QListWidgetItem(paths.name(name), self.list).setToolTip(tooltip(name))
            self._describe(index)
        self._queue.changed.connect(self._update)
        self.list.currentRowChanged.connect(self._select)
        self.list.setCurrentRow(0)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.resize(1240, 800)
        self.setFocus()  # Else Close would have it while the first document converts.

    @property
    def draft(self) -> DraftPage | None:
        """The one that is showing."""
        return self._drafts.get(self.list.currentRow())

    def question_before_closing(self) -> tuple[str, str] | None:
        if any(draft.has_work for draft in self._drafts.values()):
            return tr("Discard the draft?"), tr("You have edited or distilled a draft that is not saved.")
        return None

    def reject(self) -> None:
        if not self._is_saving:
            super().reject()

    def _select(self, index: int) -> None:
        self.banner.hide()
        self._queue.prefer(index)
        self._update(index)

    def _update(self, index: int) -> None:
        self._describe(index)
        if index == self.list.currentRow():
            self._pages.setCurrentWidget(self._page(index))
        self._enable()

    def _describe(self, index: int) -> None:
        icon, detail = _summary(self._queue.states[index])
        self.list.item(index).setIcon(icon)
        self.list.item(index).setData(DetailList.DETAIL, detail)

    def _page(self, index: int) -> QWidget:
        state, name = self._queue.states[index], self._queue.documents[index].name
        if self._notice:
            self._notice.deleteLater()
            self._notice = None
        if not isinstance(state, Conversion):
            self._notice = self._notice_for(index)
            self._pages.addWidget(self._notice)
            return self._notice
        if index not in self._drafts:
            self._drafts[index] = DraftPage(self._workspace, self._pack_id, name, state)
            self._drafts[index].changed.connect(self._draft_changed)
            self._pages.addWidget(self._drafts[index])
        self._draft_changed()
        return self._drafts[index]

    def _notice_for(self, index: int) -> EmptyState:
        name = paths.printable(paths.name(self._queue.documents[index].name))
        match self._queue.states[index]:
            case Saved(path):
                return EmptyState("success", tr("Saved"), tr("{name} is now {path}.", name=name, path=path))
            case HandedOver():
                return EmptyState("success", name, _handed_over_text())
            case Refusal() as refusal:
                again = Choice(tr("Try again"), partial(self._queue.retry, index))
                return EmptyState("error", tr("Not converted"), worded(refusal.message), again)
            case Progress(done, total, True):
                text = tr(
                    "Recognising the text of scanned page {page} of {pages}.", page=done + 1, pages=total
                )
            case Progress(done, total) if total:
                text = tr("{page} of {pages} pages read.", page=done, pages=total)
            case _:
                text = ""
        return EmptyState("file-text", tr("Converting {name}…", name=name), text)

    def _draft_changed(self) -> None:
        self.banner.hide()  # An offer to replace a page holds only for the path that it named.
        if self.draft and self.draft.is_too_large:
            text = tr(
                "The draft is too large for one file. Shorten or distil it, or split it at its headings."
            )
            self.banner.say(text, Tone.WARNING, Choice(tr("Save it in parts"), self._save))
        self._enable()

    def _enable(self) -> None:
        draft = self.draft
        is_ready = draft is not None and not draft.conversation.is_busy and not self._is_saving
        self._hand_button.setEnabled(is_ready)
        self._save_button.setEnabled(is_ready and draft is not None and not draft.is_too_large)
        self._skip_button.setVisible(self._next() is not None)
        for widget in (self._pages, self.list, self._skip_button):
            widget.setEnabled(not self._is_saving)

    def _next(self) -> int | None:
        """The next document that is still to be reviewed, or whose refusal is still to be read."""
        others = self._queue.following(self.list.currentRow())[1:]
        return next(
            (index for index in others if not isinstance(self._queue.states[index], Saved | HandedOver)), None
        )

    def _go_on(self) -> None:
        if (index := self._next()) is None:
            self.accept()
        else:
            self.list.setCurrentRow(index)

    def _save(self, *, replace: bool = False) -> None:
        if self.draft and not self.draft.conversation.is_busy:
            path = paths.nfc(self.draft.path.text().strip())
            self._store(self.draft.saving(replace=replace), partial(self._saved, path))

    def _hand_over(self) -> None:
        if self.draft:
            self._store(self.draft.handing_over(), lambda _: self._finish(HandedOver(), _handed_over_text()))

    def _store(self, work: Callable[[], Result], done: Callable[[Result], object]) -> None:
        self._is_saving = True
        self.banner.hide()
        self._enable()
        self._workspace.change(self, work, done, self._refused)

    def _saved(self, path: str, receipt: Receipt) -> None:
        self.saved.emit(self._queue.documents[self.list.currentRow()].name, path)
        if warnings := [notice.message for notice in receipt.warnings if notice.path == path]:
            self._finish(
                Saved(path), tr("Saved {path}. {warnings}", path=path, warnings=warnings), Tone.WARNING
            )
        else:
            self._finish(Saved(path), tr("Saved {path}.", path=path))

    def _finish(self, state: Saved | HandedOver, text: str, tone: Tone = Tone.SUCCESS) -> None:
        self._is_saving = False
        self._drafts.pop(self.list.currentRow()).deleteLater()
        self._queue.set(self.list.currentRow(), state)
        self._go_on()
        (self.banner.say if self.isVisible() else self._workspace.notify)(text, tone)

    def _refused(self, refusal: Refusal) -> None:
        self._is_saving = False
        self._enable()
        if refusal.code == Code.CONFLICT:
            replace = Choice(tr("Replace it"), partial(self._save, replace=True))
            self.banner.say(worded(refusal.message), Tone.WARNING, replace)
        else:
            self.show_refusal(refusal)


def _handed_over_text() -> str:
    return tr("Handed to your agent. Ask it to distil the waiting documents; its runbook comes to the inbox.")


def _summary(state: State) -> tuple[QIcon, str]:
    match state:
        case Saved():
            return tone_icon(Tone.SUCCESS), tr("Saved")
        case HandedOver():
            return tone_icon(Tone.SUCCESS), tr("Handed over")
        case Refusal():
            return tone_icon(Tone.ERROR), tr("Failed")
        case Conversion():
            return icons.icon("file-text", icons.Tint.ACCENT), tr("Ready")
        case Progress():
            return icons.icon("refresh"), tr("Converting")
    return icons.icon("file"), tr("Waiting")
