"""The server that this library is connected to. Its key is in the keyring, never here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from app.core.messages import Code, Refusal, msg
from app.storage.database import Database
from app.storage.reasons import Reason
from app.storage.settings import Settings

_KEY = "sync.connection"


@dataclass(frozen=True)
class Connection:
    url: str
    is_ours: bool
    """False for a server that has only the vendor's endpoints."""
    server_id: str
    """That of the server which the packs were matched with. The URL may lead to another by now."""
    allow_http: bool = False
    active: bool = True
    """What was agreed outlasts a disconnection, so that connecting again goes on from there."""
    guarded: bool = True
    """False once the server has shown the earlier form of the vendor's API."""
    directory_mark: str = ""
    person_id: int = 0
    member_of: Sequence[int] = ()
    teams: Mapping[int, int] = field(default_factory=dict)
    """The server's id of each team, by its id here."""
    synced_at: int | None = None
    trouble: Reason | None = None
    """Why the last round failed as a whole."""
    question: Reason | None = None
    unplaced: Mapping[str, Reason] = field(default_factory=dict)
    """By the name of its scope, each pack that could not be matched with one on the other side."""


def current(database: Database) -> Connection | None:
    connection = last(database)
    return connection if connection and connection.active else None


def last(database: Database) -> Connection | None:
    stored: dict[str, Any] = Settings(database).get(_KEY, {})
    if not stored:
        return None
    reasons = {name: stored[name] and Reason.unpacked(stored[name]) for name in ("trouble", "question")}
    unplaced = {scope: Reason.unpacked(packed) for scope, packed in stored["unplaced"].items()}
    read: dict[str, Any] = {**reasons, "teams": dict(stored["teams"]), "unplaced": unplaced}
    return Connection(**stored | read)


def save(database: Database, connection: Connection) -> None:
    packed = {
        "teams": list(connection.teams.items()),
        "trouble": connection.trouble and connection.trouble.packed(),
        "question": connection.question and connection.question.packed(),
        "unplaced": {scope: reason.packed() for scope, reason in connection.unplaced.items()},
    }
    Settings(database).set(_KEY, vars(connection) | packed)


def amend(database: Database, **changes: Any) -> Connection:
    with database.write():
        before = last(database)
        assert before is not None
        save(database, after := replace(before, **changes))
    return after


def require_standalone(database: Database) -> None:
    """People and teams are the server's, for as long as there is one."""
    if connection := current(database):
        raise Refusal(Code.FORBIDDEN, msg("People and teams are managed on {url}.", url=connection.url))
