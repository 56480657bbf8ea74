"""Our endpoints for desktops: the packs that they do not hold, and proposals made on the server."""

# ruff: noqa: RUF012 (pydantic copies a default list for each instance)

from typing import Annotated, Literal

from pydantic import Field

from app.remote.wire.base import OURS, Checksum, Endpoint, Nothing, Number, Text, Wire, Word

MCP_PATH = "/mcp"
_Words = Annotated[list[Word], Field(max_length=64)]


class Named(Wire):
    name: Text


class Original(Wire):
    scope: str
    page_id: str
    path: str
    version: int
    checksum: Checksum
    """Of the stored bytes, also where `content` is masked."""
    updated_at: int
    updated_by: str
    content: bytes
    is_picture: bool
    is_current: bool
    latest_version: int | None
    neighbours: list[str]


class Contents(Wire):
    catalogue: str | None
    sizes: dict[str, int]


class Question(Wire):
    query: Text
    limit: Annotated[int, Field(ge=1, le=100)] = 8
    scope: Word | None = None
    folder: Text = ""
    file_types: _Words = []
    statuses: _Words = []
    applies_to: Word = ""
    updated_since: Number = 0


class Candidate(Wire):
    page: str
    title: str
    heading: str
    line: int
    snippet: str
    status: str
    updated_at: int
    image: str | None


class Candidates(Wire):
    found: list[Candidate]
    weak: bool
    keywords_only: bool


class Inbox(Wire):
    known: list[Word] = []
    """The proposals that the caller has, and that waited here when it last asked."""


class Decisions(Wire):
    pack_id: Word
    decided: Annotated[dict[Word, Literal["accepted", "rejected"]], Field(max_length=1000)]


class Proposal(Wire):
    id: str
    pack_id: str
    path: str
    verified_by: str
    author: str
    created_at: int
    base: str | None
    body: str


class InboxNews(Wire):
    arrived: list[Proposal]
    settled: list[str]
    """Of `known`, those that no longer wait for the caller."""
    more: bool
    """`arrived` was cut short, so ask again."""


FETCH = Endpoint(f"{OURS}/agent/fetch", Named, Original)
CONTENTS = Endpoint(f"{OURS}/agent/contents", Named, Contents)
SEARCH = Endpoint(f"{OURS}/agent/search", Question, Candidates)
PROPOSALS = Endpoint(f"{OURS}/agent/proposals", Inbox, InboxNews)
DECIDE = Endpoint(f"{OURS}/agent/decide", Decisions, Nothing, writes=True)
