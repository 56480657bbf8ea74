"""The tool that writes back."""

from typing import Annotated

from pydantic import Field

from app.agent.conversation import Conversation
from app.agent.publishing import Outcome, Submission
from app.agent.tools.read import PageName
from app.agent.tools.toolbox import Arguments, Reply, Toolbox

tools = Toolbox()


class Publish(Arguments):
    page: PageName
    """SCOPE/PATH, in this conversation's own scope."""
    body: str
    """The whole page, stored byte for byte; or, with `replace`, the new passage."""
    verified_by: str
    """How the content was checked: what you ran and saw, or who confirmed it. Say plainly what was not."""
    base_version: Annotated[int, Field(ge=0)] | None = None
    """The version that you read. 0 for a new page."""
    base_checksum: Annotated[str, Field(pattern="^[0-9a-f]{64}$")] | None = None
    """The checksum that you read (the `sha256` of its citation). Prefer it to `base_version`."""
    replace: str | None = None
    """To change one passage and keep the rest: its exact present text, which must occur once."""
    document: Annotated[str, Field(pattern=r"^\w{1,64}$")] | None = None
    """The id of the handed document that this page distils."""


@tools.offers("publish", Publish, writes=True)
def publish(conversation: Conversation, given: Publish) -> Reply:
    """Add a page or change one, such as a runbook or a failure mode that was just confirmed.

    Search first, and extend a page that exists rather than add a rival. Read it, and give what you read as
    the base. Write only what was verified, mark the rest "to confirm", and never include a secret. List a new
    page in DUTY.md as `@path`. If the status is `proposed`, tell your user that it waits in Dutypack's inbox.
    """
    return reported(conversation.publish(Submission(**dict(given))))


def reported(outcome: Outcome) -> Reply:
    warnings = [
        {"code": each.code, **({"ref": each.ref} if each.ref else {}), "message": str(each.message)}
        for each in outcome.warnings
    ]
    data: dict[str, object] = {"page": outcome.page, "warnings": warnings}
    if cited := outcome.citation:
        data |= {
            "status": "published",
            "version": cited.version,
            "checksum": cited.checksum,
            "citation": str(cited),
        }
        text = f"Published {outcome.page} as version {cited.version}, and read it back.\ncitation: {cited}"
    else:
        data |= {"status": "proposed", "proposal": outcome.proposal_id}
        text = f"Proposed {outcome.page}. No agent can find it until a person accepts it in Dutypack's inbox."
    return Reply(data, "\n".join([text, *(f"warning: {each.message}" for each in outcome.warnings)]))
