from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from app.cli import support
from app.core import paths
from app.core.messages import Code, Refusal, msg

if TYPE_CHECKING:
    from app.storage.bindings import Binding
    from app.storage.library import Library
    from app.sync.conflicts import Conflict

_SIDES = ("base", "mine", "theirs")


@click.group("conflicts", invoke_without_command=True)
@support.json_option
@click.pass_context
def command(context: click.Context) -> None:
    """List, show and settle the files that both sides changed."""
    if context.invoked_subcommand is None:
        from app.sync import decisions

        library = support.open_library()
        rows = [
            {"scope": str(pack.scope), "path": each.path, "with": binding.kind, "what": str(each.summary)}
            for pack in library.packs.list()
            if pack.can_open
            for binding, each in decisions.conflicts_of(library, pack.id)
        ]
        lines = support.table(("SCOPE", "PATH", "WITH", "WHAT"), (list(row.values()) for row in rows))
        support.emit(rows, lines if rows else "There are no conflicts.")


@command.command()
@support.scope_argument
@support.path_argument
@click.option("--side", type=click.Choice(_SIDES), help="Print this side's exact bytes instead.")
@support.json_option
def show(scope: str, path: str, side: str | None) -> None:
    """Show a conflict hunk by hunk."""
    _, _, conflict = _find(scope, path)
    if side:
        click.echo(getattr(conflict, side) or b"", nl=False)
        return
    hunks = [hunk._asdict() for hunk in conflict.merge.hunks] if conflict.merge else []
    contents = {name: None if conflict.is_image else getattr(conflict, name) for name in _SIDES}
    texts = {name: None if content is None else content.decode() for name, content in contents.items()}
    support.emit({"what": str(conflict.summary), **texts, "hunks": hunks}, _lines(conflict))


@command.command()
@support.scope_argument
@support.path_argument
@click.argument(
    "choices", metavar="[mine|theirs|both]...", nargs=-1, type=click.Choice(["mine", "theirs", "both"])
)
@click.option(
    "--file", type=support.INPUT_FILE, help="Settle it with this file's content; - is standard input."
)
@support.json_option
def settle(scope: str, path: str, choices: tuple[str, ...], file: str | None) -> None:
    """Settle a conflict: one choice for each hunk, or one for all. The next sync sends the result.

    Changes outside the hunks hold whatever you choose.
    """
    from app.sync import decisions
    from app.sync.conflicts import Take

    if bool(choices) == bool(file):
        raise click.UsageError("Give either choices or --file.")
    library, binding, conflict = _find(scope, path)
    content: bytes | None
    if file:
        content = support.read_file(file, is_image=conflict.is_image)
    else:
        content = conflict.outcome(list(map(Take, choices)))
    decisions.settle(library, binding, conflict, content)
    support.emit(
        {"path": conflict.path, "deleted": content is None}, f"Settled {conflict.path}. Next: dutypack sync"
    )


def _find(scope: str, path: str) -> tuple["Library", "Binding", "Conflict"]:
    from app.sync import decisions

    library, pack = support.open_pack(scope)
    for binding, conflict in decisions.conflicts_of(library, pack.id):
        if conflict.path == paths.nfc(path):
            return library, binding, conflict
    raise Refusal(Code.NOT_FOUND, msg("{path} is not in conflict.", path=paths.printable(path)))


def _lines(conflict: "Conflict") -> Iterator[str]:
    yield str(conflict.summary)
    for number, hunk in enumerate(conflict.merge.hunks if conflict.merge else (), 1):
        yield ""
        yield f"Hunk {number}"
        for side, text in hunk._asdict().items():
            yield from (f"  {side:<6} | {line.expandtabs(4)}" for line in text.splitlines() or ["(no lines)"])
