from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.core import catalogue, markdown, secrets
from app.core.checks import Checker, reading
from app.core.checks.fixes import Rename, fixes
from app.core.snapshot import Snapshot
from tests.secret_support import token


def pack_of(files, *, listed=True):
    snapshot = Snapshot({path: text.encode() for path, text in files.items()})
    return snapshot.with_file("DUTY.md", catalogue.draft(snapshot)) if listed else snapshot


def found(snapshot, **options):
    return [(each.path, each.line, each.code, each.severity) for each in Checker().check(snapshot, **options)]


CASES = [
    ("a.md", "ok\n见@gone.md。", 2, "unresolved_reference", "error"),
    ("a.md", f"ok\n```\n{token()}\n```", 3, "secret", "error"),
    ("a.YAML", "a: 1\n  b: 2\n", 2, "invalid_yaml", "error"),
    ("a.yml", 'a: 1\nb: "open\nc: 2\n', 2, "invalid_yaml", "error"),
    ("a.yml", "a: 1\nb: *nowhere\n", 2, "invalid_yaml", "error"),
    ("a.yml", "名: 1\nb: \x01\n", 2, "invalid_yaml", "error"),
    ("a.yml", "summary: {{ $labels.job }} is down\n", 1, "invalid_yaml", "error"),
    ("a.yml", "[" * 100_000, 1, "invalid_yaml", "error"),
    ("a.md", "---\ntitle: Redis: failover\n---\n", 2, "invalid_yaml", "error"),
    ("a.json", '{\n"a": 1\n"b": 2}', 3, "invalid_json", "error"),
    ("a.json", '["NaN",\nNaN]', 2, "invalid_json", "error"),
    ("a.json", "[" * 100_000, 1, "invalid_json", "error"),
    ("a.md", "ok\n[x](x.md)\n![y](y.png)", 2, "broken_link", "warning"),
    ("a.md", "# One\n@a.md#two", 2, "missing_heading", "warning"),
    ("a.md", "# One\n[two](#two)", 2, "missing_heading", "warning"),
    ("a.md", "---\ntitle: A\nReview_by: 2020年3月4日\n---\n", 3, "review_overdue", "warning"),
    ("a.md", "---\nreview_by: 03/04/2099\n---\n", 2, "ambiguous_date", "warning"),
    ("a.md", "---\nreview_by: soon\n---\n", 2, "bad_date", "warning"),
    ("a.md", "- step\n  ```bash\n  grep “error” log\n  ```", 3, "curly_quote", "warning"),
    ("a.md", "ok\n运行 `kubectl get pods -l ‘app=x’`", 2, "curly_quote", "warning"),
    ("a.md", "```sql\n-- “注释”\nSELECT ‘a’;\n```", 3, "curly_quote", "warning"),
    ("a.md", "```\nkubectl\u00a0get pods\n```", 2, "invisible_character", "warning"),
    ("a.md", '```console\n$ echo "a\u200bb"\n```', 2, "invisible_character", "warning"),
    ("aux.md", "", 1, "windows_name", "warning"),
]


@pytest.mark.parametrize(
    "dress", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")], ids=["clean", "windows"]
)
@pytest.mark.parametrize(("path", "text", "line", "code", "severity"), CASES, ids=[case[3] for case in CASES])
def test_each_problem_is_found_on_its_line(dress, path, text, line, code, severity):
    assert found(pack_of({path: dress(text)})) == [(path, line, code, severity)]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.yaml", "a: !Ref x\n---\nb: &b [1]\nc: *b\n"),
        ("a.yaml", "{{- if .Values.on }}\na: {{ .Values.a }}\n{{- end }}\n"),
        ("a.json", f'{{"n": {"9" * 5000}}}'),
        ("a.md", "---\nA rule, then: more: text\n\n---\n"),
        (
            "a.md",
            '# 回滚\n# 回滚\n<a id="Top-2"></a>\n见@a.md#回滚一节 @a.md#回滚-1 [x](#top-2) [y](#top) [z](./)',
        ),
        ("a.md", "---\nreview_by: 2999-01-01\n---\n"),
        ("a.md", "---\nreview_by: 2020-01-01\nstatus: deprecated\n---\n"),
        ("a.md", "他说“重启”，`“好”`\u00a0\n```json\n“x”\n```\n```\nerror: can’t\n```"),
        ("a.sh", "# “注释”\necho \"他说“好”\" '‘’'\ncat <<EOF\n“text”\nEOF\n"),
        ("a.txt", "line\r\nends"),
    ],
)
def test_sound_files_have_no_problem(path, text):
    assert found(pack_of({path: text})) == []


def test_only_what_the_catalogue_leads_to_is_reachable():
    files = {"DUTY.md": "@a.md", "a.md": "[b](b.md)", "b.md": "", "c.md": "@d.md", "d.md": "@c.md"}
    assert [each[::2] for each in found(pack_of(files, listed=False))] == [
        ("c.md", "unreachable"),
        ("d.md", "unreachable"),
    ]


def test_a_catalogue_is_short_and_made_of_entries():
    def codes(text):
        return [each[2] for each in found(pack_of({"DUTY.md": text, "a.md": ""}, listed=False))]

    assert codes("A few words first.\n" * 20 + "@a.md") == []
    assert codes("Restart the service.\n" * 200 + "@a.md") == ["catalogue_is_content"]
    assert codes("- @a.md\n" * 5000) == ["catalogue_too_large"]


def test_a_secret_in_an_image_counts_unless_it_is_marked():
    images = {"shot.png": token()}
    assert found(Snapshot(), image_texts=images) == [("shot.png", 1, "secret", "error")]
    assert found(Snapshot(), image_texts=images, harmless={secrets.find(token())[0].fingerprint}) == []


@pytest.mark.parametrize(
    ("files", "path", "fixed"),
    [
        ({"r/a.md": "🔥@b.md\r\n@b.md#b", "r/b.md": "# B"}, "r/a.md", "🔥@r/b.md\r\n@r/b.md#b"),
        ({"a.md": "@new/plan.md"}, "new/plan.md", "# plan\n"),
        ({"a.md": "[b](old/My%20b.md)", "r/My b.md": ""}, "a.md", "[b](r/My%20b.md)"),
        ({"a.md": "# Roll back\n@a.md#rollback"}, "a.md", "# Roll back\n@a.md#roll-back"),
        ({"run": "#!/bin/sh\r\nls\r\n"}, "run", "#!/bin/sh\nls\n"),
        ({"a.sh": "\ufeff#!/bin/sh\n"}, "a.sh", "#!/bin/sh\n"),
        ({"a.md": "“ok” `grep “a b” x`"}, "a.md", '“ok” `grep "a b" x`'),
    ],
)
def test_the_first_fix_puts_it_right(files, path, fixed):
    checker, snapshot = Checker(), pack_of(files)
    fix = next(fixes(checker.check(snapshot)[0], checker.reading))
    assert (fix.path, fix.content().decode()) == (path, fixed)
    assert checker.check(snapshot.with_file(path, fix.content())) == []


@pytest.mark.parametrize("files", [{"a.md": ""}, {"DUTY.md": "# Duty", "a.md": ""}])
def test_a_catalogue_is_generated_or_extended(files):
    checker, snapshot = Checker(), pack_of(files, listed=False)
    [problem] = checker.check(snapshot)
    [fix] = fixes(problem, checker.reading)
    assert checker.check(snapshot.with_file(fix.path, fix.content())) == []


def test_a_near_miss_of_the_catalogue_is_renamed():
    checker = Checker()
    [problem] = checker.check(pack_of({"duty.md": "", "a.md": ""}, listed=False))
    assert list(fixes(problem, checker.reading)) == [Rename(mock.ANY, "duty.md", "DUTY.md")]


def test_typing_in_a_long_page_parses_only_its_section():
    text = "".join(f"## Step {n}\n\n```sh\nls “{n}”\n```\n\n@a.md#step-{n}\n\n" for n in range(1000))
    checker, snapshot = Checker(), pack_of({"a.md": text, "b.md": text})
    before = checker.check(snapshot)
    with mock.patch.object(markdown, "parse_blocks", wraps=markdown.parse_blocks) as parse:
        after = checker.check(snapshot.with_file("a.md", text.replace("“500”", "500").encode()))
    assert len(after) == len(before) - 1
    assert sum(len(call.args[0]) for call in parse.call_args_list) < 500


BLOCKS = ["# A", "## B", "```sh", "~~~", "```", "<!--", "-->", "<pre>", "</pre>", "- item", "  ```", "> ```",
          "    @x.md", "@x.md", "@a.md#a-1", "[l](#b)", "ls “x”", "---",
          "| a |\n| - |", "[d]:", "\ufeff"]  # fmt: skip
TEXTS = st.lists(
    st.tuples(st.sampled_from(BLOCKS), st.sampled_from(["\n", "\n\n", "\n\n# C\n", "\r\n\r\n"])), max_size=14
)


@given(st.lists(TEXTS, min_size=1, max_size=3))
def test_checking_by_sections_equals_checking_afresh(edits):
    checker = Checker()
    for blocks in edits:
        snapshot = pack_of({"a.md": "".join(block + gap for block, gap in blocks)}, listed=False)
        with mock.patch.object(reading, "_READ_WHOLE_UP_TO", 0):
            by_sections = checker.check(snapshot)
        assert by_sections == Checker().check(snapshot)
