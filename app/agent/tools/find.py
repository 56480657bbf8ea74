"""The tools that say what there is, and where an answer may be."""

from typing import Annotated

from pydantic import Field

from app.agent.context import moment
from app.agent.conversation import Conversation
from app.agent.searching import Candidate, Question
from app.agent.tools.toolbox import Arguments, Reply, Toolbox
from app.core import dates, paths
from app.core.messages import format_size

tools = Toolbox()

MAX_QUERY_CHARACTERS = 20_000
_ONE_LINE = r"^[^\x00-\x1f]*$"
Word = Annotated[str, Field(max_length=128, pattern=_ONE_LINE)]
PathText = Annotated[str, Field(max_length=paths.MAX_PATH_BYTES, pattern=_ONE_LINE)]
_FLAGS = {"draft": " [DRAFT: not reviewed]", "deprecated": " [DEPRECATED]"}
_DAY = 24 * 60 * 60 * 1000
_EPOCH_DAY = 719_163


@tools.offers("context", Arguments)
def context(conversation: Conversation, _arguments: Arguments) -> Reply:
    """The on-call catalogues for this conversation, with those of any team mounted since.

    Call it before you work on an alert or question, unless you already have them in full. Call it again to
    retry a pack that failed to load.
    """
    loaded = conversation.context()
    warnings = [failure.warning for failure in loaded.failures]
    mounted = [scope.team_name for scope in list(conversation.mounts.values())]
    text = loaded.text
    return Reply({"text": text, "mounted": mounted, "warnings": warnings}, text)


class Search(Arguments):
    query: Annotated[str, Field(pattern=r"\S", max_length=MAX_QUERY_CHARACTERS)]
    """A question, a symptom, an alert's text or an identifier, in Chinese or English."""
    limit: Annotated[int, Field(ge=1, le=100)] = Question.limit
    scope: Word | None = None
    """Only this pack: `shared`, or a team's name."""
    folder: PathText = ""
    """Only pages in this folder, such as `runbooks`."""
    file_type: Word | None = None
    """Only this extension, such as `md` or `yaml`."""
    status: Word | None = None
    """Only `reviewed`, `draft` or `deprecated` pages."""
    applies_to: Word = ""
    """Only pages that list this product version."""
    updated_since: str | None = None
    """Only pages changed on or after this day (YYYY-MM-DD, UTC)."""


@tools.offers("search", Search)
def search(conversation: Conversation, given: Search) -> Reply:
    """Find the pages that may hold an answer, by meaning and by keyword, across teams.

    It returns candidates, never answers: a snippet can be partial, outdated or about something else. `read` a
    candidate before you rely on it. If none fits, say that the point is "to confirm"; do not guess.
    """
    since = (dates.read(given.updated_since).toordinal() - _EPOCH_DAY) * _DAY if given.updated_since else 0
    result = conversation.search(
        Question(
            given.query,
            given.limit,
            given.scope or None,
            given.folder,
            [given.file_type] if given.file_type else [],
            [given.status] if given.status else [],
            given.applies_to,
            since,
        )
    )
    if not result.found:
        advice = 'No page matches. Try other words, or say that this is "to confirm".'
    elif result.weak:
        advice = 'Nothing matches well; these are just the closest. If none answers, say "to confirm".'
    else:
        advice = "These are candidates. Read one before you rely on it."
    if result.keywords_only:
        advice += " Some pages were matched by keyword alone, so try both Chinese and English."
    ranked = list(enumerate(result.found, 1))
    return Reply(
        {"candidates": [_candidate(*each) for each in ranked], "weak": result.weak, "advice": advice},
        "\n\n".join([advice, *(_paragraph(*each) for each in ranked)]),
    )


class Listing(Arguments):
    scope: str | None = None
    """`shared`, or a team's name. Leave it out to list the scopes."""


@tools.offers("list", Listing)
def list_pages(conversation: Conversation, given: Listing) -> Reply:
    """List the scopes that have knowledge, or the pages of one. Prefer the catalogue and `search`."""
    shelf = conversation.shelf
    if not given.scope:
        scopes = list(map(str, shelf.scopes()))
        return Reply({"scopes": scopes}, "\n".join(scopes) or "There is no enabled pack.")
    scope = conversation.library.account.scope(given.scope)
    sizes = {f"{scope}/{path}": size for path, size in shelf.contents(scope).sizes.items()}
    return Reply(
        {"pages": [{"page": page, "size": size} for page, size in sizes.items()]},
        "\n".join(f"{page} ({format_size(size)})" for page, size in sizes.items()) or "The pack is empty.",
    )


def _candidate(rank: int, found: Candidate) -> dict[str, object]:
    return {
        "rank": rank,
        "page": found.page,
        "title": found.title,
        "heading": found.heading,
        "line": found.line,
        "snippet": found.snippet,
        "status": found.status,
        "updated": moment(found.updated_at),
        **({"image": found.image} if found.image else {}),
    }


def _paragraph(rank: int, found: Candidate) -> str:
    flag = _FLAGS.get(found.status, f" [{found.status}]" if found.status else "")
    where = f"in the image {found.image}" if found.image else f"line {found.line}"
    heading = f" > {found.heading}" if found.heading and found.heading != found.title else ""
    updated = moment(found.updated_at)[:10]
    return f"{rank}. {found.page}{flag}\n{found.title}{heading} ({where}, updated {updated})\n{found.snippet}"
