"""Shows a stored number as the spreadsheet does."""

import re
from functools import cache, lru_cache

from xlfmt import format_value  # type: ignore[import-untyped]

GENERAL = "General"

# Formats that a workbook names by number alone. Excel shows the dates and times among them in the
# reader's own convention; here they are year first, which means the same to everyone.
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: "yyyy-mm-dd",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    30: "yyyy-mm-dd",
    31: 'yyyy"年"m"月"d"日"',
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    **dict.fromkeys([5, 6, 37, 38, 41, 42], "#,##0;(#,##0)"),
    **dict.fromkeys([7, 8, 39, 40, 43, 44], "#,##0.00;(#,##0.00)"),
    **dict.fromkeys([27, 36, 50, 52, 57], 'yyyy"年"m"月"'),
    **dict.fromkeys([28, 29, 51, 53, 54, 58], 'm"月"d"日"'),
    **dict.fromkeys([32, 34, 55], 'h"时"mm"分"'),
    **dict.fromkeys([33, 35, 56], 'h"时"mm"分"ss"秒"'),
}

# What Chinese Excel writes and the formatter does not know. Without "上午/下午" the hours run to 24.
_REWORDED = {
    r"\[\$-\w+\]|上午/下午": "",
    "(?i)aaaa": '"星期"ddd',
    "(?i)aaa": '"周"ddd',
    "G/通用格式": GENERAL,
}

_WEEKDAYS = dict(zip(["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"], "一二三四五六日", strict=True))


@lru_cache(maxsize=1 << 16)
def display_number(stored: str, code: str, *, date1904: bool = False) -> str:
    code = _understood(code)
    if code in (GENERAL, "@") and re.fullmatch(r"-?\d{1,15}", stored):
        return stored  # a long id keeps its digits, as in a column that is wide enough
    try:
        shown = str(format_value(float(stored), code, date1904=date1904)).strip()
    except (ArithmeticError, ValueError):
        return stored
    shown = re.sub("(?<=[期周])[A-Z][a-z]{2}", lambda day: _WEEKDAYS.get(day[0], day[0]), shown)
    return stored if shown.startswith("###") else shown


@cache
def _understood(code: str) -> str:
    for pattern, replacement in _REWORDED.items():
        code = re.sub(pattern, replacement, code)
    return code
