"""Writes one large document of each kind into a folder, for compare.py."""

import random
import sys
from pathlib import Path

import docx
import pptx
import xlsxwriter
from reportlab import platypus
from reportlab.lib.styles import getSampleStyleSheet

WORDS = ["pool", "replica", "restart", "latency", "the", "when", "check", "max_connections", "90%", "node"]
SECTIONS = 300
ROWS = 20_000
chance = random.Random(0)


def words(count: int) -> str:
    return " ".join(chance.choices(WORDS, k=count))


def write_documents(folder: Path) -> None:
    word, deck, story, page = docx.Document(), pptx.Presentation(), [], []
    styles = getSampleStyleSheet()
    for _ in range(SECTIONS):
        title, texts = words(3), [words(60) for _ in range(4)]
        rows = [[words(1) for _ in range(4)] for _ in range(5)]
        word.add_heading(title, 2)
        for text in texts:
            word.add_paragraph(text)
        for cells, row in zip(word.add_table(5, 4).rows, rows, strict=True):
            for cell, text in zip(cells.cells, row, strict=True):
                cell.text = text
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.shapes.title.text, slide.placeholders[1].text = title, "\n".join(texts)
        story += [platypus.Paragraph(title, styles["Heading2"]), *map(platypus.Paragraph, texts)]
        story.append(platypus.Table(rows, style=[("GRID", (0, 0), (-1, -1), 1, "black")]))
        table = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in rows)
        page.append(f"<h2>{title}</h2><p>{'</p><p>'.join(texts)}</p><table>{table}</table>")
    word.save(str(folder / "large.docx"))
    deck.save(str(folder / "large.pptx"))
    platypus.SimpleDocTemplate(str(folder / "large.pdf")).build(story)
    (folder / "large.html").write_text(f"<html><body>{''.join(page)}</body></html>")


def write_workbook(folder: Path) -> None:
    with xlsxwriter.Workbook(folder / "large.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.set_column(3, 3, None, book.add_format({"num_format": "0.0%"}))
        sheet.set_column(4, 4, None, book.add_format({"num_format": "yyyy-mm-dd"}))
        for row in range(ROWS):
            sheet.write_row(row, 0, [f"db-{row}", words(2), row, chance.random(), 45_000 + row % 900])


if __name__ == "__main__":
    target = Path(sys.argv[1])
    target.mkdir(parents=True, exist_ok=True)
    write_documents(target)
    write_workbook(target)
