import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.agent.citation import Citation
from app.agent.originals import cite
from app.agent.resolving import resolve
from app.core import markdown, paths
from app.core.messages import Refusal
from app.core.secrets import MASK
from tests.secret_support import token

NAMES = st.text("ab /%?#&|`<>()=@连é.", min_size=1, max_size=30).map(paths.nfc)
PAGE = "# Pool\n\nintro\n\n## 处理步骤\n\nrestart\n\n## After\n\nrest\n"


@given(NAMES, NAMES, st.integers(1, 999), NAMES.map(markdown.slug), st.integers(0, 999))
def test_a_citation_survives_being_pasted_into_text(scope, path, version, section, line):
    citation = Citation(scope, path, version, "ab" * 32, section, line)
    for text in (f"{citation}", f"见 `{citation}`。", f"| a | ({citation}). |"):
        assert Citation.parse(text) == citation


def test_it_shows_the_path_and_the_section(library, make_pack):
    pack = make_pack("db", {"手册/pool full.md": PAGE})
    citation = cite(library, pack.id, "手册/pool full.md", line=7)
    assert str(citation).startswith("dutypack://db/手册/pool full.md?v=1&sha256=")
    assert str(citation).endswith("&line=7#处理步骤")


def test_it_resolves_after_edits_renames_moves_and_deletion(library, make_pack, agent_of):
    pack = make_pack("db", {"a.md": PAGE})
    agent = agent_of()
    citation = agent.read(page="db/a.md", section="处理步骤")["citation"]
    library.save(pack.id, "a.md", b"# Other\n")
    library.rename(pack.id, "a.md", "b.md")
    library.save(pack.id, "a.md", b"an impostor")
    library.packs.move(pack.id, library.account.ensure_team("data"))

    read = agent.read(page=citation)
    assert (read["page"], read["version"], read["is_current"]) == ("data/b.md", 1, False)
    assert read["body"] == "## 处理步骤\n\nrestart\n\n"
    assert "now at version 3" in read["notes"][0]
    assert cite(library, pack.id, "b.md", 7, version=1).checksum == read["checksum"]
    library.remove(pack.id, "b.md")
    assert "deleted" in agent.read(page=citation)["notes"][0]


def test_it_never_resolves_to_other_bytes(library, make_pack, agent_of):
    pack = make_pack("db", {"a.md": PAGE})
    citation = agent_of().read(page="db/a.md")["citation"]
    assert agent_of().read(page=citation.replace("v=1", "v=7"))["body"] == PAGE
    library.packs.delete(pack.id)
    make_pack("db", {"a.md": "other"})
    for name in (citation, citation[:-10]):
        with pytest.raises(Refusal) as refused:
            agent_of().read(page=name)
        assert refused.value.code == "revision_unavailable"


def test_a_person_sees_more_only_of_their_own_packs(library, make_pack):
    pack = make_pack("db", {"a.md": token()})
    citation = cite(library, pack.id, "a.md")
    outsider = library.acting_as(library.account.add_person("outsider"))
    assert resolve(outsider, citation).text == MASK
    library.packs.switch({pack.id: False})
    assert resolve(library, citation).text == token()
    with pytest.raises(Refusal, match="disabled"):
        resolve(outsider, citation)
