"""What goes on beside a conversation on this computer, since the window may be closed."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from app.agent.searching import Engine
from app.core.messages import Refusal
from app.jobs.resident import Resident
from app.search import workers
from app.storage import connection, recovery
from app.storage.bindings import Bindings
from app.storage.library import Library

_PAUSE_SECONDS = 0.5  # before each round, so that the handshake or a publish is answered first
_ROUND_SECONDS = 30
_log = logging.getLogger("dutypack.mcp")


class Background(AbstractContextManager["Background"]):
    """Loads the model, syncs, indexes and backs up. The process may end at any point of that."""

    def __init__(self, library: Library, engine: Engine) -> None:
        self._library = library
        self._engine = engine
        self._wake = threading.Event()
        self._closing = threading.Lock()
        self._is_closed = False
        self._indexed: dict[str, int] = {}
        self._indexer: Resident[workers.IndexOrder] = Resident(
            workers.index,
            library.home,
            limits=workers.LIMITS,
            idle_seconds=_ROUND_SECONDS,
            listener=_log.debug,
        )
        threading.Thread(target=self._run, name="background", daemon=True).start()

    def __exit__(self, *_exception: object) -> None:
        with self._closing:
            self._is_closed = True
            self._indexer.close()

    def hurry(self) -> None:
        """Start the next round soon."""
        self._wake.set()

    def _run(self) -> None:
        time.sleep(_PAUSE_SECONDS)
        threading.Thread(target=_surviving, args=[self._load_model], name="model", daemon=True).start()
        while not self._is_closed:
            self._wake.clear()
            for chore in (self._index, self._sync, self._index, self._back_up):
                _surviving(chore)
            self._wake.wait(_ROUND_SECONDS)
            time.sleep(_PAUSE_SECONDS)

    def _load_model(self) -> None:
        self._engine.searcher().load_model()

    def _sync(self) -> None:
        database = self._library.database
        if connection.current(database) or Bindings(database).in_use():
            from app.sync import rounds  # It brings the HTTP library.

            with suppress(Refusal):  # A round is under way elsewhere.
                rounds.run(self._library, thorough=False, patience=0)

    def _index(self) -> None:
        versions = {pack.id: pack.version for pack in self._library.trusted().packs.list()}
        with self._closing:
            if versions != self._indexed and not self._is_closed:
                self._indexed = versions
                self._indexer.send(workers.IndexOrder(None))

    def _back_up(self) -> None:
        recovery.back_up_daily(self._library)


def _surviving(chore: Callable[[], object]) -> None:
    try:
        chore()
    except Exception as error:
        _log.warning("Background work failed: %s", error, exc_info=not isinstance(error, Refusal))
