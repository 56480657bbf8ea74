"""Our endpoints for searching, and for the store of vectors and recognised text."""

import math
import re
from array import array
from dataclasses import asdict
from functools import cache

from app.core import secrets
from app.core.content import check_text
from app.core.messages import Refusal, msg
from app.remote.errors import ErrorCode
from app.remote.wire import search as wire
from app.search.model.catalogue import MODELS
from app.search.results import Filters
from app.server.caller import Caller
from app.server.routes import Routes
from app.server.vetting import check_no_secret
from app.storage.search_values import SearchValues
from app.storage.secrets import HarmlessMarks
from app.storage.served import Served

routes = Routes()
_DIMENSIONS = {model.key: model.dimensions for model in MODELS.values()}
_CHECKSUM = re.compile(r"[0-9a-f]{64}")


@routes.serves(wire.SEARCH, slow=True)
def search(caller: Caller, request: wire.Search) -> wire.Candidates:
    """The pages that best answer a query, from the packs that the caller may open. Secrets are masked."""
    assert caller.searcher is not None
    harmless = cache(HarmlessMarks(caller.library.access).of)
    results = caller.searcher.search(
        request.query,
        Filters(**request.filters.model_dump()),
        request.limit,
        viewer=caller.library,
        mask=lambda pack_id, _path, text: secrets.mask(text, harmless(pack_id)),
    )
    return wire.Candidates(
        candidates=[wire.Candidate(**asdict(hit)) for hit in results.hits],
        weak=results.weak,
        by_meaning=results.by_meaning,
        behind=results.behind,
    )


@routes.serves(wire.STORE_LIST)
def list_store(caller: Caller, request: wire.ListStore) -> wire.StoreListing:
    """Which vectors and recognised texts the server holds for a pack."""
    library, pack_id = caller.library, request.pack_id
    with library.database.read():
        return wire.StoreListing(
            can_edit=library.packs.get(pack_id).can_edit,
            search_stamp=Served(library.access).search_stamps([pack_id]).get(pack_id, 0),
            pages=[page.checksum for page in library.pages.list(pack_id)],
            held={maker: SearchValues(library.access).held(pack_id, maker) for maker in request.makers},
        )


@routes.serves(wire.STORE_GET)
def get_values(caller: Caller, request: wire.GetValues) -> wire.Values:
    """Vectors or recognised texts of a pack. Those that are missing are left out."""
    values = SearchValues(caller.library.access).get(request.pack_id, request.maker, request.checksums)
    return wire.Values(values=values)


@routes.serves(wire.STORE_PUT)
def put_values(caller: Caller, request: wire.PutValues) -> wire.Stored:
    """Add vectors or recognised texts to a pack that the caller may edit."""
    harmless = HarmlessMarks(caller.library.access).of(request.pack_id)
    for digest, value in request.values.items():
        if not _CHECKSUM.fullmatch(digest):
            raise Refusal(ErrorCode.INVALID_PARAMETER, msg("A value must go under a SHA-256 checksum."))
        if request.maker == wire.RECOGNISER:
            check_text(digest, value)
            check_no_secret(digest, value, harmless)
        elif not _is_unit_vector(value, _DIMENSIONS.get(request.maker)):
            message = msg("This is no vector of a model that the server knows: {model}.", model=request.maker)
            raise Refusal(ErrorCode.INVALID_PARAMETER, message)
    with caller.writing("store.put", request.pack_id, f"{request.maker}: {len(request.values)}"):
        stamp = SearchValues(caller.library.access).put(request.pack_id, request.maker, request.values)
    return wire.Stored(search_stamp=stamp)


def _is_unit_vector(value: bytes, dimensions: int | None) -> bool:
    return len(value) / 4 == dimensions and abs(math.hypot(*array("f", value)) - 1) < 0.02
