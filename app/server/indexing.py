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
        self._shared: dict[str, tuple[int | None, int]] = {}
        self._embed_from: float | None = None
        self.indexer = self.enter_context(Indexer(library, spare_cores=1))

    def step(self) -> bool:
        """Do a little of what is most urgent. False when nothing is due."""
        self._forget_purged()
        if self.indexer.step(keywords_only=True):
            return True
        if not self._embeds or self._embed_from is None or self._clock() < self._embed_from:
            return self._share()
        with self._values.turn_to_embed() as is_my_turn:
            self._share()
            return is_my_turn and self._embed()

    def _embed(self) -> bool:
        if self.indexer.step():
            self._share()  # Before the turn ends, so that the next server does not embed the same.
            return True
        self.indexer.finish()
        trouble, self.indexer.trouble, self._embed_from = self.indexer.trouble, None, None
        if trouble:
            _log.warning("The server embeds nothing for now: %s", trouble)
            self._embed_from = self._clock() + _RETRY_SECONDS
        return False

    def _share(self) -> bool:
        indexed = generations(self._library)
        stamps = Served(self._library.access).search_stamps(indexed)
        due = [each for each in indexed if self._shared.get(each) != (indexed[each], stamps.get(each, 0))]
        with Derived(self._library) as derived:
            for pack_id in due:
                try:
                    self._share_pack(derived, pack_id)
                except Refusal as refusal:
                    if refusal.code not in (Code.NOT_FOUND, Code.PACK_QUOTA):
                        raise
                    self._shared[pack_id] = indexed[pack_id], stamps.get(pack_id, 0)
        return bool(due)

    def _share_pack(self, derived: Derived, pack_id: str) -> None:
        sharing = Sharing(self._library, derived, pack_id, _OwnStore(self._library), pack_id)
        generation = sharing.run()
        self._shared[pack_id] = generation, sharing.search_stamp
        passages = {
            key: is_here for page in derived.passages(pack_id).values() for key, is_here in page.items()
        }
        images = {page.checksum for page in self._library.pages.list(pack_id) if page.attachment}
        self._values.prune(pack_id, passages.keys() | images)
        if self._embed_from is None and (
            not all(passages.values()) or len(derived.recognised(pack_id)) < len(images)
        ):
            self._embed_from = self._clock() + GRACE_SECONDS

    def _forget_purged(self) -> None:
        """Another server on the same database may have purged a secret that this index still holds."""
        last, note = self._library.settings.get(LAST_PURGE, ""), self._library.home / "index.purged"
        if last and not (note.exists() and note.read_text() == last):
            forget_old_text(self._library)
            note.write_text(last)
