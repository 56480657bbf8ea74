from pathlib import Path

import click

from app.cli import support


@click.command("link")
@support.scope_argument
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
@support.json_option
def command(scope: str, folder: Path) -> None:
    """Tie a pack to a folder, such as a Git checkout.

    From the next sync on, edits travel both ways. Nothing is deleted by linking: a file that differs
    between the two becomes a conflict.
    """
    from app.sync import links

    library, pack = support.open_pack(scope)
    linked = links.link(library, pack.id, folder).address
    support.emit(
        {"scope": str(pack.scope), "folder": linked}, f"Linked {pack.scope} to {linked}. Next: dutypack sync"
    )
