"""A pack's conflicts, one after another."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from app.core.messages import Refusal
from app.qt.dialogs import Dialog
from app.qt.text import tr
from app.qt.widgets import Choice, combo_box
from app.storage.bindings import Binding
from app.storage.library import Library
from app.sync import decisions
from app.sync.conflicts import Conflict
from app.ui.sync.conflict_view import ConflictView
from app.ui.sync.service import SyncService


class ConflictDialog(Dialog):
    def __init__(self, service: SyncService, pack_id: str, parent: QWidget | None) -> None:
        explanation = tr("Until you settle it the pack keeps your version, and other files go on syncing.")
        super().__init__(parent, tr("Settle conflicts"), explanation, width=820)
        self._service = service
        self._workspace = service.workspace
        self._pack_id = pack_id
        self._conflicts: list[tuple[Binding, Conflict]] = []
        self._views: dict[Conflict, ConflictView] = {}
        """Kept, so that choices outlast a look at another file."""
        self.files = combo_box(tr("File in conflict"))
        self.files.activated.connect(self._show)
        self._stack = QStackedWidget()
        self.body.addWidget(self.files)
        self.body.addWidget(self._stack, 1)
        self.add_button(tr("Later"), self.reject)
        self._settle = self.add_button(tr("Settle"), self._submit, "primary")
        self._settle.setEnabled(False)
        self.resize(1120, 700)
        self._load()

    @property
    def view(self) -> ConflictView | None:
        view = self._stack.currentWidget()
        return view if isinstance(view, ConflictView) else None

    def question_before_closing(self) -> tuple[str, str] | None:
        if any(self._views[each].is_begun for _, each in self._conflicts if each in self._views):
            return tr("Discard your edits?"), tr("The conflict stays until you settle it.")
        return None

    def _load(self) -> None:
        self.banner.hide()
        work = partial(_compared, self._workspace.library, self._pack_id)
        self._workspace.runner.run(self, work, self._list, self.show_refusal, slow=True)

    def _list(self, conflicts: list[tuple[Binding, Conflict]]) -> None:
        if not conflicts:
            self._workspace.notify(tr("This pack has no conflicts left."))
            self.accept()
            return
        self._conflicts = conflicts
        self.files.clear()
        self.files.addItems([conflict.path for _, conflict in conflicts])
        self.files.setVisible(len(conflicts) > 1)
        self._show(0)

    def _show(self, index: int) -> None:
        binding, conflict = self._conflicts[index]
        self.heading.setText(tr("Conflict in {path}", path=conflict.path))
        if conflict not in self._views:
            self._views[conflict] = view = ConflictView(self._workspace.runner, conflict, binding.kind)
            view.changed.connect(self._update)
            self._stack.addWidget(view)
        self._stack.setCurrentWidget(self._views[conflict])
        self._views[conflict].mine.text.setFocus()
        self._update()

    def _update(self) -> None:
        self._settle.setEnabled(self.view is not None and self.view.is_decided)

    def _submit(self) -> None:
        binding, conflict = self._conflicts[self.files.currentIndex()]
        self._settle.setEnabled(False)
        work = partial(
            decisions.settle, self._workspace.library, binding, conflict, self._views[conflict].content()
        )
        self._workspace.change(self, work, self._settled, self._refused)

    def _settled(self, _result: None) -> None:
        self._service.sync_soon()
        self._load()

    def _refused(self, refusal: Refusal) -> None:
        self._update()
        self.show_refusal(refusal, Choice(tr("Look again"), self._load))


def _compared(library: Library, pack_id: str) -> list[tuple[Binding, Conflict]]:
    conflicts = decisions.conflicts_of(library, pack_id)
    for _, conflict in conflicts:
        _ = conflict.merge  # Worked out here, off the UI thread.
    return conflicts
