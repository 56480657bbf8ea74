"""Managing a server from its own machine: by name, with no key, and into the same audit log."""

from collections.abc import Iterable
from pathlib import Path

from app.core import paths
from app.core.messages import Code, Refusal, msg
from app.core.rights import Role
from app.core.scopes import Scope, clean_name, team_named
from app.remote.wire import people as wire
from app.remote.wire.base import Nothing
from app.server.caller import Caller
from app.server.endpoints import people
from app.storage import backup
from app.storage.account import FOUNDER_ID
from app.storage.audit import Audit, Entry
from app.storage.library import Library

_UNCLAIMED_NAME = "Account owner"


class Console:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._caller = Caller(library)

    def roster(self) -> wire.Roster:
        return people.roster(self._caller, Nothing())

    def add_person(self, name: str, role: Role, teams: Iterable[str] = ()) -> wire.NewKey:
        """The first owner takes the founder's place, which until then only the server's own login holds."""
        name, account = clean_name(name), self._library.account
        with self._library.database.write():
            team_ids = self._ensured(teams)
            if not any(key.person_id == FOUNDER_ID for key in self.roster().keys):
                if role is Role.OWNER:
                    claim = wire.ChangePerson(person_id=FOUNDER_ID, name=name, join=team_ids)
                    people.change_person(self._caller, claim)
                    return self.add_key(name)
                if account.person_named(name) == account.person(FOUNDER_ID):
                    account.change_person(FOUNDER_ID, name=_UNCLAIMED_NAME)
            return people.add_person(self._caller, wire.AddPerson(name=name, role=role, team_ids=team_ids))

    def change_person(
        self, name: str, new_name: str | None, role: Role | None, join: Iterable[str], leave: Iterable[str]
    ) -> wire.Person:
        with self._library.database.write():
            change = wire.ChangePerson(
                person_id=self._person_id(name),
                name=None if new_name is None else clean_name(new_name),
                role=role,
                join=self._ensured(join),
                leave=list(map(self._team_id, leave)),
            )
            return people.change_person(self._caller, change)

    def remove_person(self, name: str) -> None:
        people.remove_person(self._caller, wire.OfPerson(person_id=self._person_id(name)))

    def rename_team(self, team: str, name: str) -> wire.Team:
        request = wire.RenameTeam(team_id=self._team_id(team), name=clean_name(name))
        return people.rename_team(self._caller, request)

    def remove_team(self, team: str) -> None:
        people.remove_team(self._caller, wire.OfTeam(team_id=self._team_id(team)))

    def add_key(self, name: str, label: str = "", *, may_publish: bool = False) -> wire.NewKey:
        label = label and clean_name(label)
        request = wire.AddKey(person_id=self._person_id(name), label=label, may_publish=may_publish)
        return people.add_key(self._caller, request)

    def revoke_key(self, key_id: int) -> wire.Key:
        return people.revoke_key(self._caller, wire.OfKey(key_id=key_id))

    def audit(self, limit: int) -> list[Entry]:
        return Audit(self._library.access).entries(limit)

    def back_up(self, file: Path) -> None:
        backup.back_up(self._library.database, file)

    def restore(self, file: Path, *, replace: bool) -> None:
        if not replace and backup.is_in_use(self._library.database):
            message = msg(
                "This database holds packs or keys, which would be lost. Add --replace to go ahead."
            )
            raise Refusal(Code.CONFLICT, message)
        with backup.opened(file) as source, self._caller.writing("restore", detail=file.name):
            backup.restore(self._library.database, source)

    def _person_id(self, name: str) -> int:
        if person := self._library.account.person_named(name):
            return person.id
        raise Refusal(Code.NOT_FOUND, msg("There is no person named {name}.", name=paths.printable(name)))

    def _team_id(self, name: str) -> int:
        return self._library.account.scope(str(Scope(0, _team_name(name)))).team_id or 0

    def _ensured(self, teams: Iterable[str]) -> list[int]:
        requests = (wire.AddTeam(name=_team_name(name), join=False) for name in teams)
        return [people.add_team(self._caller, request).team_id for request in requests]


def _team_name(typed: str) -> str:
    return clean_name(team_named(typed) or typed)
