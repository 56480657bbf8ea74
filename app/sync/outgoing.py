"""The second half of an exchange: choose what the remote gets, and what is held back."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from app.core.messages import Refusal, msg
from app.sync.admission import hold_back
from app.sync.contents import Contents, References
from app.sync.memory import Here, Ledger, Sent
from app.sync.plan import Pair
from app.sync.remotes.base import Cargo, Remote
from app.sync.status import REVIEW
from app.sync.trees import Draft, Edit, File, Listing, same

Gate = Callable[[Sequence[File | Draft], Mapping[str, bytes]], Mapping[File | Draft, Refusal]]
"""Given the contents by checksum, why some of these must not leave this computer."""


def name_of(edit: Edit) -> str:
    """The same in any round, for as long as the edit is."""
    return f"{edit.path}\n{edit.after.checksum if edit.after else ''}"


@dataclass(frozen=True)
class Outgoing:
    ledger: Ledger
    remote: Remote
    contents: Contents
    gate: Gate
    approved: Collection[str] | None
    """If outgoing changes wait for a review, the names of those that have had it."""

    def load(
        self, here: Here, listing: Listing, pairs: Sequence[Pair], refused: Mapping[str, Refusal]
    ) -> tuple[Cargo, dict[Edit, Refusal]]:
        """What can go now, and why the rest cannot. `refused` is what the remote said before, by name."""
        free = [pair for pair in pairs if pair.is_as_agreed_there and not listing.obstacle(*pair.paths)]
        edits = [
            Edit(pair.there, pair.here)
            for pair in free
            if not same(pair.here, pair.there)
            and (self.remote.takes_attachments or not (pair.here and pair.here.attachment))
        ]
        self.contents.load(edit.after.checksum for edit in edits if edit.after)
        secret = self.gate([edit.after for edit in edits if edit.after], self.contents)
        reasons = ((edit.after and secret.get(edit.after)) or self._why_not(edit, refused) for edit in edits)
        references = References(self.contents, {path for pair in pairs for path in pair.paths})
        held = hold_back(
            listing.files,
            edits,
            {edit: why for edit, why in zip(edits, reasons, strict=True) if why},
            references,
            within_quota=not self.remote.is_folder,
            unsettled=[pair.there for pair in pairs if pair.there and pair.base and pair.base.conflict],
        )
        going = [edit for edit in edits if edit not in held]
        bases = {pair.there.path: pair.base for pair in free if pair.there and pair.base}
        cargo = Cargo(going, listing.files, bases, self.contents, references)
        if self.remote.keeps_history:
            cargo = self._with_history(cargo, here, pairs, free)
        return cargo, held

    def _why_not(self, edit: Edit, refused: Mapping[str, Refusal]) -> Refusal | None:
        if refusal := refused.get(name_of(edit)) or self.remote.why_not(edit):
            return refusal
        if self.approved is None or name_of(edit) in self.approved:
            return None
        return Refusal(REVIEW, msg("{path} waits for your review.", path=edit.path))

    def _with_history(self, cargo: Cargo, here: Here, pairs: Sequence[Pair], free: Sequence[Pair]) -> Cargo:
        """Pages that came and went, and edits that were taken back, have nothing to send but history.

        No review would show those, so they stay here for as long as one is required.
        """
        drafts = self._safe_drafts(here, pairs)
        live = {pair.here.id for pair in pairs if pair.here}
        gone = {trail[-1].path: page_id for page_id, trail in drafts.items() if page_id not in live}
        carriers = {edit.after.id if edit.after else gone.get(edit.path): edit for edit in cargo.edits}
        discarded = []
        if self.approved is None:
            unchanged = (Edit(pair.there, pair.here) for pair in free if same(pair.here, pair.there))
            carriers |= {edit.after.id: edit for edit in unchanged if edit.after}
            discarded = [drafts.pop(key) for key in list(drafts) if key not in live and key not in carriers]
        history = {carriers[page_id]: trail for page_id, trail in drafts.items() if page_id in carriers}
        behind = {page_id: here.memory.sent.of(page_id) for page_id in drafts if page_id not in carriers}
        return replace(cargo, history=history, discarded=discarded, sent=Sent(here.stamp, behind))

    def _safe_drafts(self, here: Here, pairs: Sequence[Pair]) -> dict[str, list[Draft]]:
        """Leaves out what came from the server, and whatever holds a secret."""
        theirs = {(pair.here.id, pair.there.checksum) for pair in pairs if pair.here and pair.there}
        trails = {
            page_id: [draft for draft in trail if (page_id, draft.checksum) not in theirs]
            for page_id, trail in self.ledger.drafts(here).items()
        }
        drafts = [draft for trail in trails.values() for draft in trail]
        self.contents.load(draft.checksum for draft in drafts)
        secret = self.gate(drafts, self.contents)
        safe = {key: [draft for draft in trail if draft not in secret] for key, trail in trails.items()}
        return {page_id: trail for page_id, trail in safe.items() if trail}
