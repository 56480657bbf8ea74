"""The desktop's side of the shared search store, and the server's candidates for a search."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cache
from typing import Any, NamedTuple

from app.core import secrets
from app.core.messages import Refusal
from app.remote.client import Client
from app.remote.errors import Rejected
from app.remote.wire import search as wire
from app.remote.wire.packs import PackState
from app.search.results import MAX_QUERY_CHARACTERS, Filters, Hit, ImageMatch
from app.storage import connection
from app.storage.bindings import Bindings
from app.storage.library import Library
from app.sync.connection import open_client

_MEMORY = "sync.search_store"


class _Shared(NamedTuple):
    """How things stood, there and here, when a pack's values were last exchanged."""

    server_pack_id: str
    version: int
    search_stamp: int
    model: str = ""
    stamp: int = 0
    generation: int | None = None


def exchange(library: Library, client: Client, changed: Iterable[PackState]) -> None:
    """Pull and push the vectors and recognised text of every synced pack. Call it at the end of a round.

    `changed` are the states that the server sent in this round. A pack of which nothing has changed, there or
    here, costs no request. A refusal from this says nothing about the files, and need not fail the round.
    """
    stored: dict[str, list[Any]] = library.settings.get(_MEMORY, {})
    before = {pack_id: _Shared(*fields) for pack_id, fields in stored.items()}
    memory = dict(_still_true(before, Bindings(library.database).server_ids(), changed))
    try:
        # Sharing builds the keyword index, so it waits until one side has something to share.
        if (library.home / "index.db").exists() or any(each.search_stamp for each in memory.values()):
            _share(library, client, memory)
    finally:
        if memory != before:
            library.settings.set(_MEMORY, memory)


def _share(library: Library, client: Client, memory: dict[str, _Shared]) -> None:
    """Each pack's entry in `memory` is replaced as soon as that pack is done."""
    from app.search.derived import Derived  # These load NumPy.
    from app.sync.search_sharing import Sharing, generations

    with Derived(library) as derived:
        indexed = generations(library)
        for pack in (each for each in library.packs.list() if each.can_open and each.id in memory):
            now = memory[pack.id]._replace(
                model=derived.model.key, stamp=pack.stamp, generation=indexed.get(pack.id)
            )
            if now != memory[pack.id]:
                with suppress(Rejected):  # Asking again would get the same answer, until something changes.
                    sharing = Sharing(library, derived, pack.id, client, now.server_pack_id)
                    now = now._replace(generation=sharing.run(), search_stamp=sharing.search_stamp)
                memory[pack.id] = now


def _still_true(
    memory: Mapping[str, _Shared], server_ids: Mapping[str, str], changed: Iterable[PackState]
) -> Iterator[tuple[str, _Shared]]:
    """For each synced pack: what is remembered, or a blank if the server's side has moved on since."""
    blanks = {state.pack_id: _Shared(state.pack_id, state.version, state.search_stamp) for state in changed}
    for pack_id, server_pack_id in server_ids.items():
        last, blank = memory.get(pack_id), blanks.get(server_pack_id)
        if (
            last
            and last.server_pack_id == server_pack_id
            and (blank is None or (blank.version, blank.search_stamp) == (last.version, last.search_stamp))
        ):
            yield pack_id, last
        else:
            yield pack_id, blank or _Shared(server_pack_id, 0, 0)


def server_candidates(library: Library, query: str, filters: Filters, limit: int) -> list[Hit]:
    """What the server finds among the pages that are here too. Nothing if it cannot be asked."""
    with suppress(Refusal):
        current = connection.current(library.database)
        server_ids = Bindings(library.database).server_ids()
        asked = {
            there: here
            for here, there in server_ids.items()
            if filters.pack_ids is None or here in filters.pack_ids
        }
        if not (current and current.is_ours and asked and (client := open_client(library))):
            return []
        request = wire.Search(
            query=secrets.mask(query).replace("\0", " ")[:MAX_QUERY_CHARACTERS],
            limit=min(limit, wire.MAX_CANDIDATES),
            filters=wire.Filters(**asdict(replace(filters, pack_ids=list(asked)))),
        )
        with client:
            found = client.call(wire.SEARCH, request, retry=False)
        return [] if found.weak else list(_as_hits(library, found.candidates, asked, filters))
    return []


def _as_hits(
    library: Library, candidates: Iterable[wire.Candidate], local_ids: Mapping[str, str], filters: Filters
) -> Iterator[Hit]:
    packs = {pack.id: pack for pack in library.packs.list() if pack.enabled or filters.include_disabled}
    page_ids = cache(lambda pack_id: {page.path: page.id for page in library.pages.list(pack_id)})
    for candidate in candidates:
        pack = packs.get(local_ids.get(candidate.pack_id, ""))
        if pack and (page_id := page_ids(pack.id).get(candidate.path)):
            image = candidate.image and ImageMatch(**dict(candidate.image))
            here: dict[str, Any] = {
                "pack_id": pack.id,
                "page_id": page_id,
                "scope": pack.scope,
                "image": image,
            }
            yield Hit(**vars(candidate) | here)
