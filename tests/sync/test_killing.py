"""`kill -9` of a real client process in mid-sync."""

import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx2
import pytest

from app.storage import connection
from tests.server_support import ROOT


@pytest.fixture
def killed_at(office):
    """Runs `dutypack sync` as a process, and kills it once the server has carried out a matching request."""
    run = {}

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            reply = office.server.handle(
                httpx2.Request("POST", url + self.path, headers=dict(self.headers), content=body)
            )
            run["left"] -= self.path.endswith(run["paths"])
            if not run["left"]:
                run["process"].kill()
                return
            self.send_response(reply.status_code)
            self.send_header("Content-Length", str(len(reply.content)))
            self.end_headers()
            self.wfile.write(reply.content)

        def log_message(self, *_arguments):
            pass

    def sync(desk, paths, count):
        connection.amend(desk.library.database, url=url)
        environment = os.environ | {"DUTYPACK_HOME": str(desk.library.home), "DUTYPACK_APP_KEY": desk.key}
        run.update(paths=paths, left=count)
        run["process"] = subprocess.Popen(
            [sys.executable, "-m", "app.main", "sync"], cwd=ROOT, env=environment
        )
        run["process"].wait()
        assert run["left"] == 0, "the round ended before it could be killed"

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        yield sync
        server.shutdown()


@pytest.mark.parametrize(
    ("kind", "paths", "count"),
    [
        ("ours", "content/get", 1),
        ("ours", "batch", 1),
        ("hosted", "file/put", 1),
        ("hosted", "file/put", 3),
        ("hosted", "file/delete", 1),
    ],
)
def test_a_killed_client_loses_nothing_and_the_next_round_finishes(office, killed_at, paths, count):
    ann, bob = office.pair({"DUTY.md": "@a.md\n", "a.md": "a\n", "both.md": "1\n2\n3\n", "old.md": "old\n"})
    bob.write({"both.md": "1\n2\nbob\n"})
    bob.sync()
    ann.write({"both.md": "ann\n2\n3\n", "new.md": "new\n"})
    ann.rename("a.md", "b.md")
    ann.remove("old.md")
    killed_at(ann, paths, count)
    ann.write({"both.md": ann.files()["both.md"].replace("ann", "ann again")})
    assert ann.sync().is_complete
    assert bob.sync().is_complete
    expected = {"DUTY.md": "@b.md\n", "b.md": "a\n", "both.md": "ann again\n2\nbob\n", "new.md": "new\n"}
    assert ann.files() == bob.files() == expected
