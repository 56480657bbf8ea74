"""Reading questions from a list or a table, as people save them."""

import csv
import io
import re

from app.agent.reading import BAD_ARGUMENT
from app.core import paths, spreadsheet
from app.core.content import check_text
from app.core.messages import Refusal, msg

_SEPARATORS = ",;\t|，"
_ROWS_ABOVE_HEADER = 20
_QUESTION_HEADER = re.compile(r"questions?(?:[ _-]?text)?|问题(?:描述|内容)?")
_NAME_HEADER = re.compile(
    r"(?:(?:question|case|test)[ _-]?)?(?:name|id|no\.?|key|label)|case|#|(?:问题|用例)?(?:名称|编号|序号)"
)
_BULLET = re.compile(
    r"\s*(?:[-*+•·]\s+(?:\[[ xX]\]\s+)?|[(（]?\d{1,4}(?:[.)]\s+|[、）]\s*|\.(?=[^\x00-\x7f])))"
)
_LABELLED = re.compile(r"([A-Za-z][\w.-]{0,30}\d)\s*[:：\t]\s*(\S.*)")
_SHORT_NAME = re.compile(r"[\w.-]{0,30}\d")
_NO_CONTENT = re.compile(r"[\s:|=-]*")

Asked = tuple[str, str]
"""A name, which may be empty, and a question."""


def read_questions(file_name: str, content: bytes) -> list[Asked]:
    check_text(file_name, content)
    text = content.decode("utf-8-sig").replace("\u00a0", " ")
    try:
        tables = [_rows(text, separator) for separator in _SEPARATORS]
    except csv.Error as error:
        raise Refusal(
            BAD_ARGUMENT, msg("{file} cannot be read: {cause}.", file=file_name, cause=str(error))
        ) from None
    if headed := [found for rows in tables if (found := _from_header(rows))]:
        asked = _under_header(max(headed, key=lambda rows: len(rows[0])), text)
    elif paths.extension(file_name) in ("csv", "tsv"):
        asked = _without_header(file_name, tables)
    else:
        asked = _listed(text)
    if not asked:
        raise Refusal(BAD_ARGUMENT, msg("{file} holds no questions.", file=file_name))
    return asked


def _rows(text: str, separator: str) -> list[list[str]]:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=separator != "\t")
    cleaned = ([spreadsheet.as_typed(cell.strip()) for cell in row] for row in rows)
    return [row for row in cleaned if not _NO_CONTENT.fullmatch("".join(row))]


def _heading(cell: str) -> str:
    return cell.casefold().strip(" *:：")


def _from_header(rows: list[list[str]]) -> list[list[str]]:
    """The table from its header on. A title may say "questions" too, but the header is wider."""
    places = [
        at
        for at, row in enumerate(rows[:_ROWS_ABOVE_HEADER])
        if any(_QUESTION_HEADER.fullmatch(_heading(cell)) for cell in row)
    ]
    return rows[max(places, key=lambda at: (sum(map(bool, rows[at])), -at)) :] if places else []


def _under_header(rows: list[list[str]], text: str) -> list[Asked]:
    headings = list(map(_heading, rows[0]))
    if len(headings) == 1:  # Then a comma is part of the question, quoted or not.
        return _listed("\n".join(" ".join(row[0].split()) for row in _from_header(_rows(text, "\t"))[1:]))
    question = next(at for at, each in enumerate(headings) if _QUESTION_HEADER.fullmatch(each))
    name = next((at for at, each in enumerate(headings) if _NAME_HEADER.fullmatch(each)), None)
    padded = (row + [""] * len(headings) for row in rows[1:] if row != rows[0])
    return [("" if name is None else row[name], row[question]) for row in padded if row[question]]


def _without_header(file_name: str, tables: list[list[list[str]]]) -> list[Asked]:
    """Only two shapes need no header: questions alone, and numbered names before questions."""
    for rows in tables:
        if rows and all(len(row) == 2 and row[1] and _SHORT_NAME.fullmatch(row[0]) for row in rows):
            return [(name, question) for name, question in rows]
    by_comma = tables[0]
    if all(
        sum(map(bool, row)) == 1 for rows in tables[:3] for row in rows if rows is by_comma or len(row) > 1
    ):
        return [("", max(row)) for row in by_comma]
    message = msg(
        "{file} has several columns. Head the one with the questions “question” or “问题”.", file=file_name
    )
    raise Refusal(BAD_ARGUMENT, message)


def _listed(text: str) -> list[Asked]:
    """One question a line. Where some lines are list items, the others are titles and remarks."""
    lines = [
        line for line in text.splitlines() if not _NO_CONTENT.fullmatch(line) and not line.startswith("#")
    ]
    items = [line[bullet.end() :] for line in lines if (bullet := _BULLET.match(line))]
    labelled = ((item.strip(), _LABELLED.fullmatch(item.strip())) for item in items or lines)
    return [(label[1], label[2]) if label else ("", item) for item, label in labelled if item]
