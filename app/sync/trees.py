"""The words that the rest of sync uses: files, listings, and edits to them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from app.core import paths
from app.core.changes import Origin
from app.core.limits import Usage
from app.core.messages import Refusal


class File(NamedTuple):
    """A page or attachment, as one side has it."""

    path: str
    checksum: str
    size: int
    id: str | None = None
    """None on a remote that has no page ids."""
    attachment: bool = False
    stamp: str = ""
    """Opaque. It changes with each write, even one that leaves the same bytes."""
    author: str = ""


@dataclass(frozen=True)
class Listing:
    """What a remote holds."""

    files: Sequence[File]
    unreadable: Mapping[str, Refusal] = field(default_factory=dict)
    """Files and folders that are there but cannot be carried. They never count as absent."""

    def obstacle(self, *candidates: str) -> Refusal | None:
        """Why one of these paths must be left alone."""
        for path in candidates if self.unreadable else ():
            for name in (path, *paths.folders(path)):
                if name in self.unreadable:
                    return self.unreadable[name]
        return None


class Draft(NamedTuple):
    """A revision made here that the server has not had."""

    path: str
    checksum: str
    attachment: bool
    author: str
    origin: Origin
    note: str


@dataclass(frozen=True, eq=False)
class Edit:
    """What becomes of one page on one side. Another path in `after` is a rename."""

    before: File | None
    after: File | None

    @property
    def path(self) -> str:
        file = self.after or self.before
        assert file is not None
        return file.path

    @property
    def arrives(self) -> bool:
        return self.after is not None and (self.before is None or self.before.path != self.after.path)

    @property
    def leaves(self) -> bool:
        return self.before is not None and (self.after is None or self.before.path != self.after.path)


class Overtaken(Exception):
    """One side changed after it was looked at, and nothing was written. Look again."""


def same(one: File | None, other: File | None) -> bool:
    return (one and (one.path, one.checksum)) == (other and (other.path, other.checksum))


def usage_of(files: Collection[File]) -> Usage:
    sizes = [file.size for file in files if not file.attachment]
    return Usage(len(sizes), sum(sizes), sum(file.size for file in files if file.attachment))


def usage_after(usage: Usage, edit: Edit) -> Usage:
    gone, come = (usage_of([file] if file else []) for file in (edit.before, edit.after))
    return Usage(
        usage.files - gone.files + come.files,
        usage.size - gone.size + come.size,
        usage.attachment_size - gone.attachment_size + come.attachment_size,
    )
