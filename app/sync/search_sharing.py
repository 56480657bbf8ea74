"""Levelling one pack's vectors and recognised text between an index and the server's store.

A desktop does it over HTTP, and a server process for its own index by calling the endpoints directly.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing
from typing import Protocol

from app.core import secrets
from app.core.changes import Page
from app.remote.wire import search as wire
from app.remote.wire.base import Endpoint, Reply, Request
from app.search.derived import Derived
from app.search.index.database import IndexDatabase
from app.storage.library import Library
from app.storage.secrets import HarmlessMarks


class Server(Protocol):
    def call(self, endpoint: Endpoint[Request, Reply], request: Request) -> Reply: ...


class Sharing:
    """Nothing goes out, not even a checksum, about text that the server does not have."""

    def __init__(
        self, library: Library, derived: Derived, pack_id: str, server: Server, server_pack_id: str
    ) -> None:
        self._library = library.trusted()
        self._derived = derived
        self._pack_id = pack_id
        self._server = server
        self._server_pack_id = server_pack_id
        self._model = derived.model.key
        request = wire.ListStore(pack_id=server_pack_id, makers=[wire.RECOGNISER, self._model])
        self._listing = server.call(wire.STORE_LIST, request)
        self.search_stamp = self._listing.search_stamp
        """The last state of the store that this has seen all of."""

    def run(self) -> int | None:
        """Returns the pack's generation in the index, up to which everything has been offered."""
        self._pull()
        generation = generations(self._library).get(self._pack_id)
        self._push()
        return generation

    def _pull(self) -> None:
        """Recognised text comes first, since it has vectors of its own."""
        read = self._derived.recognised(self._pack_id)
        pages = self._library.pages.list(self._pack_id)
        unread = {page.checksum for page in pages if page.attachment and page.path not in read}
        if texts := self._get(wire.RECOGNISER, unread):
            decoded = {digest: text.decode(errors="replace") for digest, text in texts.items()}
            self._derived.add_recognised(self._pack_id, decoded)
        passages = self._derived.passages(self._pack_id).values()
        lacking = {digest for page in passages for digest, is_here in page.items() if not is_here}
        if vectors := self._get(self._model, lacking):
            self._derived.add_vectors(self._pack_id, vectors)

    def _push(self) -> None:
        if not self._listing.can_edit:
            return
        stamp = self._library.packs.get(self._pack_id).stamp
        read, passages = self._derived.recognised(self._pack_id), self._derived.passages(self._pack_id)
        held_texts, held_vectors = (set(self._listing.held[each]) for each in (wire.RECOGNISER, self._model))
        texts: dict[str, bytes] = {}
        new_passages: set[str] = set()
        with self._library.database.read():
            if self._library.packs.get(self._pack_id).stamp != stamp:
                return  # The passages may be of other text than the pages hold. The change brings a new turn.
            for page in self._library.pages.list(self._pack_id):
                new = {
                    digest for digest, is_here in passages.get(page.path, {}).items() if is_here
                } - held_vectors
                has_new_text = page.path in read and page.checksum not in held_texts
                if (new or has_new_text) and self._may_leave(page, read):
                    new_passages |= new
                    texts |= {page.checksum: read[page.path].encode()} if has_new_text else {}
        self._put(wire.RECOGNISER, texts)
        if new_passages:
            self._put(self._model, self._derived.vectors(self._pack_id, new_passages))

    def _may_leave(self, page: Page, read: Mapping[str, str]) -> bool:
        if page.checksum not in self._listing.pages:
            return False
        if page.attachment:
            text = read.get(page.path, "")
        else:
            text = self._library.history.content(self._pack_id, page.checksum).decode()
        return not secrets.find(text, HarmlessMarks(self._library.access).of(self._pack_id))

    def _get(self, maker: str, wanted: set[str]) -> dict[str, bytes]:
        found: dict[str, bytes] = {}
        for some in _portions(wanted.intersection(self._listing.held[maker])):
            request = wire.GetValues(pack_id=self._server_pack_id, maker=maker, checksums=list(some))
            found |= self._server.call(wire.STORE_GET, request).values
        return found

    def _put(self, maker: str, values: Mapping[str, bytes]) -> None:
        for some in _portions(values):
            request = wire.PutValues(
                pack_id=self._server_pack_id, maker=maker, values={digest: values[digest] for digest in some}
            )
            if self._server.call(wire.STORE_PUT, request).search_stamp == self.search_stamp + 1:
                self.search_stamp += 1  # Nobody else has added anything in between.


def generations(library: Library) -> dict[str, int]:
    """For each pack in the index, a number that changes whenever anything of it there does."""
    with closing(IndexDatabase(library.home)) as index:
        return dict(index.use(lambda: index.rows("SELECT id, generation FROM packs")))


def _portions(checksums: Collection[str]) -> Iterator[Sequence[str]]:
    ordered = sorted(checksums)
    return (ordered[start : start + wire.MAX_VALUES] for start in range(0, len(ordered), wire.MAX_VALUES))
