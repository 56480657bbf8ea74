"""The first half of an exchange: take in what the remote has, merging where both sides changed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from app.core.changes import Origin
from app.core.content import check_attachment, check_text
from app.core.messages import Refusal
from app.sync.admission import hold_back
from app.sync.contents import Contents, References
from app.sync.memory import Agreed, Here, Ledger
from app.sync.merge import merged
from app.sync.plan import Pair, Verdict
from app.sync.remotes.base import Remote
from app.sync.trees import Edit, File, Listing, Overtaken, same


class _Outcome(NamedTuple):
    file: File | None
    """What the pack is to hold."""
    conflict: bool = False


@dataclass
class Taken:
    wrote: bool = False
    pulled: list[str] = field(default_factory=list)
    merged: list[str] = field(default_factory=list)
    held: dict[str, Refusal] = field(default_factory=dict)


class Incoming:
    def __init__(self, ledger: Ledger, remote: Remote, contents: Contents, read_only: Refusal | None) -> None:
        self._ledger = ledger
        self._remote = remote
        self._contents = contents
        self._read_only = read_only

    def take(self, here: Here, listing: Listing, pairs: Sequence[Pair]) -> Taken:
        """Afterwards the remote's file is the last agreed one, for every page not held or in conflict."""
        open_pairs = [pair for pair in pairs if not listing.obstacle(*pair.paths)]
        self._gather(open_pairs)
        taken = Taken(held=dict(listing.unreadable))
        outcomes = {}
        for pair in open_pairs:
            if refusal := self._why_unfit(pair):
                taken.held[pair.path] = refusal
            else:
                outcomes[pair] = self._outcome(pair)
        edits = {
            Edit(pair.here, new): pair for pair, (new, _) in outcomes.items() if not same(pair.here, new)
        }
        for edit, refusal in self._held(here, listing, list(edits)).items():
            taken.held[edit.path] = refusal
            del outcomes[edits.pop(edit)]
        taken.wrote = self._apply(here, pairs, outcomes, list(edits))
        for edit, pair in edits.items():
            is_merge = edit.after and edit.after.checksum not in _checksums(pair)
            (taken.merged if is_merge else taken.pulled).append(edit.path)
        return taken

    def _gather(self, pairs: Sequence[Pair]) -> None:
        differing = [pair for pair in pairs if pair.there and _is_incoming(pair)]
        self._contents.load(digest for pair in differing for digest in (*_checksums(pair), *pair.bases))
        missing = [
            pair.there for pair in differing if pair.there and pair.there.checksum not in self._contents
        ]
        if missing:
            self._contents.update(self._remote.fetch(missing))
            if any(file.checksum not in self._contents for file in missing):
                raise Overtaken

    def _why_unfit(self, pair: Pair) -> Refusal | None:
        if pair.there and _is_incoming(pair):
            check = check_attachment if self._as_held(pair).attachment else check_text
            try:
                check(pair.there.path, self._contents[pair.there.checksum])
            except Refusal as refusal:
                return refusal
        return None

    def _as_held(self, pair: Pair) -> File:
        """Their file, as the pack would hold it. A folder cannot tell which an SVG is: page or attachment."""
        assert pair.there is not None
        kind = pair.here if pair.here and self._remote.is_folder else pair.there
        return pair.there._replace(attachment=kind.attachment)

    def _outcome(self, pair: Pair) -> _Outcome:
        """A page whose last agreed state is in doubt must come out the same either way."""
        first, *others = (self._outcome_from(pair, base) for base in pair.bases)
        agree = all(same(first.file, other.file) and not other.conflict for other in others)
        file, conflict = first if agree else _Outcome(pair.here, conflict=True)
        return _Outcome(file and file._replace(path=pair.path), conflict)

    def _outcome_from(self, pair: Pair, base: str | None) -> _Outcome:
        match pair.verdict(base):
            case Verdict.MINE:
                renamed_there = pair.here and pair.there and pair.here.path != pair.path
                return _Outcome(self._renamed(pair) if renamed_there else pair.here)
            case Verdict.THEIRS:
                return _Outcome(pair.there and self._as_held(pair))
            case Verdict.MERGE if pair.here and pair.there and base and base in self._contents:
                sides = (self._contents[digest] for digest in (base, pair.here.checksum, pair.there.checksum))
                if (result := merged(pair.path, *sides)) is not None:
                    digest = self._contents.add(result)
                    return _Outcome(self._as_held(pair)._replace(checksum=digest, size=len(result)))
        return _Outcome(pair.here, conflict=True)

    @staticmethod
    def _renamed(pair: Pair) -> File:
        assert pair.here is not None
        assert pair.there is not None
        return pair.here._replace(author=pair.there.author)

    def _held(self, here: Here, listing: Listing, edits: list[Edit]) -> dict[Edit, Refusal]:
        if self._read_only or not edits:
            return {edit: self._read_only for edit in edits if self._read_only}
        references = References(self._contents, {file.path for file in (*here.files, *listing.files)})
        return hold_back(here.files, edits, {}, references, within_quota=self._remote.is_folder)

    def _apply(
        self, here: Here, pairs: Sequence[Pair], outcomes: dict[Pair, _Outcome], edits: list[Edit]
    ) -> bool:
        if not edits and tuple(_agreed(pairs, outcomes, here.files)) == here.memory.agreed:
            return False
        with self._ledger.transaction():
            now = self._ledger.load()
            if now != here:
                raise Overtaken
            if edits:
                self._ledger.commit(edits, self._contents, Origin.SYNC)
                now = self._ledger.load()
            memory = replace(here.memory, agreed=tuple(_agreed(pairs, outcomes, now.files)))
            theirs = {entry.checksum for entry in memory.agreed if entry.checksum and not entry.conflict}
            theirs -= {file.checksum for file in now.files}
            theirs |= {entry.theirs.checksum for entry in memory.agreed if entry.theirs}
            self._ledger.remember(
                memory, {each: self._contents[each] for each in theirs & self._contents.keys()}
            )
        return True


def _checksums(pair: Pair) -> list[str]:
    return [side.checksum for side in (pair.here, pair.there) if side]


def _is_incoming(pair: Pair) -> bool:
    return any(pair.verdict(base) is not Verdict.MINE for base in pair.bases)


def _agreed(pairs: Sequence[Pair], outcomes: dict[Pair, _Outcome], files: Sequence[File]) -> Iterator[Agreed]:
    """Those that keep an old path come first, so that whichever page has that path now wins it."""
    page_ids = {file.path: file.id for file in files}
    for pair in sorted(pairs, key=lambda pair: pair in outcomes and pair.there is not None):
        base, here, there = pair
        if pair not in outcomes:
            if base:
                yield base._replace(page_id=here and here.id, remote_id=there.id if there else base.remote_id)
            continue
        file, conflict = outcomes[pair]
        page_id = page_ids[file.path] if file else None
        if conflict:
            entry = (base or Agreed(pair.path, None))._replace(page_id=page_id, conflict=True, theirs=there)
            yield entry._replace(path=there.path, remote_id=there.id) if there else entry
        elif there:
            yield Agreed(there.path, there.checksum, page_id, there.id)
