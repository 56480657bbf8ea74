import click

from app.cli import support


@click.command("mcp")
@click.option("--team", metavar="TEAM", help="Bind conversations to this team.")
@click.option("--allow-write", is_flag=True, help="Publish directly, instead of making proposals.")
def command(team: str | None, allow_write: bool) -> None:
    """Serve this library to an agent, over MCP on standard input and output.

    It works offline and with the window closed. While it runs, it indexes and syncs in the background.
    """
    library = support.open_library()
    home = library.account.scope(team or "shared")
    from app.agent import stdio

    stdio.serve(library, home, may_publish=allow_write)
