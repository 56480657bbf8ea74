"""One dialog for the three reports."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from enum import IntEnum
from functools import partial

from PySide6.QtCore import QDate, QSignalBlocker, Qt
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QApplication, QDateEdit, QWidget

from app.agent.reports.environments import environments_report
from app.agent.reports.progress import progress_report
from app.agent.reports.report import PersonsReader, Report
from app.agent.reports.weekly import usual_start, weekly_report
from app.core import paths
from app.core.messages import Refusal
from app.core.scopes import Scope
from app.editor.pane import EditorPane
from app.editor.view import View
from app.qt.dialogs import Dialog
from app.qt.latest import Latest
from app.qt.layouts import STRETCH, column, frame, row
from app.qt.text import tr, worded
from app.qt.widgets import Tone, combo_box
from app.qt.workspace import Workspace
from app.ui.evidence.files import save_as

_LETTERS_SHOWN = 1_000_000  # A full pack can give ten times as many, and loading those stops the window.
_LIKELY_PAGE = re.compile(r"env|环境", re.I)
_LIKELY_FOLDER = re.compile(r"progress|进[展度]", re.I)


class Kind(IntEnum):
    ENVIRONMENTS = 0
    WEEKLY = 1
    PROGRESS = 2


class ReportDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget, pack_id: str | None = None) -> None:
        super().__init__(
            parent, tr("Reports"), tr("Every line carries its citation, which is kept when you copy or save.")
        )
        self._workspace = workspace
        self._reader = PersonsReader(workspace.library)
        self._packs = [pack for pack in workspace.overview.packs if pack.can_open]
        self._pack_id = pack_id
        self._drawing: Latest[Report] = Latest(workspace, self, self._show, self._refused)
        self.markdown = ""
        self.kind = combo_box(tr("Report"), 12)
        self.kind.addItems([tr("Environments"), tr("Weekly"), tr("Progress")])
        self.pack, self.place = combo_box(tr("Pack"), 12), combo_box(tr("Page or folder"), 24)
        self.start, self.end = _day(tr("From"), usual_start(date.today())), _day(tr("To"), date.today())
        self.pane = EditorPane(workspace.runner)
        self.pane.set_read_only(True)
        self.pane.set_view(View.PREVIEW)
        self.body.addLayout(row(self.kind, self.pack, self.place, self.start, self.end, STRETCH))
        self.body.addWidget(frame(column(self.pane, margins=3), "card"), 1)
        self._takers = [self.add_button(tr("Copy"), self._copy), self.add_button(tr("Save as…"), self._save)]
        self.add_button(tr("Close"), self.accept, "primary")
        self.resize(920, 640)
        self.kind.currentIndexChanged.connect(self._offer_packs)
        self.pack.currentIndexChanged.connect(self._offer_places)
        for changed in (self.place.currentIndexChanged, self.start.dateChanged, self.end.dateChanged):
            changed.connect(self._draw)
        self._offer_packs()

    @property
    def _kind(self) -> Kind:
        return Kind(self.kind.currentIndex())

    @property
    def _scope(self) -> Scope | None:
        return next((pack.scope for pack in self._packs if pack.id == self.pack.currentData()), None)

    def _offer_packs(self) -> None:
        is_weekly = self._kind is Kind.WEEKLY
        self.start.setVisible(is_weekly)
        self.end.setVisible(is_weekly)
        self._pack_id = self.pack.currentData() or self._pack_id
        with QSignalBlocker(self.pack):
            self.pack.clear()
            if is_weekly:
                self.pack.addItem(tr("All teams"))
            for pack in self._packs:
                self.pack.addItem(worded(pack.scope.title), pack.id)
            self.pack.setCurrentIndex(0 if is_weekly else max(self.pack.findData(self._pack_id), 0))
        self._offer_places()

    def _offer_places(self) -> None:
        scope = self._scope
        self._workspace.runner.run(
            self, lambda: self._reader.paths(scope) if scope else [], self._show_places
        )

    def _show_places(self, known: Sequence[str]) -> None:
        pages = list(filter(paths.is_markdown, known))
        if self._kind is Kind.ENVIRONMENTS:
            places, likely = pages, _LIKELY_PAGE
        else:
            places, likely = (
                ["", *sorted({folder for page in pages for folder in paths.folders(page)})],
                _LIKELY_FOLDER,
            )
        with QSignalBlocker(self.place):
            self.place.clear()
            for place in places:
                self.place.addItem(place or tr("Any folder"), place)
            suggested = (
                at
                for at, place in enumerate(places)
                if likely.search(place) and self._kind is not Kind.WEEKLY
            )
            self.place.setCurrentIndex(next(suggested, 0))
        self._draw()

    def _draw(self) -> None:
        self._drawing.run(self._recipe())

    def _recipe(self) -> Callable[[], Report]:
        reader, scope, place = self._reader, self._scope, self.place.currentData()
        if self._kind is Kind.WEEKLY:
            start, end = (
                date(each.year(), each.month(), each.day()) for each in (self.start.date(), self.end.date())
            )
            return partial(weekly_report, reader, start, end, [scope] if scope else [], place or "", worded)
        if scope is None or place is None:
            return partial(Report, {}, "")
        if self._kind is Kind.PROGRESS:
            return partial(progress_report, reader, scope, place, word=worded)
        return lambda: environments_report(reader.read(scope, place), worded)

    def _refused(self, refusal: Refusal) -> None:
        self._show(Report({}, ""))
        self.show_refusal(refusal)

    def _show(self, report: Report) -> None:
        self.banner.hide()
        self.markdown = report.markdown
        if not self.markdown:
            self.banner.say(tr("There is no page to report on."))
        shown = self.markdown
        if len(shown) > _LETTERS_SHOWN:
            shown = shown[:_LETTERS_SHOWN].rpartition("\n")[0]
            self.banner.say(
                tr("Only the start of this long report is shown. Copying or saving takes all of it.")
            )
        self.pane.open("report.md", shown.encode())
        for each in self._takers:
            each.setEnabled(bool(self.markdown))

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.markdown)
        self.banner.say(tr("Copied as Markdown."), Tone.SUCCESS)

    def _save(self) -> None:
        markdown = self.markdown
        save_as(
            self._workspace,
            self,
            self.kind.currentText(),
            {tr("Markdown (*.md)"): "md"},
            lambda _form: markdown,
        )


def _day(name: str, day: date) -> QDateEdit:
    made = QDateEdit(QDate(day.year, day.month, day.day))
    made.setCalendarPopup(True)
    for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):  # Qt's red cannot be read in the dark theme.
        made.calendarWidget().setWeekdayTextFormat(weekend, QTextCharFormat())
    made.setDisplayFormat("yyyy-MM-dd")
    made.setAccessibleName(name)
    made.setToolTip(name)
    return made
