"""Connecting to a server, and the key that goes with it."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from app.core.messages import Code, Refusal, msg
from app.core.rights import Role
from app.remote.address import server_url
from app.remote.client import Client
from app.remote.errors import UNAUTHORIZED
from app.storage import connection as stored
from app.storage.bindings import Bindings, Kind, Standing
from app.storage.connection import Connection
from app.storage.library import Library
from app.storage.mirror import Mirror
from app.storage.round_lock import one_round_at_a_time
from app.sync.questions import key_of
from app.sync.remotes.hosted import HostedServer
from app.sync.remotes.native import NativeServer
from app.sync.remotes.server import Known, Server
from app.sync.status import KEY_VARIABLE


def connect(
    library: Library,
    url: str,
    key: str | None,
    *,
    allow_http: bool = False,
    cancelled: Callable[[], bool] = lambda: False,
) -> Connection:
    """Check the address and the key, and keep them. With no `key`, the environment's is used and not kept."""
    url = server_url(url, allow_http=allow_http)
    with Client(
        url, key or os.environ.get(KEY_VARIABLE, ""), allow_http=allow_http, retry_waits=()
    ) as client:
        return adopt(library, client, allow_http=allow_http, key=key, cancelled=cancelled)


def adopt(
    library: Library,
    client: Client,
    *,
    allow_http: bool = False,
    key: str | None = None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Connection:
    """Make this client's server the library's. If packs were matched with another, the next round asks."""
    capabilities = client.capabilities()
    server_id = capabilities.server_id if capabilities else HostedServer(client).survey(Known()).server_id
    fresh = Connection(client.url, capabilities is not None, server_id or "", allow_http)
    with one_round_at_a_time(library.home):
        if cancelled():
            raise Refusal("cancelled", msg("Cancelled."))
        if key:
            _keep_key(library, client.url, key.strip())
        before = stored.last(library.database)
        if before and Bindings(library.database).of_kind(Kind.SERVER):
            fresh = replace(fresh, server_id=before.server_id, teams=before.teams, synced_at=before.synced_at)
        stored.save(library.database, fresh)
    return fresh


def disconnect(library: Library) -> Connection:
    """Every pack stays, and this person is again the owner of a local account."""
    with one_round_at_a_time(library.home), library.database.write():
        connection = require(library)
        _drop_empty_rows(library)
        Mirror(library.access).be(Role.OWNER)
        stored.amend(library.database, active=False)
    from app.storage import keychain  # Slow to import.

    with suppress(Refusal):  # With no keyring, no key was kept.
        keychain.remove(_key_name(library, connection.url))
    return connection


def _drop_empty_rows(library: Library) -> None:
    """The rows of other teams' packs mean nothing without the server that has their files."""
    for binding in Bindings(library.database).of_kind(Kind.SERVER):
        if binding.standing is Standing.ROW_ONLY:
            Mirror(library.access).drop_row(binding.pack_id)


def require(library: Library) -> Connection:
    if connection := stored.current(library.database):
        return connection
    raise Refusal(Code.NOT_FOUND, msg("This library is not connected to a server."))


def open_client(library: Library, **options: Any) -> Client | None:
    """None when not connected. It may wait for the keyring. `options` are those of `Client`."""
    if (connection := stored.current(library.database)) is None:
        return None
    return Client(connection.url, _key(library, connection.url), allow_http=connection.allow_http, **options)


def server_of(connection: Connection, client: Client) -> Server:
    return NativeServer(client) if connection.is_ours else HostedServer(client)


def _key(library: Library, url: str) -> str:
    if key := os.environ.get(KEY_VARIABLE):
        return key
    from app.storage import keychain  # Slow to import.

    if key := keychain.get(_key_name(library, url)):
        return key
    raise Refusal(
        UNAUTHORIZED, msg("No key is kept for this server. Connect again, or set DUTYPACK_APP_KEY.")
    )


def _keep_key(library: Library, url: str, key: str) -> None:
    from app.storage import keychain  # Slow to import.

    try:
        keychain.put(_key_name(library, url), key)
    except Refusal as refusal:
        raise Refusal(refusal.code, msg("{cause} Or set DUTYPACK_APP_KEY.", cause=refusal.message)) from None


def _key_name(library: Library, url: str) -> str:
    """Each library has its own, and a key is never sent to another address than it was given for."""
    return f"{url} {key_of([str(library.home.resolve())])[:16]}"
