"""Starts the real app on a system of the given language, uploads a file, and prints the text that it shows.

It is a process of its own, since a language is chosen once.
"""

import sys
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QLocale, QTimer
from PySide6.QtWidgets import QApplication, QLabel, QTreeWidget

from app.inspector.upload.report_dialog import ReportDialog
from app.qt.dialogs import Prompt
from app.ui import application
from app.ui.window import MainWindow


def use(window, file):
    """Yields while it waits."""
    [pack] = window.workspace.overview.packs
    window.open_pack(pack.id)
    while not window.inspector.isVisible():
        yield
    window.inspector.files.ask_to_rename("a.md")
    prompt = window.findChild(Prompt)
    window.inspector.files.rename("a.md", ".hidden", prompt)
    window.inspector.uploads.upload(pack.id, [file])
    while not (prompt.banner.text() and window.findChild(ReportDialog) and window.workspace.runner.idle):
        yield
    print(*(each.text() for each in window.menuBar().actions() + window.findChildren(QLabel)), sep="\n")
    for tree in window.findChildren(QTreeWidget):
        print(*(tree.topLevelItem(row).text(0) for row in range(tree.topLevelItemCount())), sep="\n")
    QApplication.exit()


def main(language, file):
    def start(window, *_place):
        steps = use(window, Path(file))
        QTimer(window, interval=20, timeout=lambda: next(steps, None)).start()

    with (
        patch.object(QLocale, "system", lambda: QLocale(language)),
        patch.object(MainWindow, "start", start),
    ):
        application.run()


if __name__ == "__main__":
    main(*sys.argv[1:])
