"""The evidence page: a sheet's questions on the left, and the chosen one on the right."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QListWidgetItem, QStackedLayout, QWidget

from app.agent.evidence.sheet import Question, Sheet, State
from app.agent.evidence.sheets import Sheets
from app.core.messages import Refusal
from app.inspector.citations import show_citation
from app.qt.actions import menu
from app.qt.layouts import STRETCH, card, column, frame, page_column, remembered_splitter, row
from app.qt.picker import DetailList
from app.qt.runner import JobSlot
from app.qt.text import tooltip, tr, worded
from app.qt.widgets import (
    Choice,
    EmptyState,
    badge,
    button,
    combo_box,
    label,
    line_edit,
    menu_button,
    page_heading,
    tone_icon,
    tool_button,
)
from app.qt.workspace import Workspace
from app.ui.evidence.commands import SheetCommands
from app.ui.evidence.forms import RunForm
from app.ui.evidence.question_view import TONES, QuestionView
from app.ui.evidence.searching import Searching
from app.ui.evidence.source_dialog import SourceDialog


class EvidencePage(QWidget):
    def __init__(self, workspace: Workspace, reports: QAction) -> None:
        super().__init__()
        self._workspace = workspace
        self._sheets = Sheets(workspace.library)
        self._searching = Searching(workspace, self)
        self._loading = JobSlot(workspace.runner, self)
        self._wanted = ""
        self.sheet = Sheet("")
        self.commands = SheetCommands(workspace, self, lambda: self.sheet)
        self.sheets = combo_box(tr("Sheet"), 20)
        self.questions = DetailList(tr("Questions"))
        self.new_question = line_edit(tr("Add a question"), tr("Type a question and press Enter"), "plus")
        self.view = QuestionView()
        self._version = label(role="muted")
        self._counts = {state: badge(tone=TONES[state]) for state in State}
        self._lay_out(reports)
        self._connect()

    def shut_down(self) -> None:
        self._searching.close()

    def showEvent(self, event: QShowEvent) -> None:
        self._load()

    @property
    def _question(self) -> Question:
        return self.sheet.questions[self.questions.currentRow()]

    def _lay_out(self, reports: QAction) -> None:
        commands = self.commands
        self._no_sheet = EmptyState(
            "evidence",
            tr("No evidence sheet yet"),
            tr("List the questions of a task. Answer each from a cited passage, then record what you tried."),
            Choice(tr("Start a sheet"), commands.new.trigger, "primary"),
        )
        self._no_question = EmptyState(
            "list",
            tr("No questions yet"),
            tr("Type one on the left, or import a list or a CSV file."),
            Choice(tr("Import questions…"), commands.import_.trigger),
        )
        self._details = QStackedLayout()
        self._details.addWidget(self._no_question)
        self._details.addWidget(self.view)
        left = frame(column(self.questions, column(self.new_question, margins=8), spacing=0))
        sides = remembered_splitter(
            self._workspace.layout,
            "evidence/columns",
            Qt.Orientation.Horizontal,
            {left: 300, frame(column(self._details)): 0},
        )
        more = menu_button(
            tr("More for this sheet"),
            menu(self, [commands.amend, commands.import_, commands.export, None, commands.delete]),
        )
        tools = [tool_button(each, with_text=True) for each in (commands.recheck, commands.publish)]
        bar = row(self.sheets, self._version, STRETCH, *self._counts.values(), *tools, more, spacing=6)
        body = card(sides)
        self._open_sheet = frame(column(bar, body, spacing=16, grow=body))
        self._states = QStackedLayout()
        for state_widget in (QWidget(), frame(column(self._no_sheet), "card"), self._open_sheet):
            self._states.addWidget(state_widget)
        heading = page_heading(
            tr("Evidence"),
            tr("Each answer names its page, section and version, or stays to confirm."),
            button(reports.text(), reports.trigger, icon="file-text"),
            button(tr("New sheet"), commands.new.trigger, "primary", "plus"),
        )
        self.setLayout(page_column(heading, self._states))

    def _connect(self) -> None:
        workspace, view, commands = self._workspace, self.view, self.commands
        workspace.changed.connect(self._load)
        commands.named.connect(self._choose)
        self.sheets.textActivated.connect(self._choose)
        self.questions.currentRowChanged.connect(self._show_question)
        self.new_question.returnPressed.connect(self._add_question)
        view.source_wanted.connect(
            lambda: SourceDialog(workspace, self, self._searching, self.sheet, self._question).open()
        )
        view.run_wanted.connect(lambda: RunForm(workspace, self, self.sheet, self._question).open())
        view.removal_wanted.connect(lambda: commands.remove_question(self._question))
        view.source_removed.connect(lambda source: commands.remove_source(self._question, source))
        view.source_opened.connect(lambda source: show_citation(workspace, self, source.cited))

    def _choose(self, name: str) -> None:
        self._wanted = name
        self._load()

    def _load(self) -> None:
        wanted = self._wanted

        def read() -> tuple[list[str], Sheet | None]:
            with self._workspace.library.database.read():
                names = self._sheets.names()
                if not names:
                    return [], None
                return sorted(names), self._sheets.get(wanted if wanted in names else names[0])

        if self.isVisible():
            self._loading.run(read, lambda found: self._show(*found))

    def _show(self, names: list[str], sheet: Sheet | None) -> None:
        self._states.setCurrentIndex(2 if sheet else 1)
        self.sheets.clear()
        self.sheets.addItems(names)
        if sheet is None:
            return
        self.sheets.setCurrentText(sheet.name)
        if sheet == self.sheet:
            return
        earlier, self.sheet, self._wanted = self.sheet, sheet, sheet.name
        position = max(self.questions.currentRow(), 0) if earlier.name == sheet.name else 0
        if earlier.name == sheet.name and len(sheet.questions) == len(earlier.questions) + 1:
            position = len(earlier.questions)
        with QSignalBlocker(self.questions):
            self.questions.clear()
            for question, finding in sheet.findings():
                item = QListWidgetItem(
                    tone_icon(TONES[finding.state]), " ".join(question.text.split()), self.questions
                )
                item.setData(DetailList.DETAIL, question.name)
                item.setToolTip(tooltip(f"{worded(finding.state.label)}: {question.text}"))
            self.questions.setCurrentRow(min(position, len(sheet.questions) - 1))
        counts = sheet.counts()
        for state, counter in self._counts.items():
            counter.setText(tr("{state} {count}", state=state.label, count=counts[state]))
        self._version.setText(tr("Version {version}", version=sheet.version) if sheet.version else "")
        self.commands.publish.setEnabled(counts[State.VERIFIED] > 0)
        self._show_question()
        if not sheet.questions:
            self.new_question.setFocus()

    def _show_question(self) -> None:
        self._details.setCurrentWidget(self.view if self.sheet.questions else self._no_question)
        if self.sheet.questions:
            self.view.show_question(self.sheet, self._question)

    def _add_question(self) -> None:
        field = self.new_question

        def refused(refusal: Refusal) -> None:
            field.setText(field.text() or text)
            self._workspace.report(refusal)

        if text := field.text().strip():
            field.clear()  # At once, since the next question may be typed straight away.
            add = partial(self._sheets.ask, self.sheet.name, [("", text)])
            self._workspace.change(self, add, failed=refused)
