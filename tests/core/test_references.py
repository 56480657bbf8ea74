import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.core.content import Lines
from app.core.references import Kind, Targets, prose, rewrite, scan

# Model-labelled examples of the grammar.
CASES = [
    json.loads(line) for line in (Path(__file__).parent / "reference_cases.jsonl").read_bytes().splitlines()
]
FILES = [
    "a.md",
    "My b.md",
    "café.md",
    "Dockerfile",
    "runbooks/a.md",
    "runbooks/Makefile",
    "runbooks-old/a.md",
    "i.png",
]
TARGETS = Targets(FILES, trashed=["old notes"])


def found(text, source="DUTY.md"):
    return [(mention.target, mention.resolved) for mention in scan(text, source, TARGETS)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: ascii(case["text"][:40]))
def test_grammar_examples(case):
    mentions = scan(case["text"], case["path"], Targets(case["files"]))
    references = [mention for mention in mentions if mention.kind is Kind.REFERENCE]
    assert [{"target": m.target, "resolved": m.resolved} for m in references] == case["references"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("@cafe\u0301.md!", [("café.md", True)]),
        ("@old notes, gone", [("old notes", False)]),
        ("@dockerfile", [("dockerfile", False)]),
        ("@GONE.MD", [("GONE.MD", False)]),
        ("见https://example.com/x，另见@a.md", [("a.md", True)]),
        ("www.example.com/@a.md", []),
        ("    @a.md", []),
        ("> ```\n> @a.md\n> ```\n@a.md", [("a.md", True)]),
        ("- item\n\n    @a.md", [("a.md", True)]),
        ("a ` b\n\n@a.md ` c", [("a.md", True)]),
        ("`` @a.md `` and `x\n@a.md`", [("a.md", True)]),
        ("| x | y |\n|---|---|\n| @a.md | @gone.md |", [("a.md", True), ("gone.md", False)]),
        ("<details>\n@a.md\n</details>", [("a.md", True)]),
        ("[@alice](a.md)", [("a.md", True)]),
        ("[b](./My%20b.md) [b](<My b.md> 'title')", [("My b.md", True)] * 2),
        ("[x](https://example.com/a.md) [y](mailto:a@b.md) `[z](a.md)` \\[w](a.md)", []),
        ("[x][1]\n\n[1]: /runbooks/a.md#top", [("runbooks/a.md", True)]),
        ("[^1]: see @a.md", [("a.md", True)]),
    ],
)
def test_mentions(text, expected):
    assert found(text) == expected


def test_a_name_beside_the_file_is_unresolved_with_a_fix():
    assert found("@Makefile", "runbooks/x.md") == [("Makefile", False)]
    assert TARGETS.intended("Makefile", "runbooks/x.md") == "runbooks/Makefile"
    assert TARGETS.intended("A.MD", "DUTY.md") == "a.md"


def test_images_are_told_from_links():
    mentions = scan('[![alt](i.png)](a.md) <IMG width=3 src="i.png">\n\n[pic]: i.png', "DUTY.md", TARGETS)
    assert [mention.kind for mention in mentions] == [Kind.IMAGE, Kind.LINK, Kind.IMAGE, Kind.IMAGE]


def test_span_covers_exactly_the_reference():
    text = "\ufeff🔥🔥 see @a.md#回滚。"
    [mention] = scan(text, "DUTY.md", TARGETS)
    assert (text[mention.start : mention.end], mention.heading) == ("@a.md#回滚", "回滚")
    assert Lines(text).position(mention.start) == (1, 8)


def test_renaming_a_folder_leaves_its_lookalike_alone():
    text = "@runbooks/a.md#x @runbooks-old/a.md [a](./runbooks/a.md#x) [a](/runbooks/a.md)\r\n"
    assert rewrite(text, "DUTY.md", TARGETS, {"runbooks/a.md": "r b/a.md"}) == (
        "@r b/a.md#x @runbooks-old/a.md [a](./r%20b/a.md#x) [a](/r%20b/a.md)\r\n"
    )


def test_a_moved_file_keeps_its_relative_links():
    assert (
        rewrite("[i](i.png) [top](#top)", "a.md", TARGETS, {"a.md": "x/a.md"}) == "[i](../i.png) [top](#top)"
    )


PIECES = [
    *(f"@{path}" for path in FILES),
    "[t](a.md)",
    "![t](/i.png)",
    " ",
    "\n",
    "\n\n",
    "`",
    "```",
    "    ",
    "中",
    "- ",
]
documents = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


@given(documents)
def test_bom_and_crlf_change_nothing(text):
    assert found("\ufeff" + text.replace("\n", "\r\n")) == found(text)


@given(documents)
def test_moving_everything_keeps_every_mention_resolved(text):
    moves = {path: f"新 folder/{path}" for path in [*FILES, "DUTY.md"]}
    after = scan(rewrite(text, "DUTY.md", TARGETS, moves), moves["DUTY.md"], Targets(moves.values()))
    assert [m.target for m in after if m.resolved] == [moves[target] for target, ok in found(text) if ok]


@given(st.text("@[]()<>`\\!#:/.amd中 \n\r-", max_size=60))
def test_any_text_scans_and_filtering_loses_nothing(text):
    mentions = scan(text, "DUTY.md", TARGETS)
    assert all(0 <= m.start <= m.path_end <= m.end <= len(text) for m in mentions)
    assert scan(text, "DUTY.md", TARGETS, lambda m: m.resolved) == [m for m in mentions if m.resolved]


def test_names_that_differ_only_in_case_both_resolve():
    mentions = scan("@A.md @a.md", "DUTY.md", Targets(["A.md", "a.md"]))
    assert [(m.target, m.resolved) for m in mentions] == [("A.md", True), ("a.md", True)]


def test_a_link_right_after_a_bracket_and_colon_is_rewritten():
    assert rewrite("步骤[1]:见[手册](a.md)", "DUTY.md", TARGETS, {"a.md": "b.md"}) == "步骤[1]:见[手册](b.md)"


BLOCK_PIECES = [
    *("@a.md", "[t](a.md)", "[t]: a.md", "<img src=i.png>", "x", "\u00a0"),
    *(" ", "  ", "    ", "\t", "\n", "\n", "\n\n", "\n\n", "\r\n", "\r"),
    *("```", "````", "~~~", "- ", "\n- ", "1. ", "\n2. ", "> ", "# ", "---", "a|b", "-|-"),
    *("|a|\n|-|\n", "|@a.md|\n", "|`\n"),
    *("<div>", "<!--", "-->", "<pre>", "</pre>"),
]


@settings(max_examples=1000)
@given(st.lists(st.sampled_from(BLOCK_PIECES), max_size=40).map("".join))
def test_skimming_finds_the_prose_that_parsing_everything_does(text):
    def mentioning(blocks):
        return [block for block in blocks if re.search(r"(?<!\w)@|\[t\]|<img", text[block.start : block.end])]

    assert mentioning(prose.skim(text, 0)) == mentioning(prose.parse(text, 0, len(text)))
