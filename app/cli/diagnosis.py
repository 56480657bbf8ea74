"""What `dutypack doctor` looks at."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from app import __version__
from app.cli.support import has_screen, timestamp
from app.core.messages import Refusal, format_size
from app.search.preferences import Preferences
from app.storage import keychain, recovery
from app.storage.library import LIBRARY_FILE, LOG_FILE, Library, default_home
from app.sync.status import State, Status

_LITTLE_SPACE = 500 << 20
# In a process of its own, since Qt aborts when it cannot load its platform plug-in.
_QT_PROBE = """
from PySide6.QtCore import qVersion
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication
application = QApplication([])
print(qVersion(), len(QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese)))
"""


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    PROBLEM = "problem"


class Finding(NamedTuple):
    check: str
    verdict: Verdict
    detail: str


def diagnose() -> Iterator[Finding]:
    versions = f"Dutypack {__version__}, Python {platform.python_version()}, {platform.platform(terse=True)}"
    yield Finding("version", Verdict.OK, versions)
    yield from _window()
    yield _keyring()
    home = default_home()
    try:
        with Library.open(home) as library:
            library.database.check_integrity()
            yield Finding("library", Verdict.OK, f"{home}, with {len(library.packs.list())} packs")
            yield from (_disk(home), _model(library), _sync(library))
    except Refusal as refusal:
        yield Finding("library", Verdict.PROBLEM, str(refusal))
    if backups := recovery.backups(home):
        yield Finding("backups", Verdict.OK, f"{len(backups)}, the newest from {timestamp(backups[0].at)}")
    else:
        yield Finding("backups", Verdict.NOTE, "None yet. Make one: dutypack backup create")
    yield Finding("log", Verdict.OK, str(home / LOG_FILE))


def _window() -> Iterator[Finding]:
    environment = os.environ | ({} if has_screen() else {"QT_QPA_PLATFORM": "offscreen"})
    probe = subprocess.run(
        [sys.executable, "-c", _QT_PROBE], env=environment, capture_output=True, text=True, check=False
    )
    if probe.returncode:
        cause = " ".join(line for line in probe.stderr.splitlines() if line.startswith(("qt.", "Import")))
        yield Finding(
            "window", Verdict.PROBLEM, f"Qt does not start; docs/install.md lists what it needs. {cause}"
        )
        return
    version, chinese_fonts = probe.stdout.split()[-2:]
    if has_screen():
        yield Finding("window", Verdict.OK, f"Qt {version}")
    else:
        yield Finding(
            "window", Verdict.NOTE, f"Qt {version} loads, but there is no screen. Commands work without one."
        )
    if chinese_fonts == "0":
        yield Finding(
            "fonts", Verdict.NOTE, "No font shows Chinese. Install one, such as fonts-wqy-microhei."
        )


def _keyring() -> Finding:
    try:
        keychain.get("doctor")
    except Refusal as refusal:
        return Finding("keyring", Verdict.NOTE, f"{refusal} DUTYPACK_APP_KEY works without one.")
    return Finding("keyring", Verdict.OK, "Keys can be kept.")


def _disk(home: Path) -> Finding:
    if not os.access(home / LIBRARY_FILE, os.W_OK):
        return Finding("disk", Verdict.PROBLEM, "The library is read-only.")
    free = shutil.disk_usage(home).free
    return Finding("disk", Verdict.NOTE if free < _LITTLE_SPACE else Verdict.OK, f"{format_size(free)} free")


def _model(library: Library) -> Finding:
    model = Preferences.of(library).model
    if model.installed:
        return Finding("model", Verdict.OK, f"{model.name} is in {model.folder}")
    return Finding(
        "model", Verdict.NOTE, "Not installed, so search goes by keywords. Fetch it: dutypack index"
    )


def _sync(library: Library) -> Finding:
    match Status.read(library).state:
        case None:
            return Finding("sync", Verdict.OK, "No server and no linked folder.")
        case State.SYNCED:
            return Finding("sync", Verdict.OK, "Everything is synced.")
        case state:
            return Finding("sync", Verdict.NOTE, f"The state is “{state}”. For details: dutypack status")
