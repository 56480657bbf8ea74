"""The list of a pack's problems, with the fixes for the chosen one."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QListWidgetItem, QStackedLayout, QWidget

from app.core.checks import Problem, Severity
from app.core.checks.fixes import Rename, Write, fixes
from app.core.messages import Code
from app.core.snapshot import Snapshot
from app.inspector.file_commands import just_changed
from app.inspector.problems.secret_commands import SecretCommands
from app.inspector.problems.survey import HARMLESS, SECRET_IN_HISTORY, Survey, Surveyor
from app.qt.actions import action, menu
from app.qt.latest import Latest
from app.qt.layouts import STRETCH, clear, column, frame, row
from app.qt.picker import DetailList
from app.qt.text import no_mnemonic, tooltip, tr, worded
from app.qt.widgets import Choice, Tone, button, label, tone_icon
from app.qt.workspace import Workspace

_SHOWN_AT_MOST = 500
_BAR_HEIGHT = 36
_BUTTON_TEXT_WIDTH = 220


class ProblemsPanel(QWidget):
    counted = Signal(int, int)
    """Errors and warnings."""
    opened = Signal(str, int)
    edit_requested = Signal(str, object)
    """What `FileCommands.edit` takes."""
    rename_requested = Signal(str, str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._surveying: Latest[Survey] = Latest(workspace, self, self._adopt)
        self.secrets = SecretCommands(workspace, self)
        self._surveyor: Surveyor | None = None
        self._snapshot = Snapshot()
        self._editable = False
        self._survey: Survey | None = None
        self._shown: Sequence[Problem] = ()
        self._offered: Sequence[Choice] = ()

        self.list = DetailList(tr("Problems"))
        self.list.setObjectName("problemList")
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._show_menu)
        self.list.currentRowChanged.connect(self._offer_fixes)
        self.list.itemClicked.connect(self._open)
        self.list.itemActivated.connect(self._open)
        self._nothing = label(role="muted", wrap=True)
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pages = QStackedLayout()
        self._pages.addWidget(self._nothing)
        self._pages.addWidget(self.list)

        self._summary = label(role="muted")
        self._with_harmless = QCheckBox()
        self._with_harmless.toggled.connect(self._fill)
        self._fixes = row(spacing=2)
        parts = (self._summary, self._with_harmless, STRETCH, self._fixes)
        bar = frame(row(*parts, spacing=12, margins=(12, 0, 6, 0)), "bar")
        bar.setFixedHeight(_BAR_HEIGHT)
        bar.setMinimumWidth(1)  # A long fix must not widen the window.
        self.setLayout(column(frame(column(bar, self._pages, spacing=0), "surface")))
        self.setFocusProxy(self.list)
        self._fill()
        workspace.changed.connect(self._check)

    def show_pack(self, pack_id: str, snapshot: Snapshot, editable: bool) -> None:
        if self._surveyor is None or self._surveyor.pack_id != pack_id:
            self._surveyor = Surveyor(self._workspace.library, pack_id)
            self._survey = None
            self._fill()
            self.counted.emit(0, 0)
        self._snapshot, self._editable = snapshot, editable
        self._check()

    def _check(self) -> None:
        pack = self._workspace.overview.pack(self._surveyor.pack_id) if self._surveyor else None
        if self._surveyor and pack and pack.can_open:
            self._surveying.run(partial(self._surveyor.survey, self._snapshot))

    def _adopt(self, survey: Survey) -> None:
        if self._surveyor and survey.pack_id == self._surveyor.pack_id:
            self._survey = survey
            self._fill()
            self.counted.emit(survey.errors, survey.warnings)

    def _fill(self) -> None:
        survey = self._survey
        harmless = survey.harmless if survey else ()
        listed = [
            *(harmless if self._with_harmless.isChecked() else ()),
            *(survey.problems if survey else ()),
        ]
        self._with_harmless.setText(tr("Show {count} marked as harmless", count=len(harmless)))
        self._with_harmless.setVisible(bool(harmless))
        self._summary.setText(_summary(survey) if survey and survey.problems else "")
        self._nothing.setText(tr("No problems in this pack.") if survey else tr("Checking…"))
        self._pages.setCurrentWidget(self.list if listed else self._nothing)
        self._list_only(listed[:_SHOWN_AT_MOST])
        self._offer_fixes()

    def _list_only(self, problems: Sequence[Problem]) -> None:
        """Items are changed in place, so that typing costs little and the list keeps its position."""
        chosen, earlier = self._current(), self._shown
        self.list.blockSignals(True)
        while self.list.count() > len(problems):
            self.list.takeItem(self.list.count() - 1)
        for index, problem in enumerate(problems):
            if index >= len(earlier):
                _describe(QListWidgetItem(self.list), problem)
            elif problem != earlier[index]:
                _describe(self.list.item(index), problem)
        self._shown = problems
        if problems and _identity(self._current()) != _identity(chosen):
            same = (index for index, each in enumerate(problems) if _identity(each) == _identity(chosen))
            self.list.setCurrentRow(next(same, max(self.list.currentRow(), 0)))
        elif problems and chosen is None:
            self.list.setCurrentRow(0)
        self.list.blockSignals(False)

    def _current(self) -> Problem | None:
        index = self.list.currentRow()
        return self._shown[index] if 0 <= index < len(self._shown) else None

    def _open(self) -> None:
        problem = self._current()
        if problem and problem.path in self._snapshot.targets.paths:
            self.opened.emit(problem.path, problem.line)

    def _choices(self) -> Iterator[Choice]:
        problem, survey = self._current(), self._survey
        if problem is None or survey is None or not self._editable:
            return
        if problem.ref and problem.code == HARMLESS:
            yield Choice(tr("Unmark"), partial(self.secrets.unmark, survey.pack_id, problem.ref))
        elif problem.ref and problem.code in (Code.SECRET, SECRET_IN_HISTORY):
            yield Choice(tr("Purge…"), partial(self.secrets.ask_to_purge, survey, problem.ref))
            yield Choice(
                tr("Mark as harmless…"), partial(self.secrets.ask_to_mark, survey.pack_id, problem.ref)
            )
        for fix in fixes(problem, survey.reading):
            yield Choice(worded(fix.title), partial(self._apply, fix, survey))

    def _offer_fixes(self) -> None:
        """Buttons that would read the same stay, so that a recheck takes neither a click nor the focus."""
        earlier, self._offered = self._offered, list(self._choices())
        if [choice.text for choice in earlier] == [choice.text for choice in self._offered]:
            return
        clear(self._fixes)
        for index, choice in enumerate(self._offered):
            short = self.fontMetrics().elidedText(
                choice.text, Qt.TextElideMode.ElideMiddle, _BUTTON_TEXT_WIDTH
            )
            made = button(no_mnemonic(short), partial(self._choose, index), "quiet")
            made.setToolTip(tooltip(choice.text))
            made.setAccessibleName(choice.text)
            self._fixes.addWidget(made)
            made.show()

    def _choose(self, index: int) -> None:
        self._offered[index].callback()

    def _show_menu(self, position: QPoint) -> None:
        if self._offered:
            popup = menu(self, ())
            popup.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            popup.addActions([action(popup, no_mnemonic(each.text), each.callback) for each in self._offered])
            popup.popup(self.list.viewport().mapToGlobal(position))

    def _apply(self, fix: Write | Rename, survey: Survey) -> None:
        if isinstance(fix, Rename):
            self.rename_requested.emit(fix.old, fix.new)
            return

        def fixed(snapshot: Snapshot) -> bytes:
            if snapshot.files.get(fix.path) != survey.reading.files.get(fix.path):
                raise just_changed(fix.path)
            return fix.content()

        self.edit_requested.emit(fix.path, fixed)


def _identity(problem: Problem | None) -> tuple[str, str, str | None] | None:
    """What stays the same while lines are typed above a problem."""
    return (problem.path, problem.code, problem.ref) if problem else None


def _summary(survey: Survey) -> str:
    if len(survey.problems) > _SHOWN_AT_MOST:
        return tr(
            "{errors:# error|# errors}, {warnings:# warning|# warnings}; the first {shown} are listed",
            errors=survey.errors,
            warnings=survey.warnings,
            shown=_SHOWN_AT_MOST,
        )
    return tr(
        "{errors:# error|# errors}, {warnings:# warning|# warnings}",
        errors=survey.errors,
        warnings=survey.warnings,
    )


def _describe(item: QListWidgetItem, problem: Problem) -> None:
    text, place = worded(problem.message), f"{problem.path}:{problem.line}"
    is_error = problem.severity is Severity.ERROR
    item.setText(text)
    item.setIcon(
        tone_icon(Tone.INFO if problem.code == HARMLESS else Tone.ERROR if is_error else Tone.WARNING)
    )
    item.setData(DetailList.DETAIL, place)
    item.setToolTip(tooltip(f"{text}\n{place}"))
