"""The wizard that leads a team to a first pack."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QListWidget, QListWidgetItem, QPlainTextEdit, QStackedLayout, QWidget

from app.agent.onboarding import CLUSTER_COLUMNS, FAILURE_COLUMNS, SERVICE_COLUMNS, Answers, FirstPack
from app.core import paths
from app.core.changes import Receipt
from app.core.messages import Refusal
from app.core.scopes import SHARED, Scope, clean_name
from app.core.snapshot import Snapshot
from app.qt import icons
from app.qt.dialogs import Dialog
from app.qt.exact_text import ExactText
from app.qt.layouts import column, frame, row
from app.qt.text import tr, worded
from app.qt.widgets import Tone, label, titled
from app.qt.workspace import Workspace
from app.sync.teams import ensure_team
from app.ui.agent.grid import Grid


class OnboardingWizard(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget | None = None) -> None:
        super().__init__(parent, tr("Write a first pack"), " ", width=780)
        self._workspace = workspace
        self._files: dict[str, bytes] = {}
        overview = workspace.overview
        self._scopes = {paths.identity(worded(scope.title)): scope for scope in (*overview.teams, SHARED)}
        self.team = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.about = QPlainTextEdit(tabChangesFocus=True)
        self.services = Grid(
            list(map(worded, SERVICE_COLUMNS)),
            ["checkout-api", tr("Takes payments"), "payments", "orders-db"],
        )
        self.clusters = Grid(
            list(map(worded, CLUSTER_COLUMNS)), ["prod-1", tr("Production"), "eu-west", "https://…"]
        )
        self.failures = Grid(
            list(map(worded, FAILURE_COLUMNS)),
            [
                tr("API 5xx over 2%"),
                tr("Check the last deploy"),
                tr("Roll it back"),
                tr("The service's owner"),
            ],
        )
        self.pages = QListWidget()
        self.preview = ExactText(tr("Preview"), "field")
        self._steps = QStackedLayout()
        for step in (self._team_step(), self.services, self.clusters, self.failures, self._review_step()):
            self._steps.addWidget(step)
        self.body.addLayout(self._steps)
        self._progress = label(role="muted")
        self.buttons.insertWidget(0, self._progress)
        self.add_cancel()
        self._back_button = self.add_button(
            tr("Previous"), lambda: self._go_to(self._steps.currentIndex() - 1)
        )
        self._next_button = self.add_button("", self._advance, "primary")
        self.resize(860, 460)
        self._go_to(0)

    def question_before_closing(self) -> tuple[str, str] | None:
        if any(self._first_pack().answers):
            return tr("Discard your answers?"), tr("Nothing has been saved yet.")
        return None

    def _team_step(self) -> QWidget:
        overview = self._workspace.overview
        filled = {pack.scope for pack in overview.packs if pack.usage.files}
        editable = [scope for scope in self._scopes.values() if overview.me.why_not_edit(scope) is None]
        for scope in editable:
            self.team.addItem(icons.icon("globe" if scope.is_shared else "team"), worded(scope.title))
        unfilled = (at for at, scope in enumerate(editable) if not scope.is_shared and scope not in filled)
        self.team.setCurrentIndex(next(unfilled, -1))
        self.team.setAccessibleName(tr("Team"))
        self.team.setCompleter(None)  # type: ignore[arg-type]  # It would turn a new name into an old one.
        if field := self.team.lineEdit():
            field.setPlaceholderText(tr("Choose a team, or name a new one"))
        self.about.setProperty("role", "field")
        self.about.setAccessibleName(tr("What does the team look after?"))
        self.about.setPlaceholderText(
            tr("A sentence or two, and anything that an agent must never do by itself.")
        )
        fields = titled(tr("Team"), self.team), titled(tr("What does the team look after?"), self.about)
        step = frame(column(*fields, spacing=14))
        step.setFocusProxy(self.team)
        return step

    def _review_step(self) -> QWidget:
        self.pages.setProperty("role", "field")
        self.pages.setAccessibleName(tr("Pages"))
        self.pages.setFixedWidth(250)
        self.pages.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.pages.currentTextChanged.connect(
            lambda path: self.preview.show_text(self._files.get(path, b"").decode())
        )
        step = frame(row(self.pages, self.preview, spacing=10, grow=self.preview))
        step.setFocusProxy(self.pages)
        return step

    def _go_to(self, index: int) -> None:
        heading, explanation = [
            (
                tr("Whose pack is this?"),
                tr("A few answers become the pages that your on-call agent reads first."),
            ),
            (
                tr("Which services do you run?"),
                tr("Skip what you do not know. It is written down as “to confirm”."),
            ),
            (
                tr("Where do they run?"),
                tr("Every agent in the account can read this, so leave out passwords and tokens."),
            ),
            (
                tr("What fails most often?"),
                tr("Each row becomes a runbook, which you can fill out in the editor."),
            ),
            (tr("Your first pack"), tr("DUTY.md ties the pages together. No page that exists is replaced.")),
        ][index]
        self.heading.setText(heading)
        self.explanation.setText(explanation)
        self._steps.setCurrentIndex(index)
        if step := self._steps.currentWidget():
            step.setFocus()
        self._progress.setText(tr("Step {number} of {count}", number=index + 1, count=self._steps.count()))
        self._back_button.setEnabled(index > 0)
        self._next_button.setText(tr("Create the pages") if self._is_last_step else tr("Next"))
        self.banner.hide()
        if self._is_last_step:
            self._draft()

    @property
    def _is_last_step(self) -> bool:
        return self._steps.currentIndex() == self._steps.count() - 1

    def _advance(self) -> None:
        me, scope = self._workspace.overview.me, self._scope()
        try:
            clean_name(self.team.currentText())
        except Refusal as refusal:
            self.show_refusal(refusal)
            return
        if why_not := me.why_not_edit(scope) if scope else me.why_not_manage():
            self.banner.say(worded(why_not), Tone.ERROR)
        elif self._is_last_step:
            self._create()
        else:
            self._go_to(self._steps.currentIndex() + 1)

    def _scope(self) -> Scope | None:
        """None for a team that does not exist yet."""
        return self._scopes.get(paths.identity(self._name()))

    def _name(self) -> str:
        return " ".join(self.team.currentText().split())

    def _first_pack(self) -> FirstPack:
        rows = (grid.rows() for grid in (self.services, self.clusters, self.failures))
        return FirstPack(self._name(), Answers(self.about.toPlainText().strip(), *rows), worded)

    def _draft(self) -> None:
        library, scope, first_pack = self._workspace.library, self._scope(), self._first_pack()

        def draft() -> dict[str, bytes]:
            pack = scope and library.packs.find(scope)
            return first_pack.files(library.pages.snapshot(pack.id) if pack else Snapshot())

        self._workspace.runner.run(self, draft, self._show_files, self.show_refusal)

    def _show_files(self, files: dict[str, bytes]) -> None:
        self._files = files
        self.pages.clear()
        for path in files:
            self.pages.addItem(QListWidgetItem(icons.file_icon(path), path))
        self.pages.setCurrentRow(0)

    def _create(self) -> None:
        library, scope, first_pack = self._workspace.library, self._scope(), self._first_pack()

        def create() -> tuple[str, Receipt]:
            return first_pack.create(library, scope or ensure_team(library, first_pack.team))

        self.wait_for_answer()
        # A new team may ask the server.
        self._workspace.runner.run(self, create, self._created, self.show_refusal, slow=True)

    def _created(self, result: tuple[str, Receipt]) -> None:
        (pack_id, receipt), workspace = result, self._workspace
        if receipt.warnings:
            first = receipt.warnings[0]
            workspace.notify(tr("{path}: {warning}", path=first.path, warning=first.message), Tone.WARNING)
        else:
            workspace.notify(tr("Created {count:# page|# pages}.", count=len(receipt.pages)))
        workspace.refresh()
        workspace.open_requested.emit(pack_id, paths.CATALOGUE, 0)
        self.accept()
