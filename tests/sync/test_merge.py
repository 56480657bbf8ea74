import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.sync.merge import Hunk, Merge, merged


def merge(base, mine, theirs, path="a.md"):
    result = merged(path, base.encode(), mine.encode(), theirs.encode())
    return result if result is None else result.decode()


def test_one_side_drops_line_2_and_the_other_edits_line_4():
    assert merge("1\n2\n3\n4\n5\n", "1\n3\n4\n5\n", "1\n2\n3\nfour\n5\n") == "1\n3\nfour\n5\n"


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        ("1\nx\n3\n", "1\ny\n3\n"),
        ("x\n2\n3\n", "1\ny\n3\n"),
        ("1\n2\n3\nx\n", "1\n2\n3\ny\n"),
        ("1\n3\n", "1\ny\n3\n"),
    ],
)
def test_changes_that_touch_are_left_to_a_person(mine, theirs):
    assert merge("1\n2\n3\n", mine, theirs) is None


def test_the_same_change_on_both_sides_counts_once():
    assert merge("1\n2\n3\n4\n", "x\n2\n3\n4\n", "x\n2\n3\ny\n") == "x\n2\n3\ny\n"


@pytest.mark.parametrize(
    ("mine", "theirs", "expected"),
    [
        ("\ufeffx\r\n2\r\n3\r\n", "1\n2\ny\n", "\ufeffx\r\n2\r\ny\r\n"),
        ("x\n2\n3\n", "\ufeff1\r\n2\r\ny\r\n", "x\n2\ny\n"),
        ("x\r\n2\n3\n", "1\n2\n3\n4\n", "x\r\n2\n3\n4\n"),
        ("x\n2\n3", "1\n2\n3\n4\n", "x\n2\n3\n4"),
        ("x\u2028\u00a0\r2\r3\r", "1\n2\ny", "x\u2028\u00a0\r2\ry\r"),
    ],
)
def test_line_ends_are_ignored_and_the_packs_are_kept(mine, theirs, expected):
    assert merge("1\n2\n3\n", mine, theirs) == expected


def test_text_that_looks_like_conflict_markers_is_just_text():
    base = "<<<<<<< a\n=======\n>>>>>>> b\n"
    assert merge(base, f"x\n{base}", f"{base}y\n") == f"x\n{base}y\n"


@pytest.mark.parametrize(
    ("path", "base", "mine", "theirs"),
    [
        ("a.yaml", "a: 1\nb: 2\n", "port: 1\na: 1\nb: 2\n", "a: 1\nb: 2\nport: 2\n"),
        ("a.YML", "a: &x 1\nb: 2\nc: 3\n", "a: 1\nb: 2\nc: 3\n", "a: &x 1\nb: 2\nc: *x\n"),
        (
            "a.json",
            '{\n"a":1,\n"b":2,\n"c":3\n}',
            '{\n"k":0,\n"a":1,\n"b":2,\n"c":3\n}',
            '{\n"a":1,\n"b":2,\n"k":9,\n"c":3\n}',
        ),
    ],
)
def test_a_merge_that_breaks_sound_yaml_or_json_is_a_conflict(path, base, mine, theirs):
    assert merge(base, mine, theirs, path) is None
    assert merge(base, mine, theirs, "a.txt") is not None


@pytest.mark.parametrize("middle", ["x: !Ref y\n---\nz: 1\n", "{{- if .Values.on }}\nx: [\n"])
def test_tags_several_documents_and_templates_merge(middle):
    assert (
        merge(f"a: 1\n{middle}b: 1\n", f"a: 2\n{middle}b: 1\n", f"a: 1\n{middle}b: 2\n", "a.yaml")
        == f"a: 2\n{middle}b: 2\n"
    )


def test_a_merge_over_the_size_limit_is_a_conflict():
    half = "x" * 600_000
    assert merge("1\n2\n", f"{half}\n1\n2\n", f"1\n2\n{half}\n") is None


def test_two_first_versions_differ_only_where_they_differ():
    merge = Merge(None, "a\nmine\nz\n", "a\ntheirs\nz\nmore\n")
    assert merge.hunks == [Hunk("", "mine\n", "theirs\n"), Hunk("", "", "more\n")]
    assert merge.around(0, 3) == ("a\n", "z\n")
    assert merge.text(["typed", "more\n"]) == "a\ntyped\nz\nmore\n"


texts = st.text(st.sampled_from("ab\n\n"), max_size=16)


@given(texts, texts)
def test_against_an_unchanged_side_the_result_is_the_other(base, mine):
    assert Merge(base, mine, base).text() == mine
    assert Merge(base, base, mine).text().rstrip("\n") == mine.rstrip("\n")


edits = st.lists(st.sampled_from(["keep"] * 6 + ["drop", "change", "add"]), min_size=8, max_size=8)


@settings(max_examples=60)
@given(edits, edits)
def test_it_agrees_with_git(tmp_path, mine, theirs):
    def edited(steps, side):
        lines = (
            {"keep": "{0}\n", "drop": "", "change": "{0}{1}\n", "add": "{0}\n{0}+{1}\n"}[step]
            for step in steps
        )
        return "".join(line.format(number, side) for number, line in enumerate(lines))

    sides = {"mine": edited(mine, "m"), "base": edited(["keep"] * 8, ""), "theirs": edited(theirs, "t")}
    for name, text in sides.items():
        (tmp_path / name).write_bytes(text.encode())
    git = subprocess.run(["git", "merge-file", "-p", *sides], cwd=tmp_path, capture_output=True)
    assert merge(sides["base"], sides["mine"], sides["theirs"]) == (
        None if git.returncode else git.stdout.decode()
    )
