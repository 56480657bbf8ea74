import os
import sys

import click

from app.cli import support
from app.core.messages import Refusal, msg


@click.command("connect")
@click.argument("url")
@click.option("--allow-http", is_flag=True, help="Allow plain HTTP to another computer, which shows the key.")
@support.json_option
def command(url: str, allow_http: bool) -> None:
    """Connect to a Dutypack server or to Flashduty.

    Asks for your key, or reads it from standard input, and keeps it in the keyring. DUTYPACK_APP_KEY
    overrides it for every command, and needs no keyring. Nothing is sent before the first sync.
    """
    from app.remote.address import server_url
    from app.remote.errors import INSECURE
    from app.sync import connection
    from app.sync.status import KEY_VARIABLE, Status

    try:
        server_url(url, allow_http=allow_http)
    except Refusal as refusal:
        if refusal.code != INSECURE:
            raise
        raise Refusal(INSECURE, msg("{cause} To insist, add --allow-http.", cause=refusal.message)) from None
    library = support.open_library()
    key = None if os.environ.get(KEY_VARIABLE) else _ask_for_key()
    made = connection.connect(library, url, key, allow_http=allow_http)
    support.emit(
        {"url": made.url, "server": "dutypack" if made.is_ours else "flashduty"},
        f"Connected to {made.url}. Next: dutypack sync",
    )
    for note in Status.read(library).notes():
        support.say(str(note))


def _ask_for_key() -> str:
    return str(click.prompt("Key", hide_input=True, err=True)) if sys.stdin.isatty() else sys.stdin.readline()
