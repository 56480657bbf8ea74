"""Servers for tests: in this process with no socket, or as a real process on SQLite or PostgreSQL."""

import base64
import itertools
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import httpx2

from app.core.content import checksum
from app.core.messages import Refusal, msg
from app.core.rights import Role
from app.remote.client import Client
from app.remote.errors import ErrorCode
from app.remote.wire import packs, vendor
from app.remote.wire.base import KEY_HEADER
from app.server.console import Console
from app.server.endpoints import ROUTES, VENDOR_ROUTES
from app.server.service import Service, answer_to, no_route
from app.storage.library import Library

ROOT = Path(__file__).parent.parent


class LocalServer:
    """A server that its `transport` calls as a function.

    `kind` is "ours", "hosted" (only the vendor's endpoints, as the hosted one behaves) or "unguarded" (the
    earlier form of those). `requests` lists the path of each call.
    """

    url = "http://127.0.0.1:1"

    def __init__(self, folder, kind="ours", database_url=None, rate=None):
        self.library = Library.open(Path(folder), database_url)
        self.service = Service(self.library, routes_of(kind), rate)
        self.transport = httpx2.MockTransport(self.handle)
        self.requests = []

    def add_user(self, name, role="member", teams=()):
        return Console(self.library).add_person(name, Role(role), teams).app_key

    def client(self, key, transport=None, **options):
        """It never really waits."""
        return Client(self.url, key, transport=transport or self.transport, sleep=lambda _: None, **options)

    def handle(self, request):
        self.requests.append(request.url.path)
        try:
            if (route := self.service.routes.get(request.url.path)) is None:
                raise no_route()
            caller = self.service.admit(request.headers.get(KEY_HEADER))
            answer = self.service.answer(route, caller, request.read())
        except Refusal as refusal:
            answer = answer_to(refusal)
        return httpx2.Response(answer.status, headers=answer.headers, content=answer.body)

    def close(self):
        self.service.close()
        self.library.close()

    def __enter__(self):
        return self

    def __exit__(self, *_exception):
        self.close()


def routes_of(kind):
    if kind == "ours":
        return ROUTES
    routes = dict(VENDOR_ROUTES)

    def wrap(endpoint, wrapper):
        inner = routes[endpoint.path].handler
        routes[endpoint.path] = replace(
            routes[endpoint.path], handler=lambda caller, request: wrapper(inner, caller, request)
        )

    wrap(vendor.FILE_PUT, _small_catalogue)
    wrap(vendor.PACK_UPDATE, _members_only)
    if {"hosted": False, "unguarded": True}[kind]:
        for endpoint in (vendor.FILE_PUT, vendor.FILE_DELETE):
            wrap(
                endpoint, lambda inner, caller, request: inner(caller, _without(request, "expected_version"))
            )
        for endpoint in (vendor.FILE_LIST, vendor.FILE_GET):
            wrap(endpoint, lambda inner, caller, request: _without(inner(caller, request), "version"))
    return routes


def _without(model, field):
    return model.model_copy(update={field: None})


def _small_catalogue(inner, caller, request):
    size = len(base64.b64decode(request.content_b64))
    if request.rel_path == "DUTY.md" and size > vendor.HOSTED_CATALOGUE_BYTES:
        raise Refusal(ErrorCode.INVALID_PARAMETER, msg("DUTY.md exceeds 32 KiB."))
    return inner(caller, request)


def _members_only(inner, caller, request):
    caller.library.packs.get(request.pack_id)
    if request.scope != "account" and request.scope_id not in caller.library.account.me().team_ids:
        raise Refusal(ErrorCode.ACCESS_DENIED, msg("Not a member of the target team."))
    return inner(caller, request)


class ServerProcess:
    """`dutypack serve` on a free port of this machine. It keeps the port when it is started again."""

    def __init__(self, home, database_url=None, *arguments, embeds=False):
        self.home = Path(home)
        self.home.mkdir(parents=True, exist_ok=True)
        self.database_url = database_url
        self.log = self.home / "server.log"
        self.url = self.process = None
        self._arguments = [*(["--database", database_url] if database_url else []), *map(str, arguments)]
        self._arguments += [] if embeds else ["--no-embed"]

    def start(self):
        port = self.url.rpartition(":")[2] if self.url else "0"
        command = [sys.executable, "-m", "app.main", "serve", "--port", port, *self._arguments]
        environment = {**os.environ, "DUTYPACK_HOME": str(self.home)}
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(command, cwd=ROOT, env=environment, stdout=log, stderr=log)
        while not (serving := re.search(r"Serving on (\S+)\n", self.log.read_text(encoding="utf-8"))):
            assert self.process.poll() is None, self.log.read_text(encoding="utf-8")
            time.sleep(0.02)
        self.url = serving[1]
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def open_library(self):
        return Library.open(self.home, self.database_url)

    def add_user(self, name, role="member", teams=()):
        with self.open_library() as library:
            return Console(library).add_person(name, Role(role), teams).app_key

    def client(self, key, **options):
        return Client(self.url, key, **options)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_exception):
        self.stop()


@contextmanager
def postgres_cluster():
    """A throwaway PostgreSQL on loopback. Gives a function that returns the URL of a new database."""
    import psycopg

    # PostgreSQL does not run as root, and its own user cannot enter pytest's folders.
    user = {"user": "postgres"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory(prefix="dutypack-pg-") as folder:
        if user:
            shutil.chown(folder, **user)

        def run(program, *arguments):
            command = [_postgres_program(program), "-D", str(Path(folder, "data")), *arguments]
            subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL, **user)

        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        run("initdb", "--username=dutypack", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        with Path(folder, "data", "postgresql.conf").open("a") as settings:
            settings.write(f"port = {port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\n")
        run("pg_ctl", "--wait", "--log", str(Path(folder, "log")), "start")
        server, numbers = f"postgresql://dutypack@127.0.0.1:{port}", itertools.count()

        def new_database():
            name = f"test{next(numbers)}"
            with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE {name}")
            return f"{server}/{name}"

        try:
            yield new_database
        finally:
            run("pg_ctl", "--wait", "--mode=immediate", "stop")


def _postgres_program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = debian[-1] if debian else shutil.which(name)
    assert found, "These tests need PostgreSQL's server programs (on Debian: apt-get install postgresql)."
    return str(found)


def edit(path, content, base=None, earlier=(), **fields):
    """An edit and the contents that it needs. `content` None deletes; `base` is a page of a `PackState`."""
    contents = [each.encode() if isinstance(each, str) else each for each in (*earlier, content)]
    made = packs.Edit(
        base=base and packs.Base(page_id=base.page_id, path=base.path, checksum=base.checksum),
        path=path,
        checksum=None if content is None else checksum(contents[-1]),
        earlier=[packs.EarlierRevision(checksum=checksum(each)) for each in contents[:-1]],
        **fields,
    )
    return made, [each for each in contents if each is not None]


def batch(pack_id, *edits, **fields):
    """Of what `edit` gives."""
    return packs.Batch(
        pack_id=pack_id,
        batch_id=uuid.uuid4().hex,
        edits=[made for made, _ in edits],
        contents=[content for _, contents in edits for content in contents],
        **fields,
    )
