"""The cells of a Markdown table that stand under a heading such as "Password"."""

import re
from collections.abc import Iterator

_NAMES = r"password|passwd|pwd|token|secret|\w{0,6}密码|口令|令牌|密钥"
_HEADING = re.compile(rf"[ \t*`]*+(?:[\w -]{{0,20}}[ _-])?(?:{_NAMES})[ \t*`]*+", re.I)
_DELIMITER_ROW = re.compile(r"\n[ \t]*+\|?(?:[ \t]*+:?-++:?[ \t]*+\|)++[ \t:-]*+\r?(?=\n)")
_ROW = re.compile(r"\n([^\n|]*+\|[^\n]*)")
_CELL = re.compile(r"(?:\\.|[^|\\\r])+|(?<=\|)(?=\|)")
_ONE_WORD = re.compile(r"[ \t*`]*+((?:(?!`|\*\*)[!-~]){8,2000}+)[ \t*`]*+")


def cells_under_secret_headings(text: str) -> Iterator[tuple[int, int]]:
    """The span of each that holds a single word."""
    for delimiter in _DELIMITER_ROW.finditer(text):
        header = _cells(text, text.rfind("\n", 0, delimiter.start()) + 1, delimiter.start())
        columns = [at for at, cell in enumerate(header) if _HEADING.fullmatch(cell[0])]
        position = delimiter.end()
        while columns and (row := _ROW.match(text, position)) and not _DELIMITER_ROW.match(text, position):
            position = row.end()
            cells = _cells(text, *row.span(1))
            for cell in (cells[at] for at in columns if at < len(cells)):
                if word := _ONE_WORD.fullmatch(text, *cell.span()):
                    yield word.span(1)


def _cells(text: str, start: int, end: int) -> list[re.Match[str]]:
    cells = list(_CELL.finditer(text, start, end))
    is_indented = bool(cells) and cells[0].start() == start and not cells[0][0].strip(" \t\ufeff")
    return cells[is_indented:]
