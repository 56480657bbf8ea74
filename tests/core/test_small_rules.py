import pickle

import pytest

from app.core import front_matter, fuzzy, markdown
from app.core.finding import Phrase
from app.core.limits import MAX_PACK_BYTES, Usage
from app.core.messages import Refusal, msg
from app.core.snapshot import Snapshot


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_front_matter_is_text_and_no_part_of_the_body(saved):
    text = saved("---\nTitle: 回滚\nstatus: Draft\napplies_to: [3.10, 4]\n---\n# Roll `back`\n# Roll back\n")
    header = front_matter.read(text)
    assert (header.title, header.status, header.applies_to) == ("回滚", "draft", ("3.10", "4"))
    assert [(each.slug, each.line) for each in markdown.headings(text)] == [
        ("roll-back", 6),
        ("roll-back-1", 7),
    ]


@pytest.mark.parametrize("header", ["a: [", "- list", "a: " + "[" * 5000])
def test_broken_front_matter_reads_as_none(header):
    assert front_matter.read(f"---\n{header}\n---\n").fields == {}


def test_messages_are_translated_before_their_parameters_go_in():
    message = msg(
        "{count:# file|# files} of {size:bytes} in {scope}: {names}",
        count=1,
        size=1536,
        scope=msg("Shared"),
        names=["{a}", "b"],
    )
    assert str(message) == "1 file of 1.5 KB in Shared: {a}, b"
    assert (
        message.render(lambda template: template.replace("Shared", "共享"))
        == "1 file of 1.5 KB in 共享: {a}, b"
    )
    assert pickle.loads(pickle.dumps(Refusal("code", message))).message == message


def test_a_pack_is_nearly_full_from_nine_tenths_of_either_limit():
    limit = MAX_PACK_BYTES * 9 // 10
    usages = [Usage(89, limit - 1), Usage(90, 0), Usage(0, limit)]
    assert [usage.nearly_full for usage in usages] == [False, True, True]


def test_fuzzy_ranking_prefers_a_files_own_name():
    names = ["api/notes.md", "runbooks/api-5xx.md", "a-pager-issue.md", "other.md"]
    assert fuzzy.rank("API", names) == ["runbooks/api-5xx.md", "api/notes.md", "a-pager-issue.md"]


def test_a_phrase_is_literal_in_both_directions():
    snapshot = Snapshot({"a.md": "x\r\n连接a.b打满 a.bc axb".encode(), "b.md": b"none"})
    phrase = Phrase("A.B", whole_word=True)
    assert [(each.path, each.line) for each in phrase.occurrences(snapshot)] == [("a.md", 2)]
    assert phrase.replaced(snapshot, r"\1") == ({"a.md": "x\r\n连接\\1打满 a.bc axb".encode()}, 1)


def test_reach_spreads_from_the_catalogue():
    files = {"DUTY.md": b"@a.md", "a.md": b"[b](b.md) @DUTY.md", "b.md": b"", "lost.md": b"@b.md"}
    assert Snapshot(files).reachable() == {"DUTY.md": None, "a.md": "DUTY.md", "b.md": "a.md"}


def test_tabs_in_front_matter_are_white_space():
    header = front_matter.read("---\ntitle:\tFailover\nstatus: deprecated\t\n---\n")
    assert (header.title, header.status) == ("Failover", "deprecated")


@pytest.mark.parametrize("escape", [r"\ud83d\udd25", r"\U00110000", r"\UFFFFFFFF"])
def test_front_matter_with_an_escape_that_is_no_character_reads_as_none(escape):
    assert front_matter.read(f'---\ntitle: "{escape}"\n---\n').fields == {}


def test_a_long_list_says_how_much_of_it_is_left_out():
    assert str(msg("{names}.", names=list("abcdefghij"))) == "a, b, c, d, e, f, g, h and 2 more."
