from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from app.core import markdown

STOCK = MarkdownIt("commonmark", {"inline_definitions": True}).enable("table")
STOCK.core.ruler.enableOnly(["normalize", "block"])
PARTS = [
    "\n",
    "\n",
    "\n",
    " ",
    "    ",
    "\t",
    "a",
    "-",
    "- ",
    "1. ",
    "> ",
    "#",
    "```",
    "~~~",
    "|",
    ":-",
    "=",
    "***",
    "<p>",
    "[a]: b",
]


@given(st.lists(st.sampled_from(PARTS), max_size=40).map("".join))
def test_skipping_rules_changes_no_token(text):
    assert list(markdown.parse_body(text)) == STOCK.parse(text)


def test_headings_have_githubs_anchors():
    found = markdown.headings("---\ntitle: x\n---\n# Roll `back`!\n\n```\n# no\n```\n## 连接池\n## 连接池\n")
    assert [(each.slug, each.line) for each in found] == [("roll-back", 4), ("连接池", 9), ("连接池-1", 10)]
