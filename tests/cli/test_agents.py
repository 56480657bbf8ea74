import json

import pytest

from app.agent.conversation import Conversation
from app.agent.publishing import Submission
from app.agent.searching import Engine


@pytest.fixture
def pack(make_pack):
    return make_pack("db", {"DUTY.md": "# 值班\n\n- @a.md\n", "a.md": "old\n"})


@pytest.fixture
def conversation(library, pack):
    return Conversation(library, Engine(library), pack.scope)


def test_context_prints_what_an_agent_gets(dutypack, conversation):
    assert dutypack("context", "--team", "db").stdout == conversation.context().text
    assert "值班" not in dutypack("context").stdout
    assert json.loads(dutypack("context", "--team", "db", "--json").stdout)["tokens"] > 100


@pytest.mark.parametrize("command", ["context", "mcp"])
def test_an_unknown_team_is_refused(dutypack, command):
    result = dutypack(command, "--team", "nobody")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "no team named nobody" in result.stderr


def test_proposals_are_listed_shown_accepted_and_rejected(dutypack, conversation):
    first, second, third = (
        conversation.publish(Submission("db/a.md", body, "Tried it", base_version=1)).proposal_id
        for body in ("first\n", "second\n", "third\n")
    )
    shown = dutypack("proposals", "show", first).stdout
    assert "Verified by: Tried it" in shown
    assert "-old\n+first" in shown
    assert json.loads(dutypack("proposals", "accept", first, "--json").stdout)["version"] == 2
    listed = json.loads(dutypack("proposals", "list", "--json").stdout)
    assert {each["id"]: each["fit"] for each in listed} == {second: "conflict", third: "conflict"}

    assert json.loads(dutypack("proposals", "accept", second, "--json").stdout)["error"]["code"] == "conflict"
    assert dutypack("proposals", "accept", second, "--file", "-", input="both\n").exit_code == 0
    assert dutypack("proposals", "reject", third).exit_code == 0
    assert dutypack("proposals", "reject", third).exit_code == 1
    assert dutypack("cat", "db", "a.md").stdout == "both\n"


def test_a_proposal_id_that_is_no_text_is_not_found(dutypack, pack):
    result = dutypack("proposals", "show", "\udcff", "--json")
    assert json.loads(result.stdout)["error"]["code"] == "not_found"
