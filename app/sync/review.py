"""Letting outgoing changes wait until their author has looked them over."""

import difflib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from app.core import paths
from app.core.changes import Origin
from app.core.content import LINE_END
from app.core.messages import Code, Refusal, msg
from app.storage import connection
from app.storage.access import Pack
from app.storage.bindings import Bindings, Kind, Standing
from app.storage.library import Library
from app.storage.trail import Trail
from app.sync.ledger import PackLedger, files_of
from app.sync.outgoing import name_of
from app.sync.plan import claim_here
from app.sync.status import REVIEW
from app.sync.trees import Edit, File, same

_IS_ON = "sync.review"
_APPROVED = "sync.approved"


@dataclass(frozen=True)
class Change:
    """What the next round would send for one page. None stands for no file."""

    pack: Pack
    edit: Edit
    old: bytes | None
    new: bytes | None

    @property
    def is_image(self) -> bool:
        return any(file.attachment for file in (self.edit.before, self.edit.after) if file)

    def diff(self) -> str:
        """In the unified format."""
        before, after = (
            f"{self.pack.scope}/{file.path}" if file else "(none)"
            for file in (self.edit.before, self.edit.after)
        )
        sides = (b"" if self.is_image else side or b"" for side in (self.old, self.new))
        old, new = (LINE_END.split(side.decode(errors="replace")) if side else [] for side in sides)
        lines = list(difflib.unified_diff(old, new, lineterm=""))[2:]
        return "\n".join([f"--- {before}", f"+++ {after}", *lines])


def is_on(library: Library) -> bool:
    return library.settings.get(_IS_ON, False)


def turn(library: Library, *, on: bool) -> None:
    """Turning it off releases what waits."""
    bindings = Bindings(library.database)
    with library.database.write():
        library.settings.set(_IS_ON, on)
        for binding in bindings.of_kind(Kind.SERVER):
            if any(reason.code == REVIEW for reason in binding.held):
                bindings.amend(binding, synced_stamp=0)


def outgoing(library: Library) -> list[Change]:
    """Everything that differs from what was last agreed with the server. It needs no network."""
    changes = []
    with library.database.read():
        if (server := connection.current(library.database)) is None:
            return []
        for pack in library.packs.list():
            edits = _edits(library, pack) if pack.can_open else []
            edits = [edit for edit in edits if server.is_ours or not (edit.after and edit.after.attachment)]
            files = [file for edit in edits for file in (edit.before, edit.after) if file]
            contents = Trail(library.access).contents({file.checksum for file in files})
            for edit in sorted(edits, key=lambda edit: edit.path):
                old, new = (
                    contents.get(file.checksum, b"") if file else None for file in (edit.before, edit.after)
                )
                changes.append(Change(pack, edit, old, new))
    return changes


def approve(library: Library, changes: Iterable[Change]) -> None:
    """Exactly these may go. A page that changes again waits again."""
    with library.database.write():
        approved = dict(approvals(library))
        for change in changes:
            approved.setdefault(change.pack.id, []).append(name_of(change.edit))
        library.settings.set(_APPROVED, approved)


def discard(library: Library, changes: Sequence[Change]) -> None:
    """Put pages of one pack back as last agreed. Like a pull, that needs no right to edit."""
    with library.database.write():
        pack = library.packs.get(changes[0].pack.id)
        binding = Bindings(library.database).find(pack.id, Kind.SERVER)
        if binding is None:
            raise Refusal(
                Code.NOT_FOUND, msg("The server has never had the pack of {scope}.", scope=pack.scope.title)
            )
        if pack.version != changes[0].pack.version:
            raise Refusal(Code.CONFLICT, msg("The pack has changed meanwhile. Look at its changes again."))
        ledger = PackLedger(library, binding)
        edits = [Edit(change.edit.after, change.edit.before) for change in changes]
        contents = ledger.contents([edit.after.checksum for edit in edits if edit.after])
        if gone := [edit.path for edit in edits if edit.after and edit.after.checksum not in contents]:
            raise Refusal(
                Code.REVISION_UNAVAILABLE,
                msg("The server's version of {paths} is no longer here.", paths=gone),
            )
        ledger.commit(edits, contents, Origin.SYNC)


def approvals(library: Library) -> Mapping[str, list[str]]:
    """By pack id."""
    return library.settings.get(_APPROVED, {})


def spend(library: Library, pack_id: str, names: Iterable[str]) -> None:
    with library.database.write():
        approved = dict(approvals(library))
        approved[pack_id] = sorted(set(approved.get(pack_id, ())) - set(names))
        library.settings.set(_APPROVED, {key: left for key, left in approved.items() if left})


def _edits(library: Library, pack: Pack) -> list[Edit]:
    binding = Bindings(library.database).find(pack.id, Kind.SERVER)
    if binding and (
        binding.standing is not Standing.ATTACHED or (binding.synced_stamp == pack.stamp and not binding.held)
    ):
        return []
    agreed = PackLedger(library, binding).memory().agreed if binding else ()
    pages, new = claim_here(agreed, files_of(library, pack.id))
    edits = [Edit(None, page) for page in new.values()]
    for entry, page in zip(agreed, pages, strict=True):
        before = File(entry.path, entry.checksum or "", 0, attachment=paths.is_image(entry.path))
        if not entry.conflict and not same(before, page):
            edits.append(Edit(before, page))
    return edits
