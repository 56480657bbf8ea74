"""What an upload will do, shown before anything is written, and made again after each choice."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QMenu, QPushButton, QRadioButton, QSplitter, QWidget

from app.core import paths
from app.core.messages import Refusal
from app.importing.choices import Choices
from app.importing.plan import EDITED_SINCE, NO_ROOM, Item, Plan
from app.importing.report import Report, rewriting, summary, tally
from app.importing.upload import Upload
from app.inspector.upload.filters import Filters
from app.inspector.upload.findings import Findings
from app.inspector.upload.plan_tree import Folder, PlanTree, folders_of
from app.inspector.upload.progress import Activity, ProgressDialog, Watch
from app.inspector.upload.tree import Node
from app.qt import icons
from app.qt.actions import action
from app.qt.dialogs import Dialog
from app.qt.diff_view import DiffView
from app.qt.layouts import STRETCH, column, frame, row
from app.qt.runner import JobSlot
from app.qt.text import no_mnemonic, tr, worded
from app.qt.usage_bar import UsageBar
from app.qt.widgets import ElidedLabel, Tone, badge, label
from app.qt.workspace import Workspace


class PlanDialog(Dialog):
    uploaded = Signal(object)
    """The `Report`."""

    def __init__(
        self, workspace: Workspace, parent: QWidget, upload: Upload, plan: Plan, root: Folder
    ) -> None:
        scope = upload.editable[upload.pack_id].title
        super().__init__(parent, tr("Upload to {scope}", scope=scope), width=860)
        self._workspace = workspace
        self._upload = upload
        self._plan = plan
        self._choices = plan.choices
        self._watch = Watch()
        self._planning = JobSlot(workspace.runner, self, slow=True)
        self._bars: dict[str, tuple[QWidget, UsageBar]] = {}

        self._filters = Filters(lambda: self._choose(self._choices, unfold=True))
        self.findings = Findings(self._files_tab())
        self._catalogue = QCheckBox(tr("This pack has no DUTY.md: keep a place for one and generate it"))
        self._catalogue.clicked.connect(lambda on: self._choose(replace(self._choices, catalogue=on)))
        self._usage = row(spacing=24)
        self._summary = label(wrap=True)
        if upload.folders:
            self.body.addWidget(self._placement())
        self.body.addLayout(
            column(self.findings, self._catalogue, self._usage, spacing=10, grow=self.findings), 1
        )
        self.buttons.insertWidget(0, self._summary, 100)
        self.add_cancel()
        self._go = self.add_button(tr("Upload"), self._apply, "primary")
        self.finished.connect(lambda: self._watch.cancel())
        self.resize(940, 650)
        self._show(plan, root, unfold=True)
        self._select_first_overwrite()
        self.tree.setFocus()

    def say_remembered(self) -> None:
        self.explanation.setText(tr("Your choices from the last upload of this source are filled in."))
        self.explanation.show()

    def _select_first_overwrite(self) -> None:
        """So that its difference is on screen before the user decides."""
        rows = (row for row in self.tree.rows() if row.node.item and row.node.item.overwrites)
        if first := next(rows, None):
            self.tree.setCurrentItem(first)

    def _placement(self) -> QWidget:
        folders = [
            paths.printable(paths.join(self._choices.folder, each.name)) for each in self._upload.folders
        ]
        in_folder = QRadioButton(no_mnemonic(tr("In {folders}", folders=[f"{each}/" for each in folders])))
        at_root = QRadioButton(tr("At the pack root"))
        (at_root if self._choices.at_root else in_folder).setChecked(True)
        at_root.toggled.connect(lambda on: self._choose(replace(self._choices, at_root=on)))
        self._effect = label(role="muted")
        advice = badge(tr("Recommended: the folder has its own DUTY.md"), Tone.INFO)
        placement = frame(
            column(row(in_folder, at_root, advice, STRETCH, spacing=16), self._effect, spacing=4)
        )
        advice.setVisible(self._upload.has_own_catalogue)
        return placement

    def _files_tab(self) -> QWidget:
        self.tree = PlanTree(self._upload.pack_id, self._upload.editable)
        self.tree.ticked.connect(self._tick)
        self.tree.currentItemChanged.connect(lambda: self._show_detail())
        self.tree.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.tree.customContextMenuRequested.connect(self._show_routes)
        self.routes = QMenu(self)
        self.routes.aboutToShow.connect(self._offer_routes)
        self._send = QPushButton(icons.icon("team"), tr("Send folder to"), autoDefault=False)
        self._send.setToolTip(tr("Select a sub-folder to put its files in another team's pack."))
        self._send.setMenu(self.routes)
        self._filters.layout.addWidget(self._send)
        self._detail = ElidedLabel(role="muted")
        self.diff = DiffView()
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(self.tree)
        splitter.addWidget(self.diff)
        splitter.setSizes([300, 200])
        self.diff.hide()
        return frame(
            column(self._filters.layout, splitter, self._detail, margins=(0, 10, 0, 0), grow=splitter)
        )

    def _tick(self, node: Node, ticked: bool) -> None:
        choices, item = self._choices, node.item
        if item and (item.reason == EDITED_SINCE or item.name in choices.overwrite):
            overwrite = choices.overwrite | {item.name} if ticked else choices.overwrite - {item.name}
            self._choose(replace(choices, overwrite=overwrite))
            return
        # Under a filter, a folder stands for the files that it shows.
        for name in _names_in(node) if self._filters.current() else [node.key]:
            choices = choices.with_tick(name, ticked)
        self._choose(choices)

    def _sendable(self) -> str | None:
        node = self.tree.current_node()
        return node.key if isinstance(node, Folder) and len(self._upload.editable) > 1 else None

    def _show_routes(self, at: QPoint) -> None:
        if self._sendable():
            self.routes.popup(self.tree.viewport().mapToGlobal(at))

    def _offer_routes(self) -> None:
        self.routes.clear()
        if not (folder := self._sendable()):
            return
        for pack_id, scope in self._upload.editable.items():
            here = pack_id == self._upload.pack_id
            routed = self._choices.with_route(folder, None if here else pack_id)
            text = tr("{scope} (this upload)", scope=scope.title) if here else worded(scope.title)
            choice = action(self.routes, no_mnemonic(text), partial(self._choose, routed))
            choice.setCheckable(True)
            choice.setChecked(routed == self._choices)
            self.routes.addAction(choice)

    def _choose(self, choices: Choices, *, unfold: bool = False) -> None:
        self._choices = choices
        self._go.setEnabled(False)
        self._watch.cancel()
        watch = self._watch = Watch()
        upload, shown, narrowed = self._upload, self._plan, self._filters.current()

        def work() -> tuple[Plan, Folder]:
            plan = shown if shown.choices is choices else upload.plan(choices, watch)
            return plan, folders_of(narrowed.of(plan.items))

        self._planning.run(work, lambda made: self._show(*made, unfold=unfold), self.show_refusal)

    def _show(self, plan: Plan, root: Folder, *, unfold: bool) -> None:
        self._plan = plan
        self._filters.offer(plan.items)
        self.tree.show_plan(root, plan.choices, unfold=unfold)
        self.findings.show_findings(plan.breaks, plan.gone)
        self._catalogue.setVisible(plan.lacks_catalogue)
        self._show_usage(plan)
        self._show_detail()
        if self._upload.folders:
            rewritten = rewriting(plan.items)
            self._effect.setText(worded(rewritten) if rewritten else tr("Every file goes in byte for byte."))
        self._summary.setText(worded(summary(tally(plan.items))))
        writes = len(plan.writes)
        self._go.setText(tr("Upload {count:# file|# files}", count=writes) if writes else tr("Show report"))
        self._go.setEnabled(bool(plan.items))

    def _show_usage(self, plan: Plan) -> None:
        for pack_id, usage in plan.usage.items():
            if pack_id not in self._bars:
                bar = UsageBar()
                name = ElidedLabel(
                    tr("{scope} afterwards", scope=self._upload.editable[pack_id].title), "caption"
                )
                self._bars[pack_id] = frame(column(name, bar, spacing=2)), bar
                self._usage.addWidget(self._bars[pack_id][0], 1)
            self._bars[pack_id][1].set_usage(usage)
        for pack_id, (box, _) in self._bars.items():
            box.setVisible(pack_id in plan.usage)

    def _show_detail(self) -> None:
        node = self.tree.current_node()
        item = node.item if node else None
        self._send.setEnabled(self._sendable() is not None)
        self._detail.setText(worded(item.message) if item and item.message else self._advice())
        put = self._plan.puts.get(item.name) if item else None
        if item and put and isinstance(put.base, str) and not put.attachment:
            read = partial(self._workspace.library.history.content, item.pack_id, put.base)
            self._workspace.runner.run(self, read, partial(self._show_diff, item, put.content))
        else:
            self.diff.hide()

    def _advice(self) -> str:
        if homeless := sum(item.reason in NO_ROOM for item in self._plan.items):
            return tr(
                "No room for {count:# file|# files}. Untick others, or send a sub-folder to another pack.",
                count=homeless,
            )
        return tr("Untick what should stay out. Select a changed file to see how it differs.")

    def _show_diff(self, item: Item, new: bytes, old: bytes) -> None:
        if (node := self.tree.current_node()) and node.item is item:
            self.diff.show_diff(old.decode(), new.decode())
            self.diff.show()

    def _apply(self) -> None:
        self.banner.hide()
        progress = ProgressDialog(self._workspace, self, Activity.UPLOADING)
        progress.run(
            partial(self._upload.apply, self._plan),
            self._applied,
            self._refused,
            at_once=True,
            total=len(self._plan.writes),
        )

    def _applied(self, report: Report) -> None:
        self.accept()
        self.uploaded.emit(report)

    def _refused(self, refusal: Refusal) -> None:
        """The pack may have changed under the plan, so it is made again."""
        self.banner.say(tr("Nothing was uploaded. {cause}", cause=refusal.message), Tone.ERROR)
        self._choose(replace(self._choices, overwrite=frozenset()))


def _names_in(node: Node) -> list[str]:
    return [node.key] if node.item else [name for child in node.children for name in _names_in(child)]
