"""Flashduty's published endpoints: nine for knowledge, four for identity."""

# ruff: noqa: RUF012 (pydantic copies a default list for each instance)

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from app.remote.wire.base import Endpoint, Nothing, Number, Text, Wire, Word, omitted

ADMIN_ROLE_ID = 2
HOSTED_CATALOGUE_BYTES = 32 * 1024
DEFAULT_CATALOGUE = b"""\
# Duty catalogue

Agents read this file first. List what they should know, and point to each page with an @reference.
"""
"""What our server writes when the shared pack is ensured. The hosted service has a text of its own."""


class _Reply(Wire):
    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, fields: Any) -> Any:
        """Go writes an empty list as null."""
        if isinstance(fields, dict):
            return {name: value for name, value in fields.items() if value is not None}
        return fields


class Pack(_Reply):
    pack_id: str
    account_id: int = 0
    scope: str
    scope_id: int = 0
    team_name: str | None = omitted()
    file_count: int = 0
    total_bytes: int = 0
    version: int = 0
    duty_version: int = 0
    can_edit: bool = False
    created_by: int = 0
    created_at_ms: int = 0
    updated_at_ms: int = 0


class File(_Reply):
    file_id: str
    pack_id: str
    rel_path: str
    content_type: str = ""
    size_bytes: int = 0
    checksum: str
    updated_by: int = 0
    updated_at_ms: int = 0


class FileWarning(_Reply):
    code: str
    ref: str | None = omitted()
    refs: list[str] | None = omitted()


class PackWithFiles(_Reply):
    pack: Pack
    files: list[File] = []


class ListPacks(Wire):
    p: Number | None = None
    limit: Number | None = None
    scope: Literal["", "all", "account", "team"] | None = None
    query: Word | None = None
    team_ids: list[Number] | None = None
    include_account: bool | None = None


class PackList(_Reply):
    packs: list[Pack] = []
    total: int = 0


class EnsurePack(Wire):
    scope: Literal["account", "team"]
    scope_id: Number | None = None


class UpdatePack(Wire):
    pack_id: Word
    scope: Literal["", "account", "team"] | None = None
    scope_id: Number | None = None


class DeletePack(Wire):
    pack_id: Word


class Done(_Reply):
    ok: bool = False


class InPack(Wire):
    pack_id: Word | None = None
    """Without it the call means the account's pack, and creates that if there is none."""


class FileList(_Reply):
    files: list[File] = []
    total: int = 0
    version: int | None = omitted()
    """Absent in the earlier form of the API, whose writes cannot be guarded."""


class GetFile(InPack):
    rel_path: Text


class FileContent(_Reply):
    file: File | None = None
    content_b64: str = ""
    version: int | None = omitted()


class WriteFile(GetFile):
    expected_version: Number | None = None
    """The pack's version. 0 leaves the write unguarded."""

    @property
    def resendable(self) -> bool:
        return bool(self.expected_version)


class PutFile(WriteFile):
    content_b64: str = ""
    content_type: Word | None = None


class DeleteFile(WriteFile):
    force: bool = False


class Written(_Reply):
    status: Literal["ok", "conflict"] = "ok"
    version: int = 0
    file: File | None = omitted()
    warnings: list[FileWarning] | None = omitted()
    message: str | None = omitted()


class Member(_Reply):
    member_id: int
    account_id: int = 0
    member_name: str = ""
    email: str = ""
    account_role_ids: list[int] = []


class Account(_Reply):
    account_id: int
    account_name: str = ""
    email: str = ""


class ListTeams(Wire):
    p: Number | None = None
    limit: Annotated[int, Field(ge=0, le=100)] | None = None
    person_id: Number | None = None


class Team(_Reply):
    team_id: int
    team_name: str = ""
    person_ids: list[int] = []


class TeamList(_Reply):
    p: int = 1
    limit: int = 0
    total: int = 0
    items: list[Team] = []


class GetPeople(Wire):
    person_ids: list[Number] | None = None


class Person(_Reply):
    person_id: int
    person_name: str | None = omitted()


class PersonList(_Reply):
    items: list[Person] = []


_KNOWLEDGE = "/safari/knowledge"
GET = Endpoint(f"{_KNOWLEDGE}/get", Nothing, PackWithFiles)
PACK_LIST = Endpoint(f"{_KNOWLEDGE}/pack/list", ListPacks, PackList)
PACK_ENSURE = Endpoint(f"{_KNOWLEDGE}/pack/ensure", EnsurePack, Pack, writes=True)
PACK_UPDATE = Endpoint(f"{_KNOWLEDGE}/pack/update", UpdatePack, Pack, writes=True)
PACK_DELETE = Endpoint(f"{_KNOWLEDGE}/pack/delete", DeletePack, Done, writes=True)
FILE_LIST = Endpoint(f"{_KNOWLEDGE}/file/list", InPack, FileList)
FILE_GET = Endpoint(f"{_KNOWLEDGE}/file/get", GetFile, FileContent)
FILE_PUT = Endpoint(f"{_KNOWLEDGE}/file/put", PutFile, Written, writes=True)
FILE_DELETE = Endpoint(f"{_KNOWLEDGE}/file/delete", DeleteFile, Written, writes=True)
MEMBER_INFO = Endpoint("/member/info", Nothing, Member)
ACCOUNT_INFO = Endpoint("/account/info", Nothing, Account)
TEAM_LIST = Endpoint("/team/list", ListTeams, TeamList)
PERSON_INFOS = Endpoint("/person/infos", GetPeople, PersonList)
