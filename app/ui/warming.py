"""Getting ready to open a pack while the user still looks at the list, in steps too short to notice."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from PySide6.QtCore import QTimer

from app.qt.tuning import settle
from app.ui.window import MainWindow

_AFTER_LAUNCH_MILLISECONDS = 200
_BETWEEN_STEPS_MILLISECONDS = 10
_FOR_A_FIRST_PAGE = ("app.core.rendering.renderer", "yaml")


def warm_up(window: MainWindow) -> None:
    settle()
    steps: list[Callable[[], object]] = [
        partial(import_module, "app.editor.pane"),
        partial(import_module, "app.inspector.inspector"),
        lambda: window.inspector,
        settle,
    ]

    def go_on() -> None:
        steps.pop(0)()
        if steps:
            QTimer.singleShot(_BETWEEN_STEPS_MILLISECONDS, window, go_on)

    begin = partial(window.workspace.runner.after_importing, window, _FOR_A_FIRST_PAGE, go_on)
    QTimer.singleShot(_AFTER_LAUNCH_MILLISECONDS, window, begin)
