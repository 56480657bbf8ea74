"""A desktop that is connected to a real server: other packs, citations, proposals, background sync."""

import time

import pytest

from app.agent import inbox
from app.agent.conversation import Conversation
from app.agent.publishing import Submission
from app.agent.searching import Engine, Question
from app.core.changes import ChangeSet, Put
from app.core.messages import Refusal
from app.core.secrets import MASK
from app.server.agents import endpoints
from app.storage.library import Library
from app.storage.proposals import Proposals
from app.sync import connection, rounds
from tests.mcp_support import over_http, over_stdio
from tests.secret_support import token
from tests.server_support import LocalServer, ServerProcess


class Site:
    """A server with the packs `db` and `web`, and `library` as the desktop of a member of `db`."""

    def __init__(self, server, there, library, role="member"):
        server.add_user("founder", "owner")
        self.key = server.add_user("ann", role, ["db"])
        self.server, self.there, self.library, self.packs = server, there.trusted(), library, {}
        for name in ("db", "web"):
            pack = self.packs[name] = self.there.packs.create(there.account.ensure_team(name)).id
            files = {
                "DUTY.md": f"# {name} duty\n",
                "a.md": f"# Gateway {name}\n\n@DUTY.md {token() * (name == 'web')}",
            }
            self.there.commit(ChangeSet(pack, [Put(path, text.encode()) for path, text in files.items()]))

    def propose_there(self, path, body="# New\n"):
        ann = self.there.acting_as(self.there.account.person_named("ann").id)
        conversation = Conversation(ann, Engine(ann), ann.account.scope("db"))
        return conversation.publish(Submission(f"db/{path}", body, "Seen")).proposal_id


@pytest.fixture
def site(request, tmp_path, library, monkeypatch):
    with ServerProcess(tmp_path / "server") as server, server.open_library() as there:
        site = Site(server, there, library, getattr(request, "param", "member"))
        monkeypatch.setenv(connection.KEY_VARIABLE, site.key)
        connection.connect(library, server.url, None)
        assert rounds.run(library).failure is None
        yield site


def talk(library, scope):
    return Conversation(library, Engine(library), library.account.scope(scope))


def refusal_code(call, *arguments):
    with pytest.raises(Refusal) as refused:
        call(*arguments)
    return refused.value.code


@pytest.mark.parametrize("site", ["member", "admin"], indirect=True)
def test_another_teams_pack_comes_through_the_server(site, library):
    agent = talk(library, "db")
    assert "last synced with its server at 20" in agent.context().text
    with agent.engine:
        assert [each.page for each in agent.search(Question("gateway")).found] == ["db/a.md"]
        assert [each.page for each in agent.search(Question("gateway", scope="web")).found] == ["web/a.md"]
    assert list(map(str, agent.shelf.scopes())) == ["db", "web"]

    read = agent.read("web/a.md")
    assert read.body.endswith(MASK)
    assert "# web duty" in read.mounted.text
    assert [each.page for each in read.references] == ["web/DUTY.md"]
    assert refusal_code(agent.read, "web/\0") == "not_found"
    assert agent.read(read.original.page_id).mounted is None
    site.there.save(site.packs["web"], "a.md", b"changed")
    assert agent.read(str(read.citation)).body == read.body
    site.there.packs.switch({site.packs["web"]: False})
    assert refusal_code(agent.read, "web/a.md") == refusal_code(agent.read, str(read.citation)) == "disabled"
    assert "web duty" not in agent.context().text


def test_offline_the_local_packs_work_and_the_others_warn(site, library):
    citation = str(talk(library, "db").read("web/a.md").citation)
    site.server.stop()
    agent = talk(library, "web")
    assert [str(each.scope) for each in agent.context().failures] == ["web"]
    assert agent.read("db/a.md").body.startswith("# Gateway db")
    assert refusal_code(agent.read, citation) == "revision_unavailable"
    site.server.start()
    assert "# web duty" in agent.context().text


def test_a_version_that_never_came_here_resolves_on_the_server(site, library):
    site.there.save(site.packs["db"], "a.md", b"passing")
    citation = str(talk(site.there, "db").read("db/a.md").citation)
    site.there.save(site.packs["db"], "a.md", b"latest")
    rounds.run(library)
    agent = talk(library, "db")
    assert agent.read(citation).body == "passing"
    library.packs.switch({library.packs.of(agent.home).id: False})
    assert refusal_code(agent.read, citation) == "disabled"


def test_a_detached_pack_is_hidden(site, library):
    agent = talk(library, "db")
    read = agent.read("db/a.md")
    site.there.packs.delete(site.packs["db"])
    rounds.run(library)
    assert "db duty" not in agent.context().text
    with agent.engine:
        assert agent.search(Question("gateway")).found == []
    assert (
        refusal_code(agent.read, "db/a.md") == refusal_code(agent.read, read.original.page_id) == "not_found"
    )
    assert refusal_code(agent.read, str(read.citation)) == "revision_unavailable"


def test_a_proposal_made_on_the_server_is_decided_on_one_desktop(site, library, tmp_path):
    with Library.open(tmp_path / "laptop") as laptop, over_http(site.server, site.key, "db") as agent:
        connection.connect(laptop, site.server.url, None)
        kept, dropped = (
            agent.publish(page=f"db/{name}.md", body=name, verified_by="Seen")["proposal"]
            for name in ("b", "c")
        )
        for desktop in (library, laptop):
            rounds.run(desktop)
            assert {each.id for each in Proposals(desktop.access).waiting()} == {kept, dropped}
        inbox.accept(library, inbox.review(library, kept))
        inbox.reject(library, dropped)
        for desktop in (library, laptop):
            rounds.run(desktop)
            assert Proposals(desktop.access).count() == 0
        assert agent.read(page="db/b.md")["body"] == "b"
        assert agent.refusal("read", page="db/c.md")["code"] == "not_found"


def test_many_proposals_come_in_portions_and_an_idle_round_asks_nothing(tmp_path, library, monkeypatch):
    monkeypatch.setattr(endpoints, "MAX_CONTENT_BYTES", 1)
    with LocalServer(tmp_path / "server") as server:
        site = Site(server, server.library, library)
        client = server.client(site.key)
        connection.adopt(library, client)
        proposed = {site.propose_there(f"{number}.md") for number in range(3)}
        rounds.run(library, client=client)
        assert {each.id for each in Proposals(library.access).waiting()} == proposed
        server.requests.clear()
        rounds.run(library, client=client)
        assert [path for path in server.requests if "/agent/" in path] == []


def test_mcp_syncs_with_the_window_closed(site, library):
    site.there.save(site.packs["db"], "pulled.md", b"pulled")
    with over_stdio(library.home, "--team", "db", "--allow-write") as agent:
        while agent.call("read", page="db/pulled.md").is_error:
            time.sleep(0.1)
        agent.publish(page="db/pushed.md", body="pushed", verified_by="Seen")
        while "pushed.md" not in site.there.pages.snapshot(site.packs["db"]).files:
            time.sleep(0.1)
    [revision] = site.there.history.log(site.packs["db"], "pushed.md")
    assert revision.note == "Verified by: Seen"
