"""The small dialogs of a sheet: its name and version, a run, and where to publish it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from app.agent.evidence.note import default_path, publish_as_person
from app.agent.evidence.sheet import Question, Sheet, State
from app.agent.evidence.sheets import Sheets
from app.core.changes import Receipt
from app.qt.dialogs import Dialog
from app.qt.runner import Result
from app.qt.text import tr, worded
from app.qt.widgets import Choice, combo_box, line_edit
from app.qt.workspace import Workspace


class Form(Dialog):
    """It stays open until its work is accepted, so that a refusal costs no typing."""

    def __init__(self, workspace: Workspace, parent: QWidget, title: str, text: str, verb: str) -> None:
        super().__init__(parent, title, text, width=560)
        self.workspace = workspace
        self.sheets = Sheets(workspace.library)
        self.rows = QFormLayout(horizontalSpacing=14, verticalSpacing=10)
        self.body.addLayout(self.rows)
        self.add_cancel()
        self.confirm = self.add_button(verb, self.submit, "primary")

    def add_field(self, name: str, placeholder: str = "", value: str = "") -> QLineEdit:
        field = line_edit(name, placeholder)
        field.setText(value)
        self.rows.addRow(name, field)
        if self.rows.rowCount() == 1:
            field.setFocus()
        return field

    def submit(self) -> None:
        raise NotImplementedError

    def attempt(self, work: Callable[[], Result], then: Callable[[Result], object] | None = None) -> None:
        def done(result: Result) -> None:
            self.accept()
            if then:
                then(result)

        self.wait_for_answer()
        self.workspace.change(self, work, done, self.show_refusal)


class SheetForm(Form):
    def __init__(
        self, workspace: Workspace, parent: QWidget, sheet: Sheet | None, saved: Callable[[Sheet], object]
    ) -> None:
        text = tr("Each cited page is checked against the product version.")
        titles = (
            (tr("Name and version"), text, tr("Save"))
            if sheet
            else (tr("New evidence sheet"), text, tr("Create"))
        )
        super().__init__(workspace, parent, *titles)
        self._save = partial(self.sheets.amend, sheet.name) if sheet else self.sheets.create
        self._saved = saved
        self.name = self.add_field(
            tr("Task"), tr("Test cases for rule permissions"), sheet.name if sheet else ""
        )
        self.version = self.add_field(tr("Product version"), "3.10", sheet.version if sheet else "")

    def submit(self) -> None:
        self.attempt(partial(self._save, self.name.text(), self.version.text()), self._saved)


class RunForm(Form):
    def __init__(self, workspace: Workspace, parent: QWidget, sheet: Sheet, question: Question) -> None:
        if expectation := question.finding(sheet.version).expectation:
            text = tr("Expected: {expectation}", expectation=expectation)
        else:
            text = tr("There is no expectation yet, so this run is kept but verifies nothing.")
        super().__init__(workspace, parent, tr("Record a run"), text, tr("Record"))
        self._record = partial(self.sheets.record_run, sheet.name, question.name)
        self.told = [
            self.add_field(tr("What was done")),
            self.add_field(tr("The conditions"), tr("Environment, version, account, data")),
            self.add_field(tr("What happened")),
        ]
        self.as_expected = QCheckBox(tr("It went as expected"))
        self.as_expected.setChecked(True)
        self.rows.addRow("", self.as_expected)

    def submit(self) -> None:
        did, conditions, observed = (field.text() for field in self.told)
        self.attempt(
            partial(self._record, did, conditions, observed, as_expected=self.as_expected.isChecked())
        )


class PublishForm(Form):
    def __init__(self, workspace: Workspace, parent: QWidget, sheet: Sheet) -> None:
        text = tr(
            "A note of {count:# verified row|# verified rows}, with conditions and sources.",
            count=sheet.counts()[State.VERIFIED],
        )
        super().__init__(workspace, parent, tr("Publish verified rows"), text, tr("Publish"))
        self._name = sheet.name
        self._packs = [pack for pack in workspace.overview.packs if pack.can_edit]
        cited = [source.pack_id for question in sheet.questions for source in question.sources]
        self._packs.sort(key=lambda pack: -cited.count(pack.id))
        self.pack = combo_box(tr("Pack"))
        self.pack.addItems([worded(pack.scope.title) for pack in self._packs])
        self.rows.addRow(tr("Pack"), self.pack)
        self.path = self.add_field(tr("Path"), value=default_path(sheet))
        self.confirm.setEnabled(bool(self._packs))

    def submit(self) -> None:
        workspace, pack = self.workspace, self._packs[self.pack.currentIndex()]

        def published(receipt: Receipt) -> None:
            [path] = receipt.pages
            show = Choice(tr("Open"), partial(workspace.open_requested.emit, pack.id, path, 0))
            workspace.notify(tr("Published {path}.", path=path), choice=show)

        self.attempt(
            partial(publish_as_person, workspace.library, self._name, pack, self.path.text().strip(), worded),
            published,
        )
