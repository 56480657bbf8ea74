from typing import TYPE_CHECKING

import click

from app.cli import support
from app.core.limits import TRASH_DAYS
from app.core.messages import Code, Refusal, format_size, msg
from app.core.scopes import SHARED, Scope, team_named

if TYPE_CHECKING:
    from app.storage.access import Pack
    from app.storage.library import Library


@click.group("pack")
def command() -> None:
    """List, create, switch, move and delete packs."""


@command.command("list")
@click.option("--trash", is_flag=True, help="List the deleted packs instead.")
@support.json_option
def list_packs(trash: bool) -> None:
    """List the packs that you can see."""
    packs = support.open_library().packs.list(trashed=trash)
    rows = (
        (
            pack.scope,
            pack.usage.files,
            format_size(pack.usage.size),
            _status(pack),
            "yes" if pack.can_edit else "no",
        )
        for pack in packs
    )
    support.emit(
        list(map(_as_json, packs)), support.table(("SCOPE", "FILES", "SIZE", "STATUS", "EDITABLE"), rows)
    )
    if not packs and not trash:
        support.say("There are no packs yet. Try: dutypack pack create shared")


@command.command()
@support.scope_argument
@support.json_option
def create(scope: str) -> None:
    """Create an empty pack, and its team if that is new."""
    library = support.open_library()
    pack = library.packs.create(_ensure_scope(library, scope))
    support.emit(_as_json(pack), f"Created the pack of {pack.scope}.")


@command.command()
@click.argument("scopes", metavar="SCOPE...", nargs=-1, required=True)
@support.json_option
def enable(scopes: tuple[str, ...]) -> None:
    """Let agents use packs."""
    _switch(scopes, enabled=True)


@command.command()
@click.argument("scopes", metavar="SCOPE...", nargs=-1, required=True)
@support.json_option
def disable(scopes: tuple[str, ...]) -> None:
    """Keep packs from agents. Their files stay, and can be edited."""
    _switch(scopes, enabled=False)


@command.command()
@support.scope_argument
@click.argument("to")
@support.json_option
def move(scope: str, to: str) -> None:
    """Move a pack to a scope that has none. A new team is created."""
    library, pack = support.open_pack(scope)
    moved = library.packs.move(pack.id, _ensure_scope(library, to))
    support.emit(_as_json(moved), f"Moved the pack of {pack.scope} to {moved.scope}.")


@command.command()
@support.scope_argument
@support.json_option
def delete(scope: str) -> None:
    """Put a pack in the trash."""
    library, pack = support.open_pack(scope)
    library.packs.delete(pack.id)
    support.emit(
        _as_json(pack), f"Deleted the pack of {pack.scope}. It can be restored for {TRASH_DAYS} days."
    )


@command.command()
@support.scope_argument
@support.json_option
def restore(scope: str) -> None:
    """Bring a scope's last deleted pack back from the trash."""
    library = support.open_library()
    wanted = library.account.scope(scope)
    trashed = [pack for pack in library.packs.list(trashed=True) if pack.scope == wanted]
    if not trashed:
        raise Refusal(Code.NOT_FOUND, msg("The trash holds no pack of {scope}.", scope=wanted.title))
    pack = library.packs.restore(max(trashed, key=lambda pack: pack.stamp).id)
    support.emit(_as_json(pack), f"Restored the pack of {pack.scope}.")


def _switch(names: tuple[str, ...], *, enabled: bool) -> None:
    library = support.open_library()
    scopes = [library.account.scope(name) for name in names]
    library.packs.switch({library.packs.of(scope).id: enabled for scope in scopes})
    packs = [library.packs.of(scope) for scope in scopes]
    support.emit(list(map(_as_json, packs)), (f"{pack.scope}: {_status(pack)}" for pack in packs))


def _ensure_scope(library: "Library", name: str) -> Scope:
    from app.sync.teams import ensure_team

    team = team_named(name)
    return SHARED if team is None else ensure_team(library, team)


def _status(pack: "Pack") -> str:
    return "enabled" if pack.enabled else "disabled"


def _as_json(pack: "Pack") -> dict[str, object]:
    return {
        "scope": str(pack.scope),
        "files": pack.usage.files,
        "bytes": pack.usage.size,
        "enabled": pack.enabled,
        "can_edit": pack.can_edit,
    }
