"""The way from chosen files to the report. It asks for a plan only when there is something to decide."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from app.core.messages import Refusal
from app.importing import upload as uploading
from app.importing.choices import Choices
from app.importing.plan import Outcome, Plan
from app.importing.report import Report, summary, tally
from app.importing.sources import Progress
from app.importing.upload import Upload
from app.inspector.upload.plan_dialog import PlanDialog
from app.inspector.upload.plan_tree import Folder, folders_of
from app.inspector.upload.progress import Activity, ProgressDialog
from app.inspector.upload.report_dialog import ReportDialog
from app.qt.text import tr, worded
from app.qt.widgets import Choice, Tone
from app.qt.workspace import Workspace
from app.storage.imports import ImportRecord, Imports
from app.storage.library import Library


@dataclass(frozen=True)
class _Proposal:
    upload: Upload
    plan: Plan
    root: Folder
    remembered: bool


class Flow:
    def __init__(self, workspace: Workspace, host: QWidget) -> None:
        self._workspace = workspace
        self._library = workspace.library
        self._host = host

    def start(self, pack_id: str, sources: Sequence[Path], folder: str) -> None:
        only_files = all(source.suffix and source.suffix.lower() != ".zip" for source in sources)
        progress = ProgressDialog(
            self._workspace, self._host, Activity.UPLOADING if only_files else Activity.READING
        )
        work = partial(_begin, self._library, pack_id, list(sources), folder)
        progress.run(work, self._begun, self._refused)

    def show_reports(self, pack_id: str) -> None:
        library = self._library

        def read() -> tuple[Report, Sequence[ImportRecord]] | None:
            records = Imports(library.access).list(pack_id)
            return (uploading.reopen(library, pack_id), records) if records else None

        def show(found: tuple[Report, Sequence[ImportRecord]] | None) -> None:
            if found:
                self._open_report(*found)
            else:
                self._workspace.notify(tr("Nothing has been uploaded to this pack yet."), Tone.INFO)

        self._workspace.runner.run(self._host, read, show, slow=True)

    def _begun(self, result: _Proposal | Report) -> None:
        if isinstance(result, _Proposal):
            if not result.plan.items and not result.plan.gone:
                self._workspace.notify(tr("There are no files to upload."), Tone.INFO)
                return
            dialog = PlanDialog(self._workspace, self._host, result.upload, result.plan, result.root)
            dialog.uploaded.connect(lambda report: self._open_report(report))  # The lambda keeps this alive.
            if result.remembered:
                dialog.say_remembered()
            dialog.open()
        elif result.warnings or any(item.outcome is Outcome.SKIPPED for item in result.items):
            self._open_report(result)
        else:
            undo = Choice(tr("Undo"), partial(self._undo, result)) if result.changes else None
            self._workspace.notify(worded(summary(tally(result.items))), Tone.SUCCESS, undo)

    def _refused(self, refusal: Refusal) -> None:
        self._workspace.notify(tr("Nothing was uploaded. {cause}", cause=refusal.message), Tone.ERROR)

    def _open_report(self, report: Report, earlier: Sequence[ImportRecord] = ()) -> None:
        dialog = ReportDialog(self._workspace, self._host, report, earlier)
        dialog.repeat_requested.connect(
            lambda it: self.start(it.pack_id, [Path(source) for source in it.sources], it.choices.folder)
        )
        dialog.open()

    def _undo(self, report: Report) -> None:
        work = partial(uploading.undo, self._library, report)
        self._workspace.change(
            self._host, work, lambda _: self._workspace.notify(tr("The upload was undone."))
        )


def _begin(
    library: Library, pack_id: str, sources: Sequence[Path], folder: str, progress: Progress
) -> _Proposal | Report:
    upload = Upload(library, pack_id, sources, progress)
    remembered = upload.remembered()
    choices = remembered or Choices(at_root=upload.suits_the_root())
    if folder:
        choices = replace(choices, folder=folder, at_root=False)
    plan = upload.plan(choices, progress)
    if upload.folders or plan.needs_a_decision:
        return _Proposal(upload, plan, folders_of(plan.items), remembered is not None)
    return upload.apply(plan, progress)
