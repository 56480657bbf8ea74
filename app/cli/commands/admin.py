from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from app.cli import support
from app.cli.commands.serve import database_option
from app.core.rights import Role

if TYPE_CHECKING:
    from app.remote.wire.people import NewKey
    from app.server.console import Console

_ROLES = click.Choice([role.value for role in Role])
_KEY_NUMBER = click.IntRange(1, (1 << 63) - 1)


@click.group("admin")
@click.option("--database", metavar="URL", help="The same as after the command.")
def command(database: str | None) -> None:
    """Manage a server's people, teams, keys and backups, on its own machine."""


def _subcommand(name: str) -> Callable[[Callable[..., None]], click.Command]:
    """It takes --database and --json, and its function is given the server's console."""

    def decorate(function: Callable[..., None]) -> click.Command:
        @wraps(function)
        def run(database: str | None, **parameters: Any) -> None:
            from app.server.console import Console

            group = click.get_current_context().parent
            url = (group.params["database"] if group else None) or database
            function(Console(support.open_library(url)), **parameters)

        return command.command(name)(database_option(support.json_option(run)))

    return decorate


@_subcommand("add-user")
@click.argument("name")
@click.option("--role", type=_ROLES, default=Role.MEMBER.value, show_default=True)
@click.option("--team", "teams", metavar="TEAM", multiple=True, help="Join a team, which is added if new.")
def add_user(console: "Console", name: str, role: str, teams: tuple[str, ...]) -> None:
    """Add a person, and print their key."""
    _show_key(console.add_person(name, Role(role), teams))


@_subcommand("change-user")
@click.argument("name")
@click.option("--name", "new_name", metavar="NAME", help="A new name.")
@click.option("--role", type=_ROLES)
@click.option("--join", metavar="TEAM", multiple=True, help="Join a team, which is added if new.")
@click.option("--leave", metavar="TEAM", multiple=True, help="Leave a team.")
def change_user(
    console: "Console",
    name: str,
    new_name: str | None,
    role: str | None,
    join: tuple[str, ...],
    leave: tuple[str, ...],
) -> None:
    """Change a person's name, role or teams."""
    person = console.change_person(name, new_name, Role(role) if role else None, join, leave)
    support.emit(person.model_dump(mode="json"), f"Changed {person.name}.")


@_subcommand("remove-user")
@click.argument("name")
def remove_user(console: "Console", name: str) -> None:
    """Remove a person and their keys. What they wrote stays."""
    console.remove_person(name)
    support.emit({"removed": name}, f"Removed {name}.")


@_subcommand("users")
def users(console: "Console") -> None:
    """List people, with their roles and teams."""
    roster = console.roster()
    names = {team.team_id: team.name for team in roster.teams}
    rows = [(each.name, each.role, sorted(names[team] for team in each.team_ids)) for each in roster.people]
    support.emit(
        [{"name": name, "role": role, "teams": teams} for name, role, teams in rows],
        support.table(
            ("NAME", "ROLE", "TEAMS"), ((name, role, ", ".join(teams)) for name, role, teams in rows)
        ),
    )


@_subcommand("rename-team")
@click.argument("team")
@click.argument("name")
def rename_team(console: "Console", team: str, name: str) -> None:
    """Rename a team, and so its pack."""
    renamed = console.rename_team(team, name)
    support.emit(renamed.model_dump(), f"Renamed {team} to {renamed.name}.")


@_subcommand("remove-team")
@click.argument("team")
def remove_team(console: "Console", team: str) -> None:
    """Remove a team that has no pack."""
    console.remove_team(team)
    support.emit({"removed": team}, f"Removed {team}.")


@_subcommand("add-key")
@click.argument("name")
@click.option("--label", default="", help="What the key is for.")
@click.option("--may-publish", is_flag=True, help="Agents that use it publish directly, and do not propose.")
def add_key(console: "Console", name: str, label: str, may_publish: bool) -> None:
    """Make another key for a person, and print it."""
    _show_key(console.add_key(name, label, may_publish=may_publish))


@_subcommand("revoke-key")
@click.argument("number", type=_KEY_NUMBER)
def revoke_key(console: "Console", number: int) -> None:
    """Revoke the key with this number in `admin keys`."""
    support.emit(console.revoke_key(number).model_dump(), f"Revoked key {number}.")


@_subcommand("keys")
def keys(console: "Console") -> None:
    """List keys. The keys themselves are not stored."""
    roster = console.roster()
    names = {person.person_id: person.name for person in roster.people}
    rows = (
        (
            key.key_id,
            names[key.person_id],
            f"…{key.hint}",
            key.label,
            "revoked" if key.revoked_at else "publish" if key.may_publish else "propose",
            support.timestamp(key.last_used_at) if key.last_used_at else "never",
        )
        for key in roster.keys
    )
    support.emit(
        [{**key.model_dump(), "person": names[key.person_id]} for key in roster.keys],
        support.table(("NUMBER", "PERSON", "KEY", "LABEL", "AGENTS", "LAST USED"), rows),
    )


@_subcommand("audit")
@click.option("--limit", default=100, show_default=True, type=click.IntRange(1, 10**9))
def audit(console: "Console", limit: int) -> None:
    """List the latest writes, newest first."""
    entries = console.audit(limit)
    rows = (
        (
            support.timestamp(each.at),
            each.person,
            each.key_id or "",
            each.action,
            each.scope,
            each.detail,
        )
        for each in entries
    )
    support.emit(
        list(map(vars, entries)), support.table(("TIME", "PERSON", "KEY", "ACTION", "PACK", "DETAIL"), rows)
    )


@_subcommand("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(console: "Console", file: Path) -> None:
    """Write everything to one new file. The server may keep running."""
    console.back_up(file)
    support.emit({"file": str(file), "bytes": file.stat().st_size}, f"Backed up to {file}.")


@_subcommand("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help="Go ahead even though the database holds packs or keys.")
def restore(console: "Console", file: Path, replace: bool) -> None:
    """Replace everything with a backup. Each desktop then stops and asks before it syncs."""
    console.restore(file, replace=replace)
    support.emit({"restored": str(file)}, f"Restored {file}. Keys revoked since that backup work again.")


def _show_key(new: "NewKey") -> None:
    support.emit(
        {"app_key": new.app_key, "key_id": new.key.key_id, "person_id": new.key.person_id}, new.app_key
    )
    if not support.wants_json():
        support.say("Keep this key now. It cannot be shown again.")
