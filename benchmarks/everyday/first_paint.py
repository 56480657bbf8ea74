"""Starts LAUNCHED, `dutypack` or `retext`, and prints the time at which its pack list or editor was drawn."""

import os
import time

PROGRAM = os.environ["LAUNCHED"]
if PROGRAM == "retext":
    from PyQt6 import QtCore, QtWidgets
    from ReText.__main__ import main
else:
    from app.main import main
    from app.qt.tuning import tune_process

    tune_process()  # As a real launch does. Were Qt imported first, its hook would slow every later import.
    from PySide6 import QtCore, QtWidgets


class FirstPaint(QtCore.QObject):
    def eventFilter(self, watched, event):
        if event.type() == QtCore.QEvent.Type.Paint:  # What is posted now arrives once the screen has it.
            QtCore.QCoreApplication.postEvent(self, QtCore.QEvent(QtCore.QEvent.Type.User))
        return False

    def customEvent(self, event):
        print(time.time(), flush=True)
        os._exit(0)


def run_watched(*_application, run_loop=QtWidgets.QApplication.exec):
    windows = QtWidgets.QApplication.topLevelWidgets()
    [window] = [each for each in windows if isinstance(each, QtWidgets.QMainWindow)]
    view = window.currentTab.editBox if PROGRAM == "retext" else window.pack_list.table
    view.viewport().installEventFilter(FirstPaint(window))
    return run_loop()


if __name__ == "__main__":  # ReText's converter process imports this file again.
    QtWidgets.QApplication.exec = run_watched
    main()
