"""Runs inside the real window: does each action of the module TOUR, and prints its longest stall as JSON."""

import json
import os
import sys
import time
import traceback
from collections.abc import Callable
from importlib import import_module
from itertools import pairwise

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

from app.main import main

QUIET_SECONDS = 0.25
PATIENCE_SECONDS = 60


def measure(window: QMainWindow, act: Callable[[], object], until: Callable[[], object]) -> float:
    """Beats from just before the action until its work is done and has been drawn."""
    loop, beats = QEventLoop(), [time.perf_counter()]
    busy_at = beats[0]

    def beat() -> None:
        nonlocal busy_at
        beats.append(now := time.perf_counter())
        assert now - beats[0] < PATIENCE_SECONDS, "The action does not end."
        if len(beats) == 2 or not (window.workspace.runner.idle and until()):
            busy_at = now
        elif now - busy_at > QUIET_SECONDS:
            loop.quit()

    heart = QTimer(timerType=Qt.TimerType.PreciseTimer, interval=2, timeout=beat)
    heart.start()
    QTimer.singleShot(0, act)
    loop.exec()
    heart.stop()
    return max(later - earlier for earlier, later in pairwise(beats)) * 1000


def fail(*fault: object) -> None:
    traceback.print_exception(*fault)
    os._exit(1)


def take_tour(*_application: object) -> int:
    sys.excepthook = fail
    [window] = [each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow)]
    figures = {}
    for name, act, *until in import_module(f"benchmarks.everyday.{os.environ['TOUR']}").tour(window):
        figures[name] = max(figures.get(name, 0), measure(window, act, until[0] if until else lambda: True))
    print(json.dumps(figures))
    return 0


if __name__ == "__main__":
    QApplication.exec = take_tour
    main()
