"""One round of sync at a time for a library, whichever threads and processes have it open."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from app.core.messages import Refusal, msg

UNDER_WAY = "under_way"
PATIENCE_SECONDS = 600


@contextmanager
def one_round_at_a_time(home: Path, patience: float = PATIENCE_SECONDS) -> Iterator[None]:
    """The operating system holds the lock, so a process that is killed lets go of it."""
    from filelock import FileLock, Timeout

    lock = FileLock(home / "sync.lock")
    try:
        lock.acquire(patience)
    except Timeout:
        raise Refusal(UNDER_WAY, msg("Another sync of this library is still under way.")) from None
    try:
        yield
    finally:
        lock.release()
