import datetime
import io

import pytest

from tests.importing.documents.samples import (
    TABLE,
    converted,
    dropped,
    patched,
    picture,
    table_rows,
    workbook,
)

MOMENT = datetime.datetime(2024, 3, 5, 14, 30)
SHOWN = [
    (7, "000", "007"),
    ("007", None, "007"),
    ("NA", None, "NA"),
    ("a|b", None, "a|b"),
    ("one\r\ntwo", None, "one\ntwo"),
    (1.0, None, "1"),
    (0, None, "0"),
    (0.1 + 0.2, None, "0.3"),
    (123456789012345, None, "123456789012345"),
    (0.9, 9, "90%"),
    (0.9995, "0.00%", "99.95%"),
    (-1234.5, "#,##0.00;(#,##0.00)", "(1,234.50)"),
    (30, '0" ms"', "30 ms"),
    (True, None, "TRUE"),
    (MOMENT, 14, "2024-03-05"),
    (MOMENT, "dd/mm/yyyy hh:mm", "05/03/2024 14:30"),
    (MOMENT, 31, "2024年3月5日"),
    (MOMENT, "[$-804]aaaa", "星期二"),
    (1.5, "[h]:mm", "36:00"),
    (10**10, "yyyy-mm-dd", "10000000000"),
]


def fill_table(sheet, top=0, left=0):
    for y, row in enumerate(TABLE):
        sheet.write_row(top + y, left, row)


@pytest.mark.parametrize("options", [{}, {"date_1904": True}, {"in_memory": False, "constant_memory": True}])
def test_cells_read_as_the_spreadsheet_shows_them(options):
    def fill(book):
        sheet = book.add_worksheet()
        for y, (value, code, _) in enumerate(SHOWN):
            sheet.write_row(y, 0, [value, value], code and book.add_format({"num_format": code}))

    rows = table_rows(converted("xlsx", workbook(fill, **options)).markdown)
    assert rows == [[text, text] for *_, text in SHOWN]


def test_a_title_and_empty_margins_do_not_become_the_header():
    def fill(book):
        sheet = book.add_worksheet("告警")
        sheet.merge_range("B2:E2", "Thresholds")
        sheet.write("B3", "As of March")
        fill_table(sheet, 5, 1)

    markdown = converted("xlsx", workbook(fill)).markdown
    assert markdown.startswith("## 告警\n\nThresholds\n\nAs of March\n\n|")
    assert table_rows(markdown) == TABLE


def test_merged_cells_keep_their_columns():
    def fill(book):
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["env", "a", "b", "c"])
        sheet.merge_range("A2:A3", "prod")
        sheet.merge_range("B2:C2", "wide")
        sheet.write("D2", 1)
        sheet.write_row(2, 1, [2, 3, 4])

    rows = table_rows(converted("xlsx", workbook(fill)).markdown)
    assert rows[1:] == [["prod", "wide", "wide", "1"], ["prod", "2", "3", "4"]]


def test_a_far_cell_costs_nothing():
    def fill(book):
        sheet = book.add_worksheet()
        sheet.write("A1", "near")
        sheet.write("XFD1048576", "far")

    assert table_rows(converted("xlsx", workbook(fill)).markdown) == [["near", ""], ["", "far"]]


def test_every_sheet_comes_through_with_notes_links_and_pictures():
    def fill(book):
        first, second = book.add_worksheet("Hosts"), book.add_worksheet("Old")
        book.add_worksheet("Empty")
        first.write_url("A1", "https://example.com/d", string="board")
        first.write_comment("A1", "Ask first")
        first.insert_image("C3", "a.png", {"image_data": io.BytesIO(picture())})
        second.write("A1", "db-1", book.add_format({"font_strikeout": True}))
        second.hide()

    conversion = converted("xlsx", workbook(fill))
    [path] = conversion.pictures
    assert conversion.markdown == (
        f"## Hosts\n\n[board](https://example.com/d)\n\n- A1: Ask first\n\n![a.png]({path})\n\n"
        "## Old\n\n~~db-1~~\n\n## Empty\n"
    )
    assert "Old" in dropped(conversion)


def test_formulas_show_their_result_or_else_themselves():
    def fill(book):
        sheet = book.add_worksheet()
        for x, result in enumerate([3, "#N/A", 99]):
            sheet.write_formula(0, x, "=1+2", None, result)

    data = patched(workbook(fill), "xl/worksheets/sheet1.xml", lambda xml: xml.replace(b"<v>99</v>", b""))
    conversion = converted("xlsx", data)
    assert table_rows(conversion.markdown) == [["3", "#N/A", "=1+2"]]
    assert "no saved result" in dropped(conversion)
