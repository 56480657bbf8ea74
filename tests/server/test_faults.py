"""The server's own troubles: the caller gets an id, the log gets the cause, and nothing is half done."""

import psycopg
import pytest
from starlette.testclient import TestClient

from app.remote.wire import packs
from app.server.web import create_app
from app.storage.audit import Audit
from tests.server_support import LocalServer, batch, edit


def test_a_write_that_cannot_be_audited_is_not_made(server, member, pack_id, monkeypatch, caplog):
    def fail(*_arguments):
        raise RuntimeError("an inner detail")

    http = TestClient(
        create_app(server.service), headers={"Fd-App-Key": server.add_user("other", teams=["db"])}
    )
    monkeypatch.setattr(Audit, "record", fail)

    response = http.post(packs.BATCH.path, content=batch(pack_id, edit("a.md", "x")).model_dump_json())

    assert (response.status_code, response.json()["error"]["code"]) == (500, "InternalError")
    assert "an inner detail" not in response.text
    assert all(each in caplog.text for each in ("an inner detail", response.json()["request_id"]))
    assert member.call(packs.CHANGES, packs.Since()).packs[0].pages == []


@pytest.mark.parametrize("path", ["/healthz", packs.CHANGES.path])
def test_the_server_outlasts_its_database(tmp_path, new_postgres_database, path):
    url = new_postgres_database()
    cluster, _, name = url.rpartition("/")
    server = LocalServer(tmp_path / "server", database_url=url)
    with server, psycopg.connect(f"{cluster}/postgres", autocommit=True) as operator:
        http = TestClient(
            create_app(server.service), headers={"Fd-App-Key": server.add_user("owner", "owner")}
        )
        statuses = []
        for is_open in (False, True):
            operator.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS {is_open}")
            operator.execute(
                "SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = %s", [name]
            )
            statuses.append(http.request("GET" if path == "/healthz" else "POST", path).status_code)

    assert statuses == [503, 200]


def test_a_damaged_database_is_the_servers_trouble_and_not_the_callers(tmp_path):
    with LocalServer(tmp_path / "server") as server:
        key = server.add_user("owner", "owner")
        http = TestClient(create_app(server.service), headers={"Fd-App-Key": key})
        server.library.database.close()
        server.library.database.file.write_bytes(b"\xff" * 8192)

        responses = [http.get("/healthz"), http.post(packs.CHANGES.path)]

    assert [(each.status_code, "library.db" in each.text) for each in responses] == [(503, False)] * 2
