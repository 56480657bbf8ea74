"""Our endpoints for keeping packs in step."""

# ruff: noqa: RUF012 (pydantic copies a default list for each instance)

from typing import Annotated, Literal

from pydantic import Field

from app.core.changes import Origin
from app.core.limits import MIB
from app.remote.wire.base import OURS, Checksum, Endpoint, Nothing, Number, Text, Wire, Word
from app.remote.wire.people import Person, Team

PROTOCOL = 1
MAX_CONTENT_BYTES = 16 * MIB
"""How much content one request or reply carries. The client sends or fetches the rest in further ones."""
MAX_WANTED = 5_000
MAX_PACKS = 15_000
_CARRIES_CONTENT = 2 * MAX_CONTENT_BYTES


class Capabilities(Wire):
    server_id: str
    """Changes when the server is replaced, emptied or restored from a backup."""
    version: str
    protocol: int
    features: list[str]
    """The paths of our endpoints that this server has."""


class Page(Wire):
    page_id: str
    path: str
    checksum: Checksum
    size: int
    version: int
    attachment: bool
    updated_at: int
    updated_by: str


class PackState(Wire):
    pack_id: str
    stamp: str
    """Opaque. It changes whenever anything else here does, the caller's rights included."""
    team_id: int | None
    """None for the shared pack."""
    team_name: str
    enabled: bool
    switched_by: str | None
    switched_at: int | None
    files: int
    size: int
    version: int
    updated_at: int
    can_edit: bool
    pages: list[Page] | None
    """Files and attachments. None where an owner or admin sees only the row of another team's pack."""
    harmless: list[str]
    """The fingerprints of likely secrets that are marked as harmless."""
    search_stamp: int
    """Rises when the pack's vectors or recognised text change."""


class Directory(Wire):
    stamp: str
    me: Person
    teams: list[Team]


class Since(Wire):
    stamps: Annotated[dict[Word, Word], Field(max_length=MAX_PACKS)] = {}
    """By pack id, the stamp that the caller last saw."""
    directory_stamp: Word = ""
    batch_ids: Annotated[list[Word], Field(max_length=MAX_WANTED)] = []
    """Batches whose reply never came."""


class Changes(Wire):
    server_id: str
    rewound: bool
    """A stamp is from a past that this server does not have: its database was put back to an earlier one."""
    directory: Directory | None
    """None if it is as the caller last saw it."""
    packs: list[PackState]
    """Those that are new to the caller, or have changed."""
    gone: dict[str, Literal["deleted", "forbidden", "unknown"]]
    applied: dict[str, list[str | None]]
    """Of `batch_ids`, those that were applied, each with its `page_ids`."""


class Wanted(Wire):
    pack_id: Word
    checksum: Checksum


class GetContents(Wire):
    wanted: Annotated[list[Wanted], Field(max_length=MAX_WANTED)]


class Contents(Wire):
    contents: list[bytes | None]
    """In the order asked, and cut short if they would be too large. None: not in that pack's history."""


class Authored(Wire):
    author: Word | None = None
    """None means the holder of the key."""
    origin: Origin = Origin.SYNC
    note: Text = ""


class EarlierRevision(Authored):
    checksum: Checksum


class Base(Wire):
    """A page as the sender believes it to be on the server."""

    page_id: Word
    path: Text
    checksum: Checksum


class Edit(Authored):
    """What becomes of one page. A rename is a `path` other than that of `base`."""

    base: Base | None = None
    """None for a new page, whose path must be free."""
    path: Text
    checksum: Checksum | None
    """None deletes the page. With no `base` either, `earlier` goes straight to the trash."""
    attachment: bool = False
    earlier: list[EarlierRevision] = []
    """What the page held on the way to `checksum`, oldest first. It goes into the history."""


class Upload(Wire):
    pack_id: Word
    contents: list[bytes] = []
    """In any order. What the pack's history already holds may be left out."""
    mark_harmless: Annotated[list[Word], Field(max_length=MAX_WANTED)] = []


class Batch(Upload):
    batch_id: Annotated[Word, Field(min_length=16)]
    """Random. A batch that was applied is never applied again."""
    server_id: Word | None = None
    """If given, any other server refuses the batch."""
    edits: Annotated[list[Edit], Field(max_length=MAX_WANTED)] = []
    unmark_harmless: Annotated[list[Word], Field(max_length=MAX_WANTED)] = []


class RefusedEdit(Wire):
    index: int
    code: str
    """`conflict` if the page is not as `base` says; else such as `secret`, `pack_quota` or `bad_path`."""
    message: str


class BatchResult(Wire):
    refused: list[RefusedEdit]
    """If there are any, nothing was changed."""
    page_ids: list[str | None]
    """For each edit, the id of its page; None for a deletion."""
    pack: PackState
    """As it is now. For a batch that was sent again, others may have changed it since."""


class OfPack(Wire):
    pack_id: Word


class InScope(Wire):
    team_id: Number | None = None
    """None means the shared scope."""


class MovePack(OfPack, InScope):
    pass


class SwitchPacks(Wire):
    enabled: dict[Word, bool]
    """By pack id. All are switched, or none."""


class PackStates(Wire):
    packs: list[PackState]


class GetHistory(OfPack):
    path: Text | None = None
    limit: Annotated[int, Field(ge=1, le=10_000)] = 200


class Revision(Wire):
    page_id: str
    version: int
    action: str
    path: str
    checksum: str
    size: int
    author: str
    origin: Origin
    note: str
    at: int


class History(Wire):
    revisions: list[Revision]
    """Newest first."""


class Purge(OfPack):
    fingerprint: Word
    """Names the secret, which therefore does not travel."""


class Purged(Wire):
    files: list[str]
    """The current files that held it. Each has a new revision."""
    revisions: int
    leftovers: list[str]
    """Where it may still be, and what to do about it."""


CAPABILITIES = Endpoint(f"{OURS}/capabilities", Nothing, Capabilities)
CHANGES = Endpoint(f"{OURS}/changes", Since, Changes)
CONTENT_GET = Endpoint(f"{OURS}/content/get", GetContents, Contents)
CONTENT_PUT = Endpoint(f"{OURS}/content/put", Upload, Nothing, writes=True, max_body_bytes=_CARRIES_CONTENT)
BATCH = Endpoint(f"{OURS}/batch", Batch, BatchResult, writes=True, max_body_bytes=_CARRIES_CONTENT)
PACK_ENSURE = Endpoint(f"{OURS}/pack/ensure", InScope, PackState, writes=True)
PACK_MOVE = Endpoint(f"{OURS}/pack/move", MovePack, PackState, writes=True)
PACK_SWITCH = Endpoint(f"{OURS}/pack/switch", SwitchPacks, PackStates, writes=True)
PACK_DELETE = Endpoint(f"{OURS}/pack/delete", OfPack, Nothing, writes=True)
PACK_RESTORE = Endpoint(f"{OURS}/pack/restore", OfPack, PackState, writes=True)
HISTORY = Endpoint(f"{OURS}/history", GetHistory, History)
PURGE = Endpoint(f"{OURS}/purge", Purge, Purged, writes=True)
