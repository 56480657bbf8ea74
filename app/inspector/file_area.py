"""The inspector's right side: the open file with its bar, or what stands in its place."""

from collections.abc import Iterable

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QFrame, QStackedLayout, QWidget

from app.core import paths
from app.core.changes import Page
from app.editor.pane import EditorPane
from app.editor.view import View
from app.qt.actions import action
from app.qt.image_view import ImageView
from app.qt.layouts import STRETCH, column, frame, row
from app.qt.text import tr
from app.qt.widgets import Banner, ElidedLabel, Tone, badge, button, tool_button
from app.qt.workspace import Workspace


class FileArea(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setProperty("role", "surface")
        self._layout_settings = workspace.layout
        self.editor = EditorPane(workspace.runner)
        self.image = ImageView(workspace.runner, tr("Image"))
        self.banner = Banner()
        self.banner.setProperty("flush", True)
        self._stack = QStackedLayout()
        self._path = ElidedLabel(role="strong")
        self._unsaved = badge(tr("Unsaved"), Tone.WARNING)
        self._views = {
            View.SOURCE: action(self, tr("Source"), lambda: self.set_view(View.SOURCE), shortcut="Ctrl+1"),
            View.SPLIT: action(self, tr("Split"), lambda: self.set_view(View.SPLIT), shortcut="Ctrl+2"),
            View.PREVIEW: action(self, tr("Preview"), lambda: self.set_view(View.PREVIEW), shortcut="Ctrl+3"),
        }
        group = QActionGroup(self)
        for each in self._views.values():
            group.addAction(each).setCheckable(True)
        self._view_switch = frame(row(*map(tool_button, group.actions()), spacing=0, margins=2), "segments")
        self.set_view(View(str(workspace.layout.value("inspector/view", View.SPLIT.value))))

    @property
    def view_actions(self) -> list[QAction]:
        return list(self._views.values())

    def lay_out(self, before: Iterable[QAction], after: Iterable[QAction], save: QAction) -> None:
        """The bar's buttons stand for commands that need this area to exist first."""
        self._save_button = button(save.text(), save.trigger, "primary")
        self._save_button.setToolTip(save.toolTip())
        leading = row(*map(tool_button, before), spacing=0)
        trailing = (*map(tool_button, after), self._view_switch, self._save_button)
        self._bar = frame(
            row(leading, self._path, self._unsaved, STRETCH, *trailing, margins=(6, 6, 10, 6)), "bar"
        )
        self.setLayout(column(self._bar, self.banner, self._stack, spacing=0, grow=self._stack))
        self._stack.addWidget(self.editor)
        self._stack.addWidget(self.image)

    def set_view(self, view: View) -> None:
        self.view = view
        self._views[view].setChecked(True)
        self.editor.set_view(view)
        self._layout_settings.setValue("inspector/view", view.value)

    def show_instead(self, widget: QWidget) -> None:
        if self._stack.indexOf(widget) < 0:
            self._stack.addWidget(widget)
        self._stack.setCurrentWidget(widget)
        self._bar.hide()

    def show_page(self, page: Page) -> None:
        self._stack.setCurrentWidget(self.image if page.attachment else self.editor)
        self._bar.show()
        self._path.setText(page.path)
        self._view_switch.setVisible(paths.is_markdown(page.path))

    def show_modified(self, modified: bool) -> None:
        self._unsaved.setVisible(modified)
        self._save_button.setEnabled(modified)
