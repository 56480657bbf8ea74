"""The planner: a pure function from three trees (here, there, last agreed) to what each page needs."""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from app.core.paths import CATALOGUE
from app.sync.memory import Agreed
from app.sync.trees import File, Listing


class Verdict(Enum):
    """Whose content a page should have. That of a side without the page is its deletion."""

    MINE = auto()
    THEIRS = auto()
    MERGE = auto()
    CONFLICT = auto()


class Pair(NamedTuple):
    """One page in the three trees."""

    base: Agreed | None
    here: File | None
    there: File | None

    @property
    def path(self) -> str:
        """Where the page belongs. If both sides renamed it, the name that reached the remote holds."""
        if self.here and self.there:
            return self.here.path if self.base and self.there.path == self.base.path else self.there.path
        return self.paths[0]

    @property
    def paths(self) -> list[str]:
        return [side.path for side in (self.here, self.there, self.base) if side]

    @property
    def bases(self) -> list[str | None]:
        return self.base.candidates if self.base else [None]

    @property
    def is_as_agreed_there(self) -> bool:
        if self.base is None or self.there is None:
            return self.base is None and self.there is None
        return self.bases == [self.there.checksum] and self.base.path == self.there.path

    def verdict(self, base: str | None) -> Verdict:
        mine, theirs = (side.checksum if side else None for side in (self.here, self.there))
        if theirs in (base, mine):
            return Verdict.MINE
        if mine == base:
            return Verdict.THEIRS
        if base and self.here and self.there and not (self.here.attachment or self.there.attachment):
            return Verdict.MERGE
        return Verdict.CONFLICT


def plan(
    here: Sequence[File], there: Listing, agreed: Sequence[Agreed], defaults: Collection[str] = ()
) -> list[Pair]:
    """Every page of the three trees. `defaults` are the checksums of catalogues that nobody wrote."""
    agreed = [entry for entry in agreed if any(entry.candidates)]
    mine, new_here = claim_here(agreed, here)
    theirs, new_there = _claim(
        agreed, there.files, lambda entry: entry.remote_id, lambda entry: not there.obstacle(entry.path)
    )
    pairs = []
    for entry, my_file, their_file in zip(agreed, mine, theirs, strict=True):
        # What one side deleted and made anew, where the other has the page now, is that page.
        my_file = my_file or (new_here.pop(their_file.path, None) if their_file else None)
        their_file = their_file or (new_there.pop(my_file.path, None) if my_file else None)
        pairs.append(Pair(entry, my_file, their_file))
    for path in sorted(new_here.keys() | new_there.keys()):
        pairs.append(_first_meeting(new_here.get(path), new_there.get(path), defaults))
    return pairs


def claim_here(agreed: Sequence[Agreed], here: Iterable[File]) -> tuple[list[File | None], dict[str, File]]:
    return _claim(agreed, here, lambda entry: entry.page_id, lambda _entry: True)


def _claim(
    agreed: Sequence[Agreed],
    files: Iterable[File],
    id_of: Callable[[Agreed], str | None],
    may_have_moved: Callable[[Agreed], bool],
) -> tuple[list[File | None], dict[str, File]]:
    """The file that continues each agreed page, by id, else path, else checksum; and the files left over."""
    left = {file.path: file for file in sorted(files, key=lambda file: file.path)}
    found: list[File | None] = [None] * len(agreed)

    def match(of_entry: Callable[[Agreed], Hashable], of_file: Callable[[File], Hashable]) -> None:
        waiting: dict[Hashable, list[File]] = {}
        for file in left.values():
            waiting.setdefault(of_file(file), []).append(file)
        for index in reversed(range(len(agreed))) if left else ():
            if found[index] is None and (key := of_entry(agreed[index])) and waiting.get(key):
                found[index] = left.pop(waiting[key].pop().path)

    match(id_of, lambda file: file.id)
    match(lambda entry: entry.path, lambda file: file.path)
    match(lambda entry: may_have_moved(entry) and entry.checksum, lambda file: file.checksum)
    return found, left


def _first_meeting(here: File | None, there: File | None, defaults: Collection[str]) -> Pair:
    if here and there and here.path == CATALOGUE:
        for side in (there, here):
            if side.checksum in defaults:
                return Pair(Agreed(CATALOGUE, side.checksum), here, there)
    return Pair(None, here, there)
