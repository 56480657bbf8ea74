"""Starting the window: the application object, language, theme, log file and library."""

import logging
import os
import signal
import sys
from contextlib import closing
from functools import partial
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from app import __version__
from app.core.messages import Code, Refusal
from app.core.resources import RESOURCES
from app.qt.dialogs import Dialog
from app.qt.runner import Runner
from app.qt.text import moment, tr, worded
from app.qt.widgets import Tone
from app.qt.workspace import Workspace, layout_settings
from app.storage import recovery
from app.storage.library import LOG_FILE, Library, default_home
from app.ui.appearance import apply_appearance
from app.ui.warming import warm_up
from app.ui.window import MainWindow

_SECONDS_TO_WIND_UP = 2
_log = logging.getLogger(__name__)


def run(pack_id: str | None = None, path: str | None = None, view: str | None = None) -> int:
    application = QApplication.instance() or QApplication(sys.argv[:1])
    QApplication.setApplicationName("Dutypack")
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName("dutypack")
    QApplication.setWindowIcon(QIcon(str(RESOURCES / "dutypack.svg")))
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C; drafts keep unsaved text.
    home = default_home()
    apply_appearance(layout_settings(home, application))
    try:
        workspace = Workspace(Library.open(home))
    except Refusal as refusal:
        print(f"Error: {refusal}", file=sys.stderr)
        return run(pack_id, path, view) if _offer_recovery(home, refusal) else 1
    with workspace.library:
        _log_faults(workspace, home / LOG_FILE)
        window = MainWindow(workspace)
        window.show()
        window.start(pack_id, path, view)
        warm_up(window)
        try:
            return application.exec()
        finally:
            window.shut_down()
            if not workspace.close(_SECONDS_TO_WIND_UP):
                os._exit(0)  # Python would wait for a server that is silent. Every save is committed by now.


def _offer_recovery(home: Path, refusal: Refusal) -> bool:
    """Say why the library does not open. Returns whether a backup was restored in its place."""
    dialog = Dialog(None, tr("Dutypack cannot open its library"), worded(refusal.message))
    dialog.add_button(tr("Quit"), dialog.reject)
    runner = Runner()
    if refusal.code == Code.LIBRARY_DAMAGED and (backups := recovery.backups(home)):
        work = partial(recovery.restore, home, backups[0].file)
        restore = partial(runner.run, dialog, work, lambda _former: dialog.accept(), dialog.show_refusal)
        dialog.add_button(tr("Restore the backup of {time}", time=moment(backups[0].at)), restore, "primary")
        dialog.banner.say(tr("The damaged file is kept beside the restored one."))
    with closing(runner):
        return bool(dialog.exec())


def _log_faults(workspace: Workspace, file: Path) -> None:
    handler = RotatingFileHandler(file, maxBytes=1 << 20, backupCount=1, encoding="utf-8", delay=True)
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(levelname)s %(name)s: %(message)s")

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        _log.error("Unexpected fault", exc_info=error)
        sys.__excepthook__(kind, error, trace)
        workspace.notify(tr("Something went wrong. The details are in {file}.", file=file), Tone.ERROR)

    sys.excepthook = report
