"""A server that has only Flashduty's published endpoints: one file a call, guarded by the pack's version."""

import base64
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

from app.core import paths
from app.core.content import checksum
from app.core.limits import Usage, check_size
from app.core.messages import Code, Refusal, msg
from app.core.rights import Role
from app.remote.client import Client
from app.remote.errors import UNAUTHORIZED, ErrorCode, Rejected
from app.remote.wire import vendor
from app.remote.wire.base import Nothing
from app.sync.memory import Flight
from app.sync.questions import key_of
from app.sync.remotes.base import FileByFile, Unconfirmed
from app.sync.remotes.server import SHARED_TEAM, Directory, Known, RemotePack, Server, Survey, read_only
from app.sync.trees import Edit, File, Listing, Overtaken

_DIRECTORY_SECONDS = 600
_TEAMS_A_PAGE = 100


class HostedServer(Server):
    def __init__(self, client: Client, readers: int = 8) -> None:
        """`readers` is how many files are fetched at a time."""
        self.client = client
        self.readers = readers

    def survey(self, known: Known) -> Survey:
        listed = self.client.call(vendor.PACK_LIST, vendor.ListPacks()).packs
        rows = {row.pack_id: row for row in listed if row.scope in ("account", "team")}
        # No call says whether teams changed, so they are read when the list hints at it, and now and then.
        hints = sorted(
            (row.pack_id, row.account_id, row.scope_id, row.can_edit, row.team_name) for row in listed
        )
        mark = key_of([time.time() // _DIRECTORY_SECONDS, *hints])
        server_id, directory = (None, None) if mark == known.directory_mark else self._directory(mark, listed)
        packs = {pack_id: self._pack(row) for pack_id, row in rows.items()}
        return Survey(
            server_id,
            any(row.version < _version_in(known.marks.get(pack_id, "")) for pack_id, row in rows.items()),
            directory,
            {
                key: pack
                for key, pack in packs.items()
                if key in known.due or known.marks.get(key) != pack.mark
            },
            dict.fromkeys(known.marks.keys() - rows.keys(), "unknown"),
        )

    def ensure(self, team: int) -> RemotePack:
        request = vendor.EnsurePack(scope="team" if team else "account", scope_id=team or None)
        return self._pack(self.client.call(vendor.PACK_ENSURE, request), just_made=team == SHARED_TEAM)

    def move(self, pack_id: str, team: int) -> None:
        request = vendor.UpdatePack(
            pack_id=pack_id, scope="team" if team else "account", scope_id=team or None
        )
        self.client.call(vendor.PACK_UPDATE, request)

    def delete(self, pack_id: str) -> None:
        self.client.call(vendor.PACK_DELETE, vendor.DeletePack(pack_id=pack_id))

    def _pack(self, row: vendor.Pack, *, just_made: bool = False) -> RemotePack:
        team = row.scope_id if row.scope == "team" else SHARED_TEAM
        usage = Usage(row.file_count, row.total_bytes)
        return RemotePack(row.pack_id, _mark(row, None), team, usage, HostedPack(self, row, just_made))

    def _directory(self, mark: str, rows: Sequence[vendor.Pack]) -> tuple[str, Directory]:
        try:
            member = self.client.call(vendor.MEMBER_INFO, Nothing())
            account_id, person_id, name = member.account_id, member.member_id, member.member_name
            role = Role.ADMIN if vendor.ADMIN_ROLE_ID in member.account_role_ids else Role.MEMBER
        except Rejected as rejection:
            if rejection.api_code != ErrorCode.BAD_REQUEST:  # That is what the owner's key gets.
                raise
            account = self.client.call(vendor.ACCOUNT_INFO, Nothing())
            account_id = person_id = account.account_id
            name, role = account.account_name, Role.OWNER
        teams = list(self._teams())
        with_packs = {row.scope_id: row.team_name or "" for row in rows if row.scope == "team"}
        member_of = {team.team_id for team in teams if person_id in team.person_ids} | with_packs.keys()
        names = with_packs | {team.team_id: team.team_name for team in teams}
        return f"account {account_id}", Directory(mark, person_id, name, role, member_of, names)

    def _teams(self) -> Iterator[vendor.Team]:
        seen = 0
        for number in count(1):
            page = self.client.call(vendor.TEAM_LIST, vendor.ListTeams(p=number, limit=_TEAMS_A_PAGE))
            yield from page.items
            seen += len(page.items)
            if not page.items or seen >= page.total:
                return


class HostedPack(FileByFile):
    takes_attachments = False
    defaults: Collection[str] = (checksum(vendor.DEFAULT_CATALOGUE),)

    def __init__(self, server: HostedServer, row: vendor.Pack, just_made: bool) -> None:
        self._server = server
        self._client = server.client
        self._row = row
        self._just_made = just_made
        self._version: int | None = None
        self._spellings: dict[str, str] = {}
        self._rejection: Refusal | None = None if row.can_edit else read_only()

    def look(self, tracked: Collection[str]) -> Listing:
        listed = self._list()
        self._version = listed.version
        self._server.guarded = listed.version is not None
        self.mark = _mark(self._row, listed.version)
        self._spellings = {}
        files, unreadable = [], {}
        for each in listed.files:
            try:
                path = paths.clean(each.rel_path)
                check_size(path, each.size_bytes)
                if self._spellings.setdefault(path, each.rel_path) != each.rel_path:
                    message = msg(
                        "The server has two files named {path}, in different Unicode forms.", path=path
                    )
                    raise Refusal(Code.BAD_PATH, message)
            except Refusal as refusal:
                unreadable[paths.printable(paths.nfc(each.rel_path))] = refusal
            else:
                stamp = f"{each.file_id} {each.updated_at_ms} {each.checksum}"
                files.append(File(path, each.checksum.lower(), each.size_bytes, stamp=stamp))
        if self._just_made and (listed.version or self._row.version) <= 1:
            # The hosted default's text is not published.
            self.defaults = [file.checksum for file in files if file.path == paths.CATALOGUE]
        self._just_made = False
        return Listing(files, unreadable)

    def fetch(self, files: Sequence[File]) -> dict[str, bytes]:
        wanted = list({file.checksum: file.path for file in files}.values())
        if self._server.readers == 1 or len(wanted) == 1:
            contents = list(map(self._get, wanted))
        else:
            with ThreadPoolExecutor(self._server.readers) as pool:
                contents = list(pool.map(self._get, wanted))
        return {checksum(content): content for content in contents}

    def why_not(self, edit: Edit) -> Refusal | None:
        limit = vendor.HOSTED_CATALOGUE_BYTES
        if edit.after and edit.path == paths.CATALOGUE and edit.after.size > limit:
            message = msg(
                "DUTY.md is {size:,} bytes; Flashduty takes at most {limit:bytes}. Move details elsewhere.",
                size=edit.after.size,
                limit=limit,
            )
            return Refusal(Code.FILE_TOO_LARGE, message)
        return self._rejection

    def write(self, write: Edit, content: bytes | None, serves: Edit, depart: Callable[[str], None]) -> None:
        spelled = self._spellings.get(write.path, write.path)
        if not self._version:  # The earlier API has no guard, and neither has the first write to a pack.
            self._check_unchanged(spelled, write.before)
        depart("" if self._version is None else str(self._version))
        resends = self._client.resends
        try:
            written = self._put(spelled, content)
        except Rejected as rejection:
            if rejection.code in (Code.FORBIDDEN, Code.NOT_FOUND, UNAUTHORIZED):
                self._rejection = rejection
            if self._client.resends != resends:  # The first try may have arrived.
                raise Unconfirmed from None
            raise
        if written.status == "conflict":
            raise Overtaken if self._client.resends == resends else Unconfirmed
        if self._version == 0 and written.version != 1:  # Someone else's first write came between.
            raise Unconfirmed
        if self._version is not None:
            self._version = written.version

    def never_arrived(self, flight: Flight) -> bool:
        """To arrive and be gone again, a new file needs two versions."""
        if not flight.token or self._version is None:
            return False
        return self._version == int(flight.token) or (
            self._version == int(flight.token) + 1 and self._lacks(flight)
        )

    def _lacks(self, flight: Flight) -> bool:
        [sent] = flight.added
        return sent is not None and sent.path not in self._spellings

    def _list(self) -> vendor.FileList:
        return self._client.call(vendor.FILE_LIST, vendor.InPack(pack_id=self._row.pack_id))

    def _get(self, path: str) -> bytes:
        request = vendor.GetFile(pack_id=self._row.pack_id, rel_path=self._spellings[path])
        encoded = self._client.call(vendor.FILE_GET, request).content_b64
        with suppress(ValueError):
            return base64.b64decode(encoded)
        return b""

    def _check_unchanged(self, spelled: str, expected: File | None) -> None:
        found = next((each.checksum.lower() for each in self._list().files if each.rel_path == spelled), None)
        if found != (expected and expected.checksum):
            raise Overtaken

    def _put(self, spelled: str, content: bytes | None) -> vendor.Written:
        pack_id, version = self._row.pack_id, self._version or None
        if content is None:
            # The order of writes has already dropped the references that were meant to go.
            deletion = vendor.DeleteFile(
                pack_id=pack_id, rel_path=spelled, expected_version=version, force=True
            )
            return self._client.call(vendor.FILE_DELETE, deletion)
        encoded = base64.b64encode(content).decode()
        put = vendor.PutFile(pack_id=pack_id, rel_path=spelled, expected_version=version, content_b64=encoded)
        return self._client.call(vendor.FILE_PUT, put)


def _mark(row: vendor.Pack, listed_version: int | None) -> str:
    """The row alone tells whether a pack changed. Where versions are not kept, its time and size do."""
    version = row.version if listed_version is None else listed_version
    otherwise = "" if version else f"{row.updated_at_ms} {row.file_count} {row.total_bytes}"
    return f"{version} {row.scope} {row.scope_id} {row.can_edit} {otherwise}"


def _version_in(mark: str) -> int:
    return int(mark.partition(" ")[0] or 0)
