"""Whose pack it is: the whole account's, or one team's."""

from dataclasses import dataclass

from app.core import paths
from app.core.messages import Code, Message, Refusal, msg

MAX_NAME_LENGTH = 64
_SHARED_NAME = "shared"
_TEAM_PREFIX = "team:"


@dataclass(frozen=True)
class Scope:
    team_id: int | None = None
    team_name: str = ""

    @property
    def is_shared(self) -> bool:
        return self.team_id is None

    @property
    def title(self) -> Message:
        """What the pack is called on screen."""
        return msg("Shared") if self.is_shared else Message("{name}", {"name": self.team_name})

    def __str__(self) -> str:
        """The name that commands and agents use. `team_named` reads it back."""
        if self.is_shared:
            return _SHARED_NAME
        return (
            self.team_name if team_named(self.team_name) == self.team_name else _TEAM_PREFIX + self.team_name
        )


SHARED = Scope()


def already_taken(scope: Scope) -> Message:
    return msg("{scope} already has a pack.", scope=scope.title)


def team_named(scope_name: str) -> str | None:
    """The team that a scope's name means, or None for the shared scope."""
    return None if scope_name.casefold() == _SHARED_NAME else scope_name.removeprefix(_TEAM_PREFIX)


def clean_name(name: str) -> str:
    """A team's or person's name as it is stored."""
    name = paths.nfc(" ".join(name.split()))
    if not name or len(name) > MAX_NAME_LENGTH or paths.printable(name) != name:
        raise Refusal(
            Code.BAD_NAME, msg("A name needs 1 to {limit} printable characters.", limit=MAX_NAME_LENGTH)
        )
    return name


def name_key(typed: str) -> str:
    """What a name is looked up by, whatever its spacing and letter case."""
    return paths.identity(paths.printable(" ".join(typed.split())))
