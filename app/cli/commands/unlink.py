import click

from app.cli import support


@click.command("unlink")
@support.scope_argument
@support.json_option
def command(scope: str) -> None:
    """Untie a pack from its folder. Both keep their files."""
    from app.sync import links

    library, pack = support.open_pack(scope)
    folder = links.unlink(library, pack.id)
    support.emit({"scope": str(pack.scope), "folder": str(folder)}, f"Unlinked {pack.scope} from {folder}.")
