"""What is particular to MCP on the server. tests/agent/test_transports.py has the rest."""

from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest

from app.storage.audit import Audit
from app.storage.keys import Keys
from app.storage.proposals import Proposals
from tests.mcp_support import over_http
from tests.server_support import ServerProcess

LIST = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
NEW_PAGE = {"page": "db/new.md", "body": "连接池\r\n", "verified_by": "Seen"}


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def server(request, tmp_path_factory):
    url = request.getfixturevalue("new_postgres_database")() if request.param == "postgresql" else None
    with ServerProcess(tmp_path_factory.mktemp("server"), url) as server, server.open_library() as library:
        server.add_user("founder", "owner")
        server.member, server.outsider = server.add_user("member", teams=["db"]), server.add_user("outsider")
        server.library = library.trusted()
        pack = server.library.packs.create(library.account.scope("db"))
        server.library.save(pack.id, "DUTY.md", b"# db duty")
        yield server


def post(server, query="", **headers):
    headers["Accept"] = "application/json, text/event-stream"
    return httpx2.post(f"{server.url}/mcp{query}", json=LIST, headers=headers, trust_env=False)


def test_it_needs_a_key_in_force_and_a_real_team(server):
    key = server.add_user("leaver")
    assert post(server).status_code == 401
    assert post(server, Authorization=f"Bearer {key}").json()["result"]["tools"]
    assert "no team named nobody" in post(server, "?team=nobody", **{"Fd-App-Key": key}).text
    keys = Keys(server.library.access)
    keys.revoke(keys.identify(key).id)
    assert post(server, Authorization=f"Bearer {key}").status_code == 401


def test_anyone_reads_and_only_members_write(server):
    with over_http(server, server.outsider, "db") as agent:
        assert "# db duty" in agent.client.instructions
        assert agent.read(page=agent.read(page="db/DUTY.md")["citation"])["is_current"]
        assert agent.refusal("publish", **NEW_PAGE)["code"] == "forbidden"
        for page in ("db/\0", "\0", "\0/a.md"):
            assert agent.refusal("read", page=page)["code"] == "not_found"


def test_the_keys_setting_counts_at_once_and_writes_are_audited(server):
    keys = Keys(server.library.access)
    with over_http(server, server.member, "db") as agent:
        proposal_id = agent.publish(**NEW_PAGE)["proposal"]
        keys.allow_publishing(keys.identify(server.member).id, True)
        assert agent.publish(**NEW_PAGE)["status"] == "published"
    member = server.library.acting_as(server.library.account.person_named("member").id)
    assert Proposals(member.access).get(proposal_id).body == NEW_PAGE["body"]
    entries = Audit(server.library.access).entries(2)
    assert [(each.person, each.action) for each in entries] == [
        ("member", "agent.publish"),
        ("member", "agent.propose"),
    ]


def test_of_many_writers_on_one_base_exactly_one_wins(server):
    key = server.add_user("racer", teams=["db"])
    keys = Keys(server.library.access)
    keys.allow_publishing(keys.identify(key).id, True)
    with over_http(server, key, "db") as agent, ThreadPoolExecutor(8) as pool:
        for version in range(4):
            arguments = {"page": "db/raced.md", "base_version": version, "verified_by": "Seen"}
            calls = [pool.submit(agent.call, "publish", body=f"{version} {n}", **arguments) for n in range(8)]
            results = [call.result().structured_content for call in calls]
            assert sorted(each.get("status") or each["error"]["code"] for each in results) == [
                *["conflict"] * 7,
                "published",
            ]


def test_conversations_on_one_key_mount_separately(server):
    with (
        over_http(server, server.outsider, mode="legacy") as one,
        over_http(server, server.outsider, mode="legacy") as other,
    ):
        assert ["mounted" in each.read(page="db/DUTY.md") for each in (one, other, one)] == [
            True,
            True,
            False,
        ]
    for _ in range(2):
        with over_http(server, server.outsider) as agent:
            assert ["mounted" in agent.read(page="db/DUTY.md") for _ in range(2)] == [True, False]
