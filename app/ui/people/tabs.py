"""The page's tabs. Each offers what the rights allow, and says why not where they do not."""

from collections import defaultdict
from functools import partial

from PySide6.QtGui import QShowEvent

from app.core.messages import Message, msg
from app.core.scopes import MAX_NAME_LENGTH
from app.qt.dialogs import Prompt, ask
from app.qt.text import ago, moment, tr
from app.qt.widgets import Choice
from app.remote.wire import people
from app.storage.account import why_not_govern, why_not_unseat
from app.ui.people.forms import KeyDialog, PersonDialog
from app.ui.people.listing import Listing
from app.ui.people.session import Session, as_person, role_title

_AUDIT_ENTRIES = 500


class PeopleTab(Listing[people.Person]):
    def __init__(self, session: Session) -> None:
        super().__init__(tr("People"), (tr("Name"), tr("Role"), tr("Teams")), stretch=2)
        self._session = session

        def why_not_change(person: people.Person) -> Message | None:
            return why_not_govern(session.me, person.role)

        self.add_command(
            tr("Add person"), lambda: PersonDialog(self, session).open(), lambda: session.me.why_not_manage()
        )
        edit = self.add_item_command(
            tr("Edit…"), lambda who: PersonDialog(self, session, who).open(), why_not_change
        )
        self.add_item_command(
            tr("Make a key…"), lambda who: KeyDialog(self, session, who.person_id).open(), why_not_change
        )
        self.add_item_command(
            tr("Remove…"), self._remove, lambda who: why_not_unseat(session.me, as_person(who))
        )
        self.table.itemActivated.connect(edit.click)
        session.loaded.connect(self._show)

    def _show(self) -> None:
        roster = self._session.roster
        teams = {team.team_id: team.name for team in roster.teams}

        def cells(person: people.Person) -> tuple[str, ...]:
            name = tr("{name} (you)", name=person.name) if person == roster.me else person.name
            return name, role_title(person.role), ", ".join(sorted(teams[each] for each in person.team_ids))

        self.fill((person.person_id, person, cells(person)) for person in roster.people)

    def _remove(self, person: people.Person) -> None:
        remove = partial(
            self._session.change, people.PERSON_REMOVE, people.OfPerson(person_id=person.person_id)
        )
        ask(
            self,
            tr("Remove {name}?", name=person.name),
            tr("Their keys stop working at once. What they wrote stays."),
            Choice(tr("Remove"), remove, "danger"),
        )


class TeamsTab(Listing[people.Team]):
    def __init__(self, session: Session) -> None:
        super().__init__(tr("Teams"), (tr("Team"), tr("Members")), stretch=1)
        self._session = session

        def why_not(_team: people.Team | None = None) -> Message | None:
            return session.me.why_not_manage()

        self.add_command(tr("Add team"), self._add, why_not)
        rename = self.add_item_command(tr("Rename…"), self._rename, why_not)
        self.add_item_command(tr("Remove…"), self._remove, why_not)
        self.table.itemActivated.connect(rename.click)
        session.loaded.connect(self._show)

    def _show(self) -> None:
        members = defaultdict(list)
        for person in self._session.roster.people:
            for team_id in person.team_ids:
                members[team_id].append(person.name)
        teams = self._session.roster.teams
        self.fill((team.team_id, team, (team.name, ", ".join(members[team.team_id]))) for team in teams)

    def _add(self) -> None:
        def submit(prompt: Prompt, name: str) -> None:
            self._session.change(people.TEAM_ADD, people.AddTeam(name=name), prompt)

        text = tr("You become its first member. Add others by editing them under People.")
        _open(Prompt(self, tr("Add a team"), text, "", tr("Add"), submit))

    def _rename(self, team: people.Team) -> None:
        def submit(prompt: Prompt, name: str) -> None:
            self._session.change(
                people.TEAM_RENAME, people.RenameTeam(team_id=team.team_id, name=name), prompt
            )

        text = tr("Its pack takes the new name too. Commands and agents that name the team need updating.")
        _open(Prompt(self, tr("Rename team"), text, team.name, tr("Rename"), submit))

    def _remove(self, team: people.Team) -> None:
        remove = partial(self._session.change, people.TEAM_REMOVE, people.OfTeam(team_id=team.team_id))
        ask(
            self,
            tr("Remove {name}?", name=team.name),
            tr("Only a team with no pack can be removed. Its members stay in the account."),
            Choice(tr("Remove"), remove, "danger"),
        )


class KeysTab(Listing[people.Key]):
    def __init__(self, session: Session) -> None:
        columns = (tr("Holder"), tr("Label"), tr("Key"), tr("Agents"), tr("Last used"))
        super().__init__(tr("Keys"), columns, stretch=1)
        self._session = session
        self.add_command(
            tr("Make a key"),
            lambda: KeyDialog(self, session, session.me.id).open(),
            lambda: session.me.why_not_manage(),
        )
        self._switch = self.add_item_command(
            tr("Let agents publish"), self._switch_publishing, self._why_not_change
        )
        self.add_item_command(tr("Revoke…"), self._revoke, self._why_not_revoke)
        self.table.itemSelectionChanged.connect(self._word_switch)
        session.loaded.connect(self._show)

    def _show(self) -> None:
        roster = self._session.roster
        names = {person.person_id: person.name for person in roster.people}

        def cells(key: people.Key) -> tuple[str, ...]:
            if key.key_id == roster.key_id:
                used = tr("On this computer")
            else:
                used = ago(key.last_used_at) if key.last_used_at else tr("Never")
            agents = tr("Publish") if key.may_publish else tr("Propose")
            return names[key.person_id], key.label, f"…{key.hint}", agents, used

        self.fill((key.key_id, key, cells(key)) for key in roster.keys if key.revoked_at is None)

    def _why_not_change(self, key: people.Key) -> Message | None:
        return why_not_govern(self._session.me, self._session.person(key.person_id).role)

    def _why_not_revoke(self, key: people.Key) -> Message | None:
        if key.key_id == self._session.roster.key_id:
            return msg("This computer uses this key. Connect with another one first.")
        return None if key.person_id == self._session.me.id else self._why_not_change(key)

    def _word_switch(self) -> None:
        key = self.selected()
        self._switch.setText(
            tr("Make agents propose") if key and key.may_publish else tr("Let agents publish")
        )

    def _switch_publishing(self, key: people.Key) -> None:
        self._session.change(
            people.KEY_CHANGE, people.ChangeKey(key_id=key.key_id, may_publish=not key.may_publish)
        )

    def _revoke(self, key: people.Key) -> None:
        revoke = partial(self._session.change, people.KEY_REVOKE, people.OfKey(key_id=key.key_id))
        ask(
            self,
            tr("Revoke {name}'s key …{hint}?", name=self._session.person(key.person_id).name, hint=key.hint),
            tr("Whatever uses it is locked out at once. This cannot be undone."),
            Choice(tr("Revoke"), revoke, "danger"),
        )


class AuditTab(Listing[people.AuditEntry]):
    def __init__(self, session: Session) -> None:
        super().__init__(
            tr("Audit log"), (tr("Time"), tr("Person"), tr("Action"), tr("Pack"), tr("Detail")), stretch=4
        )
        self._session = session

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._session.call(
            people.AUDIT, people.ListAudit(limit=_AUDIT_ENTRIES), self._show, self._session.failed.emit
        )

    def _show(self, log: people.AuditLog) -> None:
        self.fill(
            (each.id, each, (moment(each.at), each.person, each.action, each.scope, each.detail))
            for each in log.entries
        )


def _open(prompt: Prompt) -> None:
    prompt.field.setMaxLength(MAX_NAME_LENGTH)
    prompt.field.selectAll()
    prompt.open()
