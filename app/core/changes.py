"""The change set: the one form in which anything is written to a pack."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from app.core import paths
from app.core.messages import Code, Notice, Refusal, msg
from app.core.references import rewrite
from app.core.snapshot import Snapshot


class Origin(StrEnum):
    PERSON = "person"
    IMPORT = "import"
    SYNC = "sync"
    AGENT = "agent"


class Base(Enum):
    """What a writer believes is at a path, when that is not a checksum."""

    ANY = auto()
    ABSENT = auto()


@dataclass(frozen=True)
class Put:
    path: str
    content: bytes
    base: str | Base = Base.ANY
    attachment: bool = False
    revive: str | None = None
    """The id of a page in the trash that this brings back."""


@dataclass(frozen=True)
class Delete:
    path: str
    base: str | Base = Base.ANY


@dataclass(frozen=True)
class ChangeSet:
    """All of it happens, or none. Deletes apply first, then the moves all at once, then the puts."""

    pack_id: str
    puts: Sequence[Put] = ()
    moves: Mapping[str, str] = field(default_factory=dict)
    deletes: Sequence[Delete] = ()
    origin: Origin = Origin.PERSON
    note: str = ""
    force: bool = False
    """Delete even what other files reference."""
    expected_version: int | None = None
    """The pack's version, for a writer that needs the whole pack unchanged."""
    author: str | None = None
    """Who made the change, if not the person who commits it."""


@dataclass(frozen=True)
class Page:
    """A file or attachment. It keeps its id through renames, and each change raises its version."""

    id: str
    path: str
    checksum: str
    size: int
    version: int
    attachment: bool
    updated_at: int
    updated_by: str
    deleted_at: int | None = None


@dataclass(frozen=True)
class Receipt:
    change_id: int | None
    """None if the pack already was as the change set asked."""
    pack_version: int
    pages: Mapping[str, Page]
    """Each page that was put or moved, by its new path."""
    moves: Mapping[str, str]
    deleted: Sequence[str]
    warnings: Sequence[Notice]


def no_such_file(path: str) -> Refusal:
    return Refusal(Code.NOT_FOUND, msg("The pack has no file {path}.", path=paths.printable(path)))


def within(snapshot: Snapshot, file_or_folder: str) -> list[str]:
    """The paths that a name stands for: one file, or all in a folder."""
    name = paths.nfc(file_or_folder).rstrip("/")
    found = sorted(path for path in snapshot.targets.paths if paths.is_within(path, name))
    if not found:
        raise no_such_file(file_or_folder)
    return found


def renaming(pack_id: str, snapshot: Snapshot, old: str, new: str) -> ChangeSet:
    """Move a file or folder, and rewrite every reference and link that would break.

    A `new` that ends in `/` is a folder to move it into.
    """
    old = paths.nfc(old).rstrip("/")
    new = paths.clean(new + paths.name(old) if new.endswith("/") else new)
    moves = {path: new + path.removeprefix(old) for path in within(snapshot, old)}
    puts = []
    for path, content in snapshot.files.items():
        rewritten = rewrite(snapshot.text(path), path, snapshot.targets, moves).encode()
        if rewritten != content:
            puts.append(Put(moves.get(path, path), rewritten))
    return ChangeSet(pack_id, puts, moves)
