import click

from app.cli import support


@click.command("open")
@support.scope_argument
@click.argument("path", required=False)
@click.option(
    "--view", type=click.Choice(["source", "preview", "split"]), help="How to show a Markdown file."
)
@support.json_option
def command(scope: str, path: str | None, view: str | None) -> None:
    """Open the window at a pack, or at one of its files."""
    library, pack = support.open_pack(scope)
    library.packs.get(pack.id)
    if path is not None:
        path = library.pages.read(pack.id, path)[0].path
    support.open_window(support.Place(pack.id, path, view))
