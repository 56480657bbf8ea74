"""The open page's headings, for a side panel."""

from bisect import bisect_right

from PySide6.QtCore import QModelIndex, QStringListModel, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QListView

from app.editor.formats import color
from app.editor.pane import EditorPane
from app.qt.text import tr

_PAUSE_MILLISECONDS = 200
_INDENT = "\u2003"


class Outline(QListView):
    def __init__(self, pane: EditorPane) -> None:
        super().__init__(uniformItemSizes=True)
        self.setAccessibleName(tr("Outline"))
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayoutMode(QListView.LayoutMode.Batched)
        self._pane = pane
        self._rows: list[int] = []
        self._titles: list[str] = []
        self._model = QStringListModel(self)
        self.setModel(self._model)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._refresh)
        pane.page.opened.connect(self._follow_opening)
        pane.page.advanced.connect(self._pause.start)
        pane.moved.connect(self._mark_current)
        self.clicked.connect(self._go)
        self.activated.connect(self._go)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._titles and not self._pause.isActive():
            with QPainter(self.viewport()) as painter:
                painter.setPen(color("muted"))
                flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(
                    self.rect().adjusted(12, 12, -12, 0), flags, tr("This file has no headings.")
                )

    def _follow_opening(self) -> None:
        self._rows, self._titles = [], []
        self._model.setStringList([])
        self._pause.start()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        page = self._pane.page
        headings = page.live.headings() if page.is_markdown else []
        top = min((heading.level for heading in headings), default=1)
        titles = [_INDENT * (heading.level - top) + heading.title for heading in headings]
        self._rows = [heading.line for heading in headings]
        if titles != self._titles:
            self._titles = titles
            self._model.setStringList(titles)
        self._mark_current()
        self.viewport().update()

    def _mark_current(self) -> None:
        if self.isVisible() and not self.hasFocus():
            self.setCurrentIndex(self._model.index(bisect_right(self._rows, self._pane.current_row()) - 1))

    def _go(self, index: QModelIndex) -> None:
        self._pane.go_to_row(self._rows[index.row()])
