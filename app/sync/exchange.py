"""Bringing one pack and one remote into step: look, take in, send, and look again until nothing is left."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from app.core.messages import Refusal, msg
from app.sync import questions
from app.sync.contents import Contents
from app.sync.incoming import Incoming
from app.sync.memory import Agreed, Here, Ledger, Memory
from app.sync.outgoing import Gate, Outgoing, name_of
from app.sync.plan import Pair, plan
from app.sync.questions import Answer, Stop
from app.sync.remotes.base import Refused, Remote
from app.sync.trees import Listing, Overtaken

BUSY = "busy"
_MOST_PASSES_IN_VAIN = 25


@dataclass
class Progress:
    """What an exchange has done, also if it then fails. Each set holds paths."""

    pushed: set[str] = field(default_factory=set)
    pulled: set[str] = field(default_factory=set)
    merged: set[str] = field(default_factory=set)
    held: dict[str, Refusal] = field(default_factory=dict)


class Exchange:
    def __init__(
        self,
        ledger: Ledger,
        remote: Remote,
        gate: Gate,
        *,
        answer: Sequence[str] | None = None,
        approved: Collection[str] | None = None,
        read_only: Refusal | None = None,
    ) -> None:
        """`answer` is a question's key and an `Answer`. `read_only` is why the pack takes nothing in."""
        contents = Contents(ledger)
        self.progress = Progress()
        self._ledger = ledger
        self._remote = remote
        self._incoming = Incoming(ledger, remote, contents, read_only)
        self._outgoing = Outgoing(ledger, remote, contents, gate, approved)
        self._answer = answer
        self._answered: set[str] = set()
        self._refused: dict[str, Refusal] = {}
        self._listing: Listing | None = None

    def run(self) -> int:
        """Returns the pack's stamp, as of which nothing more can travel. Raises `Stop`, or a refusal."""
        in_vain = 0
        while in_vain < _MOST_PASSES_IN_VAIN:
            before = len(self.progress.pushed), len(self._refused)
            here = self._ledger.load()
            try:
                if self._pass(here):
                    return here.stamp
            except Overtaken:
                self._listing = None
            except Refused as refused:
                self._refused |= {name_of(edit): why for edit, why in refused.reasons.items()}
            in_vain += before == (len(self.progress.pushed), len(self._refused))
        raise Refusal(BUSY, msg("The files kept changing while they were being synced. Try again."))

    def _pass(self, here: Here) -> bool:
        """One step forward. True if there was none left to take."""
        if self._listing is None:
            tracked = {each.path for each in here.files} | {each.path for each in here.memory.agreed}
            self._listing = self._remote.look(tracked)
        listing = self._listing
        if here.memory.flight:
            self._amend(lambda memory: self._remote.recover(memory, listing))
            return False
        pairs = plan(here.files, listing, here.memory.agreed, self._remote.defaults)
        if self._ask(pairs, listing):
            return False
        taken = self._incoming.take(here, listing, pairs)
        self.progress.pulled.update(taken.pulled)
        self.progress.merged.update(taken.merged)
        if taken.wrote:
            return False
        cargo, held = self._outgoing.load(here, listing, pairs, self._refused)
        self.progress.held = taken.held | {edit.path: why for edit, why in held.items()}
        if cargo.is_empty:
            if (sent := cargo.sent) and sent != here.memory.sent:
                self._amend(lambda memory: memory.having_sent(sent))
            return True
        self._listing = None
        for edit in self._remote.send(cargo, self._amend):
            self.progress.pushed.add(edit.path)
        return False

    def _ask(self, pairs: Sequence[Pair], listing: Listing) -> bool:
        """Stops at what looks like an accident. True if a person's answer has just been applied instead."""
        found = None
        if self._remote.is_folder:
            found = questions.jumped_back(pairs, listing, self._ledger.has_held, self._remote.upheaval)
        found = found or questions.lost_files(pairs, listing, in_folder=self._remote.is_folder)
        if found is None or self._answered.issuperset(found[0].paths):
            return False
        question, suspects = found
        if self._answer is None or self._answer[0] != question.key:
            raise Stop(question)
        self._answered.update(question.paths)
        if self._answer[1] == Answer.KEEP:
            self._prefer_mine(suspects)
        return True

    def _prefer_mine(self, suspects: Sequence[Pair]) -> None:
        """What the pack's history holds is overwritten. Anything else comes as new, or as a conflict."""
        overwritten = [
            Agreed(there.path, there.checksum, here and here.id, there.id)
            for _, here, there in suspects
            if there and self._ledger.has_held(there)
        ]
        forgotten = {pair.base for pair in suspects if pair.base}
        self._amend(lambda memory: memory.replacing(forgotten, overwritten))

    def _amend(self, change: Callable[[Memory], Memory]) -> None:
        with self._ledger.transaction():
            self._ledger.remember(change(self._ledger.memory()))
