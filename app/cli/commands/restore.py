import click

from app.cli import support


@click.command("restore")
@support.scope_argument
@support.path_argument
@click.option("--version", type=click.IntRange(min=1), help="Go back to this version, as a new one.")
@support.json_option
def command(scope: str, path: str, version: int | None) -> None:
    """Bring a file back from the trash, or an earlier version of one."""
    library, pack = support.open_pack(scope)
    page_id = library.history.log(pack.id, path, limit=1)[0].page_id
    [page] = library.restore(pack.id, page_id, version).pages.values()
    support.emit({"version": page.version}, f"Restored {page.path}, now version {page.version}.")
