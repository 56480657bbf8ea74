"""The server's teams and this person's rights, as mirrored here."""

from app.core.messages import Code, Message, Refusal, msg
from app.core.scopes import SHARED, Scope
from app.remote.errors import OTHER_SERVER
from app.storage import connection as stored
from app.storage.bindings import Bindings, Kind, Standing
from app.storage.library import Library
from app.storage.mirror import Mirror
from app.sync.connection import require
from app.sync.remotes.server import SHARED_TEAM, Directory, Known, Server


def other_server(url: str) -> Message:
    return msg("{url} is not the server that these packs were synced with.", url=url)


class Roster:
    """A `team` is always the server's id; a `Scope` is always this library's."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._mirror = Mirror(library.access)
        self.connection = require(library)

    def adopt(self, directory: Directory) -> None:
        with self._library.database.write():
            self._mirror.be(directory.role, directory.name)
            self._amend(
                teams=self._mirror.adopt_teams(directory.teams, self.connection.teams),
                member_of=list(directory.member_of),
                person_id=directory.person_id,
                directory_mark=directory.mark,
            )
            self.mirror_memberships()

    def refresh(self, server: Server) -> None:
        """Outside a round. Another server's teams are never adopted unasked."""
        bindings = Bindings(self._library.database).of_kind(Kind.SERVER)
        survey = server.survey(Known({binding.address: binding.mark for binding in bindings}))
        if survey.server_id != self.connection.server_id or survey.directory is None:
            raise Refusal(OTHER_SERVER, other_server(self.connection.url))
        self.adopt(survey.directory)

    def mirror_memberships(self) -> None:
        """A pack that only this computer has must stay open to its author, whatever team it is under."""
        served = (Standing.ATTACHED, Standing.ROW_ONLY)
        with self._library.database.read():
            bindings = Bindings(self._library.database).of_kind(Kind.SERVER)
            on_server = {binding.pack_id for binding in bindings if binding.standing in served}
            only_here = [pack for pack in self._library.trusted().packs.list() if pack.id not in on_server]
            known = {team.team_id for team in self._library.account.teams()}
        member_of = set(self.connection.member_of)
        team_ids = {
            here for here, team in self.connection.teams.items() if team in member_of and here in known
        }
        team_ids |= {pack.scope.team_id for pack in only_here if pack.scope.team_id}
        self._mirror.belong_to(team_ids | (set(filter(None, known)) - self.connection.teams.keys()))

    def scope(self, team: int) -> Scope | None:
        if team == SHARED_TEAM:
            return SHARED
        here = next((here for here, there in self.connection.teams.items() if there == team), None)
        return self._library.account.team(here) if here else None

    def team(self, scope: Scope) -> int | None:
        return SHARED_TEAM if scope.team_id is None else self.connection.teams.get(scope.team_id)

    def may_open(self, team: int) -> bool:
        return team == SHARED_TEAM or team in self.connection.member_of

    def ensure_team(self, scope: Scope, server: Server) -> int:
        """A team that was made here before connecting is added to the server, if this person may do that."""
        if (team := self.team(scope)) is not None:
            return team
        if not (self.connection.is_ours and self._library.account.me().is_admin):
            message = msg(
                "The server has no team named {team}. Have it added, or move this pack to a team of yours.",
                team=scope.team_name,
            )
            raise Refusal(Code.NOT_FOUND, message)
        team = server.add_team(scope.team_name)
        teams, member_of = (
            {**self.connection.teams, scope.team_id or 0: team},
            [*self.connection.member_of, team],
        )
        self._amend(teams=teams, member_of=member_of, directory_mark="")
        return team

    def _amend(self, **changes: object) -> None:
        self.connection = stored.amend(self._library.database, **changes)
