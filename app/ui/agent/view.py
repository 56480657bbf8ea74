"""The agent view: exactly what a conversation starts with, and what each step from there would add."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from app.agent.rehearsal import Rehearsal, Turn, entrance
from app.core.messages import Refusal
from app.core.scopes import Scope
from app.qt import icons
from app.qt.exact_text import ExactText
from app.qt.layouts import card, column, frame, page_column, remembered_splitter, row
from app.qt.picker import Entry, Picker, matching
from app.qt.runner import JobSlot
from app.qt.text import tooltip, tr, worded
from app.qt.widgets import Banner, Choice, ElidedLabel, Tone, badge, button, page_heading
from app.qt.workspace import Workspace
from app.ui.agent.connect import ConnectDialog
from app.ui.agent.onboarding import OnboardingWizard
from app.ui.agent.team_choice import TeamChoice
from app.ui.agent.turns import TurnTree, title

_TEAM_KEY = "agent/team"
_PEEKS_AT_A_TIME = 10


class AgentPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._reads: list[str] = []
        self._rehearsal: Rehearsal | None = None
        self._peeked: dict[str, Turn] = {}
        self._shown = ""
        self._job = JobSlot(workspace.runner, self, slow=True)
        self.team = TeamChoice(workspace.overview.teams)
        self.team.choose(int(str(workspace.layout.value(_TEAM_KEY, 0))) or None)
        self.tree = TurnTree()
        self.text = ExactText(tr("What the agent is given"))
        self.banner = Banner()
        self.summary = ElidedLabel(role="muted")
        self._title = ElidedLabel(role="strong")
        self._badge = badge(tone=Tone.INFO)
        self._mount_button = button(tr("Mount a team…"), self._pick_team, icon="team")
        self._restart_button = button(tr("Start over"), self._restart, icon="undo")
        self._open_button = button(tr("Open"), self._open, "quiet")
        self._read_button = button(tr("Read as the agent"), self._follow, "quiet")
        self._lay_out()
        self.team.currentIndexChanged.connect(self._restart)
        self.tree.currentItemChanged.connect(self._show_current)
        self.tree.itemActivated.connect(self._follow)
        workspace.changed.connect(self._follow_library)
        self.setFocusProxy(self.tree)
        self._show_current()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_library()

    def connect_agent(self) -> None:
        ConnectDialog(self._workspace, self, self.team.scope).open()

    def mount(self, scope: Scope) -> None:
        """By reading one of the team's pages, as an agent does."""
        find = partial(entrance, self._workspace.library, scope)

        def failed(refusal: Refusal) -> None:
            self._warn(worded(refusal.message), partial(self.mount, scope))

        self._workspace.runner.run(self, find, self._read, failed, slow=True)

    def _lay_out(self) -> None:
        heading = page_heading(
            tr("Agent view"),
            tr("Exactly what an agent is given, and what each step adds."),
            button(
                tr("Write a first pack"),
                lambda: OnboardingWizard(self._workspace, self).open(),
                icon="sparkle",
            ),
            button(tr("Connect an agent"), self.connect_agent, "primary", "link"),
        )
        self.summary.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.summary.setToolTip(tooltip(tr("An estimate: each model counts tokens in its own way.")))
        controls = row(self.team, self._mount_button, self._restart_button, self.summary, grow=self.summary)
        parts = (self._title, self._badge, self._open_button, self._read_button)
        bar = frame(row(*parts, margins=(12, 0, 6, 0), grow=self._title), "bar")
        bar.setFixedHeight(38)
        self.tree.header().setFixedHeight(38)
        given = frame(column(bar, self.text, spacing=0, grow=self.text))
        splitter = remembered_splitter(
            self._workspace.layout, "agent/splitter", Qt.Orientation.Horizontal, {self.tree: 340, given: 0}
        )
        self.setLayout(page_column(heading, controls, self.banner, card(splitter)))

    def _follow_library(self) -> None:
        if self.isVisible():
            self.team.offer(self._workspace.overview.teams)
            self._load(self.tree.page, afresh=True)

    def _restart(self) -> None:
        self._workspace.layout.setValue(_TEAM_KEY, self.team.scope.team_id or 0)
        self._reads.clear()
        self._load("", afresh=True)

    def _follow(self) -> None:
        self._read(self.tree.page)

    def _read(self, page: str) -> None:
        if page and page not in self._reads:
            self._reads.append(page)
            self._load(page, afresh=False)

    def _load(self, current: str, *, afresh: bool) -> None:
        """`afresh` forgets what the pages on offer would add."""
        if afresh:
            self._peeked.clear()
        rehearse = partial(Rehearsal, self._workspace.library, self.team.scope, list(self._reads))
        self._job.run(rehearse, partial(self._show, current))

    def _show(self, current: str, rehearsal: Rehearsal) -> None:
        earlier, self._rehearsal = self._rehearsal, rehearsal
        if earlier is None or earlier.turns != rehearsal.turns:
            self.tree.show_turns(rehearsal.turns, current)
        start, *reads = (turn.tokens for turn in rehearsal.turns)
        self.summary.setText(
            tr("About {start:,} tokens at the start, {total:,} now", start=start, total=start + sum(reads))
            if reads
            else tr("Starts with about {start:,} tokens", start=start)
        )
        self.banner.hide()
        if troubles := rehearsal.troubles:
            self._warn("\n".join(map(worded, troubles[:3])), self._follow_library)
        self._restart_button.setEnabled(bool(reads))
        self._mount_button.setEnabled(bool(self._unmounted()))
        self._take_peeks(rehearsal, [])

    def _take_peeks(self, rehearsal: Rehearsal, turns: list[Turn]) -> None:
        """A few at a time, so that the figures fill in while a large pack is read."""
        self._peeked.update((turn.page, turn) for turn in turns)
        self.tree.show_costs(self._peeked)
        self._show_current()
        offered = dict.fromkeys(page for turn in rehearsal.turns for page in turn.leads_to)
        if wanted := [page for page in offered if page not in self._peeked][:_PEEKS_AT_A_TIME]:
            self._job.run(lambda: list(map(rehearsal.peek, wanted)), partial(self._take_peeks, rehearsal))

    def _warn(self, text: str, retry: Callable[[], object]) -> None:
        self.banner.say(text, Tone.WARNING, Choice(tr("Retry"), retry))

    def _current(self) -> Turn | None:
        turns = self._rehearsal.turns if self._rehearsal else []
        page = self.tree.page
        return next((turn for turn in turns if turn.page == page), self._peeked.get(page))

    def _show_current(self) -> None:
        page, turn = self.tree.page, self._current()
        is_offer = bool(page) and page not in self._reads
        self._title.setText(title(page))
        self._read_button.setVisible(is_offer and not (turn and turn.refusal))
        self._open_button.setVisible(self._place() is not None)
        remark = ""
        if turn and turn.mounted:
            remark = tr("Mounts {team}", team=turn.mounted.team_name)
        elif turn and turn.is_partial:
            remark = tr("First part")
        self._badge.setText(remark)
        self._badge.setVisible(bool(remark))
        if turn:
            self.text.show_text(worded(turn.refusal.message) if turn.refusal else turn.text)
        elif page != self._shown:  # The same page keeps its text while it is loaded again.
            self.text.show_text("")
        self._shown = page

    def _place(self) -> tuple[str, str] | None:
        """Where the current page is, if this person may open it."""
        turn = self._current()
        pack = turn and turn.place and self._workspace.overview.pack(turn.place[0])
        return turn.place if turn and pack and pack.can_open else None

    def _open(self) -> None:
        if place := self._place():
            self._workspace.open_requested.emit(*place, 0)

    def _unmounted(self) -> list[Scope]:
        turns = self._rehearsal.turns if self._rehearsal else []
        taken = {self.team.scope, *(turn.mounted for turn in turns)}
        return [team for team in self._workspace.overview.teams if team not in taken]

    def _pick_team(self) -> None:
        entries = [
            Entry(team.team_name, partial(self.mount, team), icon=icons.icon("team"))
            for team in self._unmounted()
        ]
        Picker(self, tr("Mount a team"), partial(matching, entries)).open()
