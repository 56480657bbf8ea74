"""What can be done with the current hit, from its context menu and, for an image, from a bar of buttons."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame

from app.qt.actions import action, menu
from app.qt.layouts import STRETCH, row
from app.qt.text import tr
from app.qt.widgets import Choice, Tone, button
from app.qt.workspace import Workspace
from app.search.insertion import insert_recognised_text
from app.search.results import Hit
from app.ui.search.hit_list import HitList
from app.ui.search.picture import PictureDialog


class HitCommands(QFrame):
    def __init__(self, workspace: Workspace, hits: HitList) -> None:
        super().__init__()
        self.setProperty("role", "footer")
        self._workspace = workspace
        self._hits = hits
        self._open = action(self, tr("Open"), lambda: hits.chosen.emit(hits.current))
        self._copy = action(self, tr("Copy @reference"), self._copy_reference, icon="copy")
        self._view = action(self, tr("View picture"), self._view_picture, icon="image")
        self._insert = action(self, tr("Insert recognised text"), lambda: self._insert_text(self._hit))
        view = button(self._view.text(), self._view.trigger, "quiet")
        self._insert_button = button(self._insert.text(), self._insert.trigger, "quiet")
        self.setLayout(row(view, self._insert_button, STRETCH, spacing=2, margins=6))
        hits.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        hits.customContextMenuRequested.connect(self._show_menu)
        hits.moved.connect(self._follow)
        self.hide()

    @property
    def _hit(self) -> Hit:
        assert self._hits.current
        return self._hits.current

    def _follow(self) -> None:
        hit = self._hits.current
        pack = hit and self._workspace.overview.pack(hit.pack_id)
        is_image, can_edit = bool(hit and hit.image), bool(pack and pack.can_edit)
        self._view.setVisible(is_image)
        self._insert.setVisible(is_image and can_edit)
        self._copy.setEnabled(hit is not None)
        self._open.setEnabled(hit is not None)
        self._insert_button.setVisible(can_edit)
        self.setVisible(is_image)

    def _show_menu(self, where: QPoint) -> None:
        if self._hits.current:
            shown = menu(self._hits, [self._open, self._copy, None, self._view, self._insert])
            shown.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            shown.popup(self._hits.viewport().mapToGlobal(where))

    def _copy_reference(self) -> None:
        QGuiApplication.clipboard().setText(f"@{self._hit.path}")

    def _view_picture(self) -> None:
        insert = partial(self._insert_text, self._hit) if self._insert.isVisible() else None
        PictureDialog(self._hits, self._workspace, self._hit, insert).open()

    def _insert_text(self, hit: Hit) -> None:
        assert hit.image
        workspace = self._workspace

        def announce(inserted: tuple[int | None, int]) -> None:
            change_id, line = inserted
            workspace.open_requested.emit(hit.pack_id, hit.path, line)
            if change_id is None:
                workspace.notify(tr("{path} already has this text.", path=hit.path), Tone.INFO)
            else:
                undo = partial(workspace.library.undo, hit.pack_id, change_id)
                choice = Choice(tr("Undo"), lambda: workspace.change(self, undo))
                workspace.notify(tr("Inserted the recognised text in {path}.", path=hit.path), choice=choice)

        work = partial(insert_recognised_text, workspace.library, hit.pack_id, hit.path, hit.image)
        workspace.change(self, work, announce)
