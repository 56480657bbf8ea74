"""An upload's report, as `import` and `imports` print it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from app.cli import support

if TYPE_CHECKING:
    from app.importing.report import Report

_REMEDIES = {
    "needs_conversion": "`dutypack convert FILE` prints the Markdown",
    "not_utf8": "if it is text, name its encoding with --encoding PATH=ENCODING",
    "file_too_large": "--split PATH cuts Markdown at its headings",
    "bad_path": "--rename PATH=NEW gives it another",
    "conflict": "--overwrite replaces it",
    "file_limit": "make room with --exclude or --send",
    "pack_quota": "make room with --exclude or --send",
}


def show(report: "Report", *, everything: bool) -> None:
    support.report_warnings(report.warnings)
    support.emit(report.to_json() if support.wants_json() else None, _lines(report, everything))


def _lines(report: "Report", everything: bool) -> Iterator[str]:
    from app.importing.report import by_status, rewriting, summary, tally, title

    for status, items in by_status(report.items).items():
        if everything or items[0].reason:
            remedy = f"; {_REMEDIES[status]}" if status in _REMEDIES else ""
            yield f"{title(status)} ({status}), {len(items):,}{remedy}:"
            for item in items:
                place = "" if item.pack_id == report.pack_id else f"{report.scopes[item.pack_id]}: "
                yield f"  {place}{item.path}" + (f" - {item.message}" if item.reason else "")
    if report.gone:
        yield f"Gone from the source but kept in the pack, {len(report.gone)}:"
        yield from (f"  {path}" for path in report.gone)
    yield from _breaks(report, everything)
    if rewritten := rewriting(report.items):
        yield str(rewritten)
    if made := [item.path for item in report.items if item.made and item.is_written]:
        yield f"Also made: {', '.join(made)}."
    yield str(summary(tally(report.items)))


def _breaks(report: "Report", everything: bool) -> Iterator[str]:
    shown = [each for each in report.breaks if everything or each.is_serious]
    if shown:
        yield f"References and links that lead nowhere, {len(shown):,}:"
    for each in shown:
        cause = "not in this pack" if each.lost else "not in the source either"
        yield f"  {each.path}:{each.line}: {each.written} ({cause})"
    if unlisted := len(report.breaks) - len(shown):
        yield f"Links that were dead in the source already: {unlisted:,}. `dutypack imports show` lists them."
