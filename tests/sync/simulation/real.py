"""A world of real libraries on SQLite, the real client and the real server, with no socket between them."""

import base64
import json
import threading

import httpx2
from sqlalchemy import event

from app.remote.wire import vendor
from app.storage.bindings import Bindings
from app.storage.library import Library
from app.sync import connection, decisions, links, rounds
from app.sync.status import Status
from tests.server_support import LocalServer


class Machine:
    def __init__(self, world, home, folder):
        self.library = Library.open(home)
        key = world.server.add_user(home.name, teams=["db"])
        self._client = world.server.client(key, httpx2.MockTransport(world.handle), retry_waits=[0])
        self._pack_id = self.library.packs.create(self.library.account.ensure_team("db")).id
        connection.adopt(self.library, self._client)
        if folder:
            links.link(self.library, self._pack_id, folder)
        event.listen(self.library.database.engine, "commit", lambda _: self._maybe_crash(world.faults))

    def _maybe_crash(self, faults):
        if self.library.database._open.writing:
            faults.maybe_crash()

    def files(self):
        return dict(self.library.pages.snapshot(self._pack_id).files)

    def commit(self, change_set):
        self.library.commit(type(change_set)(**vars(change_set) | {"pack_id": self._pack_id, "force": True}))

    def sync(self):
        rounds.run(self.library, client=self._client, files_only=True)

    def conflicts(self):
        return decisions.conflicts_of(self.library, self._pack_id)

    def settle(self, binding, conflict, content):
        decisions.settle(self.library, binding, conflict, content)

    def answer_questions(self, answer):
        asking = [binding for binding in Bindings(self.library.database).in_use() if binding.question]
        for binding in asking:
            decisions.answer_for_pack(self.library, binding, answer)
        return len(asking)

    def held(self):
        return {why.path: why.code for why in Status.read(self.library).packs[self._pack_id].held}

    def close(self):
        self._client.close()
        self.library.close()


class World:
    def __init__(self, kind, faults, scratch, folder):
        self.kind, self.faults, self._received = kind, faults, []
        self.server = LocalServer(scratch / "server", kind)
        self.machines = [Machine(self, scratch / name, folder if name == "a" else None) for name in "abc"]
        library = self.server.library.trusted()
        self._pack_id = library.packs.create(library.account.scope("db")).id
        # The first write to a pack cannot be guarded, so nobody races for it.
        library.save(self._pack_id, "first.md", b"")
        library.remove(self._pack_id, "first.md")

    def handle(self, request):
        body = json.loads(request.read())
        encoded = [*body.get("contents", ()), body.get("content_b64", "")]
        self._received += (base64.urlsafe_b64decode(each + "==") for each in encoded)
        if (
            threading.current_thread() is not threading.main_thread()
            and request.url.path == vendor.FILE_GET.path
        ):
            return self.server.handle(request)  # A seed cannot repeat the order of threads.
        return self.faults.deliver(lambda: self.server.handle(request), httpx2.ReadError("lost"))

    def server_files(self):
        return dict(self.server.library.trusted().pages.snapshot(self._pack_id).files)

    def received(self):
        return self._received

    def close(self):
        for each in (*self.machines, self.server):
            each.close()
