"""The first screen: every pack, with filters above and the selection's actions below."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QStackedLayout, QWidget

from app.qt.actions import action, fill, menu
from app.qt.layouts import STRETCH, card, page_column, row
from app.qt.text import tr
from app.qt.widgets import Choice, EmptyState, button, combo_box, label, line_edit, page_heading
from app.qt.workspace import Workspace
from app.storage.access import Pack
from app.ui.packs.commands import PackCommands
from app.ui.packs.model import Row, ScopeFilter
from app.ui.packs.table import PackTable
from app.ui.sync.service import SyncService


class PackListPage(QWidget):
    def __init__(self, workspace: Workspace, commands: PackCommands) -> None:
        super().__init__()
        self._workspace = workspace
        self._commands = commands
        self._sync = SyncService.of(workspace)
        self.table = PackTable()
        self.text_filter = line_edit(tr("Filter by name"), tr("Filter by name"), "filter")
        self.text_filter.setMaximumWidth(280)
        self.scope_filter = combo_box(tr("Scope"))
        self.scope_filter.setObjectName("scopeFilter")
        self.scope_filter.setMinimumWidth(130)
        for title, scope in zip((tr("All scopes"), tr("Shared"), tr("Team")), ScopeFilter, strict=True):
            self.scope_filter.addItem(title, scope.value)
        self._summary = label(role="muted")
        self._switch_buttons = [
            button(tr("Enable"), lambda: commands.switch(self.table.selected(), True)),
            button(tr("Disable"), lambda: commands.switch(self.table.selected(), False)),
        ]
        self._lay_out()
        self._connect()
        if sorting := workspace.layout.value("packs/sorting"):
            self.table.horizontalHeader().setSortIndicator(int(sorting[0]), Qt.SortOrder(int(sorting[1])))
        self.refresh()

    def refresh(self) -> None:
        overview, sync = self._workspace.overview, self._sync
        self.table.packs.set_rows(
            [
                Row(pack, overview.me, sync.status_of(pack.id), sync.switch_note(pack.id))
                for pack in overview.packs
            ]
        )
        self._update_state()

    def _lay_out(self) -> None:
        commands = self._commands
        self._no_packs = EmptyState(
            "pack",
            tr("No packs yet"),
            tr(
                "A Knowledge Pack is what an on-call agent reads: a DUTY.md catalogue, "
                "and the runbooks and configs that it points to."
            ),
            Choice(tr("Add sample packs"), commands.samples.trigger),
            Choice(tr("Guide me"), commands.guided.trigger),
            Choice(tr("Create a pack"), commands.new.trigger, "primary"),
        )
        self._no_match = EmptyState(
            "filter", tr("No pack matches"), "", Choice(tr("Clear filters"), self._clear_filters)
        )
        self._states = QStackedLayout()
        for state in (self.table, self._no_packs, self._no_match):
            self._states.addWidget(state)
        heading = page_heading(
            tr("Knowledge Packs"),
            tr("One shared pack for every agent, and one for each team."),
            button(tr("Trash"), commands.trash.trigger, icon="trash"),
            button(tr("New pack"), commands.new.trigger, "primary", "plus"),
        )
        filters = row(
            self.text_filter,
            self.scope_filter,
            STRETCH,
            self._summary,
            *self._switch_buttons,
            grow=self.text_filter,
        )
        self.setLayout(page_column(heading, filters, card(self._states)))

    def _connect(self) -> None:
        table, commands = self.table, self._commands
        self._workspace.changed.connect(self.refresh)
        self._sync.changed.connect(self.refresh)
        self.text_filter.textChanged.connect(self._filter)
        self.text_filter.returnPressed.connect(self._enter_table)
        self.scope_filter.currentIndexChanged.connect(self._filter)
        table.open_requested.connect(commands.open)
        table.switch_requested.connect(commands.switch)
        table.delete_requested.connect(commands.delete)
        table.menu_requested.connect(self._show_menu)
        table.selectionModel().selectionChanged.connect(self._update_state)
        table.horizontalHeader().sortIndicatorChanged.connect(self._remember_sorting)
        self.addAction(commands.undo)
        self.addAction(action(self, tr("Filter by name"), self.text_filter.setFocus, shortcut="Ctrl+F"))
        self.setFocusProxy(table)

    def _filter(self) -> None:
        self.table.packs.set_filter(ScopeFilter(self.scope_filter.currentData()), self.text_filter.text())
        self._update_state()

    def _clear_filters(self) -> None:
        self.text_filter.clear()
        self.scope_filter.setCurrentIndex(0)

    def _enter_table(self) -> None:
        self.table.selectRow(0)
        self.table.setFocus()

    def _remember_sorting(self, sorted_column: int, order: Qt.SortOrder) -> None:
        self._workspace.layout.setValue("packs/sorting", [sorted_column, order.value])

    def _update_state(self) -> None:
        packs, shown, selected = self._workspace.overview.packs, self.table.packs.rows, self.table.selected()
        self._states.setCurrentWidget(self.table if shown else self._no_match if packs else self._no_packs)
        several = len(selected) > 1
        for each in self._switch_buttons:
            each.setVisible(several)
        if several:
            self._summary.setText(tr("{count} selected", count=len(selected)))
        else:
            enabled = sum(each.pack.enabled for each in shown)
            self._summary.setText(
                tr("{count:# pack|# packs}, {enabled} enabled", count=len(shown), enabled=enabled)
                if shown
                else ""
            )

    def _show_menu(self, packs: list[Pack], at: QPoint) -> None:
        popup = menu(self, [])
        popup.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        title = tr("Open") if packs[0].can_open else tr("Join team")
        opening = [action(popup, title, lambda: self._commands.open(packs[0]))] if len(packs) == 1 else []
        fill(popup, [*opening, *self._commands.actions_for(packs, popup)])
        popup.popup(at)
