import io

from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from tests.importing.documents.samples import TABLE, converted, dropped, patched, picture, table_rows, word


def from_xml(body):
    def fill(made):
        for element in reversed(parse_xml(f"<w:body {nsdecls('w', 'r', 'm')}>{body}</w:body>")):
            made.element.body.insert(0, element)

    return converted("docx", word(fill))


def code(made, text):
    made.add_paragraph().add_run(text).font.name = "Consolas"


def test_headings_lists_and_code():
    def fill(made):
        made.add_heading("数据库", 0)
        made.add_heading("Steps", 2)
        made.add_paragraph("Look", "List Number")
        code(made, "kubectl get pods \\")
        made.add_paragraph()
        code(made, "    -n db")
        step = made.add_paragraph("Raise ", "List Number")
        step.add_run("max_conn").font.name = "Courier New"
        step.add_run(" to 10")
        step.add_run("3").font.superscript = True
        made.add_paragraph("first", "List Bullet 2")
        made.add_paragraph().add_run("Never").bold = True

    assert converted("docx", word(fill)).markdown == (
        "# 数据库\n\n## Steps\n\n1. Look\n\n```\nkubectl get pods \\\n\n    -n db\n```\n\n"
        "2. Raise `max_conn` to 10^3\n   - first\n\n**Never**\n"
    )


def test_tables_with_merged_cells():
    def fill(made):
        table = made.add_table(5, 4)
        table.cell(3, 0).merge(table.cell(4, 1)).text = "both"
        table.cell(3, 2).text, table.cell(4, 3).text = "x", "y"
        for y, row in enumerate(TABLE):
            for x, text in enumerate(row):
                table.cell(y, x).text = text

    rows = table_rows(converted("docx", word(fill)).markdown)
    assert rows == [*TABLE, ["both", "both", "x", ""], ["both", "both", "", "y"]]


def test_pictures_become_attachments():
    def fill(made):
        made.add_picture(io.BytesIO(picture()))
        made.add_picture(io.BytesIO(picture("TIFF", "blue")))

    conversion = converted("docx", word(fill))
    assert [data[:4] for data in conversion.pictures.values()] == [b"\x89PNG"] * 2
    assert conversion.markdown.split() == [f"![]({path})" for path in conversion.pictures]


def test_a_picture_that_a_pack_cannot_hold_is_listed():
    def fill(made):
        made.add_paragraph("Text")
        made.add_picture(io.BytesIO(picture()))

    conversion = converted("docx", patched(word(fill), "word/media/image1.png", lambda _: b"\x01\0\0\0 EMF"))
    assert (conversion.markdown, conversion.pictures) == ("Text\n", {})
    assert "EMF" in dropped(conversion)


def test_tracked_changes_are_accepted_and_what_goes_is_listed():
    conversion = from_xml(
        '<w:p><w:r><w:t xml:space="preserve">Wait </w:t></w:r>'
        "<w:del><w:r><w:delText>5</w:delText></w:r></w:del>"
        "<w:ins><w:r><w:t>30</w:t></w:r></w:ins><w:r><w:rPr><w:vanish/></w:rPr><w:t>psst</w:t></w:r></w:p>"
    )
    assert conversion.markdown == "Wait 30\n"
    assert dropped(conversion) == "Tracked deletions, left out (1): 5\nHidden text, left out (1): psst"


def test_fields_content_controls_and_text_boxes():
    conversion = from_xml(
        '<w:sdt><w:sdtContent><w:p><w:r><w:fldChar w:fldCharType="begin"/></w:r>'
        '<w:r><w:instrText> HYPERLINK "https://example.com/d" </w:instrText></w:r>'
        '<w:r><w:fldChar w:fldCharType="separate"/></w:r><w:r><w:t>board</w:t></w:r>'
        '<w:r><w:fldChar w:fldCharType="end"/></w:r><w:r><w:t>.</w:t></w:r></w:p></w:sdtContent></w:sdt>'
        "<w:p><w:r><w:pict><w:txbxContent><w:p><w:r><w:t>Boxed</w:t></w:r></w:p>"
        "</w:txbxContent></w:pict></w:r></w:p>"
    )
    assert conversion.markdown == "[board](https://example.com/d).\n\nBoxed\n"


def test_comments_and_headers_are_listed():
    def fill(made):
        made.add_comment(made.add_paragraph("Text").runs, "Is this still true?")
        made.sections[0].header.paragraphs[0].text = "Internal"

    conversion = converted("docx", word(fill))
    assert conversion.markdown == "Text\n"
    assert "Is this still true?" in dropped(conversion)
    assert "Internal" in dropped(conversion)
