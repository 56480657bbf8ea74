"""Turning a vetted batch into change sets, so that each revision keeps its author, origin and note."""

import uuid
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from app.core import paths
from app.core.changes import ChangeSet, Delete, Origin, Put
from app.core.messages import Refusal
from app.remote.wire.packs import Authored, Edit
from app.server.vetting import ContentOf
from app.storage.library import Library


class _Signature(NamedTuple):
    author: str | None
    origin: Origin
    note: str


class _Write(NamedTuple):
    signature: _Signature
    path: str
    checksum: str
    attachment: bool


class Replay:
    """Use it inside the transaction that vetted the batch: the steps between are not held to the quota."""

    def __init__(self, library: Library, pack_id: str, content_of: ContentOf) -> None:
        self._library = library.trusted()
        self._pack_id = pack_id
        self._content_of = content_of

    def apply(self, edits: Sequence[Edit]) -> None:
        edits = [edit.model_copy(update={"path": paths.clean(edit.path)}) for edit in edits]
        existing = [(edit, edit.base.path) for edit in edits if edit.base]
        kept = [(edit, old) for edit, old in existing if edit.checksum]
        new = [(edit, edit.path) for edit in edits if not edit.base and edit.checksum]

        self._write_earlier(existing)
        self._delete((edit, old) for edit, old in existing if not edit.checksum)
        self._move(kept)
        for edit in edits:
            if edit.earlier and not (edit.base or edit.checksum):
                short_lived = [(edit, self._free_path(edit))]
                self._write_earlier(short_lived)
                self._delete(short_lived)
        self._write_earlier(new)
        self._write(_final(edit) for edit, _ in kept + new)

    def _write_earlier(self, placed: Iterable[tuple[Edit, str]]) -> None:
        """Every page's first revision together, then every second one: few commits for many pages."""
        histories = (
            [
                _Write(_signature(revision), path, revision.checksum, edit.attachment)
                for revision in edit.earlier
            ]
            for edit, path in placed
        )
        for writes in zip_longest(*histories):
            self._write(filter(None, writes))

    def _write(self, writes: Iterable[_Write]) -> None:
        signed = defaultdict(list)
        for write in writes:
            signed[write.signature].append(write)
        for signature, alike in signed.items():
            self._library.commit(ChangeSet(self._pack_id, list(map(self._put, alike)), **signature._asdict()))

    def _delete(self, placed: Iterable[tuple[Edit, str]]) -> None:
        signed = defaultdict(list)
        for edit, path in placed:
            signed[_signature(edit)].append(Delete(path))
        for signature, deletes in signed.items():
            self._library.commit(ChangeSet(self._pack_id, deletes=deletes, force=True, **signature._asdict()))

    def _move(self, placed: Sequence[tuple[Edit, str]]) -> None:
        """All at once, as pages may swap names, and with the references that were rewritten for them."""
        if movers := [(edit, old) for edit, old in placed if old != edit.path]:
            signature = _signature(movers[0][0])
            puts = [self._put(_final(edit)) for edit, _ in placed if _signature(edit) == signature]
            moves = {old: edit.path for edit, old in movers}
            self._library.commit(ChangeSet(self._pack_id, puts, moves, **signature._asdict()))

    def _free_path(self, edit: Edit) -> str:
        """Where a page that came and went between two syncs stands, on its way to the trash."""
        try:
            paths.Namespace(page.path for page in self._library.pages.list(self._pack_id)).check(edit.path)
        except Refusal:
            return f"{uuid.uuid4().hex}.{paths.extension(edit.path)[:16] or 'txt'}"
        return edit.path

    def _put(self, write: _Write) -> Put:
        return Put(write.path, self._content_of(write.checksum), attachment=write.attachment)


def _signature(authored: Authored) -> _Signature:
    return _Signature(paths.printable(authored.author or "") or None, authored.origin, authored.note)


def _final(edit: Edit) -> _Write:
    assert edit.checksum is not None
    return _Write(_signature(edit), edit.path, edit.checksum, edit.attachment)
