"""One place where a file points to another."""

from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    REFERENCE = "reference"
    LINK = "link"
    IMAGE = "image"


@dataclass(frozen=True, slots=True)
class Mention:
    """`start` to `end` covers all of `@path#heading`, or a link's destination. Offsets count code points."""

    kind: Kind
    start: int
    path_end: int
    end: int
    target: str
    """The path from the pack's root."""
    heading: str
    resolved: bool

    def as_image(self) -> "Mention":
        return Mention(
            Kind.IMAGE, self.start, self.path_end, self.end, self.target, self.heading, self.resolved
        )

    @property
    def path_start(self) -> int:
        return self.start + (self.kind is Kind.REFERENCE)

    @property
    def is_unresolved_reference(self) -> bool:
        return self.kind is Kind.REFERENCE and not self.resolved
