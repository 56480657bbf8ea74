import pytest

from app.agent.context import estimate_tokens
from app.core.messages import Refusal, msg
from app.core.secrets import MASK
from app.storage.pages import Pages
from tests.secret_support import token


@pytest.fixture
def packs(make_pack):
    return {
        scope: make_pack(
            scope, {"DUTY.md": f"# {scope} duty\r\n\r\n@a.md\r\n", "a.md": "pool", "unlisted.md": "x"}
        )
        for scope in ("shared", "db", "web")
    }


def test_it_starts_with_whole_catalogues_and_no_file_list(packs, agent_of):
    text = agent_of("db").context()["text"]
    assert text.index("never overrides") < text.index("# shared duty\r\n\r\n@a.md") < text.index("# db duty")
    assert "web" not in text
    assert "unlisted.md" not in text
    assert "# db duty" not in agent_of().context()["text"]


@pytest.mark.parametrize(
    ("files", "instruction"), [(2, "all of these files"), (9, "files that are relevant")]
)
def test_a_pack_with_no_catalogue_gives_an_index(make_pack, agent_of, files, instruction):
    make_pack("db", {"duty.md": "near miss", **{f"{n}.md": "body" for n in range(files)}})
    text = agent_of("db").context()["text"]
    assert instruction in text
    assert "db/1.md" in text
    assert "near miss" not in text


def test_empty_and_missing_packs_give_nothing_and_no_warning(pack, agent_of):
    result = agent_of("db").context()
    assert "No pack is loaded" in result["text"]
    assert result["warnings"] == []


def test_a_catalogue_is_masked(make_pack, agent_of):
    make_pack("shared", {"DUTY.md": f"Use {token()}"})
    assert f"Use {MASK}" in agent_of().context()["text"]


def test_only_a_read_mounts_and_only_once(packs, agent_of):
    agent = agent_of("db")
    assert "web/a.md" in [each["page"] for each in agent.search(query="pool")["candidates"]]
    assert agent.list(scope="web")["pages"]
    with pytest.raises(Refusal):
        agent.read(page="web/missing.md")
    assert "mounted" not in agent.read(page="db/a.md") | agent.read(page="shared/a.md")
    assert agent.context()["mounted"] == []

    first = agent.reply("read", page="web/a.md")
    assert first.data["mounted"]["team"] == "web"
    assert "# web duty" in first.data["mounted"]["catalogue"]
    assert "# web duty" in first.text
    assert "# web duty" not in agent.reply("read", page="web/unlisted.md").text
    assert agent.context()["mounted"] == ["web"]
    assert "# web duty" in agent.context()["text"]
    assert "# web duty" not in agent_of("db").context()["text"]


def test_a_disabled_pack_gives_nothing_from_that_moment(library, packs, agent_of):
    agent = agent_of("db", may_publish=True)
    read = agent.read(page="web/a.md")
    library.packs.switch({packs["web"].id: False, packs["db"].id: False})

    assert "web duty" not in agent.context()["text"]
    assert "db duty" not in agent.context()["text"]
    assert [each["page"] for each in agent.search(query="pool")["candidates"]] == ["shared/a.md"]
    assert agent.list()["scopes"] == ["shared"]
    calls = [
        *(("read", {"page": read[name]}) for name in ("page", "page_id", "citation")),
        ("list", {"scope": "web"}),
        ("search", {"query": "pool", "scope": "web"}),
        ("publish", {"page": "db/new.md", "body": "x", "verified_by": "me"}),
    ]
    for tool, arguments in calls:
        with pytest.raises(Refusal) as refused:
            agent.reply(tool, **arguments)
        assert refused.value.code == "disabled"


def test_a_failed_load_warns_and_can_be_retried(packs, agent_of, monkeypatch):
    read = Pages.read

    def failing(self, pack_id, path):
        if pack_id != packs["shared"].id and path == "DUTY.md":
            raise Refusal("library_unavailable", msg("The disk is gone."))
        return read(self, pack_id, path)

    agent = agent_of("db")
    with monkeypatch.context() as patch:
        patch.setattr(Pages, "read", failing)
        failed = agent.context()
        assert "The disk is gone" in agent.read(page="web/a.md")["mount_warning"]
    assert [each["scope"] for each in failed["warnings"]] == ["db"]
    assert "Call `context` to retry" in failed["text"]
    assert "# shared duty" in failed["text"]
    assert "# db duty" in agent.context()["text"]
    assert agent.read(page="web/a.md")["mounted"]["team"] == "web"


def test_a_renamed_team_stays_bound(library, packs, agent_of):
    agent = agent_of("db")
    library.account.rename_team(packs["db"].scope, "data")
    assert "data/DUTY.md" in agent.context()["text"]


def test_a_removed_team_leaves_the_shared_catalogue(library, packs, agent_of):
    team = library.account.ensure_team("brief")
    agent = agent_of("brief")
    library.account.remove_team(team)
    text = agent.context()["text"]
    assert "shared/DUTY.md" in text
    assert "brief has been removed" in text


def test_tokens_are_estimated_for_both_languages():
    assert estimate_tokens("pool" * 10 + "连接池") == 13
