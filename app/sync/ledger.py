"""A pack in the library, as this computer's side of an exchange."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any

from app.core.changes import Base, ChangeSet, Delete, Origin, Put
from app.storage.bindings import Binding, Bindings
from app.storage.library import Library
from app.storage.trail import Trail
from app.sync.memory import Agreed, Flight, Here, Memory, Sent
from app.sync.trees import Draft, Edit, File


class PackLedger:
    """Rights and quotas do not apply: the exchange has judged what may enter."""

    def __init__(self, library: Library, binding: Binding) -> None:
        self._library = library.trusted()
        self._binding = binding
        self._pack_id = binding.pack_id
        self._bindings = Bindings(library.database)
        self._trail = Trail(self._library.access)

    def load(self) -> Here:
        with self._library.database.read():
            stamp = self._library.packs.get(self._pack_id).stamp
            return Here(files_of(self._library, self._pack_id), self.memory(), stamp)

    def contents(self, checksums: Collection[str]) -> dict[str, bytes]:
        return self._trail.contents(checksums)

    def kept(self) -> dict[str, bytes]:
        return self._bindings.kept(self._binding)

    def has_held(self, file: File) -> bool:
        return self._trail.has_held(self._pack_id, file.path, file.checksum)

    def drafts(self, here: Here) -> Mapping[str, Sequence[Draft]]:
        sent = here.memory.sent
        drafts = defaultdict(list)
        for row in self._trail.first_appearances(
            self._pack_id, min(sent.stamp, *sent.behind.values(), here.stamp)
        ):
            if sent.of(row.page_id) < row.change_id <= here.stamp:
                draft = Draft(
                    row.path, row.checksum, row.attachment, row.author, Origin(row.origin), row.note
                )
                drafts[row.page_id].append(draft)
        return drafts

    def transaction(self) -> AbstractContextManager[object]:
        return self._library.database.write()

    def commit(self, edits: Sequence[Edit], contents: Mapping[str, bytes], origin: Origin) -> None:
        with self.transaction():
            for change_set in change_sets(self._pack_id, edits, contents, origin):
                self._library.commit(change_set)

    def memory(self) -> Memory:
        stored = self._bindings.memory(self._binding)
        if stored is None:
            return Memory()
        agreed, flight, sent = stored
        return Memory(tuple(map(_agreed, agreed)), flight and _flight(*flight), Sent(*sent))

    def remember(self, memory: Memory, contents: Mapping[str, bytes] | None = None) -> None:
        with self.transaction():
            files = (
                files_of(self._library, self._pack_id) if any(each.conflict for each in memory.agreed) else []
            )
            paths = {file.id: file.path for file in files}
            self._bindings.amend(
                self._binding,
                memory=[memory.agreed, memory.flight, memory.sent],
                flight=memory.flight and memory.flight.token,
                conflicts=sorted(
                    paths.get(each.page_id, each.path) for each in memory.agreed if each.conflict
                ),
            )
            if contents is not None:
                needed = {each.checksum for each in memory.agreed if each.checksum}
                needed |= {each.theirs.checksum for each in memory.agreed if each.theirs}
                self._bindings.keep(self._binding, contents, needed)


def change_sets(
    pack_id: str, edits: Sequence[Edit], contents: Mapping[str, bytes], origin: Origin
) -> Iterator[ChangeSet]:
    """One for each author. Deletions and moves go together in the first."""
    deletes = [Delete(edit.path) for edit in edits if not edit.after]
    moves = {edit.before.path: edit.path for edit in edits if edit.before and edit.after and edit.leaves}
    movers = [edit.after.author for edit in edits if edit.after and edit.leaves]
    puts: dict[str, list[Put]] = {movers[0] if movers else "": []} if deletes or moves else {}
    for before, after in ((edit.before, edit.after) for edit in edits):
        if after and not (before and before.checksum == after.checksum):
            base = before.checksum if before else Base.ABSENT
            put = Put(after.path, contents[after.checksum], base, after.attachment)
            puts.setdefault(after.author, []).append(put)
    for author, alike in puts.items():
        yield ChangeSet(pack_id, alike, moves, deletes, origin, force=True, author=author or None)
        deletes, moves = [], {}


def files_of(library: Library, pack_id: str) -> list[File]:
    pages = library.pages.list(pack_id)
    return [File(page.path, page.checksum, page.size, page.id, page.attachment) for page in pages]


def _agreed(stored: list[Any]) -> Agreed:
    entry = Agreed(*stored)
    return entry._replace(theirs=File(*entry.theirs)) if entry.theirs else entry


def _flight(token: str, dropped: list[Any], added: list[Any], stamp: str | None, sent: Any) -> Flight:
    entries = [each and _agreed(each) for each in added]
    return Flight(token, list(map(_agreed, dropped)), entries, stamp, sent and Sent(*sent))
