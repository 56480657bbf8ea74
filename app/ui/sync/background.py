"""Rounds on a thread of their own, and the watch on linked folders that prompts them."""

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from app.core.messages import Code, Refusal, msg
from app.storage.bindings import Bindings, Kind
from app.storage.library import Library
from app.sync.report import Report

if TYPE_CHECKING:
    from app.sync.watching import Watcher

_SECONDS_TO_WIND_UP = 2


class Background(QObject):
    """The window never waits for a slow server to close: a round is safe to cut off at any point."""

    finished = Signal(object, bool)
    """A `Report`, and whether a person asked for the round."""
    folder_changed = Signal()
    _ended = Signal(object, bool)

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self._library = library
        self._thread: threading.Thread | None = None
        self._watcher: Watcher | None = None
        self._next: bool | None = None
        self._closing = threading.Event()
        self._ended.connect(self._end, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._thread is not None

    def run(self, *, asked: bool) -> None:
        """If a round is under way, one more follows it."""
        if self.busy:
            self._next = asked or bool(self._next)
        elif not self._closing.is_set():
            self._thread = threading.Thread(target=self._round, args=(asked,), name="sync", daemon=True)
            self._thread.start()

    def shutdown(self) -> None:
        self._closing.set()
        if self._thread:
            self._thread.join(_SECONDS_TO_WIND_UP)
        if self._watcher:
            self._watcher.close()

    def _round(self, asked: bool) -> None:
        report = Report(failure=Refusal(Code.FAILED, msg("Sync stopped at an unexpected fault.")))
        try:
            from app.sync import rounds  # Slow to import.

            self._watch()
            report = rounds.run(self._library, thorough=asked, sleep=self._sleep)
        except Refusal as refusal:
            report.failure = refusal
        except InterruptedError:
            pass
        finally:
            self._tell(lambda: self._ended.emit(report, asked))

    def _watch(self) -> None:
        folders = [Path(link.address) for link in Bindings(self._library.database).of_kind(Kind.FOLDER)]
        if folders and self._watcher is None:
            from app.sync.watching import Watcher

            self._watcher = Watcher(lambda: self._tell(self.folder_changed.emit))
        if self._watcher:
            self._watcher.watch(folders)

    def _sleep(self, seconds: float) -> None:
        if self._closing.wait(seconds):
            raise InterruptedError

    def _tell(self, emit: Callable[[], None]) -> None:
        if not self._closing.is_set():
            with suppress(RuntimeError):  # The window went in this very instant.
                emit()

    def _end(self, report: Report, asked: bool) -> None:
        self._thread, again, self._next = None, self._next, None
        if again is not None:
            self.run(asked=again)
        self.finished.emit(report, asked)
