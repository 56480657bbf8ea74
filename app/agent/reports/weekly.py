"""The weekly pages of a date range as one summary by section, with what is covered and what is missing."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from app.agent.original import Original
from app.agent.reading import BAD_ARGUMENT
from app.agent.reports.outline import Line, Outline
from app.agent.reports.report import LeftOut, Reader, Report, is_in_folder, left_out_section
from app.agent.wording import as_text, link
from app.core import dates, paths
from app.core.messages import Refusal, Wording, msg
from app.core.scopes import Scope

MAX_WEEKS = 520
_ISO_WEEK = re.compile(r"(?<!\d)(\d{4})(?:[ _-]?w(?:eek)?[ _-]?| ?年第 ?(?=\d\d? ?周))(\d\d?)(?!\d)", re.I)
_SAYS_WEEKLY = re.compile(rf"(?<![a-z])week(?:ly|lies|s)?(?![a-z])|周报|{_ISO_WEEK.pattern}", re.I)
_NUMBERING = re.compile(r"^(?:\d+[.、)）]|[一二三四五六七八九十]+[、.])\s*|[:：]$")


@dataclass(frozen=True)
class _Page:
    week: str
    original: Original
    outline: Outline


def weekly_report(
    reader: Reader,
    start: date,
    end: date,
    scopes: Sequence[Scope] = (),
    folder: str = "",
    word: Wording = str,
) -> Report:
    """With no `scopes`, each team should have a page each week. A `folder` holds only weekly pages."""
    weeks = _weeks(start, end)
    pages: list[_Page] = []
    left_out: list[LeftOut] = []
    readable = []
    for scope in scopes or reader.scopes():
        try:
            found = list(_dated_pages(reader, scope, folder, start, end))
        except Refusal as refusal:
            if scopes:
                raise
            found = [LeftOut(str(scope), refusal.message)]
        pages += (each for each in found if isinstance(each, _Page))
        left_out += (each for each in found if isinstance(each, LeftOut))
        if scopes or found or not scope.is_shared:
            readable.append(str(scope))
    pages.sort(key=lambda page: page.week)
    covered = defaultdict(list)
    for page in pages:
        covered[page.week, str(page.original.scope)].append(page.original.cite())
    missing = {scope: [week for week in weeks if (week, scope) not in covered] for scope in readable}
    sections = _by_section(pages, word(msg("General")))

    lines = ["# " + word(msg("Weekly summary, {start} to {end}", start=start, end=end))]
    for title, entries in sections:
        lines += ["", f"## {as_text(title)}", ""]
        lines += (f"- **{_label(page, word)}:** {line.to_markdown()}" for page, line in entries)
    lines += ["", "## " + word(msg("Coverage")), ""]
    lines += [word(msg("| Team | Covered | Missing |")), "| --- | --- | --- |"]
    none = word(msg("none"))
    for name, gaps in missing.items():
        cited = (f"{week} ({link(each)})" for week in weeks for each in covered.get((week, name), ()))
        lines.append(f"| {as_text(name)} | {', '.join(cited) or none} | {', '.join(gaps) or none} |")
    data = {
        "from": str(start),
        "to": str(end),
        "sections": [
            {"title": title, "lines": [{**_facts(page), **line.to_json()} for page, line in entries]}
            for title, entries in sections
        ],
        "covered": [{**_facts(page), "citation": str(page.original.cite())} for page in pages],
        "missing": [{"week": week, "scope": name} for name, gaps in missing.items() for week in gaps],
        "left_out": [each.to_json() for each in left_out],
    }
    return Report(data, "\n".join([*lines, *left_out_section(left_out, word)]) + "\n")


def usual_start(end: date) -> date:
    """The Monday that makes the range four weeks."""
    return end - timedelta(days=end.weekday(), weeks=3)


def _weeks(start: date, end: date) -> list[str]:
    monday = start - timedelta(start.weekday())
    count = (end - monday).days // 7 + 1
    if start > end or count > MAX_WEEKS:
        message = msg(
            "The range must end on or after its first day, and span at most {limit} weeks.", limit=MAX_WEEKS
        )
        raise Refusal(BAD_ARGUMENT, message)
    return [_week_of(monday + timedelta(weeks=number)) for number in range(count)]


def _week_of(day: date) -> str:
    year, week, _ = day.isocalendar()
    return f"{year}-W{week:02}"


def _dated_pages(
    reader: Reader, scope: Scope, folder: str, start: date, end: date
) -> Iterator[_Page | LeftOut]:
    """A page stands for its whole week, so it counts if any day of that is in the range."""
    for path in filter(paths.is_markdown, reader.paths(scope)):
        is_placed = is_in_folder(path, folder) if folder else bool(_SAYS_WEEKLY.search(path))
        if not is_placed and (folder or not re.search(r"\d{4}", path)):  # Not worth reading for its title.
            continue
        original = reader.read(scope, path)
        outline = Outline(original)
        if not (is_placed or _SAYS_WEEKLY.search(outline.title)):
            continue
        try:
            week = _week_of(_day_of(original, outline.title))
        except Refusal as refusal:
            yield LeftOut(original.page, refusal.message)
            continue
        if _week_of(start) <= week <= _week_of(end):
            is_deprecated = original.front_matter.status == "deprecated"
            yield (
                LeftOut(original.page, msg("It is deprecated."))
                if is_deprecated
                else _Page(week, original, outline)
            )


def _day_of(original: Original, title: str) -> date:
    if stated := original.front_matter.fields.get("date"):
        return _monday_in(stated) or dates.read(stated)
    for place in (paths.name(original.path), title, original.path):
        if day := _monday_in(place) or dates.search(place):
            return day
    raise Refusal(
        dates.BAD_DATE, msg("It has no date. Give it one in its front matter, its name or its title.")
    )


def _monday_in(text: str) -> date | None:
    if not (named := _ISO_WEEK.search(text)):
        return None
    try:
        return date.fromisocalendar(int(named[1]), int(named[2]), 1)
    except ValueError:
        raise Refusal(dates.BAD_DATE, msg("There is no week “{text}”.", text=named[0])) from None


def _by_section(pages: Sequence[_Page], untitled: str) -> list[tuple[str, list[tuple[_Page, Line]]]]:
    """Headings that differ only in letter case or numbering are one section."""
    sections: dict[str, tuple[str, list[tuple[_Page, Line]]]] = {}
    for page in pages:
        for section in page.outline.sections:
            title = _NUMBERING.sub("", section.title) or untitled
            sections.setdefault(paths.identity(title), (title, []))[1].extend(
                (page, line) for line in section.lines
            )
    return list(sections.values())


def _label(page: _Page, word: Wording) -> str:
    label = f"{as_text(str(page.original.scope))}, {page.week}"
    return word(msg("{label}, draft", label=label)) if page.original.front_matter.status == "draft" else label


def _facts(page: _Page) -> dict[str, str]:
    return {"week": page.week, "scope": str(page.original.scope), "status": page.original.front_matter.status}
