"""The entry point: a command, or the window."""

import atexit
import gc
import io
import os
import sys

from app.cli.root import root
from app.cli.support import Place, has_screen, say


def open_window(place: Place | None) -> int:
    if not (has_screen() or os.environ.get("QT_QPA_PLATFORM")):  # Qt would abort, and advise reinstalling.
        say("Error: There is no screen to open a window on. For the commands, see: dutypack --help")
        return 1
    from app.qt.tuning import tune_process  # Only the commands that open a window load Qt.

    tune_process()
    from app.ui.application import run

    return run(place.pack_id, place.path, place.view) if place else run()


def main() -> None:
    # Most of what a command makes is modules, so looking for garbage often, or at the end, only costs time.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    # Pipes default to a legacy code page on Windows, which cannot carry Chinese.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    root(prog_name="dutypack", obj=open_window)


if __name__ == "__main__":
    main()
