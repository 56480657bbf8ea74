"""How soon a second computer searches by meaning: with the server's vectors, and by embedding them itself.

Run from the checkout: python -m benchmarks.server.second_machine FOLDER...
Each folder becomes a team's pack. The model must be installed.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

import httpx2

from tests.server_support import ServerProcess

LATENCY_SECONDS = 0.05
QUERY = "磁盘空间不足怎么办"


@contextmanager
def delayed(url: str) -> Iterator[str]:
    """The address of a relay that holds each request back."""

    class Relay(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_POST(self) -> None:
            time.sleep(LATENCY_SECONDS)
            body = self.rfile.read(int(self.headers["Content-Length"]))
            reply = upstream.post(self.path, content=body, headers=dict(self.headers))
            self.send_response_only(reply.status_code)
            self.send_header("Content-Length", str(len(reply.content)))
            self.end_headers()
            self.wfile.write(reply.content)

    upstream = httpx2.Client(base_url=url, trust_env=False, timeout=None)
    with upstream, ThreadingHTTPServer(("127.0.0.1", 0), Relay) as relay:
        Thread(target=relay.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{relay.server_port}"
        relay.shutdown()


class Computer:
    def __init__(self, home: Path, url: str, key: str) -> None:
        self._environment = {**os.environ, "DUTYPACK_HOME": str(home), "DUTYPACK_APP_KEY": key}
        self.seconds: dict[str, float] = {}
        self.run("connect", url)

    def run(self, command: str, *arguments: str | Path) -> Any:
        line = [Path(sys.executable).with_name("dutypack"), command, *arguments, "--json"]
        start = time.perf_counter()
        done = subprocess.run(line, env=self._environment, stdout=subprocess.PIPE, check=False)
        self.seconds[command] = time.perf_counter() - start
        return json.loads(done.stdout)

    def catch_up(self, title: str) -> tuple[float, list[str]]:
        """Returns the time until the first answer from a complete index, and that answer."""
        pulled, index, hits = (
            self.run("sync")["pulled"],
            self.run("index"),
            self.run("search", QUERY, "--closest"),
        )
        seconds = [self.seconds[each] for each in ("sync", "index", "search")]
        cells = " | ".join(f"{each:.1f}" for each in (*seconds, sum(seconds)))
        print(f"| {title} | {len(pulled)} | {index['embedded']:,} | {cells} |", flush=True)
        return sum(seconds), [hit["path"] for hit in hits]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    folders = {f"team {number}": folder for number, folder in enumerate(parser.parse_args().folders)}
    with (
        tempfile.TemporaryDirectory() as scratch,
        ServerProcess(Path(scratch, "server")) as server,
        delayed(server.url) as url,
    ):
        key = server.add_user("author", "owner", folders)
        author, embedding, sharing = (Computer(Path(scratch, name), url, key) for name in "abc")
        author.run("sync")
        for team, folder in folders.items():
            author.run("pack", "create", team)
            author.run("import", team, folder, "--at-root")
        author.run("sync")

        print(f"{sum(pack['bytes'] for pack in author.run('pack', 'list')):,} bytes")
        print("| | Files pulled | Vectors computed | `sync`, s | `index`, s | `search`, s | In all, s |")
        alone, expected = embedding.catch_up("Embedding them itself")
        embedding.run("sync")  # Its vectors go up.
        shared, found = sharing.catch_up("With the server's vectors")
    print(f"{alone / shared:.1f} times as soon. The same answer: {bool(found) and found == expected}")


if __name__ == "__main__":
    main()
