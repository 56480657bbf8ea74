"""What can be done to the sheet that is showing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from app.agent.evidence import exports
from app.agent.evidence.question_files import read_questions
from app.agent.evidence.rechecking import Recheck, drifted, recheck
from app.agent.evidence.sheet import Question, Sheet, Source
from app.agent.evidence.sheets import Sheets
from app.agent.shelf import Shelf
from app.importing.walk import entry_at
from app.qt.actions import action
from app.qt.dialogs import ask
from app.qt.file_dialogs import choose_file
from app.qt.text import tr, worded
from app.qt.widgets import Choice
from app.qt.workspace import Workspace
from app.ui.evidence.files import save_as
from app.ui.evidence.forms import PublishForm, SheetForm
from app.ui.evidence.recheck_dialog import RecheckDialog


class SheetCommands(QObject):
    named = Signal(str)
    """The sheet of this name should be shown."""

    def __init__(self, workspace: Workspace, page: QWidget, sheet: Callable[[], Sheet]) -> None:
        super().__init__(page)
        self._workspace = workspace
        self._page = page
        self._sheet = sheet
        self._sheets = Sheets(workspace.library)
        self.new = action(self, tr("New sheet…"), partial(self._edit, None), icon="plus")
        self.amend = action(self, tr("Name and version…"), lambda: self._edit(sheet()), icon="edit")
        self.import_ = action(self, tr("Import questions…"), self._choose_questions, icon="upload")
        self.export = action(self, tr("Export…"), self._export, icon="download")
        self.recheck = action(self, tr("Recheck"), self._recheck, icon="refresh")
        self.publish = action(
            self, tr("Publish…"), lambda: PublishForm(workspace, page, sheet()).open(), icon="upload"
        )
        self.delete = action(self, tr("Delete this sheet…"), self._delete, icon="trash")

    def import_questions(self, file: Path) -> None:
        sheet = self._sheet()

        def work() -> Sheet:
            content = entry_at(file.resolve().parent, file.resolve().name).read_text()
            return self._sheets.ask(sheet.name, read_questions(file.name, content))

        def added(after: Sheet) -> None:
            count = len(after.questions) - len(sheet.questions)
            self._workspace.notify(tr("Added {count:# question|# questions}.", count=count))

        self._workspace.change(self, work, added)

    def remove_question(self, question: Question) -> None:
        drop = partial(
            self._workspace.change, self, partial(self._sheets.drop, self._sheet().name, question.name)
        )
        if question.sources or question.runs:
            title = tr("Remove {name}?", name=question.name)
            ask(
                self._page,
                title,
                tr("Its sources and runs go with it."),
                Choice(tr("Remove"), drop, "danger"),
            )
        else:
            drop()

    def remove_source(self, question: Question, source: Source) -> None:
        name = self._sheet().name
        again = partial(
            self._sheets.cite, name, question.name, source.citation, source.quote, source.expectation
        )
        undo = Choice(tr("Undo"), partial(self._workspace.change, self, again))
        remove = partial(self._sheets.uncite, name, question.name, source.page_id)
        self._workspace.change(
            self, remove, lambda _: self._workspace.notify(tr("Removed the source."), choice=undo)
        )

    def _edit(self, sheet: Sheet | None) -> None:
        SheetForm(self._workspace, self._page, sheet, lambda saved: self.named.emit(saved.name)).open()

    def _choose_questions(self) -> None:
        choose_file(self._workspace, self._page, tr("Import questions"), self.import_questions)

    def _export(self) -> None:
        sheet = self._sheet()
        kinds = {tr("Markdown (*.md)"): "md", tr("Spreadsheet (*.csv)"): "csv", tr("JSON (*.json)"): "json"}
        save_as(self._workspace, self._page, sheet.name, kinds, partial(exports.export, sheet, word=worded))

    def _recheck(self) -> None:
        sheet, library = self._sheet(), self._workspace.library

        def show(results: list[Recheck]) -> None:
            if drifted(results):
                RecheckDialog(self._page, results).open()
            else:
                self._workspace.notify(tr("Every cited passage is as it was."))

        self._workspace.runner.run(self, lambda: recheck(sheet, Shelf(library)), show, slow=True)

    def _delete(self) -> None:
        name = self._sheet().name
        delete = partial(self._workspace.change, self, partial(self._sheets.delete, name))
        text = tr("This cannot be undone. Notes that were published from it stay.")
        ask(
            self._page,
            tr("Delete the sheet {name}?", name=name),
            text,
            Choice(tr("Delete"), delete, "danger"),
        )
