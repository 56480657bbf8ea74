"""The map with its heading, or what stands in for it while the pack has no catalogue."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QStackedLayout, QWidget

from app.core import catalogue
from app.core.checks.reading import Reading
from app.core.paths import CATALOGUE
from app.core.snapshot import Snapshot
from app.inspector.map.canvas import Canvas
from app.inspector.map.graph import Graph
from app.qt.latest import Latest
from app.qt.layouts import column, frame, row
from app.qt.text import tr
from app.qt.widgets import Choice, ElidedLabel, EmptyState, Tone, badge, button, label
from app.qt.workspace import Workspace

_BAR_HEIGHT = 44


class MapView(QWidget):
    opened = Signal(str, int)
    edit_requested = Signal(str, object)
    """What `FileCommands.edit` takes."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setObjectName("packMap")
        self.setAccessibleName(tr("Map"))
        self._tracing: Latest[tuple[str, Graph]] = Latest(workspace, self, self._adopt)
        self._reading = Reading()
        self._pack_id = ""
        self._editable = False
        self._unreachable: Sequence[str] = ()

        self.canvas = Canvas()
        self._scroll = QScrollArea()
        self._scroll.setBackgroundRole(QPalette.ColorRole.Base)
        self._scroll.setWidget(self.canvas)
        self._scroll.setFocusProxy(self.canvas)
        self.canvas.opened.connect(self.opened)
        self.canvas.focused.connect(self._scroll.ensureWidgetVisible)
        self.canvas.listing_requested.connect(self._list)
        self._summary = ElidedLabel(role="muted")
        self._broken = badge(tone=Tone.ERROR)
        self._stranded = badge(tone=Tone.WARNING)
        self._list_all = button(tr("Add all to DUTY.md"), lambda: self._list(self._unreachable))
        parts = (label(tr("Map"), "strong"), self._summary, self._broken, self._stranded, self._list_all)
        bar = frame(row(*parts, spacing=10, margins=(20, 8, 12, 8), grow=self._summary), "bar")
        bar.setMinimumHeight(_BAR_HEIGHT)

        self._waiting = frame(column(), "surface")
        self._map = frame(column(bar, self._scroll, spacing=0), "surface")
        self._empty = EmptyState(
            "map",
            tr("This pack has no DUTY.md"),
            tr("An agent starts at DUTY.md and follows its references. The map shows how far it gets."),
            Choice(
                tr("Generate DUTY.md"),
                partial(self.edit_requested.emit, CATALOGUE, catalogue.draft),
                "primary",
            ),
        )
        self._no_catalogue = frame(column(self._empty), "surface")
        self._pages = QStackedLayout(self)
        for page in (self._waiting, self._map, self._no_catalogue):
            self._pages.addWidget(page)
        self.setFocusProxy(self._scroll)

    def show_pack(self, pack_id: str, snapshot: Snapshot, editable: bool) -> None:
        if pack_id != self._pack_id:
            self._pages.setCurrentWidget(self._waiting)
        self._pack_id, self._editable = pack_id, editable
        self._tracing.run(partial(self._trace, pack_id, snapshot))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.canvas.fit(self.width() - self._scroll.verticalScrollBar().sizeHint().width())

    def _trace(self, pack_id: str, snapshot: Snapshot) -> tuple[str, Graph]:
        self._reading = self._reading.of(snapshot)
        return pack_id, Graph.of(self._reading)

    def _adopt(self, traced: tuple[str, Graph]) -> None:
        pack_id, graph = traced
        if pack_id != self._pack_id:
            return
        if not graph.children:
            self._empty.buttons[0].setVisible(self._editable)
            self._pages.setCurrentWidget(self._no_catalogue)
            return
        self._unreachable = graph.unreachable
        self._summary.setText(
            tr(
                "An agent reaches {reached} of {files:# file|# files}",
                reached=len(graph.children),
                files=len(graph.leads_to),
            )
        )
        self._broken.setText(tr("{count} broken", count=len(graph.broken)))
        self._broken.setVisible(bool(graph.broken))
        self._stranded.setText(tr("{count} unreachable", count=len(graph.unreachable)))
        self._stranded.setVisible(bool(graph.unreachable))
        self._list_all.setVisible(self._editable and bool(graph.unreachable))
        self.canvas.show_graph(graph, self._editable)
        self._pages.setCurrentWidget(self._map)

    def _list(self, paths: Sequence[str]) -> None:
        self.edit_requested.emit(CATALOGUE, lambda snapshot: catalogue.listing(snapshot, paths))
