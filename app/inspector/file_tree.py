"""A pack's files as a tree. Dragging a file moves it, or puts a reference to it in the editor."""

import re
from collections.abc import Collection
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QDrag, QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from app.core import paths
from app.core.changes import Page
from app.editor.pane import PATHS_MIME
from app.qt import icons
from app.qt.text import ago, tooltip, tr

_PATH = Qt.ItemDataRole.UserRole


def local_files(data: QMimeData) -> list[Path]:
    """What was dragged in from the desktop."""
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


class FileTree(QTreeWidget):
    opened = Signal(str)
    move_requested = Signal(str, str)
    """A file or folder, and the path that it should have."""
    dropped = Signal(list, str)
    """Files from the desktop, and the folder that they were dropped on."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("fileTree")
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setIndentation(16)
        self.setAccessibleName(tr("Files"))
        self.setProperty("role", "plain")
        self.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QTreeWidget.DragDropMode.DragDrop)
        self.setExpandsOnDoubleClick(False)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.editable = False
        self._items: dict[str, QTreeWidgetItem] = {}
        self._files: frozenset[str] = frozenset()
        self.itemClicked.connect(self._clicked)

    def show_pages(self, pages: Collection[Page], *, same_pack: bool) -> None:
        files = frozenset(page.path for page in pages)
        if files != self._files or not same_pack:
            expanded = {path: item.isExpanded() for path, item in self._items.items()} if same_pack else {}
            scrolled = self.verticalScrollBar().value() if same_pack else 0
            self._files = files
            self._rebuild()
            holding_text = {
                folder for page in pages if not page.attachment for folder in paths.folders(page.path)
            }
            for path, item in self._items.items():
                item.setExpanded(expanded.get(path, path in holding_text))
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
        for page in pages:
            details = tr(
                "{size:bytes}, by {author} {ago}",
                size=page.size,
                author=page.updated_by,
                ago=ago(page.updated_at),
            )
            self._items[page.path].setToolTip(0, tooltip(f"{page.path}\n{details}"))

    def mark_open(self, path: str) -> None:
        if item := self._items.get(path):
            self.setCurrentItem(item)

    def selected_paths(self) -> list[str]:
        return [item.data(0, _PATH) for item in self.selectedItems()]

    def current_folder(self) -> str:
        return self._folder_of(next(iter(self.selectedItems()), None))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and (
            item := self.currentItem()
        ):
            self._activate(item)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The outline takes some height when a file opens, which must not hide that file's row."""
        item = self.currentItem()
        was_in_view = item is not None and 0 <= self.visualItemRect(item).top() < event.oldSize().height()
        super().resizeEvent(event)
        if item and was_in_view:
            self.scrollToItem(item)

    def startDrag(self, supported: Qt.DropAction) -> None:
        selected = self.selected_paths()
        files = sorted(file for file in self._files if any(paths.is_within(file, path) for path in selected))
        data = QMimeData()
        data.setData(PATHS_MIME, "\n".join(files).encode())
        drag = QDrag(self)
        drag.setMimeData(data)
        drag.exec(Qt.DropAction.CopyAction)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        moves_one = event.source() is self and len(self.selectedItems()) == 1
        event.setAccepted(self.editable and (moves_one or bool(local_files(event.mimeData()))))

    def dropEvent(self, event: QDropEvent) -> None:
        folder = self._folder_of(self.itemAt(event.position().toPoint()))
        if event.source() is not self:
            self.dropped.emit(local_files(event.mimeData()), folder)
        elif folder != paths.parent(path := self.selected_paths()[0]) and not paths.is_within(folder, path):
            self.move_requested.emit(path, paths.join(folder, paths.name(path)))
        event.accept()

    def _rebuild(self) -> None:
        self.clear()
        self._items = {}
        folders = {folder for path in self._files for folder in paths.folders(path)}

        def order(path: str) -> tuple[int, bool, bool, list[str | int]]:
            return path.count("/"), path != paths.CATALOGUE, path not in folders, _natural(paths.name(path))

        for path in sorted(self._files | folders, key=order):
            item = QTreeWidgetItem(
                self._items.get(paths.parent(path), self.invisibleRootItem()), [paths.name(path)]
            )
            item.setData(0, _PATH, path)
            item.setIcon(0, icons.icon("folder") if path in folders else icons.file_icon(path))
            self._items[path] = item

    def _clicked(self, item: QTreeWidgetItem) -> None:
        if len(self.selectedItems()) == 1:
            self._activate(item)

    def _activate(self, item: QTreeWidgetItem) -> None:
        if (path := item.data(0, _PATH)) in self._files:
            self.opened.emit(path)
        else:
            item.setExpanded(not item.isExpanded())

    def _folder_of(self, item: QTreeWidgetItem | None) -> str:
        path: str = item.data(0, _PATH) if item else ""
        return paths.parent(path) if path in self._files else path


def _natural(name: str) -> list[str | int]:
    """`week-9` sorts before `week-10`."""
    return [
        int(part) if index % 2 else part
        for index, part in enumerate(re.split(r"([0-9]+)", paths.identity(name)))
    ]
