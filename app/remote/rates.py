"""Counting requests against limits: a client waits for its turn, a server refuses what comes too soon."""

import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from typing import NamedTuple


class Rate(NamedTuple):
    per_second: int
    per_minute: int


HOSTED_READS = Rate(50, 1_000)
HOSTED_WRITES = Rate(20, 300)


class RateLimiter:
    """Sliding windows, one for each name. Safe to share between threads."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._times: dict[Hashable, deque[float]] = {}
        self._lock = threading.Lock()

    def admit(self, name: Hashable, rate: Rate) -> float:
        """Count a request and return 0, or else return the seconds until there is room for it."""
        with self._lock:
            now = self._clock()
            times = self._times.setdefault(name, deque(maxlen=max(rate)))
            windows = ((rate.per_second, 1), (rate.per_minute, 60))
            wait = max(
                (times[-count] + span - now for count, span in windows if len(times) >= count), default=0
            )
            if wait > 0:
                return wait
            times.append(now)
            return 0
