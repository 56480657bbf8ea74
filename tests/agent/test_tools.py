import json

import pytest

from app.agent.tools import TOOLS
from app.core.messages import Refusal


@pytest.fixture
def agent(make_pack, agent_of):
    make_pack(
        "shared", {"old.md": "---\nstatus: deprecated\n---\n# Pool pool\n\npool pool", "pool.yaml": "pool: 5"}
    )
    make_pack("db", {"r/new.md": "---\nstatus: draft\napplies_to: 3.10\n---\n# Notes\n\nThe pool fills up."})
    return agent_of("db")


def pages(result):
    return [each["page"] for each in result["candidates"]]


def test_candidates_are_ranked_and_flagged(agent):
    reply = agent.reply("search", query="pool")
    assert [each["rank"] for each in reply.data["candidates"]] == [1, 2, 3]
    assert pages(reply.data)[-1] == "shared/old.md"
    assert "db/r/new.md [DRAFT" in reply.text
    assert {"page", "title", "snippet", "status", "updated"} <= reply.data["candidates"][0].keys()


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"scope": "db"}, ["db/r/new.md"]),
        ({"folder": "r"}, ["db/r/new.md"]),
        ({"applies_to": "3.10"}, ["db/r/new.md"]),
        ({"status": "deprecated"}, ["shared/old.md"]),
        ({"file_type": "yml", "updated_since": "2020-01-31"}, ["shared/pool.yaml"]),
        ({"updated_since": "2099-01-31"}, []),
    ],
)
def test_filters(agent, filters, expected):
    assert pages(agent.search(query="pool", **filters)) == expected


def test_with_no_answer_the_agent_is_told_not_to_guess(agent):
    assert "to confirm" in agent.reply("search", query="xylophone").text


def test_knowledge_dispatches_on_intent(agent):
    assert agent.knowledge(page="db/r/new.md") == agent.read(page="db/r/new.md")
    assert agent.knowledge(topic="pool") == agent.search(query="pool")
    written = {"page": "db/b.md", "body": "b", "base_version": 0, "verified_by": "Seen"}
    assert agent.knowledge(write=written)["status"] == "proposed"
    for arguments in ({}, {"page": "db/a.md", "topic": "pool"}, {"write": written | {"force": True}}):
        with pytest.raises(Refusal) as refused:
            agent.knowledge(**arguments)
        assert refused.value.code == "bad_argument"


@pytest.mark.parametrize("name", TOOLS)
def test_every_tool_refuses_an_unknown_argument(agent, name):
    with pytest.raises(Refusal, match="has no argument colour"):
        agent.reply(name, colour=None)
    assert TOOLS[name].schema["additionalProperties"] is False
    assert TOOLS[name].description
    assert "anyOf" not in json.dumps(TOOLS[name].schema)


@pytest.mark.parametrize("arguments", [{"limit": "3"}, {"limit": 0}, {"limit": True}, {"query": " "}])
def test_a_wrong_value_is_named(agent, arguments):
    with pytest.raises(Refusal, match=f"^{next(iter(arguments))}: "):
        agent.search(**{"query": "pool"} | arguments)


def test_a_note_is_published_under_the_new_name_of_a_renamed_team(library, make_pack, agent_of):
    pack = make_pack("db", {"a.md": "Drain the node first."})
    agent = agent_of("db", may_publish=True)
    row = {"sheet": "drill", "question": "T1"}
    agent.evidence_ask(sheet="drill", questions={"T1": "What comes first?"})
    agent.evidence_cite(**row, page="db/a.md", quote="Drain the node", expectation="Draining")
    agent.evidence_run(**row, did="Drained", conditions="Staging", observed="Fine", as_expected=True)
    library.account.rename_team(pack.scope, "data")
    assert agent.evidence_publish(sheet="drill")["page"] == "data/evidence/drill.md"
