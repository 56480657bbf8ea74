"""What an upload will do, or did: one item for each file of its sources."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from app.core.changes import Put
from app.core.limits import Usage
from app.core.messages import Code, Message
from app.core.references import Kind
from app.importing.choices import Choices

LEFT_OUT = "left_out"
"""The reason for a file that the user unticked."""
EDITED_SINCE = Code.CONFLICT
"""The reason for a file whose page was edited after an earlier import."""
NO_ROOM = (Code.FILE_LIMIT, Code.PACK_QUOTA)


class Outcome(StrEnum):
    ADDED = "added"
    CHANGED = "changed"
    IDENTICAL = "identical"
    ATTACHED = "attached"
    SKIPPED = "skipped"


@dataclass(frozen=True, slots=True)
class Item:
    name: str
    pack_id: str
    path: str
    size: int
    outcome: Outcome
    reason: str = ""
    message: Message | None = None
    rewritten: int = 0
    """How many of its references and links were respelled so that they still resolve."""
    made: bool = False
    """Not a file of the source: a generated catalogue, or a part of a split file."""
    replaces: bool = False
    """The pack has other content at its path."""

    @property
    def overwrites(self) -> bool:
        """Whether it does, or would if it were ticked."""
        return self.replaces or self.reason == EDITED_SINCE

    @property
    def is_written(self) -> bool:
        return self.outcome not in (Outcome.IDENTICAL, Outcome.SKIPPED)


class Break(NamedTuple):
    """A reference or link in an uploaded page that leads nowhere in the pack."""

    name: str
    pack_id: str
    path: str
    line: int
    kind: Kind
    target: str
    lost: str
    """The name of the source's file that it led to; "" if it led nowhere in the source either."""

    @property
    def is_serious(self) -> bool:
        """A link that was dead already is only a warning."""
        return bool(self.lost) or self.kind is Kind.REFERENCE

    @property
    def written(self) -> str:
        return f"@{self.target}" if self.kind is Kind.REFERENCE else self.target


@dataclass(frozen=True)
class Plan:
    choices: Choices
    items: Sequence[Item]
    breaks: Sequence[Break]
    gone: Sequence[str]
    """Paths in the pack whose files were in this source the last time, and are no longer."""
    puts: Mapping[str, Put]
    """By name: for each item that is written, and each that is left alone because its page was edited."""
    usage: Mapping[str, Usage]
    """By pack id, as it will be."""
    lacks_catalogue: bool
    """Neither the pack nor the source brings a DUTY.md to the pack's root."""

    @property
    def writes(self) -> list[Item]:
        return [item for item in self.items if item.is_written]

    @property
    def needs_a_decision(self) -> bool:
        """Whether something would be overwritten, or not everything fits."""
        return any(item.overwrites or item.reason in NO_ROOM for item in self.items)
