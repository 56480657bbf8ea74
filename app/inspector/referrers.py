"""The files that point to the open one."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidgetItem

from app.core.content import Lines
from app.core.snapshot import Snapshot
from app.qt import icons
from app.qt.picker import DetailList
from app.qt.runner import JobSlot, Runner
from app.qt.text import tooltip, tr


class Referrers(DetailList):
    opened = Signal(str, int)
    counted = Signal(int)

    def __init__(self, runner: Runner) -> None:
        super().__init__(tr("Referenced by"))
        self.setProperty("role", "plain")
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self._search = JobSlot(runner, self, slow=True)
        self._asked: tuple[Snapshot, str] | None = None
        self._places: list[tuple[str, int]] = []
        self.itemClicked.connect(self._open_current)
        self.itemActivated.connect(self._open_current)

    def show_for(self, snapshot: Snapshot, path: str) -> None:
        if self._asked == (snapshot, path):
            return
        self._asked = snapshot, path
        self._search.run(lambda: _first_mentions(snapshot, path), self._show)

    def _show(self, places: list[tuple[str, int]]) -> None:
        self._places = places
        self.clear()
        for path, line in places:
            item = QListWidgetItem(icons.file_icon(path), path, self)
            item.setData(DetailList.DETAIL, str(line))
            item.setToolTip(tooltip(f"{path}:{line}"))
        if not places:
            QListWidgetItem(tr("No file points here."), self).setFlags(Qt.ItemFlag.NoItemFlags)
        self.counted.emit(len(places))

    def _open_current(self) -> None:
        if self._places:
            self.opened.emit(*self._places[self.currentRow()])


def _first_mentions(snapshot: Snapshot, target: str) -> list[tuple[str, int]]:
    places = []
    for path in snapshot.referrers({target}):
        first = next(
            mention for mention in snapshot.mentions(path) if mention.resolved and mention.target == target
        )
        places.append((path, Lines(snapshot.text(path)).position(first.start)[0]))
    return places
