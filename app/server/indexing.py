"""Keeping a server's own index level with its database, and embedding what no desktop has sent."""

import logging
import time
from collections.abc import Callable
from contextlib import ExitStack

from app.core.messages import Code, Refusal
from app.remote.wire import search as wire
from app.remote.wire.base import Endpoint, Reply, Request
from app.search.derived import Derived, forget_old_text
from app.search.indexer import Indexer
from app.server.caller import Caller
from app.server.endpoints import ROUTES
from app.storage.library import Library
from app.storage.search_values import SearchValues
from app.storage.served import LAST_PURGE, Served
from app.sync.search_sharing import Sharing, generations

GRACE_SECONDS = 10
"""Whoever pushes a page usually sends its vectors soon after."""
_RETRY_SECONDS = 600
_log = logging.getLogger("dutypack.server")


class _OwnStore:
    """The store as the server itself uses it: with no key, and no entry in the audit log."""

    def __init__(self, library: Library) -> None:
        self._library = library

    def call(self, endpoint: Endpoint[Request, Reply], request: Request) -> Reply:
        if isinstance(request, wire.PutValues):
            stamp = SearchValues(self._library.access).put(request.pack_id, request.maker, request.values)
            return endpoint.reply.model_validate({"search_stamp": stamp})
        reply: Reply = ROUTES[endpoint.path].handler(Caller(self._library), request)
        return reply


class Indexing(ExitStack):
    def __init__(
        self, library: Library, *, embeds: bool, clock: Callable[[], float] = time.monotonic
    ) -> None:
        super().__init__()
        self._library = library.trusted()
        self._values = SearchValues(self._library.access)
        self._embeds = embeds
        self._clock = clock
        self._shared: dict[str, tuple[int, int | None, int]] = {}
        self._is_busy = False
        self._embed_from: float | None = None
        self.indexer = self.enter_context(Indexer(library, spare_cores=1))

    def step(self) -> bool:
        """Do what is due, but embed only a little. False when there was nothing."""
        self._forget_purged()
        was_busy, self._is_busy = self._is_busy, self._share()
        if self._embeds and self._embed_from is not None and self._clock() >= self._embed_from:
            with self._values.turn_to_embed() as is_my_turn:
                self._is_busy |= is_my_turn and self._embed()
        if was_busy and not self._is_busy:
            self.indexer.finish()
        return self._is_busy

    def _embed(self) -> bool:
        """Sharing before and after, within the turn, means that no other server embeds the same text."""
        self._share()
        if self.indexer.step():
            self._share()
            return True
        trouble, self.indexer.trouble, self._embed_from = self.indexer.trouble, None, None
        if trouble:
            _log.warning("The server embeds nothing for now: %s", trouble)
            self._embed_from = self._clock() + _RETRY_SECONDS
        return False

    def _share(self) -> bool:
        packs, indexed = self._library.packs.list(), generations(self._library)
        search_stamps = Served(self._library.access).search_stamps([pack.id for pack in packs])
        before, self._shared = self._shared, {}
        with Derived(self._library) as derived:
            for pack in packs:
                state = pack.stamp, indexed.get(pack.id), search_stamps.get(pack.id, 0)
                if before.get(pack.id) != state:
                    try:
                        state = pack.stamp, *self._share_pack(derived, pack.id)
                    except Refusal as refusal:
                        if refusal.code not in (Code.NOT_FOUND, Code.PACK_QUOTA):
                            raise
                self._shared[pack.id] = state
        return self._shared != before

    def _share_pack(self, derived: Derived, pack_id: str) -> tuple[int | None, int]:
        """This also brings the pack's keywords up to date. Returns its generation and search stamp."""
        sharing = Sharing(self._library, derived, pack_id, _OwnStore(self._library), pack_id)
        generation = sharing.run()
        passages = dict(item for page in derived.passages(pack_id).values() for item in page.items())
        images = {page.path: page.checksum for page in self._library.pages.list(pack_id) if page.attachment}
        self._values.prune(pack_id, {*passages, *images.values()})
        is_behind = not all(passages.values()) or images.keys() - derived.recognised(pack_id).keys()
        if is_behind and self._embed_from is None:
            self._embed_from = self._clock() + GRACE_SECONDS
        return generation, sharing.search_stamp

    def _forget_purged(self) -> None:
        """Another server on the same database may have purged a secret that this index still holds."""
        last, note = self._library.settings.get(LAST_PURGE, ""), self._library.home / "index.purged"
        if last and not (note.exists() and note.read_text() == last):
            forget_old_text(self._library)
            note.write_text(last)
