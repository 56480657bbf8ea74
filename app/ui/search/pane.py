"""The search pane: search as you type, across every pack that the user may open."""

from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QFrame, QStackedWidget

from app.core.messages import Code, Refusal
from app.jobs.resident import Resident
from app.qt import icons
from app.qt.actions import action
from app.qt.icons import Tint
from app.qt.layouts import column, frame, row
from app.qt.text import tooltip, tr, worded
from app.qt.widgets import Banner, Choice, ElidedLabel, EmptyState, Tone, button, line_edit, tool_button
from app.qt.workspace import Workspace
from app.search import workers
from app.search.results import MAX_QUERY_CHARACTERS, Hit, Results
from app.search.workers import Answer, Question
from app.ui.search.filters import FilterPanel
from app.ui.search.from_server import ServerCandidates
from app.ui.search.hit_commands import HitCommands
from app.ui.search.hit_list import HitList
from app.ui.search.indexing import Indexing
from app.ui.search.status import IndexingFooter

_LIMIT = 20
_IDLE_SECONDS = 300  # The model takes a second or two to load again; keywords answer meanwhile.
_CATCH_UP_MILLISECONDS = 3000
_LIST_KEYS = (Qt.Key.Key_Down, Qt.Key.Key_Up, Qt.Key.Key_PageDown, Qt.Key.Key_PageUp)
_CHOSEN = (Qt.FocusReason.MouseFocusReason, Qt.FocusReason.ShortcutFocusReason)


class SearchPane(QFrame):
    opened = Signal(str, str, int)
    """A pack's id, a path and a line."""
    _answered = Signal(object)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setAccessibleName(tr("Search"))
        self.setMinimumWidth(280)
        self.setProperty("role", "surface")
        self._workspace = workspace
        self.indexing = Indexing.of(workspace)
        self.answer: Answer | None = None
        """The one that is showing."""
        self._started = False
        self._open_when_answered = False
        self._wants_closest = False
        self._packs = workspace.overview.packs
        self._searcher = Resident[Question](
            workers.search,
            workspace.library.home,
            limits=workers.LIMITS,
            idle_seconds=_IDLE_SECONDS,
            listener=self._answered.emit,
        )
        self._catch_up = QTimer(self, singleShot=True, interval=_CATCH_UP_MILLISECONDS)
        self._from_server = ServerCandidates(self, workspace)
        self._build()

        self.box.installEventFilter(self)
        self.box.textChanged.connect(self._ask_anew)
        self.box.returnPressed.connect(self._open_current)
        self.filters.changed.connect(self._ask_anew)
        self.results.chosen.connect(self._open)
        self._answered.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        self._from_server.arrived.connect(self._show)
        self._catch_up.timeout.connect(self._ask_again)
        self.indexing.rested.connect(self._ask_again)
        self.indexing.changed.connect(self._show_trouble)
        self.indexing.changed.connect(self._follow_indexing)
        workspace.changed.connect(self._follow_library)
        self._show()

    def start(self) -> None:
        """Begin indexing in the background."""
        self._started = True
        self.indexing.start()

    def shutdown(self) -> None:
        self._started = False
        self.box.clear()  # With no query, nothing that happens later starts the searcher again.
        self.indexing.stop()
        self._searcher.close()

    def focus_query(self) -> None:
        self.box.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.box.selectAll()

    def set_open_pack(self, pack_id: str | None) -> None:
        self.indexing.put_first(pack_id)

    def showEvent(self, event: QShowEvent) -> None:
        self._ask_again()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The caret stays in the box while the arrow keys move through the results."""
        if event.type() == QEvent.Type.KeyPress:
            key = cast(QKeyEvent, event).key()
            if key in _LIST_KEYS:
                QApplication.sendEvent(self.results, event)
                return True
            if key == Qt.Key.Key_Escape and self.box.text():
                self.box.clear()
                return True
        elif (
            event.type() == QEvent.Type.FocusIn
            and self._started
            and cast(QFocusEvent, event).reason() in _CHOSEN
        ):
            self._searcher.send(self._question())  # The model loads while the user types.
        return False

    def _build(self) -> None:
        self.box = line_edit(tr("Search all packs"), tr("Search, or paste an alert"), "search")
        self.box.setObjectName("searchBox")
        self.box.setMaxLength(MAX_QUERY_CHARACTERS)
        self.filters = FilterPanel(self._workspace)
        self.filters.hide()
        self.toggle_filters = action(self, tr("Filters"), self._toggle_filters, icon="filter")
        self.toggle_filters.setCheckable(True)
        self.banner = Banner()
        self._caption = ElidedLabel(role="caption")
        self._clear = button("", self.filters.clear, "quiet")
        self._caption_row = frame(row(self._caption, self._clear, margins=(14, 0, 6, 0), grow=self._caption))
        self._caption_row.setFixedHeight(self._clear.sizeHint().height())
        self.results = HitList(self._workspace)
        self._welcome = EmptyState(
            "search",
            tr("Find the right runbook"),
            tr(
                "Describe a symptom or paste an alert, in Chinese or English. Identifiers, file names and "
                "“quoted phrases” match exactly."
            ),
        )
        self._nothing = EmptyState("search", "", "", Choice(tr("Show the closest pages"), self._show_closest))
        self._views = QStackedWidget()
        for view in (self._welcome, self._nothing, self.results):
            self._views.addWidget(view)
        query = row(self.box, tool_button(self.toggle_filters), spacing=4, grow=self.box)
        header = column(query, self.filters, self.banner, margins=(12, 12, 10, 4))
        footers = HitCommands(self._workspace, self.results), IndexingFooter(self._workspace)
        self.setLayout(column(header, self._caption_row, self._views, *footers, spacing=0, grow=self._views))

    def _question(self) -> Question:
        return Question(self.box.text().lstrip(), self.filters.filters(), _LIMIT)

    def _ask_anew(self) -> None:
        self._open_when_answered = self._wants_closest = False
        self._from_server.forget()
        if self._question().text:
            self._searcher.send(self._question())
        else:
            self.answer = None
        self._show()

    def _ask_again(self) -> None:
        if self.isVisible() and self._question().text:
            self._searcher.send(self._question())

    def _follow_library(self) -> None:
        if self._packs != self._workspace.overview.packs:
            self._packs = self._workspace.overview.packs
            self._from_server.forget()
            self._ask_again()

    def _follow_indexing(self) -> None:
        if self.answer and self.answer.is_behind and not self._catch_up.isActive():
            self._catch_up.start()

    def _receive(self, report: Answer | Refusal) -> None:
        question = self._question()
        answer = report if isinstance(report, Answer) else Answer(question, report)
        if not question.text or not answer.question.text:
            return
        is_repeat = self.answer is not None and self.answer.question == answer.question
        self.answer = answer  # Even one to an earlier keystroke is closer than what is showing.
        self._from_server.ask(question if answer.is_behind else None)
        self._show(keep_place=is_repeat)
        if self._open_when_answered and answer.question == question and answer.is_final:
            self._open_current()

    def _show(self, *, keep_place: bool = True) -> None:
        outcome = self.answer.outcome if self.answer else Results()
        results = outcome if isinstance(outcome, Results) else Results()
        hits = results.hits if self._wants_closest or not results.weak else []
        hits = hits + self._from_server.beyond(hits)
        is_waiting = self._question().text != "" and not (self.answer and self.answer.is_final)
        self.results.show_hits(hits, keep_place=keep_place)
        if hits or is_waiting:
            self._views.setCurrentWidget(self.results)
        elif self.answer:
            self._explain_nothing(outcome)
        else:
            self._views.setCurrentWidget(self._welcome)

        count = self.filters.count()
        self._caption.setText(_caption(results, hits, is_waiting))
        self._clear.setText(tr("Clear {count:# filter|# filters}", count=count))
        self._clear.setVisible(count > 0)
        self.toggle_filters.setIcon(icons.icon("filter", Tint.ACCENT if count else Tint.GREY))

    def _explain_nothing(self, outcome: Results | Refusal) -> None:
        title, text = tr("Nothing matches well"), tr("Try other words, or a part of the error message.")
        if isinstance(outcome, Refusal):
            title, text = tr("Search is unavailable"), worded(outcome.message)
        elif self.filters.count():
            text = tr("Try other words, or clear the filters.")
        elif any(pack.can_open and not pack.enabled for pack in self._packs):
            text = tr("Try other words. Disabled packs are left out unless you include them under Filters.")
        self._nothing.title.setText(title)
        self._nothing.text.setText(text)
        self._nothing.buttons[0].setVisible(isinstance(outcome, Results) and bool(outcome.hits))
        self._views.setCurrentWidget(self._nothing)

    def _show_closest(self) -> None:
        self._wants_closest = True
        self._show()
        self.results.setFocus()

    def _show_trouble(self) -> None:
        trouble = self.indexing.trouble
        if trouble is None:
            self.banner.hide()
        elif self.banner.isHidden() or self.banner.toolTip() != tooltip(worded(trouble.message)):
            text = (
                tr("The search model could not be downloaded, so only keywords are searched.")
                if trouble.code == Code.UNREACHABLE
                else tr("The index is behind. {reason}", reason=trouble.message)
            )
            self.banner.say(text, Tone.WARNING, Choice(tr("Retry"), self.indexing.retry))
            self.banner.setToolTip(tooltip(worded(trouble.message)))

    def _toggle_filters(self) -> None:
        self.filters.setVisible(self.toggle_filters.isChecked())

    def _open_current(self) -> None:
        """Enter, pressed before the answer to all that was typed has come, waits for it."""
        is_current = self.answer is not None and self.answer.question == self._question()
        hit = self.results.current if is_current else None
        self._open_when_answered = not hit and not (is_current and self.answer and self.answer.is_final)
        if hit:
            self._open(hit)

    def _open(self, hit: Hit) -> None:
        self.opened.emit(hit.pack_id, hit.path, hit.line)


def _caption(results: Results, hits: list[Hit], is_waiting: bool) -> str:
    count, from_server = len(hits), any(hit.from_server for hit in hits)
    if not count:
        return tr("Searching…") if is_waiting else ""
    if results.weak and not from_server:
        return tr("No good match; these are closest")
    pages = (
        tr("Best {count} pages", count=count)
        if count >= _LIMIT
        else tr("{count:# page|# pages}", count=count)
    )
    if results.behind or from_server:
        return tr("{pages}; the index is behind", pages=pages)
    return pages if results.by_meaning else tr("{pages}, by keywords only", pages=pages)
