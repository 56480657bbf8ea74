"""What can be done to whole packs, from the list and from an open pack alike."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from app.core.limits import TRASH_DAYS
from app.core.messages import Message
from app.core.scopes import SHARED, Scope, already_taken
from app.qt.actions import action
from app.qt.dialogs import ask
from app.qt.text import tr, worded
from app.qt.widgets import Choice, Tone, allow
from app.qt.workspace import Workspace
from app.storage.access import Pack
from app.ui.packs.scope_dialog import ScopeDialog
from app.ui.packs.trash_dialog import TrashDialog
from app.ui.sync.service import SyncService


class PackCommands(QObject):
    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window)
        self._workspace = workspace
        self._library = workspace.library
        self._window = window
        self._sync = SyncService.of(workspace)
        self._undo_steps: list[Callable[[], object]] = []
        self.new = action(self, tr("New pack…"), self._ask_for_new, shortcut="Ctrl+Shift+N", icon="plus")
        self.guided = action(self, tr("Set up a team's pack step by step…"), self._guide, icon="team")
        self.trash = action(self, tr("Trash"), lambda: TrashDialog(window, workspace).open(), icon="trash")
        self.samples = action(self, tr("Add sample packs"), self._add_samples, icon="sparkle")
        self.undo = action(
            self, tr("Undo"), self._undo_last, shortcut=QKeySequence.StandardKey.Undo, icon="undo"
        )

    def actions_for(self, packs: Sequence[Pack], parent: QObject) -> list[QAction | None]:
        """A menu for these packs. What is forbidden is off, with the reason as its tooltip."""
        me = self._workspace.overview.me

        def offer(
            title: str, callback: Callable[[], object], why_not: Message | None, icon: str | None = None
        ) -> QAction:
            offered = action(parent, title, callback, icon=icon)
            allow(offered, why_not)
            return offered

        switchable = me.is_admin or any(pack.can_edit for pack in packs)
        why_not_switch = None if switchable else me.why_not_edit(packs[0].scope)
        items: list[QAction | None] = [
            offer(title, partial(self.switch, packs, enabled), why_not_switch)
            for title, enabled in ((tr("Enable"), True), (tr("Disable"), False))
            if any(pack.enabled != enabled for pack in packs)
        ]
        if len(packs) > 1:
            return items
        [pack] = packs
        why_not_move = None if me.is_admin else me.why_not_edit(pack.scope)
        items += [None, offer(tr("Move to a team…"), partial(self._ask_where_to, pack), why_not_move, "team")]
        if not pack.scope.is_shared:
            taken = any(other.scope.is_shared for other in self._workspace.overview.packs)
            why_not = me.why_not_move(pack.scope, SHARED) or (already_taken(SHARED) if taken else None)
            items.append(offer(tr("Make shared"), partial(self._move, pack, SHARED), why_not, "globe"))
        syncing = self._sync.pack_actions(pack.id, self._window)
        for each in syncing:
            each.setParent(parent)
        return [
            *items,
            None,
            *syncing,
            None,
            offer(tr("Delete…"), partial(self.delete, pack), me.why_not_edit(pack.scope), "trash"),
        ]

    def open(self, pack: Pack) -> None:
        if pack.can_open:
            self._workspace.open_requested.emit(pack.id, "", 0)
        else:
            text = tr(
                "Only members open and change a team's pack. Joining also lets you switch it on and off."
            )
            joined = partial(self._workspace.notify, tr("You joined {team}.", team=pack.scope.title))
            join = Choice(tr("Join team"), partial(self._sync.join_teams, [pack.scope], joined), "primary")
            ask(self._window, tr("Join {team}?", team=pack.scope.title), text, join)

    def switch(self, packs: Sequence[Pack], enabled: bool) -> None:
        packs = [pack for pack in packs if pack.enabled != enabled]
        mine = [pack for pack in packs if pack.can_edit]
        others = [pack.scope for pack in packs if not pack.can_edit]
        me = self._workspace.overview.me
        if others and me.is_admin:
            choices = [Choice(tr("Only my teams"), partial(self._switch, mine, enabled))] if mine else []
            join = partial(self._sync.join_teams, others, partial(self._switch, packs, enabled))
            ask(
                self._window,
                tr("Join {count:# team|# teams} first?", count=len(others)),
                tr(
                    "Only members switch a team's pack, and you are not in {teams}.",
                    teams=[s.title for s in others],
                ),
                *choices,
                Choice(tr("Join and enable") if enabled else tr("Join and disable"), join, "primary"),
            )
        elif mine:
            self._switch(mine, enabled)
        elif others and (why_not := me.why_not_edit(others[0])):
            self._workspace.notify(worded(why_not), Tone.WARNING)

    def delete(self, pack: Pack) -> None:
        def deleted(_result: None) -> None:
            text = tr("Deleted the pack of {scope}.", scope=pack.scope.title)
            self._offer_undo(text, lambda: self._library.packs.restore(pack.id))

        confirmed = partial(
            self._workspace.change, self, lambda: self._library.packs.delete(pack.id), deleted
        )
        ask(
            self._window,
            tr("Delete the pack of {scope}?", scope=pack.scope.title),
            tr(
                "Agents lose its {count:# file|# files} at once. It stays in the trash for {days} days.",
                count=pack.usage.files,
                days=TRASH_DAYS,
            ),
            Choice(tr("Delete"), confirmed, "danger"),
        )

    def _switch(self, packs: Sequence[Pack], enabled: bool) -> None:
        def switched(previous: dict[str, bool]) -> None:
            if len(packs) == 1:
                scope = packs[0].scope.title
                text = (
                    tr("Enabled {scope}.", scope=scope) if enabled else tr("Disabled {scope}.", scope=scope)
                )
            elif enabled:
                text = tr("Enabled {count} packs.", count=len(packs))
            else:
                text = tr("Disabled {count} packs.", count=len(packs))
            self._offer_undo(text, lambda: self._library.packs.switch(previous))

        wanted = {pack.id: enabled for pack in packs}
        self._workspace.change(self, lambda: self._library.packs.switch(wanted), switched)

    def _ask_for_new(self) -> None:
        def create(dialog: ScopeDialog, scope: Scope) -> None:
            def created(pack: Pack) -> None:
                dialog.accept()
                self.open(pack)

            self._workspace.change(
                dialog, lambda: self._library.packs.ensure(scope), created, dialog.show_refusal
            )

        ScopeDialog(self._window, self._workspace, partial(self._with_scope, create)).open()

    def _ask_where_to(self, pack: Pack) -> None:
        def move(dialog: ScopeDialog, scope: Scope) -> None:
            self._move(pack, scope, dialog)

        ScopeDialog(self._window, self._workspace, partial(self._with_scope, move), moving=pack).open()

    def _with_scope(
        self, proceed: Callable[[ScopeDialog, Scope], None], dialog: ScopeDialog, choice: Scope | str
    ) -> None:
        if isinstance(choice, Scope):
            proceed(dialog, choice)
        else:
            self._sync.add_team(choice, partial(proceed, dialog), dialog.show_refusal)

    def _move(self, pack: Pack, target: Scope, dialog: ScopeDialog | None = None) -> None:
        def moved(_pack: Pack) -> None:
            if dialog:
                dialog.accept()
            text = tr("Moved the pack of {scope} to {target}.", scope=pack.scope.title, target=target.title)
            self._offer_undo(text, lambda: self._library.packs.move(pack.id, pack.scope))

        move = partial(self._library.packs.move, pack.id, target)
        self._workspace.change(dialog or self, move, moved, dialog.show_refusal if dialog else None)

    def _guide(self) -> None:
        from app.ui.agent.onboarding import OnboardingWizard

        OnboardingWizard(self._workspace, self._window).open()

    def _add_samples(self) -> None:
        from app.importing.samples import add_samples

        def added(packs: Sequence[Pack]) -> None:
            if packs:
                self._workspace.notify(tr("Added {count:# sample pack|# sample packs}.", count=len(packs)))
            else:
                self._workspace.notify(tr("The samples' scopes already have packs."), Tone.INFO)

        if self._sync.status.connection:
            self._workspace.notify(
                tr("Samples would reach your team's agents, so they are only for a library with no server."),
                Tone.INFO,
            )
        else:
            self._workspace.change(self, lambda: add_samples(self._library), added)

    def _offer_undo(self, text: str, step: Callable[[], object]) -> None:
        self._undo_steps.append(step)
        self._workspace.notify(text, choice=Choice(tr("Undo"), self._undo_last))

    def _undo_last(self) -> None:
        if self._undo_steps:
            self._workspace.change(
                self, self._undo_steps.pop(), lambda _result: self._workspace.notify(tr("Undone."))
            )
