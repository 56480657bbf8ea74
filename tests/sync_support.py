"""People at their desks, each with a library of their own, and the server between them."""

from contextlib import ExitStack, contextmanager

import httpx2

from app.core.changes import ChangeSet, Put
from app.remote.client import Client
from app.storage.bindings import Bindings
from app.storage.library import Library
from app.sync import connection, decisions, rounds
from app.sync.conflicts import Take
from app.sync.status import Status
from tests.server_support import LocalServer


class Desk:
    """Whatever takes a `scope` defaults to the team "db"."""

    def __init__(self, library, client=None):
        self.library, self.client = library, client

    def pack(self, scope="db"):
        return self.library.packs.of(self.library.account.scope(scope))

    def scopes(self):
        return [str(pack.scope) for pack in self.library.packs.list()]

    def write(self, files, scope="db", **options):
        account = self.library.account
        team = account.scope(scope) if scope == "shared" else account.ensure_team(scope)
        contents = {path: text.encode() if isinstance(text, str) else text for path, text in files.items()}
        puts = [Put(path, content, **options) for path, content in contents.items()]
        self.library.commit(ChangeSet(self.library.packs.ensure(team).id, puts))

    def rename(self, old, new):
        self.library.rename(self.pack().id, old, new)

    def remove(self, *paths):
        self.library.remove(self.pack().id, *paths, force=True)

    def files(self, scope="db"):
        files = self.library.pages.snapshot(self.pack(scope).id).files
        return {path: content.decode() for path, content in files.items()}

    def sync(self, **options):
        return rounds.run(self.library, client=self.client, **{"files_only": True, **options})

    def status(self, scope="db"):
        return Status.read(self.library).packs[self.pack(scope).id]

    def detached(self):
        return Bindings(self.library.database).detached()

    def conflict(self):
        [(_, conflict)] = decisions.conflicts_of(self.library, self.pack().id)
        return conflict

    def settle(self, *choices):
        [(binding, conflict)] = decisions.conflicts_of(self.library, self.pack().id)
        decisions.settle(self.library, binding, conflict, conflict.outcome(list(map(Take, choices))))

    def answer(self, answer):
        [binding] = [each for each in Bindings(self.library.database).in_use() if each.question]
        decisions.answer_for_pack(self.library, binding, answer)
        return self.sync()


class Office:
    """`network(request, deliver)` stands between every desk and the server."""

    def __init__(self, folder, kind, stack):
        self._folder, self._kind, self._stack = folder, kind, stack
        self.network = lambda request, deliver: deliver(request)
        self.transport = httpx2.MockTransport(lambda request: self.network(request, self.server.handle))
        self.replace_server("server")

    def replace_server(self, name):
        self.server = self._stack.enter_context(LocalServer(self._folder / name, self._kind))
        self.served = Desk(self.server.library.trusted())

    def desk(self, name):
        return Desk(self._stack.enter_context(Library.open(self._folder / name)))

    def connect(self, desk, name, role="member", teams=("db",)):
        desk.key = self.server.add_user(name, role, teams)
        desk.client = self._stack.enter_context(self.server.client(desk.key, self.transport))
        connection.adopt(desk.library, desk.client)
        return desk

    def hire(self, name, role="member", teams=("db",)):
        """Someone who is connected, and has synced once."""
        desk = self.connect(self.desk(name), name, role, teams)
        assert desk.sync().is_complete
        return desk

    def pair(self, files):
        """Two colleagues who both have these files."""
        ann = self.hire("ann")
        ann.write(files)
        assert ann.sync().is_complete
        return ann, self.hire("bob")

    def go_offline(self):
        def unreachable(_request, _deliver):
            raise httpx2.ConnectError("no route")

        self.network = unreachable

    def go_online(self):
        self.network = lambda request, deliver: deliver(request)

    def serve_every_client(self, monkeypatch):
        """For the front ends, which make their own."""

        def client(url, key, **options):
            return Client(url, key, **options | {"transport": self.transport, "sleep": lambda _: None})

        monkeypatch.setattr(connection, "Client", client)


@contextmanager
def office_of(folder, kind="ours"):
    with ExitStack() as stack:
        yield Office(folder, kind, stack)


def paths(items):
    return [item.path for item in items]


def reasons(items):
    return {item.path: item.reason.code for item in items}
