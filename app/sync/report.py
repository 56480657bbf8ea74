"""What a round did, and what it left over."""

from dataclasses import dataclass, field
from typing import NamedTuple

from app.core.messages import Refusal
from app.storage.reasons import Reason


class Item(NamedTuple):
    scope: str
    path: str
    """Empty where it is about a whole pack, and with an empty scope about the server."""
    reason: Reason | None = None


@dataclass
class Report:
    pushed: list[Item] = field(default_factory=list)
    pulled: list[Item] = field(default_factory=list)
    merged: list[Item] = field(default_factory=list)
    conflicts: list[Item] = field(default_factory=list)
    held: list[Item] = field(default_factory=list)
    questions: list[Item] = field(default_factory=list)
    failure: Refusal | None = None
    """Why the server's part of the round did not finish. Linked folders do not depend on it."""

    @property
    def is_complete(self) -> bool:
        return not (self.conflicts or self.held or self.questions or self.failure)
