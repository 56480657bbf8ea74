"""Our endpoints for people, teams, keys and the audit log."""

# ruff: noqa: RUF012 (pydantic copies a default list for each instance)

from typing import Annotated

from pydantic import Field

from app.core.rights import Role
from app.remote.wire.base import OURS, Endpoint, Nothing, Number, Once, Wire, Word


class Person(Wire):
    person_id: int
    name: str
    role: Role
    team_ids: list[int]


class Team(Wire):
    team_id: int
    name: str


class Key(Wire):
    key_id: int
    person_id: int
    label: str
    hint: str
    """The key's last characters, by which its holder can tell it from others."""
    may_publish: bool
    """An agent that uses this key publishes directly, instead of proposing."""
    created_at: int
    last_used_at: int | None
    revoked_at: int | None


class Roster(Wire):
    me: Person
    people: list[Person]
    teams: list[Team]
    keys: list[Key]
    """Everyone's for an owner or admin, else the caller's own."""
    key_id: int | None
    """The key that made this call."""


class AddPerson(Once):
    name: Word
    role: Role = Role.MEMBER
    team_ids: list[Number] = []


class ChangePerson(Wire):
    """Whatever is left out stays as it is."""

    person_id: Number
    name: Word | None = None
    role: Role | None = None
    join: list[Number] = []
    leave: list[Number] = []


class OfPerson(Once):
    person_id: Number


class AddTeam(Wire):
    name: Word
    join: bool = True
    """Whether the caller joins the team, if it is new."""


class RenameTeam(Wire):
    team_id: Number
    name: Word


class OfTeam(Once):
    team_id: Number


class AddKey(Once):
    person_id: Number
    label: Word = ""
    may_publish: bool = False


class NewKey(Wire):
    key: Key
    app_key: str
    """Shown this once. The server keeps only its hash."""


class OfKey(Wire):
    key_id: Number


class ChangeKey(OfKey):
    may_publish: bool


class ListAudit(Wire):
    before: Number | None = None
    """The id of the last entry of the previous page."""
    limit: Annotated[int, Field(ge=1, le=1000)] = 100


class AuditEntry(Wire):
    id: int
    at: int
    person_id: int
    person: str
    key_id: int | None
    action: str
    pack_id: str | None
    scope: str
    detail: str


class AuditLog(Wire):
    entries: list[AuditEntry]


ROSTER = Endpoint(f"{OURS}/roster", Nothing, Roster)
PERSON_ADD = Endpoint(f"{OURS}/person/add", AddPerson, NewKey, writes=True)
PERSON_CHANGE = Endpoint(f"{OURS}/person/change", ChangePerson, Person, writes=True)
PERSON_REMOVE = Endpoint(f"{OURS}/person/remove", OfPerson, Nothing, writes=True)
TEAM_ADD = Endpoint(f"{OURS}/team/add", AddTeam, Team, writes=True)
TEAM_RENAME = Endpoint(f"{OURS}/team/rename", RenameTeam, Team, writes=True)
TEAM_REMOVE = Endpoint(f"{OURS}/team/remove", OfTeam, Nothing, writes=True)
KEY_ADD = Endpoint(f"{OURS}/key/add", AddKey, NewKey, writes=True)
KEY_CHANGE = Endpoint(f"{OURS}/key/change", ChangeKey, Key, writes=True)
KEY_REVOKE = Endpoint(f"{OURS}/key/revoke", OfKey, Key, writes=True)
AUDIT = Endpoint(f"{OURS}/audit", ListAudit, AuditLog)
