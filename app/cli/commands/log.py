import click

from app.cli import support


@click.command("log")
@support.scope_argument
@click.argument("path", required=False)
@click.option("--limit", type=click.IntRange(1, 10**9), help="Show at most this many revisions.")
@support.json_option
def command(scope: str, path: str | None, limit: int | None) -> None:
    """Show the history of a pack or a file, newest first."""
    library, pack = support.open_pack(scope)
    entries = [
        {
            "time": support.timestamp(revision.at),
            "path": revision.path,
            "version": revision.version,
            "action": revision.action,
            "author": revision.author,
            "origin": revision.origin,
            "note": revision.note,
            "checksum": revision.checksum,
        }
        for revision in library.history.log(pack.id, path, limit)
    ]
    shown = ("time", "path", "version", "action", "author", "origin", "note")
    rows = ([entry[column] for column in shown] for entry in entries)
    support.emit(entries, support.table([column.upper() for column in shown], rows))
