"""What MCP adds to a search, against an echo tool on the same SDK; and answers while the model loads.

    python -m benchmarks.mcp.overhead SET LIBRARY

SET has `corpus/<team>/` and `queries.jsonl`. LIBRARY is a scratch folder, which is filled on the first run.
"""

import argparse
import json
import operator
import os
import socket
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import anyio
import psutil
from mcp import Client, StdioServerParameters

from app.agent.searching import Question
from app.importing.choices import Choices
from app.importing.upload import Upload
from app.search.indexer import Indexer
from app.search.searcher import Searcher
from app.storage.keys import Keys
from app.storage.library import Library
from tests.server_support import ServerProcess

ECHO = str(Path(__file__).with_name("echo.py"))
WARM_UP_SECONDS = 8  # The background's first round, with its indexer, is over by then.


def fill(library, folder):
    if not library.packs.list():
        for team in sorted((folder / "corpus").iterdir()):
            pack = library.packs.create(library.account.ensure_team(team.name))
            upload = Upload(library, pack.id, [team])
            upload.apply(upload.plan(Choices(at_root=True)))
    with Indexer(library) as indexer:
        indexer.run()


def stdio(*arguments, home=""):
    environment = {**os.environ, "DUTYPACK_HOME": str(home)}
    return StdioServerParameters(command=sys.executable, args=list(arguments), env=environment)


@contextmanager
def http_echo():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([sys.executable, ECHO, str(port)]) as process:
        try:
            while process.poll() is None:
                with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/mcp"
        finally:
            process.terminate()


async def timed(client, tool, **arguments):
    start = time.perf_counter()
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return (time.perf_counter() - start) * 1000


def processor_time(program):
    """Milliseconds used so far by this process, and by its child that runs `program`."""
    [child] = [each for each in psutil.Process().children() if program in each.cmdline()]
    return 1000 * (time.process_time() + sum(child.cpu_times()[:2]))


async def processor_cost(name, agent, baseline, searcher, queries, repeats):
    """Client and server together. Unlike the clock, this hardly depends on what else the machine runs."""
    direct = search = echo = 0
    for _ in range(repeats):
        start = time.process_time()
        for query in queries:
            searcher.search(query, limit=Question.limit)
        direct += 1000 * (time.process_time() - start)
        start = processor_time("app.main")
        for query in queries:
            await timed(agent, "search", query=query)
        search += processor_time("app.main") - start
        start = processor_time(ECHO)
        for query in queries:
            await timed(baseline, "echo", text=query)
        echo += processor_time(ECHO) - start
    direct, search, echo = (total / repeats / len(queries) for total in (direct, search, echo))
    print(
        f"{name}, processor: direct {direct:.2f}, search {search:.2f}, echo {echo:.2f}, "
        f"added {search - direct:.2f} ms; added / echo {(search - direct) / echo:.2f}"
    )


async def overhead(name, ours, echo, searcher, queries, page, repeats):
    """Each query goes to all in turn. Its quickest repeat is the one that other work disturbed least."""
    times = defaultdict(lambda: defaultdict(list))
    async with Client(ours) as agent, Client(echo) as baseline:
        await timed(agent, "search", query="warm up")
        await anyio.sleep(WARM_UP_SECONDS)
        await processor_cost(name, agent, baseline, searcher, queries * 5, max(repeats // 5, 1))
        for query in queries * repeats:
            start = time.perf_counter()
            searcher.search(query, limit=Question.limit)
            times["direct"][query].append((time.perf_counter() - start) * 1000)
            times["search"][query].append(await timed(agent, "search", query=query))
            times["echo"][query].append(await timed(baseline, "echo", text=query))
            times["context"][query].append(await timed(agent, "context"))
            times["read"][query].append(await timed(agent, "read", page=page))
    for summary in (min, median):
        each = {kind: list(map(summary, by_query.values())) for kind, by_query in times.items()}
        each["added"] = list(map(operator.sub, each["search"], each["direct"]))
        figures = {kind: median(values) for kind, values in each.items()}
        listed = ", ".join(f"{kind} {value:.2f}" for kind, value in figures.items())
        print(
            f"{name}, {summary.__name__}: {listed} ms; added / echo {figures['added'] / figures['echo']:.2f}"
        )


async def cold_start(ours, echo, query, page):
    """The first search makes the model load. Meanwhile `context` and `read` are called without a pause."""
    ready = []
    for server in (echo, ours):
        start = time.perf_counter()
        async with Client(server) as client:
            ready.append((time.perf_counter() - start) * 1000)
            if server is ours:
                searches, meanwhile = [], []

                async def search(client=client, searches=searches):
                    searches.append(await timed(client, "search", query=query))

                async with anyio.create_task_group() as group:
                    group.start_soon(search)
                    while not searches:
                        meanwhile += [await timed(client, "context"), await timed(client, "read", page=page)]
    return *ready, searches[0], *meanwhile[:2], median(meanwhile), max(meanwhile), len(meanwhile)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("set", type=Path)
    parser.add_argument("library", type=Path)
    parser.add_argument("--queries", type=int, default=12)
    parser.add_argument("--repeats", type=int, default=30)
    options = parser.parse_args()
    lines = (options.set / "queries.jsonl").read_text("utf-8").splitlines()
    queries, page = [json.loads(line)["query"] for line in lines], json.loads(lines[0])["relevant"][0]
    team = page.partition("/")[0]
    ours = stdio("-m", "app.main", "mcp", "--team", team, home=options.library)

    with Library.open(options.library) as library, Searcher(library) as searcher:
        fill(library, options.set)
        assert searcher.load_model()
        measured = searcher, queries[: options.queries], page, options.repeats
        anyio.run(overhead, "stdio", ours, stdio(ECHO), *measured)
        _, key = Keys(library.access).add(library.account.me().id)
        with ServerProcess(options.library) as server, http_echo() as echo:
            anyio.run(overhead, "http", f"{server.url}/mcp?team={team}&app_key={key}", echo, *measured)

    runs = [anyio.run(cold_start, ours, stdio(ECHO), queries[0], page) for _ in range(3)]
    print(
        "cold: echo ready {:.0f} ms, ours {:.0f}; first search {:.0f}; first context {:.0f}, "
        "first read {:.0f}; while the model loads: median {:.1f}, longest {:.0f}, calls {:.0f}".format(
            *map(median, zip(*runs, strict=True))
        )
    )


if __name__ == "__main__":
    main()
