"""The tools that draw reports from pages."""

from app.agent.conversation import Conversation
from app.agent.reports.environments import environments_report
from app.agent.reports.progress import progress_report
from app.agent.reports.report import AgentsReader, Report
from app.agent.reports.weekly import weekly_report
from app.agent.tools.read import PageName
from app.agent.tools.toolbox import Arguments, Reply, Toolbox
from app.core import dates

tools = Toolbox()


class Environments(Arguments):
    page: PageName


@tools.offers("report_environments", Environments)
def environments(conversation: Conversation, given: Environments) -> Reply:
    """A page's tables as environments, with credentials redacted. Documented values, not observed."""
    return _reply(environments_report(conversation.shelf.fetch(given.page)))


class Weekly(Arguments):
    start: str
    """YYYY-MM-DD."""
    end: str
    scopes: list[str] | None = None
    """By default, every team."""
    folder: str = ""
    """Where the weekly pages are, if their paths and titles do not say "weekly" or "周报"."""


@tools.offers("report_weekly", Weekly)
def weekly(conversation: Conversation, given: Weekly) -> Reply:
    """Gather the weekly pages of a date range by section, with citations. Tell your user what is missing."""
    scopes = list(map(conversation.library.account.scope, given.scopes or ()))
    reader = AgentsReader(conversation.shelf)
    return _reply(weekly_report(reader, dates.read(given.start), dates.read(given.end), scopes, given.folder))


class Progress(Arguments):
    scope: str
    folder: str = ""
    template: str = ""
    """The path of a Liquid template in the pack."""


@tools.offers("report_progress", Progress)
def progress(conversation: Conversation, given: Progress) -> Reply:
    """Fill a pack's progress template from its reviewed pages, with citations, and list the rest."""
    scope = conversation.library.account.scope(given.scope)
    return _reply(progress_report(AgentsReader(conversation.shelf), scope, given.folder, given.template))


def _reply(report: Report) -> Reply:
    return Reply(report.data, report.markdown)
