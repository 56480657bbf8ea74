"""A round: linked folders in, the server, linked folders out."""

import time
from collections.abc import Callable
from contextlib import ExitStack, suppress

from app.core.messages import Refusal
from app.remote.client import RETRY_WAITS, Client
from app.storage import connection as stored
from app.storage.connection import Connection
from app.storage.library import Library
from app.storage.reasons import Reason
from app.storage.round_lock import PATIENCE_SECONDS, one_round_at_a_time
from app.sync import links, proposals, search_store, status
from app.sync.connection import open_client, server_of
from app.sync.questions import Stop
from app.sync.remotes.native import NativeServer
from app.sync.report import Report
from app.sync.server_round import ServerRound


def run(
    library: Library,
    *,
    client: Client | None = None,
    thorough: bool = True,
    files_only: bool = False,
    patience: float = PATIENCE_SECONDS,
    sleep: Callable[[float], object] = time.sleep,
) -> Report:
    """A `thorough` round also tries again what was held, though nothing has changed since.

    It waits `patience` seconds for another round to end. `sleep` may raise, to give up between retries.
    `files_only` leaves out vectors and proposals.
    """
    report = Report()
    with one_round_at_a_time(library.home, patience), ExitStack() as stack:
        links.sync_folders(library, report)
        if connection := stored.current(library.database):
            # While the server is away, one try is enough: linked folders wait for the round to end.
            waits = () if connection.trouble and not thorough else RETRY_WAITS
            try:
                if client is None and (client := open_client(library, sleep=sleep, retry_waits=waits)):
                    stack.enter_context(client)
                assert client is not None
                _with_server(library, connection, client, report, thorough, files_only)
            except Stop as stop:
                stored.amend(library.database, question=stop.question, trouble=None)
            except Refusal as refusal:
                report.failure = refusal
                stored.amend(library.database, trouble=Reason.of(refusal))
            links.sync_folders(library, report, only_behind=True)
        status.add_leftovers(library, report)
    return report


def _with_server(
    library: Library,
    connection: Connection,
    client: Client,
    report: Report,
    thorough: bool,
    files_only: bool,
) -> None:
    server = server_of(connection, client)
    ServerRound(library, server, report, thorough=thorough).run()
    if files_only or not isinstance(server, NativeServer):
        return
    # If either of these fails the files are in step all the same, and the next round tries again.
    with suppress(Refusal):
        proposals.exchange(library, client)
    with suppress(Refusal):
        search_store.exchange(library, client, server.states)
