"""The controls that narrow a search."""

from collections.abc import Iterable

from PySide6.QtCore import QDate, QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QWidget

from app.qt.text import tr, worded
from app.qt.widgets import combo_box, line_edit
from app.qt.workspace import Workspace
from app.search.results import DEPRECATED, Filters


class FilterPanel(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.pack = _choice(tr("Pack"), ())
        self.file_type = _choice(
            tr("File type"),
            (
                (tr("Any type"), ""),
                (tr("Markdown"), "md"),
                (tr("YAML"), "yaml"),
                (tr("JSON"), "json"),
                (tr("Scripts"), "sh bash py sql ps1"),
                (tr("Configs"), "toml ini conf cfg xml"),
                (tr("Text and CSV"), "txt csv"),
            ),
        )
        self.status = _choice(
            tr("Status"),
            (
                (tr("Any status"), ""),
                (tr("Reviewed"), "reviewed"),
                (tr("Draft"), "draft"),
                (tr("Deprecated"), DEPRECATED),
            ),
        )
        self.updated = _choice(
            tr("Updated"),
            (
                (tr("Any time"), 0),
                (tr("Today"), 1),
                *((tr("Last {days} days", days=days), days) for days in (7, 30, 90, 365)),
            ),
        )
        self.folder = line_edit(tr("Folder"), tr("In folder"))
        self.applies_to = line_edit(tr("Applies to"), tr("Applies to version"))
        self.disabled = QCheckBox(tr("Include disabled packs"))
        self._choices = (self.pack, self.file_type, self.status, self.updated)

        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 2)
        grid.setSpacing(6)
        for place, field in enumerate((*self._choices, self.folder, self.applies_to)):
            grid.addWidget(field, *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        grid.addWidget(self.disabled, 3, 0, 1, 2)

        self._list_packs()
        workspace.changed.connect(self._list_packs)
        signals = [choice.currentIndexChanged for choice in self._choices]
        for signal in (*signals, self.folder.textChanged, self.applies_to.textChanged, self.disabled.toggled):
            signal.connect(self.changed)

    def filters(self) -> Filters:
        pack_id, days = self.pack.currentData(), self.updated.currentData()
        return Filters(
            pack_ids=(pack_id,) if pack_id else None,
            include_disabled=self.disabled.isChecked() or bool(pack_id),
            folder=self.folder.text().strip(),
            file_types=tuple(self.file_type.currentData().split()),
            statuses=tuple(self.status.currentData().split()),
            applies_to=self.applies_to.text().strip(),
            updated_since=QDate.currentDate().addDays(1 - days).startOfDay().toMSecsSinceEpoch()
            if days
            else 0,
        )

    def count(self) -> int:
        """How many filters are set."""
        typed = (self.folder.text().strip(), self.applies_to.text().strip())
        chosen = (choice.currentIndex() > 0 for choice in self._choices)
        return sum(map(bool, (*chosen, *typed, self.disabled.isChecked())))

    def clear(self) -> None:
        with QSignalBlocker(self):
            for choice in self._choices:
                choice.setCurrentIndex(0)
            self.folder.clear()
            self.applies_to.clear()
            self.disabled.setChecked(False)
        self.changed.emit()

    def _list_packs(self) -> None:
        wanted = [(tr("All packs"), "")]
        for pack in self._workspace.overview.packs:
            if pack.can_open:
                name = pack.scope.title
                wanted.append((worded(name) if pack.enabled else tr("{pack} (disabled)", pack=name), pack.id))
        if wanted == [(self.pack.itemText(row), self.pack.itemData(row)) for row in range(self.pack.count())]:
            return
        chosen = self.pack.currentData()
        with QSignalBlocker(self.pack):
            self.pack.clear()
            for text, pack_id in wanted:
                self.pack.addItem(text, pack_id)
            self.pack.setCurrentIndex(max(self.pack.findData(chosen), 0))
        if self.pack.currentData() != chosen:
            self.changed.emit()


def _choice(name: str, items: Iterable[tuple[str, object]]) -> QComboBox:
    made = combo_box(name, letters=6)
    made.setMaxVisibleItems(20)
    for text, value in items:
        made.addItem(text, value)
    return made
