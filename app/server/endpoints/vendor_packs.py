"""The vendor's endpoints for whole packs."""

from collections.abc import Sequence
from typing import TypeVar

from app.core import paths
from app.core.changes import Base
from app.core.messages import Code, Refusal, msg
from app.core.scopes import SHARED, Scope
from app.remote.errors import ErrorCode
from app.remote.wire import vendor
from app.server.caller import Caller
from app.server.endpoints.packs import delete, ensure, move
from app.server.routes import Routes
from app.storage.access import Pack
from app.storage.account import FOUNDER_ID
from app.storage.library import Library
from app.storage.served import Served

routes = Routes()
DEFAULT_PAGE_SIZE = 20
Item = TypeVar("Item")


@routes.serves(vendor.PACK_LIST)
def list_packs(caller: Caller, request: vendor.ListPacks) -> vendor.PackList:
    """The account's pack and those of the caller's teams."""
    with caller.library.database.read():
        found = [pack for pack in caller.library.packs.list() if pack.can_open and _matches(pack, request)]
        shown = page_of(found, request.p, request.limit) if request.p or request.limit else found
        return vendor.PackList(packs=described(caller.library, shown), total=len(found))


@routes.serves(vendor.PACK_ENSURE)
def ensure_pack(caller: Caller, request: vendor.EnsurePack) -> vendor.Pack:
    """A scope's pack, created if there is none. The account's also gets a default DUTY.md."""
    library = caller.library
    with library.database.write():
        pack = ensure(caller, _scope(library, request.scope, request.scope_id))
        if pack.scope.is_shared and not _has_catalogue(library, pack):
            with caller.writing("file.put", pack.id, paths.CATALOGUE):
                library.trusted().save(pack.id, paths.CATALOGUE, vendor.DEFAULT_CATALOGUE, Base.ABSENT)
        return described(library, [library.packs.get(pack.id)])[0]


@routes.serves(vendor.PACK_UPDATE)
def update_pack(caller: Caller, request: vendor.UpdatePack) -> vendor.Pack:
    """Move a pack to a scope that has none."""
    library = caller.library
    if request.scope or request.scope_id:
        pack = move(caller, request.pack_id, _scope(library, request.scope or "team", request.scope_id))
    else:
        pack = library.packs.get(request.pack_id)
    return described(library, [pack])[0]


@routes.serves(vendor.PACK_DELETE)
def delete_pack(caller: Caller, request: vendor.DeletePack) -> vendor.Done:
    """Put a pack in the trash."""
    delete(caller, request.pack_id)
    return vendor.Done(ok=True)


def described(library: Library, packs: Sequence[Pack]) -> list[vendor.Pack]:
    catalogue_versions = Served(library.access).catalogue_versions([pack.id for pack in packs])
    return [
        vendor.Pack(
            pack_id=pack.id,
            account_id=FOUNDER_ID,
            scope=_kind(pack),
            scope_id=pack.scope.team_id or FOUNDER_ID,
            team_name=pack.scope.team_name or None,
            file_count=pack.usage.files,
            total_bytes=pack.usage.size,
            version=pack.version,
            duty_version=catalogue_versions.get(pack.id, 0),
            can_edit=pack.can_edit,
            created_by=pack.created_by,
            created_at_ms=pack.created_at,
            updated_at_ms=pack.updated_at,
        )
        for pack in packs
    ]


def page_of(items: Sequence[Item], number: int | None, size: int | None) -> Sequence[Item]:
    size = size or DEFAULT_PAGE_SIZE
    start = ((number or 1) - 1) * size
    return items[start : start + size]


def _kind(pack: Pack) -> str:
    return "account" if pack.scope.is_shared else "team"


def _matches(pack: Pack, request: vendor.ListPacks) -> bool:
    if request.scope in ("account", "team"):
        in_scope = request.scope == _kind(pack)
    else:
        in_scope = not pack.scope.is_shared or request.include_account is not False
    in_teams = pack.scope.is_shared or not request.team_ids or pack.scope.team_id in request.team_ids
    names = (pack.id, _kind(pack), str(pack.scope.team_id or FOUNDER_ID), pack.scope.team_name)
    query = paths.identity(request.query or "")
    return in_scope and in_teams and any(query in paths.identity(name) for name in names)


def _scope(library: Library, kind: str, scope_id: int | None) -> Scope:
    if kind == "account":
        return SHARED
    try:
        return library.account.team(scope_id or 0)
    except Refusal as refusal:
        if refusal.code != Code.NOT_FOUND:
            raise
        raise Refusal(ErrorCode.INVALID_PARAMETER, msg("scope_id must be the id of a team.")) from None


def _has_catalogue(library: Library, pack: Pack) -> bool:
    """A `duty.md` counts, since a `DUTY.md` cannot stand beside it."""
    try:
        paths.Namespace(page.path for page in library.pages.list(pack.id)).check(paths.CATALOGUE)
    except Refusal:
        return True
    return False
