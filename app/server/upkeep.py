"""The server's second process, for all that takes long: indexing, emptying the trash, and daily backups."""

import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from app.core.messages import Refusal
from app.storage import recovery, trash
from app.storage.library import Library

LOG_FORMAT = "%(asctime)s %(levelname)s %(message)s"
_IDLE_SECONDS = 1
_AFTER_A_FAULT_SECONDS = 30
_HOUSEKEEPING_SECONDS = 60 * 60
_log = logging.getLogger("dutypack.server")


@contextmanager
def upkeep(library: Library, *, embeds: bool) -> Iterator[None]:
    """The process is started again if it dies, as it may of a want of memory."""
    url = library.database.engine.url.render_as_string(hide_password=False)
    context = multiprocessing.get_context("spawn")
    stopping = threading.Event()

    def supervise() -> None:
        while not stopping.is_set():
            worker = context.Process(target=_work, args=(library.home, url, embeds))
            worker.start()
            while worker.is_alive() and not stopping.wait(_IDLE_SECONDS):
                pass
            worker.kill()  # All of its work is in transactions.
            worker.join()
            if not stopping.wait(_IDLE_SECONDS):
                _log.error("The upkeep process ended with status %s. It will be restarted.", worker.exitcode)
                stopping.wait(_AFTER_A_FAULT_SECONDS)

    supervisor = threading.Thread(target=supervise, name="upkeep")
    supervisor.start()
    try:
        yield
    finally:
        stopping.set()
        supervisor.join()


def _work(home: Path, database_url: str, embeds: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle.
    threading.Thread(target=_end_with_server, daemon=True).start()
    logging.basicConfig(format=LOG_FORMAT)
    if hasattr(os, "nice"):
        os.nice(10)
    from app.server.indexing import Indexing

    with Library.open(home, database_url) as library, Indexing(library, embeds=embeds) as indexing:
        housekeeping_due = time.monotonic()
        while True:
            if time.monotonic() >= housekeeping_due:
                housekeeping_due = time.monotonic() + _HOUSEKEEPING_SECONDS
                _surviving(lambda: _keep_house(library))
            if not _surviving(indexing.step):
                time.sleep(_IDLE_SECONDS)


def _keep_house(library: Library) -> None:
    trash.expire(library.database)
    recovery.back_up_daily(library)


def _surviving(work: Callable[[], object]) -> object:
    try:
        return work()
    except Exception as error:
        _log.error("Upkeep failed: %s", error, exc_info=not isinstance(error, Refusal))
        time.sleep(_AFTER_A_FAULT_SECONDS)
        return None


def _end_with_server() -> None:
    """Also when the server is killed, and so cannot end this process."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
