"""The tools for evidence sheets."""

from typing import Annotated

from pydantic import Field

from app.agent.conversation import Conversation
from app.agent.evidence import exports, note
from app.agent.evidence.rechecking import recheck, summary
from app.agent.evidence.sheet import Sheet
from app.agent.evidence.sheets import MAX_QUESTIONS, Sheets, for_agents
from app.agent.tools.read import PageName
from app.agent.tools.toolbox import Arguments, Reply, Toolbox
from app.agent.tools.write import reported

tools = Toolbox()


class Show(Arguments):
    sheet: str | None = None
    """Leave it out to list your user's sheets."""


@tools.offers("evidence_sheet", Show)
def show(conversation: Conversation, given: Show) -> Reply:
    """Show an evidence sheet: the questions of one task, each cited, verified or still to confirm."""
    sheets = Sheets(conversation.library)
    if given.sheet:
        return _whole(conversation, sheets.get(given.sheet))
    names = sheets.names()
    return Reply({"sheets": names}, "\n".join(names) or "There is no evidence sheet yet.")


class OnSheet(Arguments):
    sheet: str


class Ask(OnSheet):
    questions: Annotated[dict[str, str], Field(max_length=MAX_QUESTIONS)]
    """Each question under a short name of your choice."""
    version: str = ""
    """For a new sheet: the product version that the task concerns."""


@tools.offers("evidence_ask", Ask, writes=True)
def ask(conversation: Conversation, given: Ask) -> Reply:
    """Add questions to an evidence sheet, which is created if it is new.

    Then, for each: `search`, `read`, and `evidence_cite`. One with no source stays "to confirm"; go on to the
    next, and never guess.
    """
    sheets = Sheets(conversation.library)
    with conversation.library.database.write():
        sheets.ensure(given.sheet, given.version)
        sheet = sheets.ask(given.sheet, list(given.questions.items()))
    return _whole(conversation, sheet)


class OnQuestion(OnSheet):
    question: str
    """Its name."""


class Cite(OnQuestion):
    page: PageName
    """The citation that `read` gave, or SCOPE/PATH."""
    quote: str
    """The passage, copied exactly from that version."""
    expectation: str
    """What the passage says should happen. If it agrees with a cited page, repeat that expectation."""


@tools.offers("evidence_cite", Cite, writes=True)
def cite(conversation: Conversation, given: Cite) -> Reply:
    """Answer a question from a passage that you have read. The page's versions and status are checked.

    When pages disagree, cite each with its own expectation. The sheet decides, or leaves it to confirm.
    """
    sheet = Sheets(conversation.library).cite(
        given.sheet, given.question, given.page, given.quote, given.expectation
    )
    return _one(conversation, sheet, given.question)


class Ran(OnQuestion):
    did: str
    conditions: str
    """The environment, version, account and data that it ran under."""
    observed: str
    as_expected: bool


@tools.offers("evidence_run", Ran, writes=True)
def run(conversation: Conversation, given: Ran) -> Reply:
    """Record what was really done to try a cited expectation. Reading a page is not a run."""
    sheet = Sheets(conversation.library).record_run(
        given.sheet,
        given.question,
        given.did,
        given.conditions,
        given.observed,
        as_expected=given.as_expected,
    )
    return _one(conversation, sheet, given.question)


@tools.offers("evidence_recheck", OnSheet)
def recheck_sources(conversation: Conversation, given: OnSheet) -> Reply:
    """Find the cited passages of a sheet that have changed since, with the diff of each."""
    shelf = conversation.shelf
    results = recheck(for_agents(Sheets(conversation.library).get(given.sheet), shelf), shelf)
    return Reply({"sources": [each.to_json() for each in results]}, summary(results))


class Publish(OnSheet):
    path: str = ""
    """In this conversation's own pack. By default, under evidence/."""


@tools.offers("evidence_publish", Publish, writes=True)
def publish(conversation: Conversation, given: Publish) -> Reply:
    """Publish a sheet's verified rows, and only those, as a note with their conditions and sources."""
    return reported(note.publish_as_agent(conversation, given.sheet, given.path))


def _whole(conversation: Conversation, sheet: Sheet) -> Reply:
    sheet = for_agents(sheet, conversation.shelf)
    return Reply(exports.to_json(sheet), exports.to_markdown(sheet))


def _one(conversation: Conversation, sheet: Sheet, name: str) -> Reply:
    sheet = for_agents(sheet, conversation.shelf)
    question = sheet.question(name)
    data = {**exports.question_json(question, sheet.version), "counts": exports.counts_of(sheet)}
    return Reply(data, exports.question_markdown(question, sheet.version))
