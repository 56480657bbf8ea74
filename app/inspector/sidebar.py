"""The inspector's left side: the files, what is in and around the open one, and how full the pack is."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTabWidget, QWidget

from app.core.changes import Page
from app.editor.outline import Outline
from app.editor.pane import EditorPane
from app.inspector.file_tree import FileTree
from app.inspector.referrers import Referrers
from app.qt.layouts import STRETCH, column, frame, remembered_splitter, row
from app.qt.text import tr
from app.qt.usage_bar import UsageBar
from app.qt.widgets import label, tool_button
from app.qt.workspace import Workspace


class Sidebar(QWidget):
    def __init__(self, workspace: Workspace, editor: EditorPane) -> None:
        super().__init__()
        self.tree = FileTree()
        self.referrers = Referrers(workspace.runner)
        self.usage_bar = UsageBar()
        self.usage_bar.setObjectName("usageBar")
        outline = Outline(editor)
        outline.setProperty("role", "plain")
        self.details = QTabWidget(usesScrollButtons=False)
        self.details.setAccessibleName(tr("About this file"))
        self.details.addTab(outline, tr("Outline"))
        self.details.addTab(self.referrers, tr("Referenced by"))
        self.referrers.counted.connect(self._count_referrers)
        self._tools = row(label(tr("Files"), "strong"), STRETCH, spacing=2, margins=(12, 7, 6, 3))
        halves = remembered_splitter(
            workspace.layout, "inspector/sidebar", Qt.Orientation.Vertical, {self.tree: 0, self.details: 200}
        )
        footer = frame(column(self.usage_bar, margins=12), "footer")
        self.setLayout(column(self._tools, halves, footer, spacing=0, grow=halves))
        self.setMinimumWidth(200)

    def add_tools(self, actions: Iterable[QAction]) -> None:
        for each in actions:
            self._tools.addWidget(tool_button(each))

    def show_details(self, page: Page | None) -> None:
        """An image has no outline."""
        self.details.setVisible(page is not None)
        self.details.setTabVisible(0, not (page and page.attachment))

    def _count_referrers(self, count: int) -> None:
        self.details.setTabText(1, tr("Referenced by {count}", count=count) if count else tr("Referenced by"))
