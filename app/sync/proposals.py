"""Bringing the proposals that were made on the server here, and telling it what was decided."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from app.remote.client import Client
from app.remote.errors import Rejected
from app.remote.wire import agents as wire
from app.storage.bindings import Bindings, Kind
from app.storage.library import Library
from app.storage.proposals import Proposal, Proposals, State
from app.sync.questions import key_of

_LAST_SEEN = "sync.proposals"


def exchange(library: Library, client: Client) -> None:
    """Call it after the packs. A proposal changes its pack's mark, so an idle round makes no request."""
    store, bindings = Proposals(library.access), Bindings(library.database)
    with library.database.read():
        server_ids, mirrored = bindings.server_ids(), store.from_server()
        marks = key_of(binding.mark for binding in bindings.of_kind(Kind.SERVER))
        is_unchanged = library.settings.get(_LAST_SEEN, "") == marks

    decided: dict[str, dict[str, Literal["accepted", "rejected"]]] = defaultdict(dict)
    for proposal_id, pack_id, state in mirrored:
        if state is not State.WAITING and pack_id in server_ids:
            decided[server_ids[pack_id]][proposal_id] = "accepted" if state is State.ACCEPTED else "rejected"
    if is_unchanged and not decided:
        return
    for server_id, decisions in decided.items():
        with suppress(Rejected):  # The pack is no longer this person's, so they are listed as settled below.
            client.call(wire.DECIDE, wire.Decisions(pack_id=server_id, decided=decisions))

    local_ids = {server_id: pack_id for pack_id, server_id in server_ids.items()}
    known, more = [proposal_id for proposal_id, _, _ in mirrored], True
    while more:
        news = client.call(wire.PROPOSALS, wire.Inbox(known=known))
        arrived = [each for each in news.arrived if each.pack_id in local_ids]
        store.mirror(
            [replace(Proposal(**dict(each)), pack_id=local_ids[each.pack_id]) for each in arrived],
            news.settled,
        )
        known += (each.id for each in news.arrived)
        more = news.more and bool(news.arrived)
    library.settings.set(_LAST_SEEN, marks)
