from typing import TYPE_CHECKING

import click

from app.cli import support

if TYPE_CHECKING:
    from app.agent.inbox import Review


@click.group("proposals")
def command() -> None:
    """List, show, accept and reject what agents have proposed."""


@command.command("list")
@support.json_option
def list_proposals() -> None:
    """List the proposals that wait for you, oldest first."""
    from app.agent import inbox
    from app.storage.proposals import Proposals

    library = support.open_library()
    with library.database.read():
        waiting = [_as_json(inbox.review(library, each.id)) for each in Proposals(library.access).waiting()]
    columns = ("id", "scope", "path", "fit", "author", "created")
    rows = ([each[column] for column in columns] for each in waiting)
    support.emit(waiting, support.table([column.upper() for column in columns], rows))
    if not waiting:
        support.say("No proposal is waiting.")


@command.command()
@click.argument("proposal_id", metavar="ID")
@support.json_option
def show(proposal_id: str) -> None:
    """Show a proposal's evidence, and what accepting it would change."""
    import difflib

    from app.agent import inbox

    review = inbox.review(support.open_library(), proposal_id)
    old, new = ((text or "").expandtabs().splitlines() for text in (review.current, review.result))
    support.emit(
        {
            **_as_json(review),
            "current": review.current,
            "result": review.result,
            "unsupported": review.unsupported,
        },
        [
            f"{review.scope}/{review.path} ({review.fit}), from the agent of {review.proposal.author}",
            *f"Verified by: {review.proposal.verified_by}\n".split("\n"),
            *(f"Not in the document that it was distilled from: {claim}" for claim in review.unsupported),
            *difflib.unified_diff(old, new, "current", "proposed", lineterm=""),
        ],
    )


@command.command()
@click.argument("proposal_id", metavar="ID")
@click.option(
    "--file",
    type=support.INPUT_FILE,
    help="Store this text in place of the proposed one. That also settles a conflict.",
)
@click.option("--list", "listed", is_flag=True, help="Add a line for the page to DUTY.md.")
@support.json_option
def accept(proposal_id: str, file: str | None, listed: bool) -> None:
    """Store a proposal. If the page has changed in other lines since, both changes are kept."""
    from app.agent import inbox
    from app.core.content import check_text

    library = support.open_library()
    review = inbox.review(library, proposal_id)
    edited = None
    if file:
        check_text(file, content := support.read_file(file))
        edited = content.decode()
    receipt = inbox.accept(library, review, edited, listed=listed)
    version = receipt.pages[review.path].version
    support.emit(
        {**_as_json(review), "version": version, "warnings": support.report_warnings(receipt.warnings)},
        f"Accepted {review.scope}/{review.path} as version {version}.",
    )


@command.command()
@click.argument("proposal_id", metavar="ID")
@support.json_option
def reject(proposal_id: str) -> None:
    """Turn a proposal down."""
    from app.agent import inbox

    inbox.reject(support.open_library(), proposal_id)
    support.emit({"id": proposal_id}, f"Rejected {proposal_id}.")


def _as_json(review: "Review") -> dict[str, object]:
    proposal = review.proposal
    return {
        "id": proposal.id,
        "scope": str(review.scope),
        "path": review.path,
        "fit": review.fit,
        "author": proposal.author,
        "created": support.timestamp(proposal.created_at),
        "verified_by": proposal.verified_by,
    }
