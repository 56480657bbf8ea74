"""One question: where it stands, its sources, and its runs."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QScrollArea

from app.agent.evidence.sheet import Fit, Question, Run, Sheet, Source, State
from app.qt.actions import action
from app.qt.layouts import STRETCH, column, frame, row
from app.qt.text import moment, no_mnemonic, tr, worded
from app.qt.widgets import Banner, Tone, badge, button, label, tool_button

TONES = {State.TO_CONFIRM: Tone.WARNING, State.CITED: Tone.INFO, State.VERIFIED: Tone.SUCCESS}


class QuestionView(QScrollArea):
    source_wanted = Signal()
    run_wanted = Signal()
    removal_wanted = Signal()
    source_opened = Signal(object)
    source_removed = Signal(object)

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(tr("Question"))
        self._shown: tuple[Question, str] | None = None

    def show_question(self, sheet: Sheet, question: Question) -> None:
        if self._shown == (question, sheet.version):
            return
        self._shown = question, sheet.version
        finding = question.finding(sheet.version)
        state = Banner()
        state.say(
            tr("{state}. {reason}", state=finding.state.label, reason=finding.reason), TONES[finding.state]
        )
        remove = tool_button(
            action(state, tr("Remove this question"), self.removal_wanted.emit, icon="trash")
        )
        asked = _text(question.text, "heading")
        find = button(
            tr("Find a source…"), self.source_wanted.emit, "" if finding.grounds else "primary", "search"
        )
        record = button(
            tr("Record a run…"),
            self.run_wanted.emit,
            "primary" if finding.state is State.CITED else "",
            "play",
        )
        sources = sorted(question.sources, key=lambda each: each not in finding.grounds)
        parts = column(
            row(asked, remove, grow=asked),
            state,
            row(label(tr("Sources"), "strong"), STRETCH, find),
            *(self._source(each, sheet.version, each in finding.grounds) for each in sources),
            row(label(tr("Runs"), "strong"), STRETCH, record),
            *map(_run, reversed(question.runs)),
            STRETCH,
            spacing=10,
            margins=16,
        )
        if earlier := self.takeWidget():
            earlier.deleteLater()
        self.setWidget(frame(parts, "surface"))

    def _source(self, source: Source, version: str, decides: bool) -> QFrame:
        cited = source.cited
        weight = badge(tr("Expected"), Tone.INFO) if decides else badge(tr("Also cited"))
        expectation = _text(source.expectation, "strong")
        name = tr("{page}, version {version}", page=cited.page, version=cited.version)
        name = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideLeft, 340)
        place = button(no_mnemonic(name), partial(self.source_opened.emit, source), "quiet", "link")
        tools = (
            action(
                place,
                tr("Copy citation"),
                partial(QApplication.clipboard().setText, source.citation),
                icon="copy",
            ),
            action(place, tr("Remove this source"), partial(self.source_removed.emit, source), icon="close"),
        )
        is_usable = source.fit(version) in (Fit.APPLIES, Fit.UNSTATED)
        return frame(
            column(
                row(weight, expectation, grow=expectation),
                _text(f"“{source.quote}”"),
                _text(worded(source.check(version)), "caption" if is_usable else "danger"),
                row(place, STRETCH, *map(tool_button, tools), spacing=2),
                spacing=6,
                margins=(12, 12, 8, 6),
            ),
            "card",
        )


def _run(run: Run) -> QFrame:
    verdict = (
        badge(tr("As expected"), Tone.SUCCESS)
        if run.as_expected
        else badge(tr("Not as expected"), Tone.ERROR)
    )
    observed = _text(run.observed, "strong")
    how = tr(
        "{author}, {time}. Conditions: {conditions}",
        author=run.author,
        time=moment(run.at),
        conditions=run.conditions,
    )
    lines = (row(verdict, observed, grow=observed), _text(run.did), _text(how, "caption"))
    return frame(column(*lines, spacing=6, margins=12), "card")


def _text(text: str, role: str = "") -> QLabel:
    made = label(text, role, wrap=True)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    made.setMinimumWidth(1)  # Or one long word would widen the pane.
    return made
