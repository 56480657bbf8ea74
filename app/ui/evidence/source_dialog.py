"""Answering a question: search for candidates, open one, select the passage, and say what it means."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QListWidgetItem, QWidget

from app.agent.evidence.sheet import Fit, Question, Sheet, described_fit, fit_of
from app.agent.original import Original
from app.agent.shelf import Shelf
from app.core.messages import Refusal
from app.editor.view import View
from app.inspector.citations import VersionPane
from app.qt import icons
from app.qt.latest import Latest
from app.qt.layouts import column, frame, row
from app.qt.picker import DetailList, FilteredList
from app.qt.text import tooltip, tr
from app.qt.widgets import Banner, Tone
from app.qt.workspace import Workspace
from app.search.results import Hit, Results
from app.ui.evidence.forms import Form
from app.ui.evidence.searching import Searching


class SourceDialog(Form):
    def __init__(
        self, workspace: Workspace, parent: QWidget, searching: Searching, sheet: Sheet, question: Question
    ) -> None:
        text = tr("Open a candidate, select the passage that answers this, and say what to expect.")
        super().__init__(workspace, parent, question.text, text, tr("Cite this passage"))
        self._searching = searching
        self._sheet = sheet
        self._question = question
        self.hits: list[Hit] = []
        self.original: Original | None = None
        self._opening: Latest[tuple[Original, int]] = Latest(workspace, self, self._show_page)
        self.candidates = FilteredList(tr("Candidates"), tr("Search"))
        self.candidates.setFixedWidth(320)
        self.candidates.list.setProperty("role", "field")
        self.page = VersionPane(workspace, View.SOURCE)
        self.check = Banner()
        snapshot = frame(column(self.page, margins=3), "card")
        sides = row(
            self.candidates, reading := column(self.check, snapshot, grow=snapshot), spacing=12, grow=reading
        )
        self.body.insertLayout(0, sides, 1)
        self.expectation = self.add_field(
            tr("Expectation"),
            tr("What should happen, in your own words"),
            question.finding(sheet.version).expectation,
        )
        self.resize(1040, 640)

        self.page.moved.connect(self._update_button)
        self.expectation.textChanged.connect(self._update_button)
        self.candidates.list.currentRowChanged.connect(self._open)
        self.candidates.field.textChanged.connect(searching.ask)
        searching.answered.connect(self._show_hits)
        self.banner.say(tr("Searching…"))
        self.candidates.field.setText(question.text)
        self.candidates.field.setCursorPosition(0)
        self.candidates.setFocus()
        self._update_button()

    def submit(self) -> None:
        if self.original:
            page = str(
                self.original.cite(max(self.page.cursor_line() - self.page.selected_text().count("\n"), 1))
            )
            passage = (page, self.page.selected_text(), self.expectation.text())
            self.attempt(partial(self.sheets.cite, self._sheet.name, self._question.name, *passage))

    def _show_hits(self, outcome: Results | Refusal) -> None:
        if isinstance(outcome, Refusal):
            self.show_refusal(outcome)
            return
        view = self.candidates.list
        statuses = {"draft": tr("Draft"), "reviewed": tr("Reviewed"), "deprecated": tr("Deprecated")}
        reading = (
            self.hits[view.currentRow()].page_id
            if self.page.selected_text() and view.currentRow() >= 0
            else None
        )
        with QSignalBlocker(view):
            self.hits = outcome.hits
            view.clear()
            for hit in self.hits:
                item = QListWidgetItem(icons.file_icon(hit.path), hit.title, view)
                item.setData(DetailList.DETAIL, statuses.get(hit.status, ""))
                item.setToolTip(tooltip(f"{hit.scope}/{hit.path}\n{hit.snippet}"))
            view.setCurrentRow(next((at for at, hit in enumerate(self.hits) if hit.page_id == reading), -1))
        if reading is None:  # Later, better hits must not take a selected passage away.
            view.setCurrentRow(0)
        if not self.hits or outcome.weak:
            self.banner.say(tr("Nothing matches well. With no source, the question stays to confirm."))
        else:
            self.banner.hide()

    def _open(self, position: int) -> None:
        if position >= 0:
            hit, library = self.hits[position], self.workspace.library
            self._opening.run(lambda: (Shelf(library).fetch(f"{hit.scope}/{hit.path}"), hit.line))

    def _show_page(self, opened: tuple[Original, int]) -> None:
        self.original, line = opened
        self.page.show_original(self.original, line)
        facts = (
            self.original.front_matter.status,
            self.original.front_matter.applies_to,
            self._sheet.version,
        )
        tone = {Fit.APPLIES: Tone.SUCCESS, Fit.UNSTATED: Tone.INFO}.get(fit_of(*facts), Tone.WARNING)
        text = tr(
            "{page}, version {version}. {check}",
            page=self.original.page,
            version=self.original.version,
            check=described_fit(*facts),
        )
        self.check.say(text, tone)
        self._update_button()

    def _update_button(self) -> None:
        self.confirm.setEnabled(bool(self.page.selected_text().strip() and self.expectation.text().strip()))
