"""Running work off the UI thread, and handing its result back on it."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from importlib import import_module
from typing import Any, TypeVar

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal

from app.core.messages import Code, Refusal, msg

Result = TypeVar("Result")
Failed = Callable[[Refusal], object]


@dataclass(eq=False)
class Job:
    owner: QObject
    future: Future[Any]
    done: Callable[[Any], object] | None
    failed: Failed | None
    dropped: bool = False

    def drop(self) -> None:
        """Its result is no longer wanted. It does not start if it has not yet."""
        self.dropped = True
        self.future.cancel()


class Runner(QObject):
    refused = Signal(object)
    """A `Refusal` that its job had no handler for."""
    _finished = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._in_order = ThreadPoolExecutor(1, "library")
        self._aside = ThreadPoolExecutor(6, "slow")
        self._jobs: dict[Future[Any], Job] = {}
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return not self._jobs

    def run(
        self,
        owner: QObject,
        work: Callable[[], Result],
        done: Callable[[Result], object] | None = None,
        failed: Failed | None = None,
        *,
        slow: bool = False,
    ) -> Job:
        """Call `work` off the UI thread, then `done` or `failed` on it, unless `owner` is gone by then.

        Jobs run one after another, so a read sees the save before it. A `slow` one runs beside them.
        """
        job = Job(
            owner,
            Future() if self._closed else (self._aside if slow else self._in_order).submit(work),
            done,
            failed,
        )
        if not self._closed:
            self._jobs[job.future] = job
            job.future.add_done_callback(self._finished.emit)
        return job

    def after_importing(self, owner: QObject, modules: Sequence[str], then: Callable[[], object]) -> None:
        """Import slow modules aside. Only those with no Qt in them: PySide makes its classes on import."""
        if modules:
            self.run(owner, lambda: list(map(import_module, modules)), lambda _modules: then(), slow=True)
        else:
            then()

    def close(self, patience: float | None = None) -> bool:
        """Finish what is queued in order, so that no save is lost. Returns whether the rest has ended too.

        Slow jobs that are under way get `patience` seconds, or as long as they take.
        """
        self._closed = True
        self._in_order.shutdown()
        self._aside.shutdown(wait=False, cancel_futures=True)
        under_way = [future for future in self._jobs if future.running()]
        self._jobs.clear()
        if ended := not wait(under_way, patience).not_done:
            self._aside.shutdown()
        return ended

    def _deliver(self, future: Future[Any]) -> None:
        job = self._jobs.pop(future, None)
        if job is None or job.dropped or not shiboken6.isValid(job.owner):
            return
        error = future.exception()
        if isinstance(error, Refusal):
            (job.failed or self.refused.emit)(error)
        elif error is not None:
            if job.failed:  # So that no dialog waits for ever.
                job.failed(Refusal(Code.FAILED, msg("Something went wrong: {cause}", cause=repr(error))))
            raise error
        elif job.done:
            job.done(future.result())


class JobSlot:
    """Holds one job. Starting another drops the one before, whose result would be out of date."""

    def __init__(self, runner: Runner, owner: QObject, *, slow: bool = False) -> None:
        self._runner = runner
        self._owner = owner
        self._slow = slow
        self._job: Job | None = None

    def run(
        self, work: Callable[[], Result], done: Callable[[Result], object], failed: Failed | None = None
    ) -> None:
        self.drop()
        self._job = self._runner.run(self._owner, work, done, failed, slow=self._slow)

    def drop(self) -> None:
        if self._job:
            self._job.drop()
