"""Everything that sync has left undone, each with what can be done about it."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from app.core.messages import Code
from app.qt.layouts import clear, column
from app.qt.text import tr, worded
from app.qt.widgets import Banner, Choice, Tone
from app.remote.errors import UNAUTHORIZED
from app.sync.status import REVIEW, PackStatus
from app.ui.sync import wording
from app.ui.sync.service import SyncService

_HELD_AT_MOST = 20
_Entry = tuple[str, Tone, list[Choice]]


class Leftovers(QWidget):
    def __init__(self, service: SyncService) -> None:
        super().__init__()
        self._service = service
        self._shown: object = None
        self._banners = column(spacing=6)
        self.setLayout(self._banners)
        service.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        entries = list(self._entries())
        # Building them anew would take the keyboard's focus away.
        questions = [each.questions for each in self._service.status.packs.values()]
        if (shown := ([entry[:2] for entry in entries], questions)) == self._shown:
            return
        self._shown = shown
        clear(self._banners)
        for text, tone, choices in entries:
            self._banners.addWidget(banner := Banner())
            banner.say(text, tone, *choices)

    def _entries(self) -> Iterator[_Entry]:
        status, service = self._service.status, self._service
        server = status.connection
        if server and (question := server.question):
            decide = Choice(tr("Decide…"), lambda: service.errands(self).decide(question, None), "primary")
            yield worded(question.message), Tone.ERROR, [decide]
        if server and server.trouble:
            again = Choice(tr("Enter a key…"), lambda: service.errands(self).connect())
            yield (
                worded(server.trouble.message),
                Tone.WARNING,
                [again] if server.trouble.code == UNAUTHORIZED else [],
            )
        if count := wording.awaiting_review(status):
            review = Choice(tr("Review…"), lambda: service.errands(self).review(), "primary")
            yield (
                tr("{count:# change waits|# changes wait} for your review.", count=count),
                Tone.INFO,
                [review],
            )
        yield from ((worded(reason.message), Tone.WARNING, []) for reason in status.strays.values())
        for each in status.packs.values():
            yield from self._of_pack(each)
        yield from ((worded(note), Tone.INFO, []) for note in status.notes())

    def _of_pack(self, status: PackStatus) -> Iterator[_Entry]:
        def about(text: str) -> str:
            return tr("{pack}: {text}", pack=status.pack.scope.title, text=text)

        def remedy(index: int) -> None:
            self._service.errands(self).remedies(status)[index].callback()

        # Each is looked up when pressed, as only then is this widget in the window that its dialog needs.
        remedies = [
            Choice(choice.text, partial(remedy, index), choice.variant)
            for index, choice in enumerate(self._service.errands(None).remedies(status))
        ]
        for question in status.questions:
            yield about(worded(question.message)), Tone.ERROR, [remedies.pop(0)]
        if status.conflicts:
            yield about(tr("In conflict: {paths}", paths=status.conflicts)), Tone.ERROR, [remedies.pop(0)]
        held = [reason for reason in status.held if reason.code != REVIEW]
        for reason in held[:_HELD_AT_MOST]:
            opening = (
                [Choice(tr("Open"), partial(self._open, status.pack.id, reason.path))]
                if reason.code == Code.SECRET
                else []
            )
            yield about(worded(reason.message)), Tone.WARNING, opening if reason.path else remedies
        if len(held) > _HELD_AT_MOST:
            yield about(tr("And {count:,} more.", count=len(held) - _HELD_AT_MOST)), Tone.WARNING, []

    def _open(self, pack_id: str, path: str) -> None:
        self._service.workspace.open_requested.emit(pack_id, path, 0)
        if isinstance(dialog := self.window(), QDialog):
            dialog.accept()
