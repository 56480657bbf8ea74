import pytest

from app.core.messages import Refusal
from app.importing.distilling.client import ModelClient
from app.importing.distilling.conversation import Conversation
from app.importing.distilling.endpoint import Endpoint
from tests import secret_support
from tests.importing.distilling.stand_in import Stream

SHORT = "# Pool\n\nRestart after 30 s.\n"
SECTIONS = [f"## Section {name}\n\n{'Some words. ' * 300}\n\n" for name in "ABC"]
LONG = "".join(SECTIONS)


def send(server, conversation, draft, instruction="", on_update=id):
    return conversation.send(ModelClient(Endpoint(server.url, "small")), instruction, draft, on_update)


def test_a_follow_up_sees_the_source_and_the_edited_draft(server):
    conversation = Conversation(SHORT)
    assert send(server, conversation, SHORT) == "Reply 1\n"
    assert send(server, conversation, "Reply 1, edited\n", "用中文") == "Reply 2\n"
    assert all(text in server.prompts[1] for text in (SHORT.strip(), "Reply 1, edited", "用中文"))


@pytest.mark.parametrize(
    "reply", ["<think>hm</think>\n# A\n\n```\nls\n```", "```markdown\n# A\n\n```\nls\n```\n```"]
)
def test_reasoning_and_wrapping_are_removed(server, reply):
    server.script = [Stream(reply)]
    assert send(server, Conversation(SHORT), SHORT) == "# A\n\n```\nls\n```\n"


def test_an_empty_reply_is_no_draft(server):
    server.script = [Stream(" ")]
    with pytest.raises(Refusal, match="empty"):
        send(server, Conversation(SHORT), SHORT)


def test_a_long_document_goes_in_parts_and_so_does_its_follow_up(server):
    conversation, updates = Conversation(LONG), []
    draft = send(server, conversation, LONG, on_update=updates.append)
    assert draft == "Reply 1\n\nReply 2\n\nReply 3\n" == updates[-1].text
    assert [(updates[at].part, updates[at].parts) for at in (0, -1)] == [(1, 3), (3, 3)]

    send(server, conversation, draft, "Shorter")
    for number, section in enumerate(SECTIONS):
        assert section.strip() in server.prompts[number]
        assert section.strip() in server.prompts[number + 3]
        assert f"Reply {number + 1}" in server.prompts[number + 3]


def test_edits_to_the_draft_of_a_long_document_are_not_lost(server):
    conversation = Conversation(LONG)
    send(server, conversation, send(server, conversation, LONG) + "My own line\n", "Shorter")
    assert "My own line" in server.prompts[-1]


def test_trying_again_resumes_at_the_part_that_failed(server):
    conversation = Conversation(LONG)
    server.script = [Stream("First"), Stream("Sec", "length")]
    with pytest.raises(Refusal, match="cut off"):
        send(server, conversation, LONG)
    assert send(server, conversation, LONG) == "First\n\nReply 3\n\nReply 4\n"


def test_no_secret_is_sent(server):
    key, token, password = secret_support.private_key(), secret_support.token(), secret_support.password()
    source = f"{'Some words. ' * 340}\n{key}\n\n{secret_support.url_with(password)}\n"
    conversation = Conversation(source)
    send(server, conversation, source)
    send(server, conversation, f"Edited: {token}", f"Mention {token}")
    assert not any(secret in "".join(server.prompts) for secret in (*key.split("\n")[1:-2], token, password))
