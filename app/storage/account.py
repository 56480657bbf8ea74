"""People and teams."""

from sqlalchemy import select

from app.core import paths
from app.core.messages import Code, Refusal, msg
from app.core.rights import Person, Role
from app.core.scopes import SHARED, Scope, clean_name, team_named
from app.storage.access import Store
from app.storage.tables.account import memberships, people, teams


class Account(Store):
    def me(self) -> Person:
        with self._database.read() as connection:
            return self._access.person(connection)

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
            self._access.require(self.me().why_not_manage())
            row = {"name": name, "name_key": paths.identity(name)}
            connection.execute(self._database.upsert(teams).values(row).on_conflict_do_nothing())
            team = self.scope(str(Scope(0, name)))
            if join:
                self.join(team)
            return team

    def join(self, team: Scope, person_id: int | None = None) -> None:
        """Add a person to a team: by default, oneself."""
        with self._database.write() as connection:
            self._access.require(self.me().why_not_manage())
            row = {"person_id": person_id or self._access.person_id, "team_id": team.team_id}
            connection.execute(self._database.upsert(memberships).values(row).on_conflict_do_nothing())

    def add_person(self, name: str, role: Role = Role.MEMBER) -> int:
        with self._database.write() as connection:
            self._access.require(self.me().why_not_manage())
            added = people.insert().values(name=clean_name(name), role=role).returning(people.c.id)
            person_id: int = connection.execute(added).scalar_one()
            return person_id

    def _team(self, name: str) -> Scope | None:
        key = paths.identity(paths.printable(" ".join(name.split())))
        with self._database.read() as connection:
            row = connection.execute(select(teams).where(teams.c.name_key == key)).first()
        return Scope(row.id, row.name) if row else None
