"""Find and replace in every file of the pack, unsaved text included."""

from collections.abc import Callable
from itertools import islice

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QListWidgetItem, QWidget

from app.core.finding import Occurrence, Phrase
from app.core.snapshot import Snapshot
from app.qt import icons
from app.qt.layouts import column, row
from app.qt.picker import DetailList
from app.qt.runner import JobSlot, Runner
from app.qt.text import tr
from app.qt.widgets import ElidedLabel, button, line_edit

_LISTED_AT_MOST = 1000


class FindPanel(QWidget):
    opened = Signal(str, int)
    rewrite_requested = Signal(object)
    """What `FileCommands.rewrite` takes."""

    def __init__(self, runner: Runner, snapshot: Callable[[], Snapshot]) -> None:
        super().__init__()
        self._snapshot = snapshot
        self._search = JobSlot(runner, self, slow=True)
        self._found: list[Occurrence] = []
        self._editable = False
        self.query = line_edit(tr("Find in pack"), tr("Find"), "search")
        self.replacement = line_edit(tr("Replace with"), tr("Replace with"))
        self._match_case = QCheckBox(tr("Match case"))
        self._whole_word = QCheckBox(tr("Whole word"))
        self._count = ElidedLabel(role="caption")
        self._replace_button = button(tr("Replace all"), self._replace_all)
        self.results = DetailList(tr("Matches"))
        fields = row(self.query, self.replacement, self._replace_button)
        options = row(self._match_case, self._whole_word, self._count, spacing=14, grow=self._count)
        self.setLayout(column(fields, options, self.results, spacing=6, margins=(10, 8, 10, 0)))
        self.query.textChanged.connect(self.refresh)
        self._match_case.toggled.connect(self.refresh)
        self._whole_word.toggled.connect(self.refresh)
        self.results.itemClicked.connect(self._open_current)
        self.results.itemActivated.connect(self._open_current)
        self.setFocusProxy(self.query)
        self._show([])

    def set_editable(self, editable: bool) -> None:
        self._editable = editable
        self._replace_button.setEnabled(editable and bool(self._found))

    def refresh(self) -> None:
        self._search.drop()
        if not (self.query.text() and self.isVisible()):
            self._show([])
            return
        found = islice(self._phrase().occurrences(self._snapshot()), _LISTED_AT_MOST + 1)
        self._search.run(lambda: list(found), self._show)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _phrase(self) -> Phrase:
        return Phrase(self.query.text(), self._match_case.isChecked(), self._whole_word.isChecked())

    def _show(self, found: list[Occurrence]) -> None:
        if found != self._found:
            self._found = found
            self.results.clear()
            for each in found[:_LISTED_AT_MOST]:
                item = QListWidgetItem(icons.file_icon(each.path), each.excerpt, self.results)
                item.setData(DetailList.DETAIL, f"{each.path}:{each.line}")
        if len(found) > _LISTED_AT_MOST:
            self._count.setText(tr("The first {count:,} matches", count=_LISTED_AT_MOST))
        else:
            files = len({each.path for each in found})
            text = tr("{count:# match|# matches} in {files:# file|# files}", count=len(found), files=files)
            self._count.setText(text if self.query.text() else "")
        self.set_editable(self._editable)

    def _open_current(self) -> None:
        occurrence = self._found[self.results.currentRow()]
        self.opened.emit(occurrence.path, occurrence.line)

    def _replace_all(self) -> None:
        phrase, replacement = self._phrase(), self.replacement.text()

        def replaced(snapshot: Snapshot) -> tuple[dict[str, bytes], str]:
            changed, count = phrase.replaced(snapshot, replacement)
            return changed, tr(
                "Replaced {count:# match|# matches} in {files:# file|# files}.",
                count=count,
                files=len(changed),
            )

        self.rewrite_requested.emit(replaced)
