"""What is remembered about one pack and one remote between rounds."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol, Self

from app.core.changes import Origin
from app.sync.trees import Draft, Edit, File


class Agreed(NamedTuple):
    """A page as both sides last had it."""

    path: str
    checksum: str | None
    """None if they never had it in common."""
    page_id: str | None = None
    remote_id: str | None = None
    doubt: str | None = None
    """What a write whose fate is unknown would have left there: a checksum, or "" for a deletion."""
    conflict: bool = False
    theirs: File | None = None
    """Their side of the conflict. None if they deleted the page."""

    @property
    def candidates(self) -> list[str | None]:
        """The checksums that may be the last agreed one."""
        return [self.checksum] if self.doubt is None else [self.checksum, self.doubt or None]


class Sent(NamedTuple):
    """How much of the pack's history the server has had."""

    stamp: int
    behind: Mapping[str, int]
    """By page id, the earlier stamps of pages that were held back."""

    def of(self, page_id: str) -> int:
        return self.behind.get(page_id, self.stamp)


class Flight(NamedTuple):
    """A write that may be on its way. It is noted before it leaves, since its reply may never come."""

    token: str
    """By this the remote can tell later whether the write arrived."""
    dropped: Sequence[Agreed]
    added: Sequence[Agreed | None]
    """What is agreed in place of `dropped` once it has arrived: one for each edit, None for a deletion."""
    replaced_stamp: str | None = None
    """For a write of one file, the stamp of the file that it replaces."""
    sent: Sent | None = None


@dataclass(frozen=True)
class Memory:
    agreed: tuple[Agreed, ...] = ()
    """Oldest first. Where two name the same path or id, it belongs to the newer."""
    flight: Flight | None = None
    sent: Sent = Sent(0, {})  # noqa: RUF009 (it is never changed)

    def replacing(self, dropped: Collection[Agreed], added: Iterable[Agreed | None]) -> Self:
        kept = (entry for entry in self.agreed if entry not in dropped)
        return replace(self, agreed=(*kept, *filter(None, added)))

    def departed(self, flight: Flight) -> Self:
        return replace(self, flight=flight)

    def arrived(self, remote_ids: Sequence[str | None] = ()) -> Self:
        assert self.flight is not None
        ids = dict(enumerate(remote_ids))
        added = (
            entry and entry._replace(remote_id=ids.get(index))
            for index, entry in enumerate(self.flight.added)
        )
        confirmed = self.replacing(set(self.flight.dropped), added)
        return replace(confirmed, flight=None, sent=self.flight.sent or self.sent)

    def having_sent(self, sent: Sent) -> Self:
        return replace(self, sent=sent)

    def missed(self) -> Self:
        return replace(self, flight=None)

    def in_doubt(self) -> Self:
        """After a write of one file that may or may not have arrived, both stay possible."""
        assert self.flight is not None
        before, [after] = next(iter(self.flight.dropped), None), self.flight.added
        entry = after or before
        assert entry is not None
        doubted = entry._replace(
            checksum=before.checksum if before else None, doubt=after.checksum if after else ""
        )
        return self.replacing(self.flight.dropped, [doubted]).missed()


@dataclass(frozen=True)
class Here:
    """A pack and its memory of one remote, at one moment."""

    files: Sequence[File]
    memory: Memory
    stamp: int


class Ledger(Protocol):
    """This computer's side of an exchange."""

    def load(self) -> Here: ...

    def contents(self, checksums: Collection[str]) -> dict[str, bytes]:
        """Whichever of these are stored here."""

    def kept(self) -> dict[str, bytes]:
        """What `remember` was given to keep, less any secret that was purged since."""

    def has_held(self, file: File) -> bool:
        """Whether the pack ever had this content at this path."""

    def drafts(self, here: Here) -> Mapping[str, Sequence[Draft]]:
        """By page id and oldest first, the revisions that the server has not had."""

    def transaction(self) -> AbstractContextManager[object]:
        """What is read and written inside is one step."""

    def commit(self, edits: Sequence[Edit], contents: Mapping[str, bytes], origin: Origin) -> None: ...

    def memory(self) -> Memory: ...

    def remember(self, memory: Memory, contents: Mapping[str, bytes] | None = None) -> None:
        """`contents` are kept for as long as the memory names them."""
