"""Runs inside an editor's real window, in its own environment, and prints what it measured as JSON.

    PROBED=dutypack|retext FILE=page.md python probe.py

The window starts on a small page. The probe opens FILE, makes single edits in its middle, and then types.
Every time runs from when an action was due until the widget has painted its result.
"""

import json
import os
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path

import psutil
from pages import OPENED, TYPE_HERE

EDITOR, FILE = os.environ["PROBED"], Path(os.environ["FILE"])
if EDITOR == "retext":
    from PyQt6 import QtCore, QtGui, QtWidgets
else:
    from app.qt.tuning import tune_process

    tune_process()  # Before Qt is imported, as when the app starts by itself.
    from PySide6 import QtCore, QtGui, QtWidgets

KEYS, KEY_SECONDS, EDITS = 100, 0.08, 5
PATIENCE_SECONDS = 20
Wait = Callable[[], object]
now = time.perf_counter


class Dutypack:
    def __init__(self, window):
        self.window = window

    @staticmethod
    def launch():
        from app.main import main

        sys.argv = ["dutypack", "open", "bench", "start.md", "--view", "split"]
        main()

    def open(self):
        self.window.open_pack(os.environ["PACK_ID"], FILE.name)

    def widgets(self):
        return [self.window.findChild(QtWidgets.QWidget, name) for name in ("sourceEditor", "preview")]

    def shows(self, preview, text):
        return any(text in each.text.string for shown in preview.scroller.shown for each in shown.sheet.texts)


class ReText:
    def __init__(self, window):
        self.window = window

    @staticmethod
    def launch():
        from ReText import globalSettings
        from ReText.__main__ import main

        globalSettings.defaultPreviewState = "live-preview"
        sys.argv = ["retext", "--new-window", str(FILE.with_name("start.md"))]
        main()

    def open(self):
        """In the same tab, which spares ReText the start of another converter process."""
        self.window.currentTab.readTextFromFile(str(FILE))

    def widgets(self):
        return self.window.currentTab.editBox, self.window.currentTab.previewBox

    def shows(self, preview, text):
        return not preview.document().find(text).isNull()


class Paints(QtCore.QObject):
    """When a widget's paints ended, screen included."""

    def __init__(self, widget):
        super().__init__()
        self.times = []
        self.condition, self.met = None, None
        widget.viewport().installEventFilter(self)

    def expect(self, condition):
        self.condition, self.met = condition, None

    def eventFilter(self, watched, event):
        if event.type() == QtCore.QEvent.Type.Paint:
            QtCore.QCoreApplication.postEvent(self, QtCore.QEvent(QtCore.QEvent.Type.User))
        return False

    def customEvent(self, event):
        self.times.append(now())
        if self.met is None and self.condition and self.condition():
            self.met = self.times[-1]


def pause(seconds) -> Wait:
    end = now() + seconds
    return lambda: now() >= end


def press(widget, text):
    for kind in (QtCore.QEvent.Type.KeyPress, QtCore.QEvent.Type.KeyRelease):
        key = QtGui.QKeyEvent(kind, ord(text.upper()), QtCore.Qt.KeyboardModifier.NoModifier, text)
        QtCore.QCoreApplication.postEvent(widget, key)


def helpers_cpu_seconds():
    return sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children(recursive=True))


def scenario(editor, figures, beats) -> Iterator[Wait]:
    editor.window.resize(1400, 900)
    yield lambda: all(editor.widgets())
    source, preview = editor.widgets()
    source_paints, preview_paints = Paints(source), Paints(preview)
    yield lambda: editor.shows(preview, "Start")
    yield pause(3)
    has_preview = FILE.suffix == ".md"
    result = preview_paints if has_preview else source_paints

    beats.clear()
    beats.append(start := now())
    result.expect(lambda: editor.shows(preview, OPENED) if has_preview else source.blockCount() > 9)
    editor.open()
    yield lambda: result.met
    figures["open"] = result.met - start
    yield pause(3)

    source.setFocus()
    cursor = source.document().find(TYPE_HERE)
    cursor.clearSelection()
    source.setTextCursor(cursor)
    source.ensureCursorVisible()
    yield pause(2)
    edits = []
    for count in range(1, EDITS + 1):
        text = TYPE_HERE + "x" * count
        result.expect(lambda text=text: not has_preview or editor.shows(preview, text))
        start = now()
        press(source, "x")
        yield lambda: result.met
        edits.append(result.met - start)
        yield pause(1.2)
    figures["edit"] = statistics.median(edits)

    keys, start, cpu = [], now(), helpers_cpu_seconds()
    due = [start + 0.1 + number * KEY_SECONDS for number in range(KEYS)]
    work = []
    while due:
        yield lambda: now() >= due[0]
        work.append(time.thread_time())
        pressed = [each for each in due if each <= now()]  # Keys queue up behind a busy window.
        del due[: len(pressed)]
        length = source.document().characterCount() + len(pressed)
        source_paints.expect(lambda length=length: source.document().characterCount() == length)
        for number in range(len(pressed)):
            press(source, "check the pool "[(len(keys) + number) % 15])
        yield lambda: source_paints.met
        keys += [source_paints.met - each for each in pressed]
    figures["helpers_cpu"] = (helpers_cpu_seconds() - cpu) / (now() - start)
    figures["key"] = statistics.quantiles(keys, n=20)[-1]
    figures["key_cpu"] = statistics.quantiles([b - a for a, b in pairwise(work)], n=20)[-1]
    yield pause(2)
    figures["stall"] = max(later - earlier for earlier, later in pairwise(beats))
    figures["memory"] = psutil.Process().memory_info().rss / 1e6


def leave(report, status):
    print(report, file=sys.stderr if status else sys.stdout, flush=True)
    for child in psutil.Process().children(recursive=True):
        child.kill()
    os._exit(status)  # Both editors would ask about the unsaved text.


def drive(adapter):
    [window] = [
        each for each in QtWidgets.QApplication.topLevelWidgets() if isinstance(each, QtWidgets.QMainWindow)
    ]
    figures, beats = {}, []
    steps = scenario(adapter(window), figures, beats)
    waiting = next(steps)

    deadline = now() + PATIENCE_SECONDS

    def beat():
        nonlocal waiting, deadline
        beats.append(now())
        if waiting():
            waiting, deadline = next(steps, None), now() + PATIENCE_SECONDS
        if waiting is None:
            leave(json.dumps(figures), 0)
        if now() > deadline:
            leave(f"Stuck at line {steps.gi_frame.f_lineno} of the probe, with {figures}", 1)

    heart = QtCore.QTimer(window)
    heart.setTimerType(QtCore.Qt.TimerType.PreciseTimer)
    heart.timeout.connect(beat)
    heart.start(1)


def main():
    adapter = ReText if EDITOR == "retext" else Dutypack
    run_loop = QtWidgets.QApplication.exec

    def run_probed(*_):
        drive(adapter)
        return run_loop()

    QtWidgets.QApplication.exec = run_probed
    adapter.launch()


if __name__ == "__main__":
    main()
