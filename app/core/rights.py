"""Who may do what. Each rule answers with the reason why not, which serves as refusal and as tooltip."""

from dataclasses import dataclass
from enum import StrEnum

from app.core.messages import Code, Message, Refusal, msg
from app.core.scopes import Scope


class Role(StrEnum):
    OWNER = "owner"
    ADMIN = "admin"
    MEMBER = "member"


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    role: Role
    team_ids: frozenset[int] = frozenset()

    @property
    def is_admin(self) -> bool:
        """An owner has all of an admin's rights."""
        return self.role is not Role.MEMBER

    def why_not_manage(self) -> Message | None:
        return None if self.is_admin else msg("Only an owner or admin can manage people and teams.")

    def why_not_open(self, scope: Scope) -> Message | None:
        if scope.is_shared or scope.team_id in self.team_ids:
            return None
        if self.is_admin:
            return msg("Join {team} to open or change its pack.", team=scope.team_name)
        return msg("Only members of {team} can open or change its pack.", team=scope.team_name)

    def why_not_edit(self, scope: Scope) -> Message | None:
        """Covers creating, editing, switching and deleting."""
        if scope.is_shared and not self.is_admin:
            return msg("Only an owner or admin can change the shared pack.")
        return self.why_not_open(scope)

    def why_not_move(self, source: Scope, target: Scope) -> Message | None:
        if self.is_admin:
            return None
        if target.is_shared:
            return msg("Only an owner or admin can make a pack the shared one.")
        if target.team_id not in self.team_ids:
            return msg("You can move a pack only to a team that you are in.")
        return self.why_not_edit(source)


def require(why_not: Message | None) -> None:
    if why_not is not None:
        raise Refusal(Code.FORBIDDEN, why_not)
