import pytest

from app.agent.conversation import Conversation
from app.agent.publishing import Submission
from app.agent.searching import Engine, Question
from app.core.limits import MAX_FILE_BYTES
from app.core.messages import Refusal
from app.core.secrets import MASK
from app.storage import proposals
from app.storage.handed import HandedDocuments
from app.storage.pages import Pages
from app.storage.proposals import Proposals
from tests.secret_support import token
from tests.sync_support import office_of

CHECKED = "Ran it on staging"


@pytest.fixture
def pack(make_pack):
    make_pack("shared")
    return make_pack("db", {"a.md": "one\r\ntwo\r\ntwo again\r\n", "leaky.md": f"key {token()}\nend\n"})


@pytest.fixture
def writer(pack, agent_of):
    return agent_of("db", may_publish=True)


def test_a_page_is_stored_byte_for_byte_with_its_evidence(library, pack, writer):
    body = "\ufeff# 新\r\n\u00a0@missing.md"
    result = writer.publish(page="db/r/new.md", body=body, base_version=0, verified_by=CHECKED)
    assert (result["status"], result["version"]) == ("published", 1)
    assert [(each["code"], each["ref"]) for each in result["warnings"]] == [
        ("unresolved_reference", "missing.md")
    ]
    assert library.pages.read(pack.id, "r/new.md")[1] == body.encode()
    [revision] = library.history.log(pack.id, "r/new.md")
    assert (revision.origin, revision.note) == ("agent", f"Verified by: {CHECKED}")
    assert writer.read(page=result["citation"])["body"] == body


@pytest.mark.parametrize("may_publish", [True, False])
@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"base_version": None}, "conflict"),
        ({"base_version": 0}, "conflict"),
        ({"base_version": 2}, "conflict"),
        ({"base_checksum": "0" * 64}, "conflict"),
        ({"page": "db/new.md"}, "conflict"),
        ({"page": "shared/a.md", "base_version": 0}, "forbidden"),
        ({"page": "db/.hidden", "base_version": 0}, "bad_path"),
        ({"page": "db/A.md", "base_version": 0}, "bad_path"),
        ({"body": "a\0"}, "not_utf8"),
        ({"body": "x" * (MAX_FILE_BYTES + 1)}, "file_too_large"),
        ({"body": f"use {token(1)}"}, "secret"),
        ({"body": f"use {MASK}"}, "secret"),
        ({"page": "db/leaky.md", "body": f"key {MASK}\nend\nmore\n"}, "secret"),
        ({"page": "db/leaky.md", "replace": "end"}, "secret"),
        ({"verified_by": f"with {token(1)}"}, "secret"),
        ({"verified_by": " \n"}, "bad_argument"),
        ({"verified_by": None}, "bad_argument"),
        ({"replace": "two"}, "bad_argument"),
        ({"replace": "three"}, "bad_argument"),
        ({"replace": ""}, "bad_argument"),
        ({"document": "doc_unknown"}, "not_found"),
    ],
)
def test_a_refusal_leaves_no_trace(library, pack, agent_of, may_publish, changes, code):
    arguments = {"page": "db/a.md", "body": "new", "base_version": 1, "verified_by": CHECKED} | changes
    with pytest.raises(Refusal) as refused:
        agent_of("db", may_publish=may_publish).publish(**arguments)
    assert refused.value.code == code
    assert token(1) not in str(refused.value)
    assert library.packs.get(pack.id) == pack
    assert Proposals(library.access).count() == 0


def test_a_stale_base_is_told_the_current_version(library, pack, writer):
    base = writer.read(page="db/a.md")["checksum"]
    library.save(pack.id, "a.md", b"moved on")
    with pytest.raises(Refusal, match="now at version 2"):
        writer.publish(page="db/a.md", body="x", base_checksum=base, verified_by=CHECKED)


def test_one_passage_changes_and_the_line_ends_stay(library, pack, writer):
    page_id = writer.read(page="db/a.md")["page_id"]
    writer.publish(page=page_id, replace="one\ntwo\n", body="1\n2\n", base_version=1, verified_by=CHECKED)
    assert library.pages.read(pack.id, "a.md")[1] == b"1\r\n2\r\ntwo again\r\n"


def test_it_needs_its_users_rights(library, pack, agent_of):
    outsider = library.acting_as(library.account.add_person("outsider"))
    for scope in ("db", "shared"):
        agent = agent_of(scope, user=outsider)
        assert agent.read(page="db/a.md")["version"] == 1
        with pytest.raises(Refusal) as refused:
            agent.publish(page=f"{scope}/new.md", body="x", verified_by=CHECKED)
        assert refused.value.code == "forbidden"


def test_what_does_not_read_back_is_not_kept(library, pack, writer, monkeypatch):
    read = Pages.read
    monkeypatch.setattr(Pages, "read", lambda *arguments: (read(*arguments)[0], b"garbled"))
    with pytest.raises(Refusal, match="read back"):
        writer.publish(page="db/new.md", body="x", verified_by=CHECKED)
    assert library.packs.get(pack.id) == pack


def test_a_first_page_makes_the_pack(library, agent_of):
    team = library.account.ensure_team("new")
    agent = agent_of("new", may_publish=True)
    with pytest.raises(Refusal):
        agent.publish(page="new/DUTY.md", body=token(), verified_by=CHECKED)
    assert library.packs.find(team) is None
    agent.publish(page="new/DUTY.md", body="# Duty", verified_by=CHECKED)
    assert "# Duty" in agent.context()["text"]


def test_no_agent_finds_a_proposal(library, pack, agent_of):
    agent = agent_of("db")
    arguments = {"page": "db/new.md", "body": "zebrafish @gone.md", "verified_by": CHECKED}
    result = agent.publish(**arguments)
    assert (result["status"], "version" in result) == ("proposed", False)
    assert result["warnings"][0]["ref"] == "gone.md"
    assert agent.publish(**arguments) == result
    assert Proposals(library.access).count() == 1
    assert "db/new.md" not in str([agent.search(query="zebrafish"), agent.list(scope="db"), agent.context()])
    with pytest.raises(Refusal):
        agent.read(page="db/new.md")


def test_an_agent_cannot_flood_the_inbox(pack, agent_of, monkeypatch):
    monkeypatch.setattr(proposals, "MAX_WAITING", 1)
    agent_of("db").publish(page="db/1.md", body="x", verified_by=CHECKED)
    with pytest.raises(Refusal, match="already wait"):
        agent_of("db").publish(page="db/2.md", body="x", verified_by=CHECKED)


def test_a_handed_document_comes_back_as_a_proposal(library, pack, writer, agent_of):
    source = f"# Incident\n\nRestart with {token(2)}.\n"
    document = HandedDocuments(library.access).add(pack.id, "事故.docx", "incident.md", source)
    assert "`documents`" in writer.context()["text"]
    assert [each["page"] for each in writer.documents()["documents"]] == ["db/incident.md"]
    assert writer.documents(document=document)["body"] == source.replace(token(2), MASK)
    assert agent_of().documents()["documents"] == []
    with pytest.raises(Refusal):
        agent_of().documents(document=document)

    result = writer.publish(page="db/incident.md", body="Restart.", verified_by=CHECKED, document=document)
    assert result["status"] == "proposed"
    assert writer.documents()["documents"] == []


def test_a_detached_pack_takes_nothing_and_the_agent_is_told_why(tmp_path):
    with office_of(tmp_path) as office:
        _, bob = office.pair({"a.md": "failover"})
        account = office.server.library.account
        account.leave(account.scope("db"), account.person_named("bob").id)
        bob.sync()
        with Engine(bob.library) as engine:
            conversation = Conversation(bob.library, engine, bob.pack().scope, may_publish=True)
            with pytest.raises(Refusal, match="is detached") as refused:
                conversation.publish(Submission("db/b.md", "New", CHECKED))
            assert conversation.search(Question("failover")).found == []
        assert (refused.value.code, bob.files()) == ("detached", {"a.md": "failover"})
