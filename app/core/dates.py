"""Dates as people spell them, in English or Chinese. One that can be read in two ways is never guessed."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from app.core.messages import Refusal, msg

BAD_DATE = "bad_date"
AMBIGUOUS_DATE = "ambiguous_date"

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?<![a-z])(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])"
)
_YEAR = r"(?P<year>(?:19|2\d)\d\d)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_GAP = r"[ ,./_-]{0,3}"
_SPELLINGS = (
    rf"{_YEAR} ?年 ?(?P<month>\d\d?) ?月 ?{_DAY}",
    rf"{_YEAR}(?P<gap>[ ./_-]) ?(?P<month>\d\d?)(?P=gap) ?{_DAY}",
    rf"{_YEAR}(?P<month>[01]\d)(?P<day>[0-3]\d)",
    rf"{_DAY}(?: of)?{_GAP}{_MONTH}{_GAP}{_YEAR}",
    rf"{_MONTH}{_GAP}{_DAY}[ ,./_-]{{1,3}}{_YEAR}",
    rf"{_YEAR}{_GAP}{_MONTH}{_GAP}{_DAY}",
    rf"(?P<one>\d\d?)(?P<gap>[./_-]) ?(?P<other>\d\d?)(?P=gap) ?{_YEAR}",
)
_IN_TEXT = [re.compile(rf"(?<!\d){spelling}(?!\d)", re.ASCII) for spelling in _SPELLINGS]
# Inside other text these would be versions or addresses, so they count only as a whole value.
_SHORT_YEAR = [
    re.compile(r"(?P<one>\d\d?)([./-])(?P<other>\d\d?)\2(?P<year>\d\d?)", re.ASCII),
    re.compile(rf"{_DAY}{_GAP}{_MONTH}{_GAP}(?P<year>\d\d)", re.ASCII),
]
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—−"), "-")


def read(text: str) -> date:
    """The date that a value such as `review_by` gives. A weekday or a time beside it is ignored."""
    if found := search(text):
        return found
    for spelling in _SHORT_YEAR:
        if match := spelling.fullmatch(_plain(text)):
            return _only_reading(match)
    raise _not_a_date(text)


def search(text: str) -> date | None:
    """The first date in a title or a file name. It is refused if it is ambiguous or does not exist."""
    plain = _plain(text)
    matches = filter(None, (spelling.search(plain) for spelling in _IN_TEXT))
    first = min(matches, key=lambda match: match.start(), default=None)
    return _only_reading(first) if first else None


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).lower().split())


def _only_reading(match: re.Match[str]) -> date:
    readings = set()
    for year, month, day in _orders(match.groupdict()):
        month_number = int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1
        with suppress(ValueError):
            if len(year) > 1:
                readings.add(date(int(year.rjust(3, "0").rjust(4, "2")), month_number, int(day)))
    if len(readings) > 1:
        raise Refusal(
            AMBIGUOUS_DATE,
            msg(
                "“{text}” could mean any of {dates}. Write the one that you mean in that form.",
                text=match[0],
                dates=[reading.isoformat() for reading in sorted(readings)],
            ),
        )
    if not readings:
        raise _not_a_date(match[0])
    return readings.pop()


def _orders(parts: dict[str, str]) -> Iterator[tuple[str, str, str]]:
    """Each way to take the parts as year, month and day."""
    if "month" in parts:
        yield parts["year"], parts["month"], parts["day"]
        return
    yield parts["year"], parts["one"], parts["other"]
    yield parts["year"], parts["other"], parts["one"]
    if len(parts["year"]) <= 2:
        yield parts["one"], parts["other"], parts["year"]


def _not_a_date(text: str) -> Refusal:
    return Refusal(BAD_DATE, msg("“{text}” is not a date. Write it like 2026-03-31.", text=text[:60]))
