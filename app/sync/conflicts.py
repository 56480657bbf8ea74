"""Pages that both sides changed, and settling them. Until then the pack keeps mine, and the remote theirs."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import cycle

from app.core.changes import Origin
from app.core.content import check_text, checksum
from app.core.messages import Code, Message, Refusal, msg
from app.sync.memory import Agreed, Here, Ledger
from app.sync.merge import Hunk, Merge, reads_alike
from app.sync.plan import claim_here
from app.sync.trees import Edit, File


class Take(StrEnum):
    MINE = "mine"
    THEIRS = "theirs"
    BOTH = "both"

    def of(self, hunk: Hunk) -> str:
        return (hunk.mine if self is not Take.THEIRS else "") + (hunk.theirs if self is not Take.MINE else "")


@dataclass(frozen=True)
class Conflict:
    """A side that is None deleted the page. With no `base`, each side made a first version."""

    path: str
    base: bytes | None
    mine: bytes | None
    theirs: bytes | None
    entry: Agreed
    page: File | None

    @property
    def is_image(self) -> bool:
        return any(side.attachment for side in (self.page, self.entry.theirs) if side)

    @property
    def their_author(self) -> str:
        return self.entry.theirs.author if self.entry.theirs else ""

    @property
    def summary(self) -> Message:
        if self.mine is None:
            return msg("You deleted this file, and the other side changed it.")
        if self.theirs is None:
            return msg("You changed this file, and the other side deleted it.")
        if self.entry.checksum is None:
            return msg("Both sides created this file, with different contents.")
        return msg("Both sides changed this file, and the changes cannot be merged.")

    def outcome(self, choices: Sequence[Take]) -> bytes | None:
        """The content after one choice for each hunk, or one for all. None is a deletion."""
        if self.merge is None or not self.merge.hunks:
            if list(choices) not in ([Take.MINE], [Take.THEIRS]):
                raise Refusal(Code.CONFLICT, msg("For {path}, choose either mine or theirs.", path=self.path))
            return self.mine if choices[0] is Take.MINE else self.theirs
        hunks = self.merge.hunks
        if len(choices) not in (1, len(hunks)):
            message = msg(
                "{path} has {count:# hunk|# hunks}. Give one choice for each, or one for all.",
                path=self.path,
                count=len(hunks),
            )
            raise Refusal(Code.CONFLICT, message)
        return self.written([choice.of(hunk) for choice, hunk in zip(cycle(choices), hunks)])

    def written(self, texts: Sequence[str]) -> bytes:
        """The content with these lines in place of the hunks. If that reads as theirs, it is their bytes."""
        assert self.merge is not None
        assert self.theirs is not None
        text = self.merge.text(texts)
        return (
            self.theirs
            if reads_alike(text, self.theirs.decode()) and text.encode() != self.mine
            else text.encode()
        )

    @cached_property
    def merge(self) -> Merge | None:
        """None if all that can be chosen is one side or the other."""
        if self.mine is None or self.theirs is None or self.is_image:
            return None
        mine, theirs = self.mine.decode(), self.theirs.decode()
        by_base = None if self.base is None else Merge(self.base.decode(), mine, theirs)
        # Lines that merge cleanly were stopped for another reason, such as YAML that would break.
        return by_base if by_base and by_base.hunks else Merge(None, mine, theirs)


def open_conflicts(ledger: Ledger) -> list[Conflict]:
    conflicts, kept = [], ledger.kept()
    for entry, page in _in_conflict(ledger.load()):
        named = [entry.checksum, page and page.checksum, entry.theirs and entry.theirs.checksum]
        stored = kept | ledger.contents([digest for digest in named if digest])
        base, mine, theirs = (stored.get(digest or "") for digest in named)
        conflicts.append(Conflict((page or entry).path, base, mine, theirs, entry, page))
    return sorted(conflicts, key=lambda conflict: conflict.path)


def settle(ledger: Ledger, conflict: Conflict, content: bytes | None) -> None:
    """The page becomes `content`, or is deleted. The next round sends that, merged with any news."""
    entry, page = conflict.entry, conflict.page
    after = None
    if content is not None:
        like = entry.theirs if entry.theirs and content == conflict.theirs else page or entry.theirs
        after = File(conflict.path, checksum(content), len(content), None, bool(like and like.attachment))
        if not after.attachment:
            check_text(conflict.path, content)
    with ledger.transaction():
        if (entry, page) not in _in_conflict(ledger.load()):
            message = msg(
                "{path} has changed since this conflict was opened. Open it again.", path=conflict.path
            )
            raise Refusal(Code.CONFLICT, message)
        if content != conflict.mine:
            contents = {after.checksum: content} if after and content is not None else {}
            ledger.commit([Edit(page, after)], contents, Origin.PERSON)
        now = ledger.load()
        page_id = next((file.id for file in now.files if after and file.path == after.path), None)
        agreed = entry.theirs and Agreed(entry.path, entry.theirs.checksum, page_id, entry.remote_id)
        ledger.remember(now.memory.replacing([entry], [agreed]))


def _in_conflict(here: Here) -> list[tuple[Agreed, File | None]]:
    pages, _ = claim_here(here.memory.agreed, here.files)
    return [(entry, page) for entry, page in zip(here.memory.agreed, pages, strict=True) if entry.conflict]
