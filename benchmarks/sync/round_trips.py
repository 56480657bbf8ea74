"""Pushing and pulling 100 files, and an idle sync, with 50 ms added to each request.

Run from the checkout: python -m benchmarks.sync.round_trips FOLDER
The pack is the first 100 Markdown files under FOLDER. "File by file" makes one call of the vendor's API for
each, with the same client and against the same server, and stores nothing.
"""

import argparse
import base64
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

import httpx2

from app.core.changes import ChangeSet, Put
from app.remote.client import Client
from app.remote.wire import vendor
from app.storage.library import Library
from app.sync import connection, rounds
from benchmarks.server.second_machine import delayed
from tests.server_support import ServerProcess


class Counting(httpx2.HTTPTransport):
    requests = 0

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        Counting.requests += 1
        return super().handle_request(request)


class Computer(NamedTuple):
    library: Library
    client: Client
    key: str

    def sync(self, way: str = "round") -> None:
        if way == "command":
            environment = os.environ | {"DUTYPACK_HOME": str(self.library.home), "DUTYPACK_APP_KEY": self.key}
            command = [str(Path(sys.executable).with_name("dutypack")), "sync"]
            subprocess.run(command, env=environment, check=True, stdout=subprocess.DEVNULL)
        else:
            assert rounds.run(self.library, client=self.client).is_complete


class Bench:
    def __init__(self, scratch: Path, stack: ExitStack, files: dict[str, bytes]) -> None:
        self._scratch, self._stack, self._files = scratch, stack, files
        self._server = stack.enter_context(ServerProcess(scratch / "server"))
        self._url = stack.enter_context(delayed(self._server.url))
        self.results: dict[str, list[tuple[float, int]]] = defaultdict(list)

    def file_by_file(self, team: str) -> None:
        client = self._computer(team, [team]).client
        team_id = next(
            each.team_id
            for each in client.call(vendor.TEAM_LIST, vendor.ListTeams(limit=100)).items
            if each.team_name == team
        )
        pack_id = client.call(vendor.PACK_ENSURE, vendor.EnsurePack(scope="team", scope_id=team_id)).pack_id

        def push() -> None:
            for path, content in self._files.items():
                encoded = base64.b64encode(content).decode()
                client.call(
                    vendor.FILE_PUT, vendor.PutFile(pack_id=pack_id, rel_path=path, content_b64=encoded)
                )

        def pull() -> None:
            for file in client.call(vendor.FILE_LIST, vendor.InPack(pack_id=pack_id)).files:
                client.call(vendor.FILE_GET, vendor.GetFile(pack_id=pack_id, rel_path=file.rel_path))

        self._time("push, file by file", push)
        self._time("pull, file by file", pull)

    def push_and_pull(self, team: str, way: str) -> None:
        ann, bob = (self._computer(f"{team} {name}", [team]) for name in ("ann", "bob"))
        pack = ann.library.packs.create(ann.library.account.scope(team))
        for each in (ann, bob, ann):
            each.sync()
        ann.library.commit(ChangeSet(pack.id, [Put(path, content) for path, content in self._files.items()]))
        self._time(f"push, {way}", partial(ann.sync, way))
        self._time(f"pull, {way}", partial(bob.sync, way))
        assert bob.library.pages.snapshot(bob.library.packs.list()[0].id).files == self._files

    def idle(self, count: int, repeats: int) -> None:
        teams = [f"idle {count} {number}" for number in range(count)]
        computer = self._computer(f"idle {count}", teams)
        library = computer.library
        with library.database.write():
            for team in teams:
                library.save(library.packs.create(library.account.scope(team)).id, "DUTY.md", team.encode())
        with self._server.client(computer.key) as undelayed:
            computer._replace(client=undelayed).sync()
        computer.sync()
        for way in ("round", "command") * repeats:
            self._time(f"idle, {count} packs, {way}", partial(computer.sync, way))

    def _computer(self, name: str, teams: list[str]) -> Computer:
        key = self._server.add_user(name, teams=teams)
        library = self._stack.enter_context(Library.open(self._scratch / name))
        client = self._stack.enter_context(Client(self._url, key, transport=Counting()))
        connection.adopt(library, client)
        (computer := Computer(library, client, key)).sync()
        return computer

    def _time(self, name: str, work: Callable[[], object]) -> None:
        requests, started = Counting.requests, time.perf_counter()
        work()
        self.results[name].append((time.perf_counter() - started, Counting.requests - requests))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--idle", type=int, nargs="*", default=[1, 500], help="numbers of packs")
    arguments = parser.parse_args()
    found = sorted(arguments.folder.rglob("*.md"))[:100]
    files = {file.relative_to(arguments.folder).as_posix(): file.read_bytes() for file in found}
    print(f"{len(files)} files, {sum(map(len, files.values())):,} bytes")
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        bench = Bench(Path(scratch), stack, files)
        for number in range(arguments.repeats):
            bench.file_by_file(f"baseline {number}")
            for way in ("round", "command"):
                bench.push_and_pull(f"{way} {number}", way)
        for count in arguments.idle:
            bench.idle(count, arguments.repeats)
    seconds = {name: statistics.median(each for each, _ in runs) for name, runs in bench.results.items()}
    for name, runs in sorted(bench.results.items()):
        baseline = seconds.get(f"{name.partition(',')[0]}, file by file")
        ratio = f"{baseline / seconds[name]:5.1f}x" if baseline else ""
        print(f"{name:28} {seconds[name]:6.3f} s {max(count for _, count in runs) or '':>4} {ratio}")


if __name__ == "__main__":
    main()
