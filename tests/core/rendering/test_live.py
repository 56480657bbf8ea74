import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.core import markdown
from app.core.references import Targets
from app.core.rendering import cutting
from app.core.rendering.live import LivePage
from app.core.rendering.renderer import Renderer, render_file

TARGETS = Targets(["a.md"])
ROWS = [
    *(
        "",
        "",
        "",
        "text @a.md",
        "# Title",
        "## 标题",
        "===",
        "---",
        "title: x",
        "```",
        "```sh",
        "~~~",
        "    code",
    ),
    *(
        "- item",
        "  - inner",
        "  more",
        "1. one",
        "7. seven",
        "> quote",
        "> [!NOTE]",
        "| a | b |",
        "| - | - |",
    ),
    *(
        "<details>",
        "</details>",
        "<!--",
        "-->",
        "[r]: a.md",
        "[r]: https://x.test",
        "'title",
        "end'",
        "[see][r]",
    ),
]
runs = st.builds(lambda row, times: [row] * times, st.sampled_from(ROWS), st.sampled_from([1, 1, 1, 2, 9]))
some_rows = st.lists(runs, min_size=1, max_size=14).map(lambda found: [row for run in found for row in run])
edits = st.tuples(
    st.integers(0, 99), st.integers(1, 4), st.lists(st.sampled_from(ROWS), min_size=1, max_size=3)
)


def parsed(rows):
    page = LivePage(rows)
    page.parse_to(len(rows))
    return page


def rendered(page):
    renderer = Renderer("DUTY.md", TARGETS, page.definitions())
    return [page.render(index, renderer) for index in range(len(page.pieces))]


def shown(page):
    return page.starts, [tree.html() for tree in rendered(page)], page.headings()


@settings(max_examples=400)
@given(some_rows, st.lists(st.tuples(edits, st.integers(0, 120)), max_size=6))
def test_a_patched_page_equals_a_fresh_one(rows, steps):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cutting, "WINDOW_ROWS", (6, 12, 24))  # So that a short page has every kind of cut.
        page = parsed(rows)
        for (first, removed, added), parsed_to in steps:
            first %= len(rows)
            removed = min(removed, len(rows) - first)
            rows[first : first + removed] = added
            page.edited(first, removed, len(added))
            page.parse_to(parsed_to - 20)
        page.parse_to(len(rows))
        assert shown(page) == shown(parsed(list(rows)))


@settings(max_examples=300)
@given(some_rows.map(lambda rows: rows[:60]))
def test_the_pieces_add_up_to_the_whole_page(rows):
    text = "\n".join(rows) + "\n"
    whole = render_file(text, "DUTY.md", TARGETS)
    for element in whole.walk():
        element.attributes.pop("id", None)
    page = parsed(rows)
    assert "".join(tree.html()[5:-6] for tree in rendered(page)) == whole.html()[5:-6]
    assert [(each.slug, each.line + 1) for each in page.headings()] == [
        (each.slug, each.line) for each in markdown.headings(text)
    ]


def within(page, tag):
    return [each for tree in rendered(page) for each in tree.walk() if each.tag == tag]


def test_a_long_table_is_cut_and_keeps_every_row_once():
    page = parsed(["| n |", "| - |", *(f"| {number} |" for number in range(500))])
    assert len(page.pieces) > 5
    assert [cell.text() for cell in within(page, "td")] == [str(number) for number in range(500)]


def test_a_long_list_goes_on_counting():
    page = parsed(["5. item"] * 200)
    numbers = [
        int(each.attributes["start"]) + n for each in within(page, "ol") for n in range(len(each.children))
    ]
    assert len(page.pieces) > 2
    assert numbers == list(range(5, 205))


def test_long_code_stays_code():
    code = [f"# line {number}" for number in range(700)]
    page = parsed(["```", *code, "```", "# After"])
    assert "\n".join(each.text() for each in within(page, "pre")) == "\n".join(code)
    assert [each.title for each in page.headings()] == ["After"]


def test_an_edit_parses_only_its_neighbourhood():
    rows = ["# Title", "", "Text", ""] * 1_000
    page = parsed(rows)
    rows[2_002:2_003] = ["Text", "more"]
    page.edited(2_002, 1, 2)
    page.parse_more()
    assert page.is_parsed
