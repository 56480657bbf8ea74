from datetime import date
from typing import TYPE_CHECKING

import click

from app.cli import support

if TYPE_CHECKING:
    from app.agent.reports.report import Report

_folder_option = click.option("--folder", default="", help="Take the pages of this folder.")


@click.group("report")
def command() -> None:
    """Draw a report from pages. Every line carries its citation."""


@command.command()
@support.scope_argument
@support.path_argument
@support.json_option
def environments(scope: str, path: str) -> None:
    """List the environments in a page's tables, with credentials redacted."""
    from app.agent.reports.environments import CAVEAT, environments_report
    from app.agent.reports.report import PersonsReader

    library, pack = support.open_pack(scope)
    report = environments_report(PersonsReader(library).read(pack.scope, path))
    if support.wants_json():
        support.say(str(CAVEAT))
    support.emit(report.data["environments"], report.markdown.splitlines())


@command.command()
@click.argument("scopes", metavar="[SCOPE]...", nargs=-1)
@click.option("--from", "start", metavar="DATE", help="By default, four weeks before --to.")
@click.option("--to", "end", metavar="DATE", help="By default, today.")
@_folder_option
@support.json_option
def weekly(scopes: tuple[str, ...], start: str | None, end: str | None, folder: str) -> None:
    """Gather weekly pages by section, and say which weeks and teams are missing.

    A weekly page says "weekly" or "周报" in its path or title, or is in --folder.
    """
    from app.agent.reports.report import PersonsReader
    from app.agent.reports.weekly import usual_start, weekly_report
    from app.core import dates

    library = support.open_library()
    last = dates.read(end) if end else date.today()
    first = dates.read(start) if start else usual_start(last)
    _print(
        weekly_report(PersonsReader(library), first, last, list(map(library.account.scope, scopes)), folder)
    )


@command.command()
@support.scope_argument
@_folder_option
@click.option(
    "--template", default="", metavar="PATH", help="In the pack. By default templates/progress.liquid."
)
@support.json_option
def progress(scope: str, folder: str, template: str) -> None:
    """Fill a template from a pack's reviewed pages, and list the pages left out."""
    from app.agent.reports.progress import progress_report
    from app.agent.reports.report import PersonsReader

    library, pack = support.open_pack(scope)
    _print(progress_report(PersonsReader(library), pack.scope, folder, template))


def _print(report: "Report") -> None:
    support.emit(report.data, report.markdown.splitlines())
