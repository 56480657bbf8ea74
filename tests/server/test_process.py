"""A real `dutypack serve`, on SQLite and on PostgreSQL."""

import base64
import itertools
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import httpx2
import pytest

from app.core.limits import MIB
from app.remote.errors import Offline, Rejected
from app.remote.wire import packs, vendor
from tests.server_support import ServerProcess, batch, edit

GIB = 1 << 30


@pytest.fixture
def pair(tmp_path, database_url):
    """A client for each of two processes on one database, which they also set up at the same moment."""
    url = database_url or f"sqlite:///{tmp_path / 'shared.db'}"
    servers = [ServerProcess(tmp_path / name, url) for name in ("one", "two")]
    try:
        with ThreadPoolExecutor() as pool:
            list(pool.map(ServerProcess.start, servers))
        key = servers[0].add_user("owner", "owner")
        with servers[0].client(key, retry_waits=()) as one, servers[1].client(key, retry_waits=()) as two:
            yield one, two
    finally:
        for server in servers:
            server.stop()


def race(clients, work, racers=12):
    start = threading.Barrier(racers)

    def run(number):
        start.wait()
        return work(clients[number % 2], number)

    with ThreadPoolExecutor(racers) as pool:
        return list(pool.map(run, range(racers)))


def test_two_processes_race_on_one_scope_one_quota_one_version_and_one_batch(pair):
    one, two = pair
    [pack_id] = set(race(pair, lambda client, _: client.call(packs.PACK_ENSURE, packs.InScope()).pack_id))
    assert one.capabilities().server_id == two.capabilities().server_id

    filling = race(pair, lambda client, n: client.push(batch(pack_id, edit(f"{n}.txt", "x" * (MIB - 99)))))
    assert sorted(each.code for result in filling for each in result.refused) == ["pack_quota"] * 7

    def put(client, number, **guard):
        content = base64.b64encode(str(number).encode()).decode()
        try:
            request = vendor.PutFile(rel_path=f"{number}.md", content_b64=content, **guard)
            return client.call(vendor.FILE_PUT, request).status
        except Rejected as rejected:
            return rejected.code

    guarded = race(pair, lambda client, n: put(client, n, expected_version=5))
    assert sorted(guarded) == ["conflict"] * 11 + ["ok"]

    same = batch(pack_id, edit("base.md", "base"))
    [(page_id,)] = {tuple(result.page_ids) for result in race(pair, lambda client, _: client.push(same))}
    state = one.call(packs.PACK_ENSURE, packs.InScope())
    [base] = [page for page in state.pages if page.page_id == page_id]
    assert (state.version, state.files) == (7, 7)

    editing = race(pair, lambda client, n: client.push(batch(pack_id, edit("base.md", str(n), base))))
    assert sorted(len(result.refused) for result in editing) == [0] + [1] * 11

    one.push(batch(pack_id, *(edit(f"empty/{n}.md", "") for n in range(90))))
    assert sorted(race(pair, lambda client, n: put(client, 100 + n))) == ["file_limit"] * 9 + ["ok"] * 3


def test_a_killed_server_keeps_each_acknowledged_batch_and_no_half_of_one(tmp_path, database_url):
    names = [f"{number}.md" for number in range(30)]
    with ServerProcess(tmp_path / "server", database_url) as server:
        key = server.add_user("owner", "owner")
        with server.client(key, retry_waits=()) as client:
            state, rounds = client.call(packs.PACK_ENSURE, packs.InScope()), itertools.count(1)

            def next_batch():
                pages, number = {page.path: page for page in state.pages}, next(rounds)
                edits = (edit(name, f"round {number}", pages.get(name), ["a", "b", "c"]) for name in names)
                return batch(state.pack_id, *edits)

            for delay in (0.03, 0.11, 0.17, 0.26):
                state = client.push(next_batch()).pack
                killer = threading.Timer(delay, server.kill)
                killer.start()
                try:
                    while True:
                        state = client.push(unanswered := next_batch()).pack
                except Offline:
                    killer.join()
                server.start()

                found = client.call(packs.CHANGES, packs.Since(batch_ids=[unanswered.batch_id]))
                expected = unanswered.edits[0] if found.applied else state.pages[0]
                assert [page.checksum for page in found.packs[0].pages] == [expected.checksum] * len(names)
                state = client.push(unanswered).pack
                assert {page.checksum for page in state.pages} == {unanswered.edits[0].checksum}

            assert {page.version for page in state.pages} == {4 * (next(rounds) - 1)}


def test_the_transport_keeps_the_contract_and_logs_no_key(tmp_path):
    with ServerProcess(tmp_path / "server", None, "--rate-limit", 8) as server:
        key, other_key = server.add_user("owner", "owner"), server.add_user("other")
        with httpx2.Client(base_url=server.url, params={"app_key": key}, trust_env=False) as http:

            def outcome(response):
                return response.status_code, response.json().get("error", {}).get("code")

            put = "/safari/knowledge/file/put"
            assert outcome(http.get("/healthz", params={"app_key": ""})) == (200, None)
            assert outcome(http.post("/safari/knowledge/get")) == (200, None)
            assert outcome(http.post(put, params={"app_key": "钥匙"})) == (401, "Unauthorized")
            assert outcome(http.post("/safari/none")) == (404, "RouteNotFound")
            assert outcome(http.get(put)) == (405, "MethodNotAllowed")
            for broken in (b"{", b"[]", b"\xff", b'{"rel_path": "\\ud800"}', b"[" * 100_000):
                assert outcome(http.post(put, content=broken)) == (400, "InvalidParameter")
            assert outcome(http.post(put, content=iter([b" " * MIB] * 5))) == (413, "EntityTooLarge")

            with socket.create_connection(("127.0.0.1", urlsplit(server.url).port)) as raw:
                head = f"POST {put} HTTP/1.1\r\nHost: x\r\nFd-App-Key: {key}\r\nContent-Length: {GIB}\r\n\r\n"
                raw.sendall(head.encode())
                assert raw.recv(12) == b"HTTP/1.1 413"

            limited = http.post("/account/info")
            assert outcome(limited) == (429, "RequestTooFrequently")
            assert 1 <= int(limited.headers["Retry-After"]) <= 60
            assert outcome(http.post("/account/info", params={"app_key": other_key})) == (200, None)

    assert server.log.read_text() == f"Serving on {server.url}\n"


def test_https_works_only_with_a_certificate_that_the_client_trusts(tmp_path, monkeypatch):
    certificate, private_key = tmp_path / "cert.pem", tmp_path / "key.pem"
    subprocess.run(
        [
            *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1", "-subj", "/CN=test"),
            *("-addext", "subjectAltName=IP:127.0.0.1", "-keyout", private_key, "-out", certificate),
        ],
        check=True,
    )
    with ServerProcess(
        tmp_path / "server", None, "--tls-cert", certificate, "--tls-key", private_key
    ) as server:
        key = server.add_user("owner", "owner")
        with server.client(key, retry_waits=()) as client, pytest.raises(Offline, match="certificate"):
            client.capabilities()

        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        with server.client(key) as client:
            assert client.capabilities().protocol == packs.PROTOCOL
