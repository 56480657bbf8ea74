"""Sync's word in the status bar. Pressing it shows the details."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QToolButton

from app.qt import icons
from app.qt.text import tooltip, tr
from app.qt.widgets import tone_icon
from app.qt.workspace import Workspace
from app.ui.sync import wording
from app.ui.sync.service import SyncService


class SyncStatus(QToolButton):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._service = SyncService.of(workspace)
        self.setAccessibleName(tr("Sync status"))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setIconSize(QSize(14, 14))
        self.setProperty("role", "caption")
        self.clicked.connect(self._open)
        self._service.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        badge = wording.of_all(self._service.status)
        self.setText(badge.text if badge else tr("On this computer only"))
        self.setToolTip(tooltip(badge.tooltip if badge else tr("Connect to a server to share your packs.")))
        self.setAccessibleDescription(self.text())
        if self._service.busy or badge is None:
            self.setIcon(icons.icon("refresh" if badge else "globe"))
        else:
            self.setIcon(tone_icon(badge.tone))

    def _open(self) -> None:
        errands = self._service.errands(self)
        (errands.connect if self._service.status.state is None else errands.show_status)()
