import io

import pytest
from PIL import Image, ImageDraw, ImageFont
from reportlab import platypus
from reportlab.lib.styles import getSampleStyleSheet

from app.core.messages import Refusal
from app.importing.documents.convert import convert
from tests.importing.documents.samples import converted, document, dropped, pdf, picture, saved, table_rows

STYLES = getSampleStyleSheet()
PROSE = "When the pool is exhausted, requests wait in a queue and time out in the end. " * 4


def text(markup, style="Normal", **options):
    return platypus.Paragraph(markup, STYLES[style], **options)


def test_structure_is_recovered():
    story = [
        text("Database", "Heading1"),
        text(PROSE + '<a href="https://example.com/d">See the board</a> too.'),
        text("Steps", "Heading2"),
        text("1. Count error_rate"),
        text("2. Restart"),
        platypus.Spacer(1, 12),
        platypus.Preformatted("spec:\n  replicas: 3\n\n# then apply", STYLES["Code"]),
    ]
    assert converted("pdf", pdf(story)).markdown == (
        f"# Database\n\n{PROSE}[See the board](https://example.com/d) too.\n\n## Steps\n\n"
        "1. Count error_rate\n2. Restart\n\n```\nspec:\n  replicas: 3\n\n# then apply\n```\n"
    )


@pytest.mark.parametrize(("kind", "expected"), [("1", "1. Look\n2. Act\n"), ("bullet", "- Look\n- Act\n")])
def test_a_list_with_large_markers_is_no_run_of_headings(kind, expected):
    items = platypus.ListFlowable([text("Look"), text("Act")], bulletType=kind)
    assert converted("pdf", pdf([text(PROSE), platypus.Spacer(1, 12), items])).markdown.endswith(expected)


def test_a_sentence_that_starts_with_code_is_prose():
    sentence = text('<font name="Courier">max_connections</font> limits the size of the pool.')
    assert converted("pdf", pdf([sentence])).markdown == "max_connections limits the size of the pool.\n"


def test_a_command_that_the_page_broke_is_pointed_out():
    conversion = converted("pdf", pdf([text(PROSE), text("kubectl get pods" + " --label=a" * 12, "Code")]))
    assert "may have been broken there (1): kubectl get pods" in dropped(conversion)


def test_a_sentence_goes_on_over_the_page():
    story = [text("1. Look at the"), platypus.PageBreak(), text("dashboard first.")]
    assert converted("pdf", pdf(story)).markdown == "1. Look at the dashboard first.\n"


def test_tables_and_pictures():
    rows = [["metric", "limit", "level"], ["both", "", "P1"], ["error_rate", "007", "a|b"]]
    table = platypus.Table(rows, style=[("GRID", (0, 0), (-1, -1), 1, "black"), ("SPAN", (0, 1), (1, 1))])
    conversion = converted(
        "pdf", pdf([text(PROSE), table, platypus.Image(io.BytesIO(picture(size=(200, 120))))])
    )
    assert table_rows(conversion.markdown) == rows
    [path] = conversion.pictures
    assert conversion.markdown.count(f"![]({path})") == 1


def test_running_footers_go_and_numbered_headings_stay():
    def footer(canvas, template):
        canvas.setFont("Helvetica", 8)
        canvas.drawString(60, 30, f"Internal, sheet {template.page}")

    story = [
        part for n in range(12) for part in (text(f"Step {n}", "Heading1"), text(PROSE), platypus.PageBreak())
    ]
    conversion = converted("pdf", pdf(story, footer))
    assert conversion.markdown == "\n".join(f"# Step {n}\n\n{PROSE.strip()}\n" for n in range(12))
    assert "(12): Internal, sheet 1" in dropped(conversion)


def test_a_scanned_page_goes_through_ocr():
    page = Image.new("RGB", (1240, 1754), "white")
    draw, font = ImageDraw.Draw(page), ImageFont.load_default(32)
    draw.text((120, 150), "Restart the payment gateway", "black", font)
    for y, row in enumerate([("metric", "limit"), ("latency", "250"), ("errors", "90%")]):
        for x, cell in enumerate(row):
            draw.text((120 + 400 * x, 300 + 70 * y), cell, "black", font)
    steps = []

    conversion = convert(document("scan.pdf", saved(lambda file: page.save(file, "PDF"))), steps.append)

    assert "Restart the payment gateway" in conversion.markdown
    assert table_rows(conversion.markdown) == [["metric", "limit"], ["latency", "250"], ["errors", "90%"]]
    assert len(conversion.pictures) == 1
    assert "Scanned pages" in dropped(conversion)
    assert steps[-1].recognising


def test_an_empty_page_is_not_taken_for_a_scan():
    conversion = converted(
        "pdf", pdf([text("One."), platypus.PageBreak(), platypus.PageBreak(), text("Two.")])
    )
    assert (conversion.markdown, conversion.dropped) == ("One.\n\nTwo.\n", [])


def test_an_encrypted_file_is_refused():
    with pytest.raises(Refusal, match="encrypted"):
        converted("pdf", pdf([text(PROSE)], encrypt="password"))
