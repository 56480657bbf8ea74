from pathlib import Path

import click

from app.cli import support
from app.core.messages import Code, Refusal, format_size, msg


@click.group("backup")
def command() -> None:
    """List, make and restore backups of your library.

    One is made each day that you use Dutypack, and the last seven are kept.
    """


@command.command("list")
@support.json_option
def list_backups() -> None:
    """List the backups, newest first."""
    from app.storage import recovery
    from app.storage.library import default_home

    rows = [
        (support.timestamp(each.at), each.size, str(each.file)) for each in recovery.backups(default_home())
    ]
    support.emit(
        [{"time": time, "bytes": size, "file": file} for time, size, file in rows],
        support.table(
            ("TIME", "SIZE", "FILE"), ((time, format_size(size), file) for time, size, file in rows)
        ),
    )


@command.command()
@support.json_option
def create() -> None:
    """Make a backup now."""
    from app.storage import recovery

    made = recovery.back_up(support.open_library())
    support.emit({"file": str(made.file)}, f"Backed up to {made.file}")


@command.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@support.json_option
def restore(file: Path | None) -> None:
    """Go back to a backup: by default, the newest.

    This also works on a damaged library. Its present state is kept beside it.
    """
    from app.storage import recovery
    from app.storage.library import default_home

    home = default_home()
    if not (file := file or next((each.file for each in recovery.backups(home)), None)):
        raise Refusal(Code.NOT_FOUND, msg("The library in {home} has no backup.", home=home))
    former = recovery.restore(home, file)
    support.emit(
        {"restored": str(file), "former": str(former) if former else None},
        [f"Restored {file}", *([f"The library as it was is in {former}"] if former else [])],
    )
