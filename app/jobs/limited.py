"""Runs one function in a process of its own, and ends it if it takes too much time or memory.

The process is watched from outside, which works the same on Linux, macOS and Windows, and also
while a native library holds the interpreter.
"""

import contextlib
import logging
import os
import pickle
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import IO, Any, TypeVar

from app.core.messages import Code, Refusal, msg

Result = TypeVar("Result")
Ask = Callable[[Any], Any]

_WATCH_EVERY = 0.1  # seconds
_START = "import sys; sys.path[:] = sys.argv[1:]; from app.jobs.limited import serve; serve()"
_NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)
_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())  # A command keeps no log, and shows only the refusal.


@dataclass(frozen=True)
class Limits:
    seconds: float
    """How long the work may go without a sign of progress: a question, or its result."""
    mebibytes: int


class Cancelled(Exception):
    """The caller no longer wants the result."""


def run_limited(
    work: Callable[..., Result],
    *arguments: object,
    limits: Limits,
    answer: Ask = lambda question: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Result:
    """The result of `work(ask, *arguments)`, where `ask(question)` returns `answer(question)` from here.

    `work` is a module's function, and all values must pickle. A refusal of `work` is raised again here.
    """
    process = subprocess.Popen(
        [sys.executable, "-c", _START, *sys.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=_NO_CONSOLE,
    )
    assert process.stdin
    assert process.stdout
    inbox: SimpleQueue[tuple[str, Any]] = SimpleQueue()
    reader = threading.Thread(target=_receive, args=(process.stdout, inbox), daemon=True)
    reader.start()
    try:
        watch = _Watch(process.pid, limits, cancelled)
        while True:
            match watch.await_message(inbox):
                case "started", pid:  # on Windows, what Popen started may be only a launcher
                    watch.pid = pid
                    _send(process.stdin, ("work", (work, arguments)))
                case "question", question:
                    _send(process.stdin, ("answer", answer(question)))
                case "result", result:
                    return result  # type: ignore[no-any-return]
                case "refusal", refusal:
                    raise refusal
                case _, trace:
                    _log.error("A worker stopped unexpectedly.\n%s", trace or "It left no traceback.")
                    raise Refusal(Code.FAILED, msg("The worker process stopped unexpectedly."))
    finally:
        process.kill()
        with contextlib.suppress(OSError):
            process.stdin.close()
        process.wait()
        reader.join()
        process.stdout.close()


class _Watch:
    def __init__(self, pid: int, limits: Limits, cancelled: Callable[[], bool]) -> None:
        self.pid = pid
        self._limits = limits
        self._cancelled = cancelled
        self._weighed_at = time.monotonic()

    def await_message(self, inbox: SimpleQueue[tuple[str, Any]]) -> tuple[str, Any]:
        seconds = self._limits.seconds
        deadline = time.monotonic() + seconds
        while not self._cancelled():
            self._weigh()
            with contextlib.suppress(Empty):
                return inbox.get(timeout=_WATCH_EVERY)
            if time.monotonic() > deadline:
                message = msg("It was stopped after {seconds} seconds without progress.", seconds=seconds)
                raise Refusal(Code.FILE_TOO_LARGE, message)
        raise Cancelled

    def _weigh(self) -> None:
        if time.monotonic() < self._weighed_at + _WATCH_EVERY:
            return
        self._weighed_at, limit = time.monotonic(), self._limits.mebibytes
        if _resident_bytes(self.pid) > limit << 20:
            message = msg("It was stopped because it needs more than {limit} MB of memory.", limit=limit)
            raise Refusal(Code.FILE_TOO_LARGE, message)


def _resident_bytes(pid: int) -> int:
    import psutil  # most work is over before the first look, and need not wait for this import

    try:
        return psutil.Process(pid).memory_info().rss
    except psutil.NoSuchProcess:
        return 0


def _send(pipe: IO[bytes], message: tuple[str, object]) -> None:
    with contextlib.suppress(OSError):  # the reading thread reports that the other side is gone
        pipe.write(pickle.dumps(message))
        pipe.flush()


def _receive(pipe: IO[bytes], inbox: SimpleQueue[tuple[str, Any]]) -> None:
    try:
        with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                inbox.put(pickle.load(pipe))
    finally:
        inbox.put(("closed", None))


def serve() -> None:
    """The worker's side."""
    # Keep the pipes to ourselves: what a library prints must not end up in them.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    inbox: SimpleQueue[tuple[str, Any]] = SimpleQueue()

    def live_as_long_as_the_caller() -> None:
        try:
            _receive(incoming, inbox)
        finally:
            os._exit(1)

    def exchange(kind: str, value: object) -> Any:
        _send(outgoing, (kind, value))
        return inbox.get()[1]

    threading.Thread(target=live_as_long_as_the_caller, daemon=True).start()
    work, arguments = exchange("started", os.getpid())
    try:
        exchange("result", work(lambda question: exchange("question", question), *arguments))
    except Refusal as refusal:
        exchange("refusal", refusal)
    except Exception:
        exchange("fault", traceback.format_exc())
    finally:
        os._exit(1)
