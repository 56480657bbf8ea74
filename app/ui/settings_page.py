"""The settings: a list of topics, each with a page that is built when it is first shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QScrollArea, QStackedLayout, QWidget

from app.qt import icons
from app.qt.layouts import column, frame, page_column, row
from app.qt.runner import Runner
from app.qt.text import tr
from app.qt.widgets import label


@dataclass(frozen=True)
class Topic:
    title: str
    icon: str
    make: Callable[[], QWidget]
    needs: Sequence[str] = ()
    """The slow modules that making it imports."""


class SettingsPage(QWidget):
    def __init__(self, runner: Runner, topics: Sequence[Topic]) -> None:
        super().__init__()
        self._runner = runner
        self._topics = topics
        self._built: dict[int, QWidget] = {}
        self._pages = QStackedLayout()
        self.topics = QListWidget()
        self.topics.setIconSize(QSize(18, 18))
        self.topics.setSpacing(2)
        self.topics.setProperty("role", "plain")
        self.topics.setAccessibleName(tr("Settings"))
        self.topics.setFixedWidth(190)
        for topic in topics:
            QListWidgetItem(icons.icon(topic.icon), topic.title, self.topics)
        card = frame(column(self._pages, margins=4), "card")
        body = row(self.topics, card, spacing=16, grow=card)
        self.setLayout(page_column(label(tr("Settings"), "title"), body))
        self.topics.currentRowChanged.connect(self._choose)
        self.topics.setCurrentRow(0)
        self.setFocusProxy(self.topics)

    def _choose(self, position: int) -> None:
        self._runner.after_importing(self, self._topics[position].needs, partial(self._show, position))

    def _show(self, position: int) -> None:
        if position != self.topics.currentRow():
            return
        if position not in self._built:
            topic = self._topics[position]
            page = topic.make()
            page.setMaximumWidth(min(page.maximumWidth(), 760))
            scroller = QScrollArea(widgetResizable=True)
            scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            scroller.setWidget(
                frame(
                    column(label(topic.title, "heading"), page, spacing=14, margins=18, grow=page), "surface"
                )
            )
            self._pages.addWidget(scroller)
            self._built[position] = scroller
        self._pages.setCurrentWidget(self._built[position])
