import click

from app.cli import support


@click.command("disconnect")
@support.json_option
def command() -> None:
    """Stop syncing with the server and forget its key. Every pack stays on this computer."""
    from app.sync import connection

    url = connection.disconnect(support.open_library()).url
    support.emit({"url": url}, f"Disconnected from {url}.")
