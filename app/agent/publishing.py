"""Publish: checking what an agent wrote, then storing it or proposing it."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass

from app.agent.citation import Citation
from app.agent.reading import BAD_ARGUMENT
from app.core import notices, paths, secrets
from app.core.changes import Base, ChangeSet, Origin, Page, Put
from app.core.content import LINE_END, Lines
from app.core.messages import Code, Notice, Refusal, msg
from app.core.references import Targets
from app.core.staging import Staging
from app.storage.access import Pack
from app.storage.database import now
from app.storage.handed import HandedDocuments
from app.storage.library import Library
from app.storage.proposals import Proposal, Proposals
from app.storage.secrets import HarmlessMarks

MAX_EVIDENCE_CHARACTERS = 4000


@dataclass(frozen=True)
class Submission:
    page: str
    body: str
    verified_by: str
    base_version: int | None = None
    """0 for a new page. With no base at all, only a new page is taken."""
    base_checksum: str | None = None
    replace: str | None = None
    """The one passage that `body` takes the place of. None means the whole page."""
    document: str | None = None
    """The id of the handed document that this was distilled from. It always makes a proposal."""


@dataclass(frozen=True)
class Outcome:
    page: str
    warnings: Sequence[Notice]
    citation: Citation | None = None
    """Of the version that was published and read back."""
    proposal_id: str | None = None


def publish(library: Library, pack: Pack, path: str, submission: Submission, *, directly: bool) -> Outcome:
    """Call it inside a write, so that the base cannot move between the check and the commit."""
    name = f"{pack.scope}/{path}"
    pages = library.pages.list(pack.id)
    page = next((page for page in pages if page.path == path), None)
    harmless = HarmlessMarks(library.access).of(pack.id)
    _check_base(name, page, submission)
    base = library.pages.read(pack.id, path)[1].decode() if page else None
    text = submission.body
    if submission.replace is not None:
        text = _with_passage(name, base, submission.replace, submission.body, harmless)
    evidence = _checked_evidence(submission.verified_by, harmless)
    _check_text(text, base, harmless)
    put = Put(path, text.encode(errors="surrogatepass"), page.checksum if page else Base.ABSENT)
    change_set = ChangeSet(pack.id, [put], origin=Origin.AGENT, note=note(evidence))
    if directly and submission.document is None:
        return _store(library, pack, change_set)

    targets = Targets(Staging(pages, change_set).live)
    if text == base:
        raise Refusal("unchanged", msg("{page} already holds exactly this text.", page=name))
    if submission.document is not None:
        HandedDocuments(library.access).text(pack.id, submission.document)  # Refuses an unknown one.
    proposal = Proposal(
        id=f"prp_{uuid.uuid4().hex[:12]}",
        pack_id=pack.id,
        path=path,
        verified_by=evidence,
        author=library.account.me().name,
        created_at=now(),
        base=base,
        body=text,
        document_id=submission.document,
    )
    warnings = [*notices.on_naming(path, targets), *notices.on_save(path, text, targets, harmless)]
    return Outcome(name, warnings, proposal_id=Proposals(library.access).add(proposal))


def note(verified_by: str) -> str:
    """What the revision records."""
    return f"Verified by: {verified_by}"


def _store(library: Library, pack: Pack, change_set: ChangeSet) -> Outcome:
    [put] = change_set.puts
    receipt = library.commit(change_set)
    page, stored = library.pages.read(pack.id, put.path)
    if stored != put.content:
        raise Refusal(
            Code.FAILED, msg("{path} did not read back as written, so it was not kept.", path=put.path)
        )
    citation = Citation(str(pack.scope), page.path, page.version, page.checksum)
    return Outcome(citation.page, receipt.warnings, citation)


def _check_base(name: str, page: Page | None, submission: Submission) -> None:
    version, checksum = submission.base_version, submission.base_checksum
    if page is None:
        if version or checksum:
            message = msg("{page} does not exist now. To create it, give base_version 0.", page=name)
            raise Refusal(Code.CONFLICT, message)
    elif page.attachment:
        raise Refusal(Code.FORBIDDEN, msg("{page} is an image. Agents publish only text.", page=name))
    elif (
        not (version or checksum)
        or version not in (None, page.version)
        or checksum not in (None, page.checksum)
    ):
        message = msg(
            "{page} is now at version {version}, by {author}, and that is not your base. "
            "Read it, and publish again with its checksum as base_checksum.",
            page=name,
            version=page.version,
            author=page.updated_by,
        )
        raise Refusal(Code.CONFLICT, message)


def _with_passage(name: str, base: str | None, old: str, new: str, harmless: frozenset[str]) -> str:
    if base is None:
        raise Refusal(Code.NOT_FOUND, msg("There is no page {page}.", page=name))
    if secrets.find(base, harmless):
        # Matching a passage would let an agent guess at the secret, and rewording around it would unmask it.
        message = msg(
            "{page} holds a likely secret. A person must remove it or mark it as harmless.", page=name
        )
        raise Refusal(Code.SECRET, message)
    if old not in base and (line_end := LINE_END.search(base)):  # Models rarely reproduce CRLF.
        old, new = (LINE_END.sub(line_end[0], passage) for passage in (old, new))
    at = base.find(old)
    if not old or at < 0:
        message = msg("The passage to replace is not in {page}. Copy it exactly from a read.", page=name)
        raise Refusal(BAD_ARGUMENT, message)
    if base.find(old, at + 1) >= 0:
        message = msg("The passage to replace is in {page} more than once. Give more of it.", page=name)
        raise Refusal(BAD_ARGUMENT, message)
    return base[:at] + new + base[at + len(old) :]


def _checked_evidence(verified_by: str, harmless: frozenset[str]) -> str:
    evidence = "\n".join(map(paths.printable, verified_by.expandtabs().strip().splitlines()))
    if not 0 < len(evidence) <= MAX_EVIDENCE_CHARACTERS:
        message = msg(
            "verified_by must say how the content was checked, in at most {limit:,} characters.",
            limit=MAX_EVIDENCE_CHARACTERS,
        )
        raise Refusal(BAD_ARGUMENT, message)
    if secrets.find(evidence, harmless):
        raise Refusal(Code.SECRET, msg("verified_by holds a likely secret. Leave it out."))
    return evidence


def _check_text(text: str, base: str | None, harmless: frozenset[str]) -> None:
    # A page may speak of the mask itself. That is safe to keep as long as the page hides nothing.
    speaks_of_mask = base is not None and secrets.holds_mask(base) and not secrets.find(base, harmless)
    if secrets.holds_mask(text) and not speaks_of_mask:
        message = msg(
            "The text holds {mask}, which stands for a secret that was hidden from you. "
            "Storing it would destroy the real value.",
            mask=secrets.MASK,
        )
        raise Refusal(Code.SECRET, message)
    if found := secrets.find(text, harmless):
        message = msg(
            "Line {line}: {warning} Say where the value is kept instead.",
            line=Lines(text).position(found[0].start)[0],
            warning=found[0].kind.warning,
        )
        raise Refusal(Code.SECRET, message)
