"""Purging a secret from the server too."""

from app.core.messages import Code, Message, Refusal, msg
from app.storage import connection as stored
from app.storage.bindings import Bindings
from app.storage.library import Library


def purge_on_server(library: Library, pack_id: str, fingerprint: str) -> list[Message]:
    """Returns where the secret may remain. It can be there if it was marked harmless, or came from there."""
    connection = stored.current(library.database)
    address = Bindings(library.database).server_ids().get(pack_id)
    if connection is None or address is None or not connection.is_ours:
        return []
    from app.remote.wire import packs  # Slow to import.
    from app.sync.connection import open_client

    try:
        client = open_client(library)
        assert client is not None
        with client:
            client.call(packs.PURGE, packs.Purge(pack_id=address, fingerprint=fingerprint))
    except Refusal as refusal:
        if refusal.code != Code.NOT_FOUND:
            return [
                msg("It was not purged on the server, in case it got there. {cause}", cause=refusal.message)
            ]
    return []
