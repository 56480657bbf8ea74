"""Tying a pack to a folder, and keeping the two in step."""

from itertools import islice
from pathlib import Path

from app.core.messages import Code, Refusal, msg
from app.importing.walk import walk
from app.storage.bindings import Binding, Bindings, Kind
from app.storage.library import Library
from app.sync.carrying import carry, ends_the_round
from app.sync.remotes.folder import MAX_FOLDER_FILES, Folder, too_many_files
from app.sync.report import Report


def link(library: Library, pack_id: str, folder: Path) -> Binding:
    """Nothing travels before the next round, which deletes nothing: files that differ become conflicts."""
    folder = folder.expanduser().resolve()
    bindings = Bindings(library.database)
    pack = library.packs.get(pack_id)
    if _overlap(folder, library.home.resolve()):
        raise Refusal(
            Code.BAD_PATH, msg("{folder} overlaps Dutypack's own library. Choose another.", folder=folder)
        )
    if folder.is_dir() and len(list(islice(walk(folder), MAX_FOLDER_FILES + 1))) > MAX_FOLDER_FILES:
        raise too_many_files(folder)
    with library.database.write():
        live = {each.id: each for each in library.trusted().packs.list()}
        for other in bindings.of_kind(Kind.FOLDER):
            if other.pack_id == pack_id and Path(other.address) == folder:
                return other
            if other.pack_id == pack_id:
                message = msg(
                    "{scope} is linked to {folder}. Unlink it first.",
                    scope=pack.scope.title,
                    folder=other.address,
                )
                raise Refusal(Code.CONFLICT, message)
            if _overlap(folder, Path(other.address)):
                if other.pack_id in live:
                    owner = live[other.pack_id].scope.title
                    raise Refusal(
                        Code.CONFLICT,
                        msg("{folder} is already linked to {scope}.", folder=other.address, scope=owner),
                    )
                bindings.remove(other)
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            message = msg(
                "{folder} cannot be used as a folder: {cause}.", folder=folder, cause=error.strerror
            )
            raise Refusal(Code.FAILED, message) from error
        return bindings.add(pack_id, Kind.FOLDER, str(folder))


def unlink(library: Library, pack_id: str) -> Path:
    """The pack and the folder both keep their files."""
    bindings = Bindings(library.database)
    pack = library.packs.get(pack_id)
    if (binding := bindings.find(pack_id, Kind.FOLDER)) is None:
        raise Refusal(Code.NOT_FOUND, msg("{scope} is not linked to a folder.", scope=pack.scope.title))
    bindings.remove(binding)
    return Path(binding.address)


def sync_folders(library: Library, report: Report, *, only_behind: bool = False) -> None:
    """A pack in the trash leaves its folder alone."""
    if not (links := Bindings(library.database).of_kind(Kind.FOLDER)):
        return
    packs, me = {pack.id: pack for pack in library.packs.list() if pack.can_open}, library.account.me()
    for binding in links:
        pack = packs.get(binding.pack_id)
        if pack is None or (only_behind and binding.synced_stamp == pack.stamp):
            continue
        why_not = me.why_not_edit(pack.scope)
        folder = Folder(Path(binding.address), pack.id[-12:], binding.mark)
        read_only = Refusal(Code.FORBIDDEN, why_not) if why_not else None
        try:
            if carry(library, pack, binding, folder, report, read_only=read_only).flight is None:
                folder.tidy()
        except Refusal as refusal:  # The pack was unlinked or deleted meanwhile.
            if ends_the_round(refusal):
                raise


def _overlap(one: Path, other: Path) -> bool:
    return one.is_relative_to(other) or other.is_relative_to(one)
