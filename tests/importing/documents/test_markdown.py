from hypothesis import given, settings
from hypothesis import strategies as st

from app.importing.documents.blocks import CodeBlock, Heading, Item, Paragraph, Span, Style, Table, paragraph
from app.importing.documents.markdown import write_markdown
from tests.importing.documents.samples import PARSER, shown, table_rows

PIECES = [*"ab中1 *_`~\\|<>[]()#&;:!=.@", "<b>", "&amp;", "](x)", "~~", "---", " * "]
text = st.lists(st.sampled_from(PIECES), min_size=1, max_size=10).map(lambda pieces: "".join(pieces).strip())
words = text.filter(bool)
prose = words.filter(lambda line: not line.lstrip("1").startswith((". ", ") ")) or line[0] != "1")


def inlines(markdown):
    return [shown(token) for token in PARSER.parse(markdown) if token.type == "inline"]


@settings(max_examples=400)
@given(st.lists(prose, min_size=1, max_size=3))
def test_a_paragraph_shows_exactly_its_text(lines):
    assert inlines(write_markdown([paragraph("\n".join(lines))])) == ["\n".join(lines)]


@given(words)
def test_a_heading_shows_exactly_its_text(title):
    assert inlines(write_markdown([Heading(2, [Span(title)])])) == [" ".join(title.split())]


@given(words)
def test_a_link_shows_exactly_its_label(label):
    content = [Span("Go!"), Span(label, Style(link="https://example.com/a (b)")), Span("(now)")]
    assert inlines(write_markdown([Paragraph(content)])) == [f"Go!{label}(now)"]


@settings(max_examples=200)
@given(st.lists(st.lists(words, min_size=2, max_size=2), min_size=1, max_size=3))
def test_cells_keep_their_text_and_column(rows):
    assert table_rows(write_markdown([Table([[[paragraph(cell)] for cell in row] for row in rows])])) == rows


@given(st.lists(words, min_size=1, max_size=4))
def test_code_in_a_list_stays_one_exact_block(lines):
    code = "\n".join(lines)
    tokens = PARSER.parse(write_markdown([Item([paragraph("Run"), CodeBlock(code)], 10)]))
    assert [token.content for token in tokens if token.type == "fence"] == [code + "\n"]


def test_what_agents_copy_is_not_littered_with_escapes():
    line = r"set max_connections in C:\db, cron 0 3 * * 1, 1~5分钟, a < b, [prod] #42 R&D"
    assert write_markdown([paragraph(line)]) == line + "\n"


def test_a_sub_list_that_does_not_start_at_one_is_still_a_list():
    markdown = write_markdown([Item([paragraph("a")], 1), Item([paragraph("b")], 3, depth=1)])
    assert inlines(markdown) == ["a", "b"]


def test_neighbouring_runs_share_their_marks():
    bold = Style(bold=True)
    content = [Span("Do ", bold), Span("not ", bold), Span("rm", Style(bold=True, code=True)), Span(" it")]
    assert write_markdown([Paragraph(content)]) == "**Do not `rm`** it\n"
