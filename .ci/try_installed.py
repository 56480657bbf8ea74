"""Run with the Python of an installed Dutypack: import, search, and open the window in Chinese."""

import contextlib
import importlib
import json
import os
import pkgutil
import subprocess
import sys
import tempfile
from pathlib import Path


def dutypack(*arguments):
    command = [Path(sys.executable).with_name("dutypack"), *arguments, "--json"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def try_commands():
    from app.core.resources import RESOURCES

    assert RESOURCES.is_relative_to(sys.prefix), "this is a checkout, not an installation"
    dutypack("pack", "create", "db")
    assert "DUTY.md" in dutypack("import", "db", RESOURCES / "samples" / "数据库", "--at-root")["added"]
    assert dutypack("index")["embedded"] > 0
    assert dutypack("search", "running out of disk space")[0]["path"] == "运行手册/磁盘空间不足.md"


def try_window():
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication, QPlainTextEdit, QTableView

    from app.main import main

    application, seen = QApplication([]), []

    def look():
        for window in application.topLevelWidgets():
            if (editor := window.findChild(QPlainTextEdit, "sourceEditor")) and editor.toPlainText():
                header = window.findChild(QTableView, "packList").horizontalHeader()
                seen.append(header.model().headerData(0, header.orientation()))
                window.close()

    timer = QTimer(interval=100, timeout=look)
    timer.start()
    QTimer.singleShot(120_000, application.quit)
    sys.argv[1:] = ["open", "db"]
    with contextlib.suppress(SystemExit):
        main()
    assert seen[:1] == ["名称"], seen


def try_every_import():
    """Much is imported only on first use, so a missing dependency could hide until then."""
    import app

    for module in pkgutil.walk_packages(app.__path__, "app."):
        importlib.import_module(module.name)


with tempfile.TemporaryDirectory() as home:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ |= {"DUTYPACK_HOME": home, "LANGUAGE": "zh_CN", "LC_ALL": "", "LANG": "zh_CN.UTF-8"}
    try_commands()
    try_window()
    try_every_import()
print("The installed Dutypack works.")
