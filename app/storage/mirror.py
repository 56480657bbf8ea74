"""Making the teams here, and this person's rights, what the server says they are."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection, select

from app.core import paths
from app.core.limits import Usage
from app.core.rights import Role
from app.core.scopes import MAX_NAME_LENGTH
from app.storage.access import Store
from app.storage.tables.account import memberships, people, teams
from app.storage.tables.packs import packs


class Mirror(Store):
    def be(self, role: Role, name: str | None = None) -> None:
        named = {"name": paths.printable(name)} if name else {}
        with self._database.write() as connection:
            connection.execute(
                people.update().where(people.c.id == self._access.person_id).values(role=role, **named)
            )

    def adopt_teams(self, names: Mapping[int, str], known: Mapping[int, int]) -> dict[int, int]:
        """`names` are by the server's ids. Like `known`, the result gives the server's id by the id here.

        A team that the server lacks stays for as long as it has a pack.
        """
        with self._database.write() as connection:
            ids = {here: there for here, there in known.items() if there in names}
            unowned = teams.c.id.not_in(select(packs.c.team_id).where(packs.c.team_id.is_not(None)))
            connection.execute(teams.delete().where(unowned, teams.c.id.not_in(ids)))
            rows = {row.id: row for row in connection.execute(select(teams))}
            ids = {here: there for here, there in ids.items() if here in rows}
            unmatched = {row.name_key: row.id for row in rows.values() if row.id not in ids}
            wanted = {there: _usable(name, there) for there, name in sorted(names.items())}
            for there in sorted(wanted.keys() - ids.values()):
                if here := unmatched.pop(paths.identity(wanted[there]), None):
                    ids[here] = there
            taken = set(unmatched)
            for there, name in wanted.items():
                if paths.identity(name) in taken:
                    wanted[there] = f"{name[: MAX_NAME_LENGTH - 24]} ({there})"
                taken.add(paths.identity(wanted[there]))
            _rename(
                connection,
                {here: wanted[there] for here, there in ids.items() if rows[here].name != wanted[there]},
            )
            for there in sorted(wanted.keys() - ids.values()):
                added = teams.insert().values(name=wanted[there], name_key=paths.identity(wanted[there]))
                ids[connection.execute(added.returning(teams.c.id)).scalar_one()] = there
            return ids

    def belong_to(self, team_ids: Collection[int]) -> None:
        me = self._access.person_id
        with self._database.read() as connection:
            if self._access.person(connection).team_ids == set(team_ids):
                return
        with self._database.write() as connection:
            connection.execute(memberships.delete().where(memberships.c.person_id == me))
            if team_ids:
                connection.execute(
                    memberships.insert(), [{"person_id": me, "team_id": each} for each in team_ids]
                )

    def show_usage(self, pack_id: str, usage: Usage) -> None:
        """For a row whose files are only on the server."""
        with self._database.write() as connection:
            connection.execute(
                packs.update().where(packs.c.id == pack_id).values(files=usage.files, size=usage.size)
            )

    def drop_row(self, pack_id: str) -> None:
        """Remove such a row. It has nothing to put in the trash."""
        with self._database.write() as connection:
            connection.execute(packs.delete().where(packs.c.id == pack_id, packs.c.version == 0))

    def vacate(self, pack_ids: Collection[str]) -> None:
        """Free the scopes of packs that move in the same transaction, since they may trade places."""
        with self._database.write() as connection:
            connection.execute(packs.update().where(packs.c.id.in_(pack_ids)).values(slot=None))


def _usable(name: str, team_id: int) -> str:
    return paths.nfc(paths.printable(" ".join(name.split())))[:MAX_NAME_LENGTH] or str(team_id)


def _rename(connection: Connection, names: Mapping[int, str]) -> None:
    """In two steps, since teams may trade names."""
    for team_id in names:
        connection.execute(teams.update().where(teams.c.id == team_id).values(name_key=f"\t{team_id}"))
    for team_id, name in names.items():
        connection.execute(
            teams.update().where(teams.c.id == team_id).values(name=name, name_key=paths.identity(name))
        )
