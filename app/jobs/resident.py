"""A worker process that stays for as long as orders keep coming, and is started again if it dies."""

import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from app.core.messages import Refusal
from app.jobs.limited import Ask, Cancelled, Limits, run_limited

Order = TypeVar("Order")

_ATTEMPTS = 5
_PAUSE_SECONDS = 0.5


class Desk(Generic[Order]):
    """The worker's side: where it hands in reports and picks up orders."""

    def __init__(self, ask: Ask) -> None:
        self._ask = ask

    def report(self, report: object = None) -> Order | None:
        """Returns at once, with the newest order if one has come."""
        order: Order | None = self._ask((report, False))
        return order

    def wait(self) -> Order | None:
        """Says that the work is done, and waits for the next order. None means that it is time to go."""
        order: Order | None = self._ask((None, True))
        return order


class Resident(Generic[Order]):
    """Runs `work(desk, *arguments)` in a process. Only the newest order counts, and no method waits for it.

    The process ends after `idle_seconds` without an order, which gives all its memory back. If it dies in
    mid-order, a new one gets that order. `listener` is called on another thread, with each report, and with
    a `Refusal` when the process has died too often.
    """

    def __init__(
        self,
        work: Callable[..., None],
        *arguments: object,
        limits: Limits,
        idle_seconds: float,
        listener: Callable[[Any], object],
    ) -> None:
        self._work = (work, *arguments)
        self._limits = limits
        self._idle_seconds = idle_seconds
        self._listener = listener
        self._changed = threading.Condition()
        self._waiting: Order | None = None
        self._in_hand: Order | None = None
        self._interrupted = False
        self._thread: threading.Thread | None = None

    def send(self, order: Order) -> None:
        with self._changed:
            self._waiting = order
            self._changed.notify_all()
            if self._thread is None:
                self._thread = threading.Thread(target=self._supervise, name="resident", daemon=True)
                self._thread.start()

    def interrupt(self) -> None:
        """End the process and drop its orders. The next order starts another."""
        with self._changed:
            self._waiting = self._in_hand = None
            self._interrupted = True
            self._changed.notify_all()

    def close(self) -> None:
        """`interrupt`, and wait the moment that it takes the process to end."""
        self.interrupt()
        if thread := self._thread:
            thread.join()

    def _supervise(self) -> None:
        deaths = 0
        while self._is_needed():
            try:
                run_limited(
                    _serve,
                    *self._work,
                    limits=self._limits,
                    answer=self._answer,
                    cancelled=lambda: self._interrupted,
                )
                deaths = 0
            except Cancelled:
                deaths = 0
            except Refusal as refusal:
                deaths = (deaths + 1) % _ATTEMPTS
                with self._changed:
                    if deaths:
                        self._changed.wait_for(lambda: self._interrupted, _PAUSE_SECONDS)
                        self._waiting = self._waiting or self._in_hand
                    else:
                        self._waiting = None
                        self._listener(refusal)

    def _is_needed(self) -> bool:
        with self._changed:
            self._interrupted, self._in_hand = False, None
            if self._waiting is None:
                self._thread = None
            return self._waiting is not None

    def _answer(self, question: tuple[object, bool]) -> Order | None:
        report, is_done = question
        with self._changed:
            if report is not None and not self._interrupted:
                self._listener(report)
            if is_done:
                self._in_hand = None
                self._changed.wait_for(
                    lambda: self._waiting is not None or self._interrupted, self._idle_seconds
                )
            if self._interrupted:
                raise Cancelled
            order, self._waiting = self._waiting, None
            self._in_hand = order or self._in_hand
            return order


def _serve(ask: Ask, work: Callable[..., None], *arguments: object) -> None:
    work(Desk(ask), *arguments)
