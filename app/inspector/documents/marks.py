"""Marks what a model's draft says and the document does not, in the editor and in a list beside it."""

from functools import cache

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QListWidgetItem

from app.core import front_matter
from app.core.content import Lines
from app.editor.pane import EditorPane
from app.importing.distilling.verify import Claim, Kind, Source
from app.inspector.documents.notes import NoteList
from app.qt import icons
from app.qt.icons import Tint
from app.qt.layouts import column
from app.qt.runner import Runner
from app.qt.text import tr
from app.qt.widgets import label

_PAUSE_MILLISECONDS = 300
_LINE = Qt.ItemDataRole.UserRole


class Marks(QFrame):
    """Hidden until `start`, then kept up to date as the user edits."""

    line_chosen = Signal(int)

    def __init__(self, runner: Runner, editor: EditorPane, source: str) -> None:
        super().__init__()
        self._runner = runner
        self._editor = editor
        self._source = cache(lambda: Source(source))
        self._verdict = label(role="strong", wrap=True)
        self.list = NoteList(tr("Not in the document"))
        self.list.setMaximumHeight(110)
        self.list.itemClicked.connect(self._choose)
        self.list.itemActivated.connect(self._choose)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._check)
        editor.edited.connect(self._edited)
        self.setProperty("role", "card")
        self.setLayout(column(self._verdict, self.list, spacing=4, margins=12))
        self.hide()

    def start(self) -> None:
        self.show()
        self._check()

    def _edited(self) -> None:
        if not self.isHidden():
            self._pause.start()

    def _check(self) -> None:
        self._pause.stop()
        text, source = self._editor.content().decode(), self._source
        start = front_matter.body_start(text)
        body = "\n" * start + text[start:]  # blank where the front matter was, so that offsets hold
        self._runner.run(
            self, lambda: source().unsupported(body), lambda claims: self._mark(text, claims), slow=True
        )

    def _mark(self, text: str, claims: list[Claim]) -> None:
        if text != self._editor.content().decode():
            return
        self._editor.highlight([(claim.start, claim.end) for claim in claims])
        self._verdict.setText(
            tr("Not in the document: check these ({count:,})", count=len(claims))
            if claims
            else tr("Every command and number was found in the document")
        )
        self.list.clear()
        self.list.setVisible(bool(claims))
        lines = Lines(text)
        for claim in claims:
            line = lines.position(claim.start)[0]
            icon = icons.icon("code" if claim.kind is Kind.COMMAND else "warning", Tint.WARNING)
            self.list.add(tr("Line {line}: {text}", line=line, text=claim.text), icon).setData(_LINE, line)

    def _choose(self, item: QListWidgetItem) -> None:
        self.line_chosen.emit(item.data(_LINE))
