"""Our endpoints for whole packs."""

import uuid

from app.core.scopes import SHARED, Scope
from app.remote.wire import packs as wire
from app.remote.wire.base import Nothing
from app.server import states
from app.server.caller import Caller
from app.server.routes import Routes
from app.storage.access import Pack
from app.storage.batches import Batches
from app.storage.search_values import SearchValues
from app.storage.served import LAST_PURGE

routes = Routes()


@routes.serves(wire.PACK_ENSURE)
def ensure_pack(caller: Caller, request: wire.InScope) -> wire.PackState:
    """A scope's pack, created empty if there is none."""
    return states.pack_state(caller.library, ensure(caller, _scope(caller, request)).id)


@routes.serves(wire.PACK_MOVE)
def move_pack(caller: Caller, request: wire.MovePack) -> wire.PackState:
    """Move a pack to a scope that has none."""
    with caller.library.database.write():
        return states.pack_state(caller.library, move(caller, request.pack_id, _scope(caller, request)).id)


@routes.serves(wire.PACK_SWITCH)
def switch_packs(caller: Caller, request: wire.SwitchPacks) -> wire.PackStates:
    """Enable or disable packs, all or none."""
    library = caller.library
    with library.database.write():
        for pack_id, was_enabled in library.packs.switch(request.enabled).items():
            caller.audit("pack.disable" if was_enabled else "pack.enable", pack_id)
        return wire.PackStates(
            packs=states.pack_states(library, list(map(library.packs.get, request.enabled)))
        )


@routes.serves(wire.PACK_DELETE)
def delete_pack(caller: Caller, request: wire.OfPack) -> Nothing:
    """Put a pack in the trash."""
    delete(caller, request.pack_id)
    return Nothing()


@routes.serves(wire.PACK_RESTORE)
def restore_pack(caller: Caller, request: wire.OfPack) -> wire.PackState:
    """Bring a pack back from the trash."""
    with caller.writing("pack.restore", request.pack_id):
        return states.pack_state(caller.library, caller.library.packs.restore(request.pack_id).id)


@routes.serves(wire.PURGE, slow=True)
def purge_secret(caller: Caller, request: wire.Purge) -> wire.Purged:
    """Remove a secret for good from a pack's files, history and vectors, and from the automatic backups."""
    from app.importing.purge import purge  # Loads the search index, which the admin commands do not need.

    library, pack_id = caller.library, request.pack_id
    library.access.require(library.account.me().why_not_edit(library.packs.get(pack_id).scope))
    purged = purge(library, pack_id, request.fingerprint)
    with caller.writing("purge", pack_id, ", ".join(purged.files)):
        SearchValues(library.access).clear(pack_id)  # The indexes put back what is still in use.
        Batches(library.access).discard_uploads(pack_id)
        library.settings.set(LAST_PURGE, uuid.uuid4().hex)
    leftovers = list(map(str, purged.leftovers))
    return wire.Purged(files=list(purged.files), revisions=purged.revisions, leftovers=leftovers)


def ensure(caller: Caller, scope: Scope) -> Pack:
    """It needs the right to edit, whether or not the pack exists."""
    library = caller.library
    with library.database.write() as connection:
        library.access.require(library.account.me().why_not_edit(scope))
        if (pack := library.packs.find(scope)) is None:
            pack = library.packs.ensure(scope)
            caller.audit("pack.create", pack.id)
        return library.access.writable(connection, pack.id)


def move(caller: Caller, pack_id: str, target: Scope) -> Pack:
    with caller.library.database.write() as connection:
        source = caller.library.access.pack(connection, pack_id, lock=True).scope
        moved = caller.library.packs.move(pack_id, target)
        caller.audit("pack.move", pack_id, f"{source} → {target}")
        return moved


def delete(caller: Caller, pack_id: str) -> None:
    with caller.writing("pack.delete", pack_id):
        caller.library.packs.delete(pack_id)


def _scope(caller: Caller, request: wire.InScope) -> Scope:
    return SHARED if request.team_id is None else caller.library.account.team(request.team_id)
