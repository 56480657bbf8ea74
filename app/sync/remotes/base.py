"""What an exchange needs from a remote, and the part that all remotes without batches share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from app.core.messages import Message, Refusal
from app.remote.errors import OFFLINE
from app.sync import ordering
from app.sync.admission import PointsTo
from app.sync.memory import Agreed, Flight, Memory, Sent
from app.sync.trees import Draft, Edit, File, Listing, Overtaken


@dataclass(frozen=True)
class Cargo:
    """What is to be sent. In each edit, `before` is the remote's file and `after` the pack's."""

    edits: Sequence[Edit]
    standing: Sequence[File]
    bases: Mapping[str, Agreed]
    """By its path there, what was agreed about each file that an edit touches."""
    contents: Mapping[str, bytes]
    points_to: PointsTo
    history: Mapping[Edit, Sequence[Draft]] = field(default_factory=dict)
    discarded: Sequence[Sequence[Draft]] = ()
    """The history of pages that neither side has now."""
    sent: Sent | None = None
    """How much history the remote has once all this has arrived."""

    @property
    def is_empty(self) -> bool:
        return not (self.edits or self.history or self.discarded)


class Refused(Exception):
    """The remote will not take these edits. Nothing else was lost by trying."""

    def __init__(self, reasons: Mapping[Edit, Refusal]) -> None:
        super().__init__()
        self.reasons = reasons


class Unconfirmed(Overtaken):
    """The remote has moved on, perhaps by this very write."""


Amend = Callable[[Callable[[Memory], Memory]], None]
"""Changes the memory, durably."""


class Remote(ABC):
    """One pack's counterpart."""

    takes_attachments = True
    keeps_history = False
    is_folder = False
    """A folder has judged nothing, so the pack's limits apply to what comes from it."""
    defaults: Collection[str] = ()
    """The checksums of catalogues that nobody wrote."""
    mark = ""
    """Names what the last look saw."""
    upheaval: Message | None = None
    """Something that the last look noticed, and that makes any change suspect."""

    @abstractmethod
    def look(self, tracked: Collection[str]) -> Listing:
        """What it holds now. `tracked` are the paths that the pack knows."""

    @abstractmethod
    def fetch(self, files: Sequence[File]) -> dict[str, bytes]:
        """By checksum. A file that has changed since the look is left out."""

    @abstractmethod
    def why_not(self, edit: Edit) -> Refusal | None:
        """Why it would refuse this, as far as that is known beforehand."""

    @abstractmethod
    def recover(self, memory: Memory, listing: Listing) -> Memory:
        """The memory, once the fate of its flight is worked out."""

    @abstractmethod
    def send(self, cargo: Cargo, amend: Amend) -> Iterator[Edit]:
        """Gives each edit as it is confirmed. Raises `Refused`, or `Overtaken`."""


class FileByFile(Remote):
    """A remote with neither batches nor page ids."""

    @abstractmethod
    def write(self, write: Edit, content: bytes | None, serves: Edit, depart: Callable[[str], None]) -> None:
        """Put or delete one path. `depart(token)` must be called just before that may take effect."""

    @abstractmethod
    def never_arrived(self, flight: Flight) -> bool:
        """Whether there is proof of that, beyond the state of the file itself."""

    def send(self, cargo: Cargo, amend: Amend) -> Iterator[Edit]:
        for write, edit in ordering.writes(cargo.standing, cargo.edits, cargo.points_to):
            after = write.after
            flight = Flight(
                "",
                [cargo.bases[write.path]] if write.before else [],
                [after and Agreed(after.path, after.checksum, after.id)],
                write.before and write.before.stamp,
            )

            def depart(token: str, flight: Flight = flight) -> None:
                amend(lambda memory: memory.departed(flight._replace(token=token)))

            try:
                self.write(write, cargo.contents[after.checksum] if after else None, edit, depart)
            except (Overtaken, Refusal) as failure:
                if isinstance(failure, Unconfirmed) or getattr(failure, "code", None) == OFFLINE:
                    raise
                amend(Memory.missed)
                if isinstance(failure, Refusal):
                    raise Refused({edit: failure}) from None
                raise
            amend(Memory.arrived)
            yield edit

    def recover(self, memory: Memory, listing: Listing) -> Memory:
        flight = memory.flight
        assert flight is not None
        [sent] = flight.added
        path = (sent or flight.dropped[0]).path
        found = next((file for file in listing.files if file.path == path), None)
        if self.never_arrived(flight) or (found and found.stamp == flight.replaced_stamp):
            return memory.missed()
        if not listing.obstacle(path) and (found and found.checksum) == (sent and sent.checksum):
            return memory.arrived()
        return memory.in_doubt()
