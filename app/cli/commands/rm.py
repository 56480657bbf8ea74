import click

from app.cli import support


@click.command("rm")
@support.scope_argument
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--force", is_flag=True, help="Delete even what other files reference.")
@support.json_option
def command(scope: str, paths: tuple[str, ...], force: bool) -> None:
    """Put files or folders in the trash.

    A file that others reference is refused, naming them, unless you add --force.
    """
    library, pack = support.open_pack(scope)
    receipt = library.remove(pack.id, *paths, force=force)
    support.emit({"deleted": receipt.deleted}, (f"Deleted {path}." for path in receipt.deleted))
