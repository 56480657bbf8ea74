"""Deciding on proposals: how one fits the page as it is now, and accepting it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from app.agent import publishing
from app.core import catalogue, front_matter, paths
from app.core.changes import Base, ChangeSet, Origin, Put, Receipt
from app.core.content import checksum
from app.core.messages import Code, Refusal, msg
from app.core.scopes import Scope
from app.importing.distilling.verify import Source
from app.importing.documents.saving import embedded_pictures
from app.storage.handed import HandedDocuments
from app.storage.library import Library
from app.storage.lookup import Lookup
from app.storage.proposals import Proposal, Proposals, State
from app.sync.merge import Merge, merged


class Fit(StrEnum):
    NEW = "new"
    CLEAN = "clean"
    MERGED = "merged"
    """The page has changed since the agent read it, in other lines."""
    CONFLICT = "conflict"
    """It has changed in the same lines, or was created or deleted in the meantime."""


@dataclass(frozen=True)
class Review:
    proposal: Proposal
    scope: Scope
    path: str
    """Where the page is now, which a rename may have changed."""
    current: str | None
    result: str
    """What accepting stores. In a conflict it is only a start, with the agent's lines where the two clash."""
    fit: Fit
    source: str | None
    """The document that it was distilled from."""
    unsupported: Sequence[str]
    """Its commands and numbers that `source` does not have."""


def review(library: Library, proposal_id: str) -> Review:
    with library.database.read():
        proposal = Proposals(library.access).get(proposal_id)
        scope = library.packs.get(proposal.pack_id).scope
        path, exists = _whereabouts(library, proposal)
        current = library.pages.read(proposal.pack_id, path)[1].decode() if exists else None
        documents = HandedDocuments(library.access)
        source = proposal.document_id and documents.text(proposal.pack_id, proposal.document_id)
    result, fit = proposal.body, Fit.CONFLICT
    if current in (proposal.base, proposal.body):
        fit = Fit.NEW if current is None else Fit.CLEAN
    elif current is not None and proposal.base is not None:
        merge = Merge(proposal.base, current, proposal.body)
        result = merge.text(hunk.theirs for hunk in merge.hunks)
        if merged(path, proposal.base.encode(), current.encode(), proposal.body.encode()) is not None:
            fit = Fit.MERGED
    return Review(
        proposal,
        scope,
        path,
        current,
        result,
        fit,
        source,
        _unsupported(proposal.body, source) if source else [],
    )


def accept(library: Library, reviewed: Review, edited: str | None = None, *, listed: bool = False) -> Receipt:
    """Store what the person saw, or their edit of it. It is refused if the page has moved on since.

    With `listed`, DUTY.md gets a line for the page if it has none.
    """
    proposal = reviewed.proposal
    if reviewed.fit is Fit.CONFLICT and edited is None:
        message = msg("{path} has changed since the agent read it, and the two conflict.", path=reviewed.path)
        raise Refusal(Code.CONFLICT, message)
    content = (reviewed.result if edited is None else edited).encode()
    base = Base.ABSENT if reviewed.current is None else checksum(reviewed.current.encode())
    puts = [Put(reviewed.path, content, base)]
    with library.database.write():
        Proposals(library.access).decide(proposal.id, State.ACCEPTED)
        if proposal.document_id:
            documents = HandedDocuments(library.access)
            puts += embedded_pictures(reviewed.path, content, documents.pictures(proposal.document_id))
            documents.remove(proposal.document_id)
        if listed and reviewed.path != paths.CATALOGUE:
            snapshot = library.pages.snapshot(proposal.pack_id).with_file(reviewed.path, content)
            if paths.CATALOGUE in snapshot.files:  # With none, the generated index lists every page.
                puts.append(Put(paths.CATALOGUE, catalogue.listing(snapshot, [reviewed.path])))
        verb = "Accepted" if content == reviewed.result.encode() else "Edited and accepted"
        note = f"{publishing.note(proposal.verified_by)}\n{verb} by: {library.account.me().name}"
        return library.commit(
            ChangeSet(proposal.pack_id, puts, origin=Origin.AGENT, note=note, author=proposal.author)
        )


def reject(library: Library, proposal_id: str) -> None:
    Proposals(library.access).decide(proposal_id, State.REJECTED)


def _unsupported(body: str, source: str) -> list[str]:
    claims = Source(source).unsupported(body[front_matter.body_start(body) :])
    return list(dict.fromkeys(claim.text for claim in claims))


def _whereabouts(library: Library, proposal: Proposal) -> tuple[str, bool]:
    """The page that once held the base, followed through renames; else whatever has the proposal's path."""
    live = {page.id: page.path for page in library.pages.list(proposal.pack_id) if not page.attachment}
    if proposal.base is not None:
        for seen in Lookup(library.access).sightings(checksum(proposal.base.encode())):
            if seen.path == proposal.path and seen.page_id in live:
                return live[seen.page_id], True
    return proposal.path, proposal.path in live.values()
