"""Adding and joining teams: here, or on the server if there is one. Call these outside any transaction."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from app.core import paths
from app.core.scopes import Scope, clean_name
from app.storage import connection as stored
from app.storage.library import Library

if TYPE_CHECKING:
    from app.sync.remotes.server import Server
    from app.sync.roster import Roster


def ensure_team(library: Library, name: str) -> Scope:
    """The team of this name. If there is none it is added, and whoever adds it joins it."""
    if stored.current(library.database) is None:
        return library.account.ensure_team(name)
    name = clean_name(name)
    if not _has_team(library, name):
        with _on_server(library) as (server, _):
            if not _has_team(library, name):
                server.add_team(name)
    return library.account.scope(str(Scope(0, name)))


def join(library: Library, scopes: Sequence[Scope]) -> None:
    """With a server, the teams' files are here when this returns, so their packs can be used at once."""
    if stored.current(library.database) is None:
        with library.database.write():
            for scope in scopes:
                library.account.join(scope)
        return
    from app.sync import rounds

    with _on_server(library) as (server, roster):
        server.join(roster.connection.person_id, [roster.ensure_team(scope, server) for scope in scopes])
    rounds.run(library)


def _has_team(library: Library, name: str) -> bool:
    return any(paths.identity(team.team_name) == paths.identity(name) for team in library.account.teams())


@contextmanager
def _on_server(library: Library) -> Iterator[tuple["Server", "Roster"]]:
    """The teams here are the server's, both before and after."""
    from app.storage.round_lock import one_round_at_a_time
    from app.sync.connection import open_client, server_of
    from app.sync.roster import Roster

    with one_round_at_a_time(library.home):
        roster, client = Roster(library), open_client(library)
        assert client is not None
        with client:
            server = server_of(roster.connection, client)
            roster.refresh(server)
            yield server, roster
            roster.refresh(server)
