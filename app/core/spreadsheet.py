"""CSV for people's spreadsheets, in which text must stay text."""

import csv
import io
from collections.abc import Iterable

from app.core.content import BOM

_FORMULA_STARTS = ("=", "+", "-", "@")


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    """It starts with the mark that makes Excel read UTF-8."""
    output = io.StringIO()
    csv.writer(output).writerows([_inert(str(cell)) for cell in row] for row in rows)
    return BOM + output.getvalue()


def as_typed(cell: str) -> str:
    """A cell without the apostrophe that `to_csv` put before it."""
    return cell[1:] if cell.startswith("'") and _inert(cell[1:]) == cell else cell


def _inert(cell: str) -> str:
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell
