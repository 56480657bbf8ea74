from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from app.cli import support

if TYPE_CHECKING:
    from app.sync.status import PackStatus, Status


@click.command("status")
@support.json_option
def command() -> None:
    """Show where each pack stands with the server and its folder. It uses no network."""
    from app.sync.status import Status

    status = Status.read(support.open_library())
    server = status.connection
    result = {
        "state": status.state,
        "url": server and server.url,
        "last_sync": server and server.synced_at and support.timestamp(server.synced_at),
        "messages": list(_remarks(status)),
        "packs": list(map(_as_json, status.packs.values())),
    }
    support.emit(result, _lines(status))


def _as_json(each: "PackStatus") -> dict[str, object]:
    return {
        "scope": str(each.pack.scope),
        "state": each.state,
        "folder": each.folder and each.folder.address,
        "conflicts": each.conflicts,
        "held": [{"path": why.path, "reason": why.code, "message": str(why.message)} for why in each.held],
        "questions": [{"reason": why.code, "message": str(why.message)} for why in each.questions],
    }


def _remarks(status: "Status") -> Iterator[str]:
    if server := status.connection:
        reasons = filter(None, (server.trouble, server.question, *status.strays.values()))
        yield from (str(reason.message) for reason in reasons)
    yield from map(str, status.notes())


def _lines(status: "Status") -> Iterator[str]:
    if server := status.connection:
        last = support.timestamp(server.synced_at) if server.synced_at else "never"
        yield f"Server: {server.url}. Last sync: {last}."
    else:
        yield "Not connected to a server."
    yield from _remarks(status)
    packs = status.packs.values()
    rows = ((each.pack.scope, each.state, each.folder.address if each.folder else "") for each in packs)
    yield from support.table(("SCOPE", "STATE", "FOLDER"), rows)
    for each in packs:
        yield from (f"{each.pack.scope}: {path} is in conflict." for path in each.conflicts)
        yield from (f"{each.pack.scope}: {why.message}" for why in (*each.questions, *each.held))
