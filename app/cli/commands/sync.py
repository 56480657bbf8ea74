from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from app.cli import support
from app.core.messages import Code, Refusal, msg

if TYPE_CHECKING:
    from app.sync.report import Item, Report


@click.group("sync", invoke_without_command=True)
@support.json_option
@click.pass_context
def command(context: click.Context) -> None:
    """One round with the server and linked folders.

    Exits with 1 if anything is left over: a conflict, a held file, a question, or a server out of reach.
    """
    if context.invoked_subcommand is None:
        _round()


@command.command()
@click.argument("choice", type=click.Choice(["accept", "keep"]))
@click.argument("scope", required=False)
@support.json_option
def answer(choice: str, scope: str | None) -> None:
    """Answer the question that stopped a pack, or with no SCOPE the one about the server, and sync.

    `accept` takes the other side as it is; deleted files go to the trash. `keep` sends what is here.
    """
    from app.sync import decisions
    from app.sync.questions import Answer
    from app.sync.status import Status

    library = support.open_library()
    if scope is None:
        decisions.answer_for_server(library, Answer(choice))
    else:
        wanted = library.account.scope(scope)
        packs = (each for each in Status.read(library).packs.values() if each.pack.scope == wanted)
        if not (asking := [binding for each in packs for binding in each.bindings if binding.question]):
            raise Refusal(Code.NOT_FOUND, msg("Sync has no question about {scope}.", scope=wanted.title))
        decisions.answer_for_pack(library, asking[0], Answer(choice))
    _round()


@command.command()
@click.argument("setting", type=click.Choice(["on", "off"]), required=False)
@click.option("--send", is_flag=True, help="Approve all of it, and sync.")
@support.json_option
def review(setting: str | None, send: bool) -> None:
    """Show what would be sent to the server. `on` makes it wait for `--send`."""
    from app.sync import review as reviewing

    library = support.open_library()
    if setting:
        reviewing.turn(library, on=setting == "on")
        support.emit({"review": setting == "on"}, f"Review before sending is {setting}.")
        return
    changes = reviewing.outgoing(library)
    if send:
        reviewing.approve(library, changes)
        _round()
        return
    diffs = [{"scope": str(each.pack.scope), "path": each.edit.path, "diff": each.diff()} for each in changes]
    lines = (line.expandtabs(4) for each in diffs for line in each["diff"].splitlines())
    support.emit(diffs, lines if changes else "Nothing waits to be sent.")


@command.command()
@support.scope_argument
@support.json_option
def resend(scope: str) -> None:
    """Send a detached pack to the server as a new one."""
    from app.sync import decisions

    library, pack = support.open_pack(scope)
    decisions.send_as_new(library, pack.id)
    _round()


@command.command()
@support.scope_argument
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@support.json_option
def discard(scope: str, paths: tuple[str, ...]) -> None:
    """Put files back as the server last had them. What they hold now stays in their history."""
    from app.sync import review as reviewing

    library, pack = support.open_pack(scope)
    changes = {each.edit.path: each for each in reviewing.outgoing(library) if each.pack.id == pack.id}
    if unknown := [path for path in paths if path not in changes]:
        raise Refusal(Code.NOT_FOUND, msg("No change to {paths} waits to be sent.", paths=unknown))
    reviewing.discard(library, [changes[path] for path in dict.fromkeys(paths)])
    _round()


@command.command()
@click.argument("teams", metavar="TEAM...", nargs=-1, required=True)
@support.json_option
def join(teams: tuple[str, ...]) -> None:
    """As an owner or admin, join teams and get their packs."""
    from app.sync import teams as joining

    library = support.open_library()
    scopes = [scope for scope in map(library.account.scope, teams) if not scope.is_shared]
    joining.join(library, scopes)
    support.emit(list(map(str, scopes)), (f"You are in {scope}." for scope in scopes))


def _round() -> None:
    from app.sync import rounds
    from app.sync.status import Status

    library = support.open_library()
    report = rounds.run(library)
    for travelled in (report.pushed, report.pulled, report.merged):
        travelled[:] = dict.fromkeys(travelled)  # Once, though it may meet both a server and a folder.
    result: dict[str, Any] = {
        name: list(map(_as_json, getattr(report, name)))
        for name in ("pushed", "pulled", "merged", "conflicts", "held", "questions")
    }
    if failure := report.failure or next((each.reason for each in report.questions), None):
        result["error"] = {"code": failure.code, "message": str(failure.message)}
    support.emit(result, _lines(report))
    status = Status.read(library)
    if status.state is None:
        support.say("Nothing is connected or linked. See: dutypack connect --help, dutypack link --help")
    if report.failure and not support.wants_json():
        support.say(f"Error: {report.failure}")
    for note in status.notes() if report.pushed else ():
        support.say(str(note))
    click.get_current_context().exit(0 if report.is_complete else 1)


def _as_json(item: "Item") -> dict[str, str]:
    why = {"reason": item.reason.code, "message": str(item.reason.message)} if item.reason else {}
    return {"scope": item.scope, "path": item.path, **why}


def _lines(report: "Report") -> Iterator[str]:
    for item in report.conflicts:
        yield f"Conflict: {item.scope}/{item.path}. See: dutypack conflicts show"
    for item in report.held:
        yield f"Held: {item.scope}/{item.path}: {item.reason and item.reason.message}".replace("/: ", ": ", 1)
    for item in report.questions:
        yield f"Stopped: {item.scope or 'server'}: {item.reason and item.reason.message}"
        yield "  Nothing was deleted or sent. See: dutypack sync answer --help"
    if not report.failure:
        yield f"Pushed {len(report.pushed)}, pulled {len(report.pulled)}, merged {len(report.merged)}."
