"""How many proposals wait, for a badge. It is light enough to make before any page."""

from PySide6.QtCore import QObject, Signal

from app.qt.workspace import Workspace
from app.storage.proposals import Proposals


class WaitingProposals(QObject):
    changed = Signal(int)

    def __init__(self, workspace: Workspace, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.count = 0
        self._workspace = workspace
        workspace.changed.connect(self._look)
        self._look()

    def _look(self) -> None:
        self._workspace.runner.run(self, Proposals(self._workspace.library.access).count, self._take)

    def _take(self, count: int) -> None:
        if count != self.count:
            self.count = count
            self.changed.emit(count)
