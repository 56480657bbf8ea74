"""Who is using the library, and the checked way from a pack's id to the pack."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from app.core import rights
from app.core.changes import Origin
from app.core.limits import Usage
from app.core.messages import Code, Message, Refusal, msg
from app.core.rights import Person, Role
from app.core.scopes import Scope
from app.storage.database import Database, now
from app.storage.tables.account import memberships, people, teams
from app.storage.tables.packs import changes, packs

PACK_ROWS = select(packs, teams.c.name.label("team_name")).outerjoin(teams)
# Almost every call runs these, and building a statement takes longer than running it.
_PACK = PACK_ROWS.where(packs.c.id == bindparam("pack"))
_PEOPLE = select(people.c.name, people.c.role, memberships.c.team_id).where(
    people.c.id == bindparam("person")
)
_PERSON = _PEOPLE.outerjoin(memberships)
_PERSON_IN_ONE_TEAM = _PEOPLE.outerjoin(
    memberships, (memberships.c.person_id == people.c.id) & (memberships.c.team_id == bindparam("team"))
)


class Event(StrEnum):
    """What an entry of the change log did to its pack."""

    CREATED = "created"
    WRITTEN = "written"
    ENABLED = "enabled"
    DISABLED = "disabled"
    MOVED = "moved"
    DELETED = "deleted"
    RESTORED = "restored"
    MARKED = "marked"
    PURGED = "purged"


@dataclass(frozen=True)
class Pack:
    id: str
    scope: Scope
    enabled: bool
    switched_by: str | None
    switched_at: int | None
    usage: Usage
    version: int
    """Rises by one with each change to the pack's files."""
    stamp: int
    """Rises with any change at all, so that views and the index know when to look again."""
    created_by: int
    created_at: int
    updated_at: int
    deleted_at: int | None
    can_open: bool
    can_edit: bool


@dataclass(frozen=True)
class Access:
    database: Database
    person_id: int
    trusted: bool = False
    """Rights and quotas do not apply: for the indexer, and for changes that a server has already judged."""

    def person(self, connection: Connection) -> Person:
        return self._person_from(connection.execute(_PERSON, {"person": self.person_id}).all())

    def require(self, why_not: Message | None) -> None:
        if not self.trusted:
            rights.require(why_not)

    def pack_from(self, row: Row[Any], person: Person) -> Pack:
        scope = Scope(row.team_id, row.team_name or "")
        return Pack(
            id=row.id,
            scope=scope,
            enabled=row.enabled,
            switched_by=row.switched_by,
            switched_at=row.switched_at,
            usage=Usage(row.files, row.size),
            version=row.version,
            stamp=row.stamp,
            created_by=row.created_by,
            created_at=row.created_at,
            updated_at=row.updated_at,
            deleted_at=row.deleted_at,
            can_open=self.trusted or person.why_not_open(scope) is None,
            can_edit=self.trusted or person.why_not_edit(scope) is None,
        )

    def one_pack_from(self, connection: Connection, row: Row[Any]) -> Pack:
        """Rights to a pack turn on its own team, so the person's hundreds of others are not read."""
        rows = connection.execute(_PERSON_IN_ONE_TEAM, {"person": self.person_id, "team": row.team_id}).all()
        return self.pack_from(row, self._person_from(rows))

    def pack(
        self, connection: Connection, pack_id: str, *, lock: bool = False, trashed: bool = False
    ) -> Pack:
        """A pack's row, whatever the rights. With `lock`, other writers to it wait for this transaction."""
        if lock and not self.database.is_sqlite:
            connection.execute(select(packs.c.id).where(packs.c.id == pack_id).with_for_update())
        row = connection.execute(_PACK, {"pack": pack_id}).first()
        if row is None or (row.deleted_at is not None) != trashed:
            raise Refusal(Code.NOT_FOUND, msg("This pack no longer exists."))
        return self.one_pack_from(connection, row)

    def readable(self, connection: Connection, pack_id: str) -> Pack:
        pack = self.pack(connection, pack_id)
        if not pack.can_open:
            self.require(self.person(connection).why_not_open(pack.scope))
        return pack

    def writable(self, connection: Connection, pack_id: str, *, trashed: bool = False) -> Pack:
        pack = self.pack(connection, pack_id, lock=True, trashed=trashed)
        if not pack.can_edit:
            self.require(self.person(connection).why_not_edit(pack.scope))
        return pack

    def record(
        self,
        connection: Connection,
        pack: Pack,
        event: Event,
        *,
        origin: Origin = Origin.PERSON,
        author: str | None = None,
        note: str = "",
        **columns: object,
    ) -> int:
        """Update `columns` of a pack's row and append to the change log. Returns the entry's id."""
        at = now()
        entry = changes.insert().values(
            pack_id=pack.id,
            pack_version=columns.get("version", pack.version),
            event=event,
            author_id=self.person_id,
            author=author or self.person(connection).name,
            origin=origin,
            note=note,
            at=at,
        )
        change_id: int = connection.execute(entry.returning(changes.c.id)).scalar_one()
        connection.execute(
            packs.update().where(packs.c.id == pack.id).values(stamp=change_id, updated_at=at, **columns)
        )
        return change_id

    def _person_from(self, rows: Sequence[Any]) -> Person:
        if not rows:
            raise Refusal(Code.FORBIDDEN, msg("You are no longer a member of this account."))
        team_ids = frozenset(team_id for _name, _role, team_id in rows if team_id is not None)
        return Person(self.person_id, rows[0].name, Role(rows[0].role), team_ids)


class Store:
    """One part of the library, as one person uses it."""

    def __init__(self, access: Access) -> None:
        self._access = access
        self._database = access.database
