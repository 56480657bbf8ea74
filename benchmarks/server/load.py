"""Fifty clients write to 500 packs through real server processes. No write may fail, be lost or be doubled.

Run from the checkout: python -m benchmarks.server.load [--postgresql]
"""

import argparse
import random
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

from app.core.changes import ChangeSet, Put
from app.core.messages import Refusal
from app.core.rights import Role
from app.remote.client import Client
from app.remote.wire import packs
from app.server.console import Console
from app.storage.library import Library
from tests.server_support import ServerProcess, batch, edit, postgres_cluster

CLIENTS, PACKS, FILES = 50, 500, 20
MEMBERS_A_TEAM = 3
ADMINS = 5
CONTESTED_SHARE = 0.1  # of the writes go to one file that all clients share
Result = TypeVar("Result")


def populate(library: Library) -> list[str]:
    """Returns each client's key. Everyone is in `team 0`."""
    chance, teams = random.Random(0), defaultdict(list)
    with library.database.write():
        for number in range(PACKS):
            pack = library.packs.create(library.account.ensure_team(f"team {number}"))
            text = "Check the dashboard, then page the owner of the service.\n" * 30
            puts = [Put(f"{each}.md", f"# Page {number}.{each}\n\n{text}".encode()) for each in range(FILES)]
            library.commit(ChangeSet(pack.id, puts))
            for client in chance.sample(range(CLIENTS), MEMBERS_A_TEAM if number else CLIENTS):
                teams[client].append(pack.scope.team_name)
        roles = [Role.ADMIN] * ADMINS + [Role.MEMBER] * (CLIENTS - ADMINS)
        console = Console(library)
        return [console.add_person(f"client {n}", role, teams[n]).app_key for n, role in enumerate(roles)]


class Writer:
    """Without a pause: asks what changed, fetches a file, appends a line, and pushes it under a guard."""

    def __init__(self, number: int, client: Client) -> None:
        self.acknowledged: list[tuple[str, str, str]] = []
        self.outcomes: Counter[str] = Counter()
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self._number, self._client, self._chance = number, client, random.Random(number)
        self._states: dict[str, packs.PackState] = {}
        self._directory_stamp = ""

    def run(self, stop: threading.Event) -> None:
        while not stop.is_set():
            try:
                self._look()
                self._write()
            except Refusal as refusal:
                self.outcomes[f"error: {refusal}"] += 1

    def _look(self) -> None:
        stamps = {pack_id: state.stamp for pack_id, state in self._states.items()}
        since = packs.Since(stamps=stamps, directory_stamp=self._directory_stamp)
        changes = self._timed("changes", lambda: self._client.call(packs.CHANGES, since))
        self._states |= {state.pack_id: state for state in changes.packs}
        self._directory_stamp = changes.directory.stamp if changes.directory else self._directory_stamp

    def _write(self) -> None:
        mine = [state for state in self._states.values() if state.can_edit]
        if self._chance.random() < CONTESTED_SHARE:
            state, place = next(state for state in mine if state.team_name == "team 0"), 0
        else:
            state, place = self._chance.choice(mine), self._chance.randrange(FILES)
        page, line = (state.pages or [])[place], f"tag {self._number}.{self.outcomes.total()}"
        [content] = self._timed(
            "content/get", lambda: self._client.contents([(state.pack_id, page.checksum)])
        ).values()
        request = batch(state.pack_id, edit(page.path, content + f"{line}\n".encode(), page))
        result = self._timed("batch", lambda: self._client.push(request))
        self.outcomes[result.refused[0].code if result.refused else "written"] += 1
        if not result.refused:
            self.acknowledged.append((state.pack_id, page.path, line))

    def _timed(self, name: str, call: Callable[[], Result]) -> Result:
        start = time.perf_counter()
        result = call()
        self.seconds[name].append(time.perf_counter() - start)
        return result


def lines_stored(library: Library) -> Counter[tuple[str, str, str]]:
    return Counter(
        (pack.id, path, line)
        for pack in library.packs.list()
        for path, content in library.pages.snapshot(pack.id).files.items()
        for line in content.decode().splitlines()
        if line.startswith("tag ")
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgresql", action="store_true", help="two servers on one database")
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = stack.enter_context(postgres_cluster())() if options.postgresql else None
        servers = [ServerProcess(folder / str(number), url) for number in range(2 if url else 1)]
        library = stack.enter_context(servers[0].open_library())
        keys = populate(library)
        for server in servers:
            stack.enter_context(server)
        clients = (servers[n % len(servers)].client(key, retry_waits=()) for n, key in enumerate(keys))
        writers = [Writer(number, stack.enter_context(client)) for number, client in enumerate(clients)]
        stop = threading.Event()
        threading.Timer(options.seconds, stop.set).start()
        with ThreadPoolExecutor(CLIENTS) as pool:
            list(pool.map(lambda writer: writer.run(stop), writers))
        stored = lines_stored(library)
        logged = [line for server in servers for line in server.log.read_text().splitlines()[1:]]

    acknowledged = Counter(line for writer in writers for line in writer.acknowledged)
    outcomes = sum((writer.outcomes for writer in writers), Counter())
    print(dict(outcomes), *logged, sep="\n")
    print(f"lost: {(acknowledged - stored).total()}, extra: {(stored - acknowledged).total()}")
    for name in writers[0].seconds:
        seconds = [each for writer in writers for each in writer.seconds[name]]
        cuts = [round(cut * 1000) for cut in statistics.quantiles(seconds, n=100)]
        print(
            f"{name}: {len(seconds)} requests, p50 {cuts[49]} ms, p95 {cuts[94]} ms, max {max(seconds):.1f} s"
        )
    sys.exit(stored != acknowledged or not outcomes.keys() <= {"written", "conflict"})


if __name__ == "__main__":
    main()
