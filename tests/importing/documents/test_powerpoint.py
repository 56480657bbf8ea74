import io

from pptx import Presentation
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from tests.importing.documents.samples import TABLE, converted, dropped, picture, saved, table_rows

BOX = (0, 0, 900_000, 900_000)
TITLE_AND_CONTENT, BLANK = 1, 6


def slides(*layouts):
    deck = Presentation()
    return deck, *(deck.slides.add_slide(deck.slide_layouts[layout]) for layout in layouts)


def test_every_slide_comes_through_with_its_notes():
    deck, first, second = slides(TITLE_AND_CONTENT, BLANK)
    first.shapes.title.text = "故障切换"
    body = first.placeholders[1].text_frame
    body.text = "Check\nlag\nSwitch"
    body.paragraphs[1].level = 1
    first.notes_slide.notes_text_frame.text = "Page the DBA\nfirst"
    group = second.shapes.add_group_shape()
    run = group.shapes.add_textbox(*BOX).text_frame.paragraphs[0].add_run()
    run.text, run.font.name = "tiup cluster display", "Menlo"
    second.element.set("show", "0")

    conversion = converted("pptx", saved(deck.save))

    assert conversion.markdown == (
        "## 1. 故障切换\n\n- Check\n  - lag\n- Switch\n\n> Page the DBA\n>\n> first\n\n"
        "## 2\n\n```\ntiup cluster display\n```\n"
    )
    assert "Hidden" in dropped(conversion)


def test_merged_cells_keep_their_columns():
    deck, slide = slides(BLANK)
    table = slide.shapes.add_table(4, 4, *BOX).table
    for y, row in enumerate([*TABLE, ["wide", "", "", "end"]]):
        for x, text in enumerate(row):
            table.cell(y, x).text = text
    table.cell(3, 0).merge(table.cell(3, 1))
    assert table_rows(converted("pptx", saved(deck.save)).markdown) == [*TABLE, ["wide", "wide", "", "end"]]


def test_charts_pictures_and_arrows():
    deck, slide = slides(BLANK)
    values = CategoryChartData(number_format="0%")
    values.categories = ["Mon", "Tue"]
    values.add_series("load", [0.5, 0.9])
    slide.shapes.add_chart(XL_CHART_TYPE.LINE, *BOX, values)
    slide.shapes.add_picture(io.BytesIO(picture()), 0, 0)
    slide.shapes.add_connector(1, *BOX)

    conversion = converted("pptx", saved(deck.save))

    assert table_rows(conversion.markdown) == [["", "load"], ["Mon", "50%"], ["Tue", "90%"]]
    assert list(conversion.pictures.values()) == [picture()]
    assert "Charts" in dropped(conversion)
    assert "arrows" in dropped(conversion)
