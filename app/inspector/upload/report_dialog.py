"""What an upload did with each file, and what can still be done about those that it skipped."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from app.core import paths
from app.core.messages import Code, Refusal
from app.importing import upload
from app.importing.documents.document import Document
from app.importing.plan import Item, Outcome
from app.importing.remedies import Remedies, Remedy, note_converted
from app.importing.report import Report, rewriting, summary, tally
from app.importing.walk import Entry
from app.inspector.upload.encoding_dialog import EncodingDialog
from app.inspector.upload.filters import Filters
from app.inspector.upload.findings import Findings
from app.inspector.upload.progress import Activity, ProgressDialog
from app.inspector.upload.report_tree import ReportTree, curable, verb
from app.inspector.upload.tree import Node
from app.qt import file_dialogs
from app.qt.dialogs import Dialog, Prompt
from app.qt.layouts import column, frame, row
from app.qt.runner import Failed, Result
from app.qt.text import moment, tr, worded
from app.qt.widgets import Tone, button, combo_box, label
from app.qt.workspace import Workspace
from app.storage.imports import ImportRecord


class ReportDialog(Dialog):
    repeat_requested = Signal(object)
    """The `Report` whose sources are to be planned again."""

    def __init__(
        self, workspace: Workspace, parent: QWidget, report: Report, earlier: Sequence[ImportRecord] = ()
    ) -> None:
        super().__init__(parent, tr("Upload report"), width=860)
        self._workspace = workspace
        self._library = workspace.library
        self.report = report
        self._filters = Filters(self._show_files)
        self.tree = ReportTree()
        self.tree.acted.connect(lambda node: self._remedy([node]))
        self.tree.itemSelectionChanged.connect(self._show_selection)
        self._detail = label(role="muted", wrap=True)
        self._cure = button("", lambda: self._remedy(self.tree.selected_nodes()))
        footer = frame(row(self._detail, self._cure, grow=self._detail))
        footer.setMinimumHeight(36)
        files = frame(column(self._filters.layout, self.tree, footer, margins=(0, 10, 0, 0), grow=self.tree))
        self._findings = Findings(files)
        if earlier:
            self.body.addWidget(self._history(earlier))
        self.body.addWidget(self._findings, 1)
        self._undo = button(tr("Undo upload"), self._undo_upload, icon="undo")
        self.buttons.insertWidget(0, self._undo)
        self.buttons.insertWidget(1, button(tr("Save report…"), self._choose_file, icon="download"))
        self.add_button(tr("Done"), self.accept, "primary").setFocus()
        self.resize(940, 640)
        self._show(report)

    def _history(self, records: Sequence[ImportRecord]) -> QComboBox:
        history = combo_box(tr("Earlier uploads"), 20)
        for record in records:
            names = [paths.printable(Path(source).name) for source in record.sources]
            history.addItem(tr("{time}: {sources}", time=moment(record.at), sources=names), record.id)
        history.activated.connect(lambda: self._reopen(history.currentData()))
        return history

    def _reopen(self, import_id: int) -> None:
        work = partial(upload.reopen, self._library, self.report.pack_id, import_id)
        self._workspace.runner.run(self, work, self._show, self.show_refusal)

    def _show(self, report: Report) -> None:
        self.report = report
        self.heading.setText(worded(summary(tally(report.items))))
        rewritten = rewriting(report.items)
        self.explanation.setText(worded(rewritten) if rewritten else "")
        self.explanation.setVisible(rewritten is not None)
        self._undo.setEnabled(bool(report.changes) and not report.undone)
        self._filters.offer(report.items)
        self._findings.show_findings(report.breaks, report.gone, report.warnings)
        self._show_files()
        if report.undone:
            self.banner.say(tr("This upload has been undone."))
        elif report.warnings:
            first = min(report.warnings, key=lambda warning: warning.code != Code.SECRET)
            self.banner.say(tr("{path}: {warning}", path=first.path, warning=first.message), Tone.WARNING)
        else:
            self.banner.hide()

    def _show_files(self) -> None:
        self.tree.show_report(self.report, self._filters.current().of(self.report.items))
        self._show_selection()

    def _show_selection(self) -> None:
        nodes = self.tree.selected_nodes()
        item = nodes[0].item if len(nodes) == 1 else None
        self._detail.setText(self.tree.detail(item) if item else "")
        found = None if self.report.undone else curable(nodes)
        self._cure.setVisible(found is not None)
        self._cure.setText(verb(found[0], len(found[1])) if found else "")

    def _remedy(self, nodes: Sequence[Node]) -> None:
        if not (found := curable(nodes)):
            return
        remedy, items = found
        names = [item.name for item in items]
        match remedy:
            case Remedy.RETRY | Remedy.INCLUDE:
                self._cure_with(lambda remedies: remedies.retry(names), names)
            case Remedy.SPLIT:
                self._cure_with(lambda remedies: remedies.split(names), names)
            case Remedy.DECODE:
                self._with_source(
                    lambda it: {name: it.upload.file(name).entry for name in names}, self._ask_encoding
                )
            case Remedy.CONVERT:
                items = [item for item in items if item.pack_id == items[0].pack_id]
                self._with_source(lambda it: it.documents(items), partial(self._review, items))
            case Remedy.RENAME:
                self._ask_name(items[0])
            case Remedy.COMPARE:
                self.accept()
                self.repeat_requested.emit(self.report)

    def _with_source(
        self,
        work: Callable[[Remedies], Result],
        done: Callable[[Result], object],
        failed: Failed | None = None,
    ) -> None:
        """Nothing else can be chosen meanwhile, so that two remedies never amend the same report."""
        library, report = self._library, self.report
        ProgressDialog(self._workspace, self, Activity.UPLOADING).run(
            lambda progress: work(Remedies(library, report, progress)),
            done,
            failed or self.show_refusal,
            at_once=True,
        )

    def _cure_with(self, work: Callable[[Remedies], Report], names: Sequence[str]) -> None:
        self._with_source(work, partial(self._cured, names))

    def _cured(self, names: Sequence[str], report: Report) -> None:
        before = {item.name for item in self.report.items if item.is_written}
        self._show(report)
        written = [item for item in report.items if item.is_written and item.name not in before]
        tried = set(names)
        stuck = [item for item in report.items if item.name in tried and item.outcome is Outcome.SKIPPED]
        if stuck:
            text = tr(
                "{count:# file is|# files are} still skipped. {cause}",
                count=len(stuck),
                cause=stuck[0].message,
            )
            self.banner.say(text, Tone.WARNING)
        elif written:
            self.banner.say(tr("Uploaded {paths}.", paths=[item.path for item in written]), Tone.SUCCESS)

    def _ask_encoding(self, entries: dict[str, Entry]) -> None:
        def chosen(names: list[str], encoding: str) -> None:
            self._cure_with(lambda remedies: remedies.decode(names, encoding), names)

        EncodingDialog(self._workspace, self, entries, chosen).open()

    def _ask_name(self, item: Item) -> None:
        def submit(prompt: Prompt, path: str) -> None:
            def renamed(report: Report) -> None:
                prompt.accept()
                self._cured([item.name], report)

            self._with_source(lambda remedies: remedies.rename(item.name, path), renamed, prompt.show_refusal)

        text = worded(item.message) if item.message else ""
        Prompt(self, tr("Path in the pack"), text, paths.printable(item.path), tr("Upload"), submit).open()

    def _review(self, items: Sequence[Item], documents: list[Document]) -> None:
        from app.inspector.documents.review import ReviewDialog  # Most uploads convert nothing.

        review = ReviewDialog(self._workspace, items[0].pack_id, documents, self)
        review.saved.connect(partial(self._converted, {item.path: item for item in items}))
        review.open()

    def _converted(self, items: dict[str, Item], name: str, path: str) -> None:
        library, pack_id, import_id = self._library, self.report.pack_id, self.report.id

        def note() -> Report:
            return note_converted(library, upload.reopen(library, pack_id, import_id), items[name], path)

        self._workspace.change(self, note, partial(self._cured, []), self.show_refusal)

    def _undo_upload(self) -> None:
        def refused(refusal: Refusal) -> None:
            self._undo.setEnabled(True)
            self.show_refusal(refusal)

        self._undo.setEnabled(False)
        self._workspace.change(self, partial(upload.undo, self._library, self.report), self._show, refused)

    def _choose_file(self) -> None:
        kinds = {tr("Spreadsheet (*.csv)"): "csv", tr("JSON (*.json)"): "json"}
        file_dialogs.choose_where_to_save(
            self._workspace, self, tr("Save report"), "upload-report", kinds, self.save
        )

    def save(self, file: Path) -> None:
        def saved(_: None) -> None:
            self.banner.say(tr("Saved the report as {file}.", file=file), Tone.SUCCESS)

        self._workspace.runner.run(self, partial(self.report.save, file), saved, self.show_refusal, slow=True)
