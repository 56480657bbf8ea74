"""Our endpoints for searching, and for the store of vectors and recognised text.

The store's values go under the name of their maker and the SHA-256 of the text or image that it was given.
"""

# ruff: noqa: RUF012 (pydantic copies a default list for each instance)

from typing import Annotated

from pydantic import Field

from app.core.limits import MIB
from app.remote.wire.base import OURS, Checksum, Endpoint, Number, Text, Wire, Word
from app.remote.wire.packs import OfPack

RECOGNISER = "rapidocr-3"
"""The maker of recognised text, whose values are UTF-8. Any other is a model's key, with float32 vectors."""
MAX_VALUES = 2_000
MAX_CANDIDATES = 200


class ListStore(OfPack):
    makers: Annotated[list[Word], Field(max_length=8)]


class StoreListing(Wire):
    search_stamp: int
    can_edit: bool
    pages: list[str]
    """The checksums of the pack's files and attachments. Only what is derived from these belongs here."""
    held: dict[str, list[str]]
    """By maker."""


class GetValues(OfPack):
    maker: Word
    checksums: Annotated[list[Checksum], Field(max_length=MAX_VALUES)]


class Values(Wire):
    values: dict[str, bytes]


class PutValues(OfPack):
    maker: Word
    values: Annotated[dict[Word, bytes], Field(max_length=MAX_VALUES)]


class Stored(Wire):
    search_stamp: int


class Filters(Wire):
    pack_ids: list[Word] | None = None
    include_disabled: bool = False
    folder: Text = ""
    file_types: list[Word] = []
    statuses: list[Word] = []
    applies_to: Word = ""
    updated_since: Number = 0


class Search(Wire):
    query: Text
    limit: Annotated[int, Field(ge=1, le=MAX_CANDIDATES)] = 10
    filters: Filters = Filters()


class ImageMatch(Wire):
    path: str
    checksum: str
    text: str


class Candidate(Wire):
    pack_id: str
    page_id: str
    path: str
    checksum: str
    title: str
    heading: str
    line: int
    snippet: str
    highlights: tuple[tuple[int, int], ...]
    score: float
    status: str
    updated_at: int
    image: ImageMatch | None


class Candidates(Wire):
    candidates: list[Candidate]
    """Best first, one for each page."""
    weak: bool
    """Nothing matches well: these are merely the closest."""
    by_meaning: bool
    """False while the server has no model, so that only keywords were matched."""
    behind: bool


STORE_LIST = Endpoint(f"{OURS}/store/list", ListStore, StoreListing)
STORE_GET = Endpoint(f"{OURS}/store/get", GetValues, Values)
STORE_PUT = Endpoint(f"{OURS}/store/put", PutValues, Stored, writes=True, max_body_bytes=16 * MIB)
SEARCH = Endpoint(f"{OURS}/search", Search, Candidates)
