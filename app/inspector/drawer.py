"""The drawer under the editor, which holds the pack's problems and find in pack."""

from PySide6.QtWidgets import QFrame, QTabWidget, QWidget

from app.qt.actions import action
from app.qt.layouts import column
from app.qt.text import tr
from app.qt.widgets import Tone, tone_icon, tool_button


class Drawer(QFrame):
    def __init__(self, problems: QWidget, find: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "surface")
        self._tabs = QTabWidget()
        self._tabs.setAccessibleName(tr("Tools"))
        self._tabs.addTab(problems, tr("Problems"))
        self._tabs.addTab(find, tr("Find in pack"))
        self._tabs.setCornerWidget(tool_button(action(self, tr("Close panel"), self.hide, icon="close")))
        self.setLayout(column(self._tabs, margins=(0, 0, 4, 0)))
        self.problems = action(
            self, tr("Problems"), lambda: self._toggle(problems), shortcut="Ctrl+Shift+M", icon="success"
        )
        self.hide()

    def reveal(self, panel: QWidget) -> None:
        self._tabs.setCurrentWidget(panel)
        self.show()
        panel.setFocus()

    def count_problems(self, errors: int, warnings: int) -> None:
        self.problems.setIcon(tone_icon(Tone.ERROR if errors else Tone.WARNING if warnings else Tone.SUCCESS))
        count = errors + warnings
        self.problems.setIconText(
            tr("{count:# problem|# problems}", count=count) if count else tr("No problems")
        )
        self.problems.setToolTip(
            tr("{errors:# error|# errors}, {warnings:# warning|# warnings}", errors=errors, warnings=warnings)
        )

    def _toggle(self, panel: QWidget) -> None:
        if panel.isVisible():
            self.hide()
        else:
            self.reveal(panel)
