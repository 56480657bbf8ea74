"""What works before the model is there, or without it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.core import secrets
from app.core.rights import Role
from app.search.results import Filters
from app.storage.database import now
from app.storage.secrets import HarmlessMarks
from tests.search_support import RUNBOOKS

pytestmark = pytest.mark.usefixtures("offline")


@pytest.fixture
def pack(make_pack):
    return make_pack("db", RUNBOOKS)


def marked(hit):
    return [piece for piece, is_marked in hit.pieces() if is_marked]


@pytest.mark.parametrize("query", ["连接池", "打满", "池", "满", "连接池满了怎么办"])
def test_chinese_is_found_inside_a_sentence(pack, find, query):
    assert find(query) == ["runbooks/pool.md"]


@pytest.mark.parametrize("query", ["certif", "certificat", "renew a certi", "EXPIRING"])
def test_a_half_typed_or_inflected_word_matches(pack, find, query):
    assert find(query) == ["runbooks/tls.md"]


@pytest.mark.parametrize(
    ("query", "path"),
    [("hotspot", "hot-spot-issues.md"), ("Hotspots", "hot-spot-issues.md"), ("dead lock", "locks.md")],
)
def test_a_title_is_found_with_its_words_joined_or_apart(make_pack, find, query, path):
    pages = {
        "hot-spot-issues.md": "# 热点问题\n",
        "locks.md": "# Deadlocks\n",
        "tea.md": "# Tea\n\nServe hot.\n",
    }
    make_pack("db", pages)
    assert find(query) == [path]


def test_a_hit_says_where_and_shows_the_words(pack, searcher):
    results = searcher.search("growing volumes")
    [hit] = results.hits
    assert (hit.title, hit.heading, hit.line, hit.status) == ("Disk is full", "Mitigation", 13, "reviewed")
    assert (hit.snippet, marked(hit)) == ("Delete old logs, then grow the volume.", ["grow", "volume"])
    assert not results.by_meaning


def test_a_snippet_does_not_end_in_the_next_heading(make_pack, searcher):
    make_pack(
        "db",
        {"a.md": "# Week\n\n## Done\n\nA rehearsal.\n\n## Next up, if all goes well this time\n\nMore.\n"},
    )
    assert [hit.snippet for hit in searcher.search("rehearsal").hits] == ["A rehearsal."]


def test_a_bom_and_crlf_give_the_same_hit(make_pack, searcher):
    text = RUNBOOKS["runbooks/disk.md"]
    make_pack("db", {"a.md": text, "b.md": "\ufeff" + text.replace("\n", "\r\n")})
    for query in ("no space left", "disk", "3.10"):
        clean, windows = (
            (h.title, h.heading, h.line, h.snippet, h.highlights) for h in searcher.search(query).hits
        )
        assert clean == windows


def test_a_word_deep_in_one_long_line_is_shown(make_pack, searcher):
    make_pack("db", {"big.json": '{"hosts": [' + '{"name": "web"}, ' * 5000 + '{"name": "ledger-7"}]}'})
    [hit] = searcher.search("ledger-7").hits
    assert marked(hit) == ["ledger-7"]
    assert len(hit.snippet) < 250


def test_the_words_that_point_to_a_page_find_it(pack, library, find):
    library.save(
        pack.id, "DUTY.md", b"# Catalogue\n\n- Checkout is slow: @runbooks/pool.md\n- Mail: @api-5xx.md\n"
    )
    assert set(find("checkout is slow")[:2]) == {"runbooks/pool.md", "DUTY.md"}


def test_keywords_follow_every_change_at_once(pack, library, find):
    library.save(pack.id, "new.md", b"zookeeper quorum")
    assert find("zookeeper") == ["new.md"]
    library.rename(pack.id, "new.md", "moved.md")
    assert find("zookeeper") == ["moved.md"]
    library.remove(pack.id, "moved.md")
    assert find("zookeeper") == []
    library.save(pack.id, "moved.md", b"zookeeper again")
    assert find("zookeeper") == ["moved.md"]
    library.packs.delete(pack.id)
    assert find("zookeeper") == []


def test_a_disabled_pack_is_left_out_unless_asked_for(pack, library, find):
    assert find("gateway")
    library.packs.switch({pack.id: False})
    assert find("gateway") == find("gateway", pack_ids=[pack.id]) == []
    assert find("gateway", include_disabled=True) == ["api-5xx.md"]


def test_rights_are_the_viewers_whatever_is_indexed_or_asked_for(pack, library, searcher):
    outsider = library.acting_as(library.account.add_person("Outsider", Role.MEMBER))
    assert searcher.search("gateway").hits
    assert not searcher.search("gateway", Filters(pack_ids=[pack.id]), viewer=outsider).hits
    assert searcher.search("gateway", viewer=outsider.trusted()).hits


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"folder": "Ops/"}, {"ops/a.md", "ops/c.YML"}),
        ({"file_types": [".yaml"]}, {"ops/c.YML"}),
        ({"statuses": ["Draft"]}, {"ops/a.md"}),
        ({"applies_to": "v3.10"}, {"ops/a.md"}),
        ({"applies_to": "3.1"}, {"ops-old/b.md"}),
        ({"applies_to": "4.2.1"}, {"ops/a.md"}),
        ({"updated_since": 1}, {"ops/a.md", "ops-old/b.md", "ops/c.YML"}),
        ({"updated_since": now() + 10**9}, set()),
    ],
)
def test_filters(make_pack, find, filters, expected):
    files = {
        "ops/a.md": "---\nstatus: draft\napplies_to: [3.10, 4.x]\n---\nquorum",
        "ops-old/b.md": "---\napplies_to: 3.1\n---\nquorum",
        "ops/c.YML": "quorum: 3",
    }
    make_pack("db", files)
    assert set(find("quorum", **filters)) == expected


def test_a_mask_applies_before_the_snippet_title_and_heading_are_cut(make_pack, searcher):
    make_pack(
        "db",
        {"a.md": "# Key hunter2hunter2\n\n## Use hunter2hunter2\n\n" + "Log in with hunter2hunter2. " * 30},
    )
    [hit] = searcher.search(
        "log in", mask=lambda _pack, _path, text: text.replace("hunter2hunter2", "[x]")
    ).hits
    assert (hit.title, hit.heading) == ("Key [x]", "Use [x]")
    assert "hun" not in hit.snippet
    assert searcher.search("hunter2h").hits
    assert not searcher.search("hunter2h", mask=lambda _pack, _path, text: text).hits


SYNTAX = [
    '"',
    "AND",
    "OR",
    "NOT",
    "NEAR(",
    "*",
    "^",
    "-",
    ":",
    "body:",
    "'",
    "\0",
    "\ud800",
    "İ",
    "ǅ",
    "v1.",
    "池",
    "disk",
]


@given(st.lists(st.sampled_from([*SYNTAX, " "]) | st.text(max_size=4), max_size=8).map("".join))
def test_nothing_that_is_typed_is_read_as_syntax(pack, searcher, monkeypatch, query):
    searcher.search("disk")
    monkeypatch.setattr(searcher._index, "_start_afresh", lambda: pytest.fail("taken for damage"))
    for hit in searcher.search(query).hits:
        assert "".join(piece for piece, _ in hit.pieces()) == hit.snippet


def test_a_likely_secret_is_masked_until_it_is_marked_harmless(make_pack, library, searcher):
    token = "ghp_" + "x7Kq2Vb9Lm4Tz8Rw1Nc6Yd3Hf5Js0PgAeUiO"
    pack = make_pack("db", {"a.md": f"# Deploy {token}\n\nUse {token} for the mirror.\n"})
    [hit] = searcher.search("mirr").hits
    assert token[4:12] not in hit.title + hit.snippet
    assert (hit.line, marked(hit)) == (3, ["mirror"])
    HarmlessMarks(library.access).change(pack.id, add=[secrets.find(token)[0].fingerprint])
    assert token in searcher.search("mirror").hits[0].snippet


def test_a_deprecated_page_keeps_its_place_in_the_list_but_comes_last(make_pack, searcher):
    files = {f"{n}.md": f"# Page {n}\n\nquorum of {n}\n" for n in range(8)}
    make_pack("db", files | {"old.md": "---\nstatus: deprecated\n---\n# Old quorum rules\n"})
    assert [hit.path for hit in searcher.search("old quorum rules", limit=3).hits][2:] == ["old.md"]
    assert searcher.search("old quorum rules", limit=1).hits[0].path != "old.md"
