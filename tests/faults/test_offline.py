"""With no server and the model present, nothing opens a network connection."""

import os
import subprocess
import sys

# Python runs this file as each process starts, the workers included.
WATCHER = """
import os, socket, sys

def watch(event, arguments):
    local = event == "socket.connect" and arguments[0].family == getattr(socket, "AF_UNIX", None)
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto") and not local:
        with open(os.environ["CONNECTIONS"], "a") as log:
            print(event, arguments, file=log)
        raise OSError("no network")

sys.addaudithook(watch)
open(os.environ["CONNECTIONS"], "a").close()
"""
A_VISIT = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from app.main import main

def look():
    [window] = [each for each in QApplication.topLevelWidgets() if hasattr(each, "search")] or [None]
    if window and window.search.indexing.is_ready:
        window.search.box.setText("webhooks are late")
        if window.search.answer and window.search.answer.is_final:
            print(window.search.results.hits[0].path)
            timer.stop()
            window.close()

application = QApplication([])
timer = QTimer(interval=100, timeout=look)
timer.start()
main()
"""


def test_the_window_indexes_previews_and_searches_without_the_network(dutypack, make_pack, tmp_path):
    assert dutypack("index").exit_code == 0
    page = "# Webhook backlog\n\n![graph](https://example.com/graph.png)\n"
    make_pack("db", {"backlog.md": page})
    (tmp_path / "sitecustomize.py").write_text(WATCHER)
    environment = os.environ | {"PYTHONPATH": str(tmp_path), "CONNECTIONS": str(tmp_path / "connections")}
    command = [sys.executable, "-c", A_VISIT, "open", "db", "backlog.md"]
    result = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True)
    assert result.stdout == "backlog.md\n"
    assert (tmp_path / "connections").read_text() == ""
