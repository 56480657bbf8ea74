import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.core.references import Targets, scan
from app.core.rendering.renderer import render_file

TARGETS = Targets(["a.md", "My b.md", "x_y.md", "runbooks/数据库.md", "img/a.png"])


def tree(text, path="DUTY.md"):
    return render_file(text, path, TARGETS)


def html(text):
    return tree(text).html().removeprefix("<div>").removesuffix("</div>")


def links(text, path="DUTY.md"):
    found = (each.mention for each in tree(text, path).walk() if each.mention)
    return [(each.kind, each.target, each.heading, each.resolved) for each in found]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**注意：**请勿", "<strong>注意：</strong>请勿"),
        ("1~5分钟，2~3次 ~~旧~~", "1~5分钟，2~3次 <del>旧</del>"),
        ("ssh <hostname>", "ssh &lt;hostname&gt;"),
        ("DROP TABLE <table> in <a>", "DROP TABLE &lt;table&gt; in &lt;a&gt;"),
        ("press <kbd>Ctrl</kbd><br>now <!-- hidden -->", "press <kbd>Ctrl</kbd><br>now "),
        (r"\* \_ \@a.md \<b> \&amp; \\&amp; \a", r"* _ @a.md &lt;b&gt; &amp;amp; \&amp; \a"),
        ("max_connections and wait_timeout_ms", "max_connections and wait_timeout_ms"),
        ("`<b>&amp;*x*`", "<code>&lt;b&gt;&amp;amp;*x*</code>"),
        ("a  \nb\\\nc", "a<br>b<br>c"),
        ("[a](b c)", "[a](b c)"),
        ("见https://x.test/a_b_c。", '见<a href="https://x.test/a_b_c">https://x.test/a_b_c</a>。'),
        ("<ops@x.test>", '<a href="mailto:ops@x.test">ops@x.test</a>'),
        ("[a][r]\n\n[R]: https://x.test", '<a href="https://x.test">a</a>'),
        ("![chart](https://x.test/a.png)", '<a href="https://x.test/a.png">chart</a>'),
        ("\x02r7\x03", "\ufffdr7\ufffd"),
    ],
)
def test_inline_text(text, expected):
    assert html(text) == f"<p>{expected}</p>"


def test_code_stays_inside_its_list_item():
    [item] = tree("1. Run:\n   ```sh\n   ls # @a.md\n   ```\n").elements("ol")[0].elements()
    [code] = item.elements("pre")
    assert code.text() == "ls # @a.md"
    assert [(each.attributes["class"], each.text()) for each in code.elements()] == [("comment", "# @a.md")]


def test_a_footnote_is_not_hidden():
    assert html("重启[^1]\n\n[^1]: 仅限低峰期") == "<p>重启[^1]</p><p>[^1]: 仅限低峰期</p>"


def test_tasks_and_alerts():
    page = tree("- [x] a\n- [ ] b\n- [y] c\n\n> [!WARNING]\n> Hot\n\n> [!NOTE] not one\n")
    tasks, alert, quote = page.elements()
    assert [(each.attributes.get("data-task"), each.text()) for each in tasks.elements()] == [
        ("done", "a"),
        ("open", "b"),
        (None, "[y] c"),
    ]
    assert (alert.attributes, alert.text()) == ({"data-alert": "warning"}, "Hot")
    assert (quote.attributes, quote.text()) == ({}, "[!NOTE] not one")


def test_details_hold_the_markdown_between_their_tags():
    details, after = tree("<details>\n<summary>More</summary>\n\n- a\n\n</details>\n\nafter").elements()
    assert [each.tag for each in details.elements()] == ["summary", "ul"]
    assert after.text() == "after"


def test_an_end_tag_cannot_close_the_item_that_it_is_in():
    [items] = tree("- a </li></ul> b\n- c").elements()
    assert [each.text() for each in items.elements()] == ["a  b", "c"]


def test_front_matter_is_a_header_that_hides_nothing():
    assert "<dt>applies_to</dt><dd>3.10</dd>" in html("---\napplies_to: 3.10\n---\nText")
    assert "b: c" in tree("---\na:\n  b: c\n---\nText").text()


def test_a_bom_and_crlf_change_nothing():
    text = "---\ntitle: T\n---\n# H\n\n- @a.md\n\n```sh\nls\npwd\n```\n"
    assert html("\ufeff" + text.replace("\n", "\r\n")) == html(text)


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        '<img src="file:///tmp/a.png" onerror="x()"> <img src="//x.test/a.png">',
        '<a href="javascript:x()" style="color:red">a</a> [b](JaVaScRiPt:x)',
        "[c](file:///tmp) [d](data:text/html,x)",
        '<a href="java&#10;script:x()">a</a> <ftp://x.test>',
        '<iframe src="https://x.test"></iframe><style>p{}</style><svg onload=x()>',
        "<div title='\"><script>' id=x class=y>a</div>",
    ],
)
def test_nothing_active_gets_through(text):
    for element in tree(text).walk():
        assert element.tag in ("div", "p", "a", "img")
        assert set(element.attributes) <= {"title"}
        assert element.mention is None or not element.mention.resolved
    assert "<script" not in html(text)


WORDS = [
    *(
        "@a.md",
        "@a.md#top",
        "@gone.md",
        "@My b.md",
        "见@runbooks/数据库.md。",
        "`@a.md`",
        "`@gone.md`",
        r"\@a.md",
    ),
    *(
        "[b](./My%20b.md)",
        "[b](<My b.md> 't')",
        "[b](My b.md)",
        r"[u](x\_y.md)",
        "![i](img/a.png)",
        "[h](#top)",
    ),
    *(
        "**@a.md**",
        "_@x_y.md_",
        '<a href="a.md">a</a>',
        "https://x.test/@a.md",
        "me@a.md",
        "`[b](a.md)`",
        "🔥",
    ),
    *("\n", "\n\n", "\n- ", "\n> ", "\n# ", "\n```\n", "\n\n    ", "\n\n| a |\n| - |\n|"),
]


@given(st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join))
def test_the_links_are_the_checkers(text):
    expected = [
        (each.kind, each.target, each.heading, each.resolved) for each in scan(text, "DUTY.md", TARGETS)
    ]
    assert links(text) == expected


def test_references_in_other_files_are_links():
    assert links("# see @a.md\nimage: x@sha\n", "deploy.yaml") == [("reference", "a.md", "", True)]


@given(st.text('[]()!<>/*_`~\\&@#|-: \nab."', max_size=60))
def test_any_text_renders_without_a_trace_of_the_machinery(text):
    assert not re.search("[\x02\x03]|wzxhzdk|klzzwxh", html(text))


@pytest.mark.parametrize("unit", ["[", "![", "*a ", "<b x>", "> ", "- ", "`a ", "[a](", "<div>\n"])
def test_deep_nesting_is_survived(unit):
    assert html(unit * 900 + "x")


def test_a_reference_inside_a_string_leaves_the_colours_after_it_right():
    text = 'runbook: "see @a.md now"\nfor: 5m\n'
    [block] = render_file(text, "alerts.yaml", Targets(["a.md"])).elements()
    assert block.text() == text.strip()
    kinds = {each.text(): each.attributes["class"] for each in block.elements("span")}
    assert (kinds["see"], kinds["now"], kinds["for"]) == ("string", "string", "name")
