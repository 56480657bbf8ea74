"""Choosing a scope, for a new pack or one that moves. Typing a new name offers to add that team."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidgetItem, QWidget

from app.core import paths
from app.core.messages import Message
from app.core.scopes import SHARED, Scope, already_taken
from app.qt import icons
from app.qt.dialogs import Dialog
from app.qt.icons import Tint
from app.qt.picker import DetailList, FilteredList
from app.qt.text import tooltip, tr, worded
from app.qt.workspace import Workspace
from app.storage.access import Pack


class ScopeDialog(Dialog):
    """`submit` gets a scope, or the name of a team to add. It accepts the dialog, or shows a refusal."""

    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        submit: Callable[["ScopeDialog", Scope | str], object],
        moving: Pack | None = None,
    ) -> None:
        if moving:
            title = tr("Move the pack of {scope}", scope=moving.scope.title)
            super().__init__(parent, title, tr("Its files and history go with it."))
        else:
            text = tr("Every agent starts with the shared pack. A team's agents also get that team's pack.")
            super().__init__(parent, tr("New pack"), text)
        self._workspace = workspace
        self._moving = moving
        self._offered: list[Scope | str] = []
        may_add = workspace.overview.me.why_not_manage() is None
        self.choices = FilteredList(
            tr("Scope"), tr("Find a team, or name a new one") if may_add else tr("Find a team")
        )
        self.choices.list.setProperty("role", "field")
        self.choices.list.setMinimumHeight(200)
        self.body.addWidget(self.choices)
        self.add_cancel()
        self.confirm = self.add_button(
            "", lambda: submit(self, self._offered[self.choices.list.currentRow()]), "primary"
        )
        self.choices.field.textChanged.connect(self._fill)
        self.choices.list.currentRowChanged.connect(self._update_button)
        self.choices.list.itemDoubleClicked.connect(self.confirm.click)
        workspace.changed.connect(self._fill)
        self._fill()

    def _fill(self) -> None:
        overview, view = self._workspace.overview, self.choices.list
        typed = " ".join(self.choices.field.text().split())
        key = paths.identity(typed)
        chosen = self._chosen()
        scopes = [SHARED, *overview.teams]
        names = {scope: paths.identity(worded(scope.title)) for scope in scopes}
        found = sorted((scope for scope in scopes if key in names[scope]), key=lambda s: names[s] != key)
        offered: list[Scope | str] = [*found]
        if typed and key not in names.values() and overview.me.why_not_manage() is None:
            offered.append(typed)
        view.clear()
        self._offered = offered
        taken = {pack.scope for pack in overview.packs}
        for choice in offered:
            view.addItem(self._item(choice, choice in taken))
        usable = [at for at, choice in enumerate(offered) if self._why_not(choice) is None]
        kept = [at for at in usable if offered[at] == chosen and not self.choices.field.isModified()]
        free = [at for at in usable if offered[at] not in taken and not typed]
        self.choices.field.setModified(False)
        view.setCurrentRow(next(iter(kept + free + usable), -1))
        self._update_button()

    def _item(self, choice: Scope | str, taken: bool) -> QListWidgetItem:
        if isinstance(choice, str):
            return QListWidgetItem(icons.icon("plus", Tint.ACCENT), tr("Add the team “{name}”", name=choice))
        item = QListWidgetItem(icons.icon("globe" if choice.is_shared else "team"), worded(choice.title))
        if taken:
            item.setData(DetailList.DETAIL, tr("Has a pack"))
        if why_not := self._why_not(choice):
            item.setFlags(Qt.ItemFlag.NoItemFlags)
            item.setToolTip(tooltip(worded(why_not)))
        return item

    def _why_not(self, choice: Scope | str) -> Message | None:
        me = self._workspace.overview.me
        if isinstance(choice, str):
            return None
        if self._moving:
            return (
                already_taken(choice)
                if self._has_pack(choice)
                else me.why_not_move(self._moving.scope, choice)
            )
        return me.why_not_open(choice) if self._has_pack(choice) else me.why_not_edit(choice)

    def _has_pack(self, choice: Scope | str | None) -> bool:
        return any(pack.scope == choice for pack in self._workspace.overview.packs)

    def _chosen(self) -> Scope | str | None:
        position = self.choices.list.currentRow()
        return self._offered[position] if 0 <= position < len(self._offered) else None

    def _update_button(self) -> None:
        chosen = self._chosen()
        self.confirm.setEnabled(chosen is not None and self._why_not(chosen) is None)
        self.confirm.setText(
            tr("Move") if self._moving else tr("Open") if self._has_pack(chosen) else tr("Create")
        )
