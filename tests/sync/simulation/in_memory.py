"""A world without databases or HTTP, for many histories a second.

The planner, merge, exchange, secret gate, all three remotes, the folder on disk, the rules of a change set
and the server's vetting are the product's. Only storage and transport are stood in for.
"""

import base64
from contextlib import contextmanager, suppress
from dataclasses import replace

from app.core.changes import ChangeSet, Delete, Origin, Put
from app.core.content import checksum
from app.core.messages import Refusal, msg
from app.core.staging import Staging
from app.remote.errors import Offline, Rejected
from app.remote.wire import packs, vendor
from app.remote.wire.base import Error
from app.server.vetting import Vetting
from app.sync import conflicts
from app.sync.exchange import Exchange
from app.sync.gate import SecretGate
from app.sync.ledger import change_sets
from app.sync.memory import Here, Memory
from app.sync.questions import Stop
from app.sync.remotes.folder import Folder
from app.sync.remotes.hosted import HostedPack, HostedServer
from app.sync.remotes.native import NativePack
from app.sync.trees import Draft, File

PACK_ID = "pack"


class Pack:
    def __init__(self):
        self.pages, self.blobs, self.revisions, self.version = {}, {}, (), 0

    def live(self):
        return sorted(
            (page for page in self.pages.values() if page.deleted_at is None), key=lambda page: page.path
        )

    def files(self):
        return {page.path: self.blobs[page.checksum] for page in self.live()}

    def commit(self, puts=(), moves=None, deletes=(), within_quota=False):
        change_set = ChangeSet(PACK_ID, puts, moves or {}, deletes)
        staging = Staging(self.pages.values(), change_set, within_quota=within_quota)
        changed = [page for _, page in staging.changed()]
        self.version += 1
        self.blobs |= staging.contents
        self.revisions += tuple((self.version, page) for page in changed)
        changed += [replace(page, deleted_at=self.version) for page in staging.deleted]
        self.pages = self.pages | {page.id: replace(page, updated_at=self.version) for page in changed}


class Ledger:
    def __init__(self, pack, faults):
        self._pack, self._faults, self._memory = pack, faults, Memory()
        self.question = self.answer = None
        self.mark, self.held = "", {}

    def load(self):
        files = [File(page.path, page.checksum, page.size, page.id) for page in self._pack.live()]
        return Here(files, self._memory, self._pack.version)

    def contents(self, checksums):
        return {digest: self._pack.blobs[digest] for digest in checksums if digest in self._pack.blobs}

    def kept(self):
        return self._pack.blobs

    def has_held(self, file):
        return any((page.path, page.checksum) == file[:2] for _, page in self._pack.revisions)

    def drafts(self, here):
        drafts, seen = {}, set()
        for version, page in self._pack.revisions:
            if (page.id, page.checksum) not in seen and version > here.memory.sent.of(page.id):
                drafts.setdefault(page.id, []).append(
                    Draft(page.path, page.checksum, False, "", Origin.PERSON, "")
                )
            seen.add((page.id, page.checksum))
        return drafts

    @contextmanager
    def transaction(self):
        before = vars(self._pack).copy(), self._memory
        try:
            yield
            self._faults.maybe_crash()
        except BaseException:
            self._pack.__dict__, self._memory = before
            raise
        self._faults.maybe_crash()

    def commit(self, edits, contents, origin):
        for each in change_sets(PACK_ID, edits, contents, origin):
            self._pack.commit(each.puts, each.moves, each.deletes)

    def memory(self):
        return self._memory

    def remember(self, memory, contents=None):
        self._memory = memory
        self._pack.blobs |= contents or {}


class Server:
    """Answers the calls of both kinds of server, for one pack."""

    def __init__(self):
        self.pack, self.applied, self.received = Pack(), {}, []

    def answer(self, endpoint, request):
        return getattr(self, endpoint.path.rpartition("/")[2])(request)

    def state(self):
        pages = [packs.Page(page_id=page.id, **vars(page)) for page in self.pack.live()]
        return packs.PackState.model_construct(
            pack_id=PACK_ID,
            stamp=str(self.pack.version),
            team_id=1,
            enabled=True,
            harmless=[],
            can_edit=True,
            pages=pages,
        )

    def batch(self, batch):
        self.received += batch.contents
        refused = {}
        if batch.batch_id not in self.applied:
            contents = self.pack.blobs | {checksum(content): content for content in batch.contents}
            if not (refused := Vetting(self.pack.live(), batch.edits, contents.__getitem__, ()).refused):
                kept = [edit for edit in batch.edits if edit.checksum]
                self.pack.commit(
                    [Put(edit.path, contents[edit.checksum]) for edit in kept],
                    {edit.base.path: edit.path for edit in kept if edit.base and edit.base.path != edit.path},
                    [Delete(edit.base.path) for edit in batch.edits if edit.base and not edit.checksum],
                )
                ids = {page.path: page.id for page in self.pack.live()}
                self.applied[batch.batch_id] = [edit.checksum and ids[edit.path] for edit in batch.edits]
        return packs.BatchResult.model_construct(
            refused=[
                packs.RefusedEdit(index=index, code=why.code, message=str(why))
                for index, why in refused.items()
            ],
            page_ids=self.applied.get(batch.batch_id, []),
            pack=self.state(),
        )

    def list(self, _request):
        files = [
            vendor.File(
                file_id=page.id,
                pack_id=PACK_ID,
                rel_path=page.path,
                checksum=page.checksum,
                size_bytes=page.size,
                updated_at_ms=page.updated_at,
            )
            for page in self.pack.live()
        ]
        return vendor.FileList.model_construct(files=files, version=self.pack.version)

    def get(self, request):
        return vendor.FileContent(
            content_b64=base64.b64encode(self.pack.files().get(request.rel_path, b"")).decode()
        )

    def put(self, request):
        self.received.append(content := base64.b64decode(request.content_b64))
        return self._write(request, puts=[Put(request.rel_path, content)])

    def delete(self, request):
        return self._write(request, deletes=[Delete(request.rel_path)])

    def _write(self, request, **change):
        if request.expected_version != self.pack.version:
            return vendor.Written(status="conflict", version=self.pack.version)
        try:
            self.pack.commit(**change, within_quota=True)
        except Refusal as refusal:
            raise Rejected(Error(code="InvalidParameter", message=str(refusal))) from None
        return vendor.Written(version=self.pack.version)


class Client:
    """Sends a lost request once more, as the real one does thrice."""

    def __init__(self, server, faults):
        self._server, self._faults, self.resends = server, faults, 0

    def send(self, handle):
        lost = Offline(msg("The connection was lost."))
        with suppress(Offline):
            return self._faults.deliver(handle, lost)
        self.resends += 1
        return self._faults.deliver(handle, lost)

    def call(self, endpoint, request):
        return self.send(lambda: self._server.answer(endpoint, request))

    def push(self, batch):
        return self.call(packs.BATCH, batch)

    def contents(self, wanted):
        digests = [digest for _, digest in wanted]
        return self.send(lambda: {digest: self._server.pack.blobs[digest] for digest in digests})


class Machine:
    def __init__(self, world, folder):
        self._world, self._folder, self._pack = world, folder, Pack()
        self._client = Client(world.server, world.faults)
        self._to_server, self._to_folder = Ledger(self._pack, world.faults), Ledger(self._pack, world.faults)
        self._ledgers = [self._to_server, self._to_folder]
        self._gate = SecretGate((), dict)
        self.files = self._pack.files

    def commit(self, change_set):
        self._pack.commit(change_set.puts, change_set.moves, change_set.deletes)

    def sync(self):
        self._sync_folder()
        with suppress(Offline):
            self._exchange(self._to_server, self._remote())
        self._sync_folder()

    def conflicts(self):
        return [(ledger, each) for ledger in self._ledgers for each in conflicts.open_conflicts(ledger)]

    def settle(self, ledger, conflict, content):
        conflicts.settle(ledger, conflict, content)

    def answer_questions(self, answer):
        asking = [ledger for ledger in self._ledgers if ledger.question]
        for ledger in asking:
            ledger.answer, ledger.question = [ledger.question.key, answer], None
        return len(asking)

    def held(self):
        return {path: why.code for ledger in self._ledgers for path, why in ledger.held.items()}

    def _remote(self):
        server = self._world.server
        if self._world.kind == "ours":
            return NativePack(
                self._client, None, *self._client.send(lambda: (server.state(), dict(server.applied)))
            )
        row = vendor.Pack(pack_id=PACK_ID, scope="team", can_edit=True)
        return HostedPack(HostedServer(self._client, readers=1), row, just_made=False)

    def _sync_folder(self):
        if self._folder:
            self._exchange(self._to_folder, Folder(self._folder, "x", self._to_folder.mark))

    def _exchange(self, ledger, remote):
        exchange = Exchange(ledger, remote, self._gate, answer=ledger.answer)
        try:
            exchange.run()
        except Stop as stop:
            ledger.question, ledger.answer = stop.question, None
        else:
            ledger.question, ledger.mark, ledger.held = None, remote.mark, exchange.progress.held
            ledger.answer = ledger.answer if ledger.held else None


class World:
    def __init__(self, kind, faults, _scratch, folder):
        self.kind, self.faults, self.server = kind, faults, Server()
        self.machines = [Machine(self, folder), Machine(self, None), Machine(self, None)]
        self.server.pack.version = 1  # The first write to a pack cannot be guarded, so nobody races for it.

    def server_files(self):
        return self.server.pack.files()

    def received(self):
        return self.server.received

    def close(self):
        pass
