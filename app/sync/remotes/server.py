"""What a round needs from a server of either kind."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Literal

from app.core.limits import Usage
from app.core.messages import Code, Refusal, msg
from app.core.rights import Role
from app.sync.remotes.base import Remote

SHARED_TEAM = 0
Gone = Literal["deleted", "forbidden", "unknown"]


@dataclass(frozen=True)
class RemotePack:
    id: str
    mark: str
    team: int
    """`SHARED_TEAM` for the shared pack."""
    usage: Usage
    files: Remote | None
    """None if this person gets only the pack's row."""
    enabled: bool | None = None
    """None on a server that has no switch, like `harmless` on one that has no marks."""
    switched_by: str | None = None
    harmless: frozenset[str] | None = None


@dataclass(frozen=True)
class Directory:
    mark: str
    person_id: int
    name: str
    role: Role
    member_of: Collection[int]
    teams: Mapping[int, str]


@dataclass(frozen=True)
class Known:
    """What this computer has seen of a server. Packs go by the server's ids."""

    marks: Mapping[str, str] = field(default_factory=dict)
    due: Collection[str] = ()
    """Packs that are wanted even if they have not changed there."""
    flights: Collection[str] = ()
    directory_mark: str = ""


@dataclass(frozen=True)
class Survey:
    server_id: str | None
    """None if nothing in the reply shows it."""
    rewound: bool
    directory: Directory | None
    """None if it has not changed."""
    packs: Mapping[str, RemotePack]
    """Those that are new, changed or due."""
    gone: Mapping[str, Gone]


class Server(ABC):
    guarded: bool | None = None
    """Whether its writes can be made conditional, once a reply has shown that."""

    @abstractmethod
    def survey(self, known: Known) -> Survey:
        """One request, if nothing has changed on either side."""

    @abstractmethod
    def ensure(self, team: int) -> RemotePack: ...

    @abstractmethod
    def move(self, pack_id: str, team: int) -> None: ...

    @abstractmethod
    def delete(self, pack_id: str) -> None: ...

    def restore(self, pack_id: str) -> RemotePack:
        raise _only_in_console()

    def switch(self, pack_id: str, enabled: bool) -> None:
        raise _only_in_console()

    def mark_harmless(self, pack_id: str, add: Collection[str], remove: Collection[str]) -> None:
        raise _only_in_console()

    def add_team(self, name: str) -> int:
        """Whoever adds a team joins it."""
        raise _only_in_console()

    def join(self, person_id: int, teams: Collection[int]) -> None:
        raise _only_in_console()


def read_only() -> Refusal:
    return Refusal(Code.FORBIDDEN, msg("The server does not let you change this pack."))


def _only_in_console() -> Refusal:
    return Refusal(Code.FORBIDDEN, msg("This server has no call for that. Do it in the Flashduty console."))
