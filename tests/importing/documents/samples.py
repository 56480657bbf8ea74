"""Documents for tests, written by libraries that know nothing of our readers."""

import io
import zipfile

import docx
import xlsxwriter
from markdown_it import MarkdownIt
from PIL import Image
from reportlab.platypus import SimpleDocTemplate

from app.importing.documents.document import Document
from app.importing.documents.worker import convert_bytes

TABLE = [
    ["指标", "阈值", "级别", "说明"],
    ["pool", "90%", "P1", "请求排队"],
    ["error_rate", "007", "NA", "a|b 管道"],
]
PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def converted(kind, data):
    """The worker's part of a conversion, in this process."""
    return convert_bytes(lambda question: None, kind, data.encode() if isinstance(data, str) else data)


def dropped(conversion):
    return "\n".join(map(str, conversion.dropped))


def document(name, data):
    return Document(name, lambda: data.encode() if isinstance(data, str) else data)


def shown(inline):
    """The text that a reader sees for one of markdown-it's inline tokens."""
    breaks = ("hardbreak", "softbreak", "html_inline")
    return "".join("\n" if child.type in breaks else child.content for child in inline.children)


def table_rows(markdown):
    rows, tokens = [], PARSER.parse(markdown)
    for index, token in enumerate(tokens):
        if token.type == "tr_open":
            rows.append([])
        elif token.type in ("th_open", "td_open"):
            rows[-1].append(shown(tokens[index + 1]))
    return rows


def picture(kind="PNG", colour="red", size=(60, 40)):
    return saved(lambda file: Image.new("RGB", size, colour).save(file, kind))


def saved(save):
    file = io.BytesIO()
    save(file)
    return file.getvalue()


def word(fill):
    made = docx.Document()
    fill(made)
    return saved(made.save)


def workbook(fill, **options):
    def write(file):
        with xlsxwriter.Workbook(file, {"in_memory": True, **options}) as book:
            fill(book)

    return saved(write)


def pdf(story, decorate=lambda canvas, template: None, **options):
    return saved(lambda file: SimpleDocTemplate(file, **options).build(story, decorate, decorate))


def patched(archive, part, change):
    """An Office file with one part's bytes changed."""

    def write(file):
        with (
            zipfile.ZipFile(io.BytesIO(archive)) as old,
            zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
        ):
            for name in old.namelist():
                new.writestr(name, change(old.read(name)) if name == part else old.read(name))

    return saved(write)
