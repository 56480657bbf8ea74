"""Noticing that a linked folder may have changed. An event says nothing more: it only prompts a rescan."""

import os
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import ObservedWatch

from app.importing.walk import is_ignored

# Not opening and closing, which each rescan would set off again.
_CHANGES: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileDeletedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.DirCreatedEvent,
    events.DirDeletedEvent,
    events.DirMovedEvent,
]


class Watcher:
    """`changed` is called on another thread."""

    def __init__(self, changed: Callable[[], object]) -> None:
        self._changed = changed
        self._watches: dict[tuple[Path, int], ObservedWatch] = {}
        self._lock = threading.Lock()
        self._observer = Observer()
        self._observer.start()

    def watch(self, folders: Iterable[Path]) -> None:
        """One that is away, or that the system refuses to watch, is left to the periodic rescan."""
        wanted = set()
        for folder in folders:
            with suppress(OSError):
                wanted.add((folder, folder.stat().st_ino))  # A folder that was replaced needs a new watch.
        with self._lock:
            working = {emitter.watch for emitter in self._observer.emitters if emitter.is_alive()}
            for key in [
                key for key, watch in self._watches.items() if key not in wanted or watch not in working
            ]:
                with suppress(KeyError):
                    self._observer.unschedule(self._watches.pop(key))
            for key in wanted - self._watches.keys() if self._observer.is_alive() else ():
                with suppress(OSError):
                    handler = _Handler(key[0], self._changed)
                    self._watches[key] = self._observer.schedule(
                        handler, str(key[0]), recursive=True, event_filter=_CHANGES
                    )

    def close(self) -> None:
        with self._lock:
            self._observer.stop()
            self._observer.join()


class _Handler(events.FileSystemEventHandler):
    def __init__(self, folder: Path, changed: Callable[[], object]) -> None:
        self._depth = len(folder.parts)
        self._changed = changed

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        places = (
            Path(os.fsdecode(path)).parts[self._depth :] for path in (event.src_path, event.dest_path) if path
        )
        if not all(any(map(is_ignored, parts)) for parts in places):
            self._changed()
