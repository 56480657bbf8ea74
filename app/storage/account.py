"""People and teams."""

from collections import defaultdict

from sqlalchemy import select

from app.core import paths
from app.core.messages import Code, Message, Refusal, msg
from app.core.rights import Person, Role
from app.core.scopes import SHARED, Scope, clean_name, name_key, team_named
from app.storage.access import Access, Store
from app.storage.connection import require_standalone
from app.storage.tables.account import memberships, people, teams
from app.storage.tables.packs import packs

FOUNDER_ID = 1
"""The first person of every library, who is always an owner and, on a desktop, its user.
The account goes by this id too."""


class Account(Store):
    def me(self) -> Person:
        with self._database.read() as connection:
            return self._access.person(connection)

    def people(self) -> list[Person]:
        team_ids = defaultdict(set)
        with self._database.read() as connection:
            for person_id, team_id in connection.execute(select(memberships)):
                team_ids[person_id].add(team_id)
            rows = connection.execute(select(people))
            found = [Person(row.id, row.name, Role(row.role), frozenset(team_ids[row.id])) for row in rows]
        return sorted(found, key=lambda person: (paths.identity(person.name), person.id))

    def person(self, person_id: int) -> Person:
        with self._database.read() as connection:
            if connection.scalar(select(people.c.id).where(people.c.id == person_id)) is None:
                raise Refusal(Code.NOT_FOUND, msg("This person is not in the account."))
            return Access(self._database, person_id).person(connection)

    def person_named(self, name: str) -> Person | None:
        key = name_key(name)
        return next((person for person in self.people() if paths.identity(person.name) == key), None)

    def team(self, team_id: int) -> Scope:
        with self._database.read() as connection:
            name = connection.scalar(select(teams.c.name).where(teams.c.id == team_id))
        if name is None:
            raise Refusal(Code.NOT_FOUND, msg("This team does not exist."))
        return Scope(team_id, name)

    def teams(self) -> list[Scope]:
        with self._database.read() as connection:
            rows = connection.execute(select(teams).order_by(teams.c.name_key))
            return [Scope(row.id, row.name) for row in rows]

    def scope(self, name: str) -> Scope:
        """The scope that `shared`, a team's name or `team:NAME` means."""
        if (team := team_named(name)) is None:
            return SHARED
        if found := self._team(team):
            return found
        raise Refusal(Code.NOT_FOUND, msg("There is no team named {team}.", team=paths.printable(team)))

    def ensure_team(self, name: str, *, join: bool = True) -> Scope:
        """The team of this name. If there is none it is added, and whoever adds it joins it."""
        name = clean_name(name)
        with self._database.write() as connection:
            if found := self._team(name):
                return found
            self._require(self.me().why_not_manage())
            row = {"name": name, "name_key": paths.identity(name)}
            connection.execute(self._database.upsert(teams).values(row).on_conflict_do_nothing())
            team = self.scope(str(Scope(0, name)))
            if join:
                self.join(team)
            return team

    def join(self, team: Scope, person_id: int | None = None) -> None:
        """Add a person to a team: by default, oneself."""
        with self._database.write() as connection:
            self._require(self.me().why_not_manage())
            row = {"person_id": person_id or self._access.person_id, "team_id": team.team_id}
            connection.execute(self._database.upsert(memberships).values(row).on_conflict_do_nothing())

    def leave(self, team: Scope, person_id: int | None = None) -> None:
        """Take a person out of a team: by default, oneself."""
        is_person = memberships.c.person_id == (person_id or self._access.person_id)
        with self._database.write() as connection:
            self._require(self.me().why_not_manage())
            connection.execute(memberships.delete().where(is_person, memberships.c.team_id == team.team_id))

    def rename_team(self, team: Scope, name: str) -> Scope:
        name = clean_name(name)
        with self._database.write() as connection:
            self._require(self.me().why_not_manage())
            if (namesake := self._team(name)) and namesake.team_id != team.team_id:
                raise Refusal(Code.CONFLICT, msg("There already is a team named {team}.", team=name))
            renamed = teams.update().values(name=name, name_key=paths.identity(name))
            connection.execute(renamed.where(teams.c.id == team.team_id))
        return Scope(team.team_id, name)

    def remove_team(self, team: Scope) -> None:
        with self._database.write() as connection:
            self._require(self.me().why_not_manage())
            if connection.execute(select(packs.c.id).where(packs.c.team_id == team.team_id)).first():
                message = msg("{team} still has a pack, in use or in the trash.", team=team.team_name)
                raise Refusal(Code.CONFLICT, message)
            connection.execute(teams.delete().where(teams.c.id == team.team_id))

    def add_person(self, name: str, role: Role = Role.MEMBER) -> int:
        with self._database.write() as connection:
            self._require(why_not_govern(self.me(), role))
            added = people.insert().values(name=self._free_name(name), role=role).returning(people.c.id)
            person_id: int = connection.execute(added).scalar_one()
            return person_id

    def change_person(self, person_id: int, *, name: str | None = None, role: Role | None = None) -> None:
        with self._database.write() as connection:
            me, person = self.me(), self.person(person_id)
            self._require(why_not_govern(me, person.role) or why_not_govern(me, role or person.role))
            if role not in (None, person.role):
                self._require(why_not_unseat(me, person))
            name = person.name if name is None else self._free_name(name, person_id)
            changed = people.update().values(name=name, role=role or person.role)
            connection.execute(changed.where(people.c.id == person_id))

    def remove_person(self, person_id: int) -> None:
        """Their keys go with them. What they wrote stays, under their name."""
        with self._database.write() as connection:
            self._require(why_not_unseat(self.me(), self.person(person_id)))
            connection.execute(people.delete().where(people.c.id == person_id))

    def _require(self, why_not: Message | None) -> None:
        require_standalone(self._database)
        self._access.require(why_not)

    def _free_name(self, name: str, for_person_id: int | None = None) -> str:
        name = clean_name(name)
        if (namesake := self.person_named(name)) and namesake.id != for_person_id:
            raise Refusal(Code.CONFLICT, msg("There already is a person named {name}.", name=name))
        return name

    def _team(self, name: str) -> Scope | None:
        with self._database.read() as connection:
            row = connection.execute(select(teams).where(teams.c.name_key == name_key(name))).first()
        return Scope(row.id, row.name) if row else None


def why_not_govern(me: Person, role: Role) -> Message | None:
    """Covers adding and changing a person of this role, and their keys: no admin can become an owner."""
    if me.role is Role.ADMIN and role is Role.OWNER:
        return msg("Only an owner can add or change an owner.")
    return me.why_not_manage()


def why_not_unseat(me: Person, person: Person) -> Message | None:
    """Covers removing a person and changing their role, so that someone is always left to manage."""
    if why_not := why_not_govern(me, person.role):
        return why_not
    if person.id == FOUNDER_ID:
        return msg("{name} is the account's first owner, and stays so.", name=person.name)
    if person.id == me.id:
        return msg("Ask another owner or admin to change your role or to remove you.")
    return None
