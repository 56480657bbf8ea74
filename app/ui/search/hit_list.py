"""The list of hits."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QPixmap
from PySide6.QtWidgets import QListView

from app.qt import pictures
from app.qt.text import ago, tooltip, tr
from app.qt.workspace import Workspace
from app.search.results import Hit
from app.ui.search.card import HIT, PICTURE_SIZE, HitCard, Index

_ROOT = QModelIndex()


class _Hits(QAbstractListModel):
    hits: Sequence[Hit] = ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.hits)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        hit = self.hits[index.row()]
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return hit.title
            case Qt.ItemDataRole.AccessibleDescriptionRole:
                return f"{_place(hit)}\n{hit.heading}\n{hit.snippet}"
            case Qt.ItemDataRole.ToolTipRole:
                return tooltip(
                    f"{hit.title}\n{_place(hit)}\n" + tr("Updated {when}", when=ago(hit.updated_at))
                )
        return hit if role == HIT else None


def _place(hit: Hit) -> str:
    return tr("{pack} / {path}, line {line}", pack=hit.scope.title, path=hit.path, line=hit.line)


class HitList(QListView):
    chosen = Signal(object)
    """A `Hit` was clicked, or Enter was pressed on it."""
    moved = Signal()
    """Another hit, or none, is now the current one."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setObjectName("searchResults")
        self.setAccessibleName(tr("Search results"))
        self.setMouseTracking(True)
        self._workspace = workspace
        self._model = _Hits(self)
        self._pictures: dict[str, QPixmap | None] = {}
        self.setModel(self._model)
        self.setItemDelegate(HitCard(self, self._picture))
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(24)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrap(True)  # which makes the view measure its items again when its width changes
        self.clicked.connect(lambda index: self.chosen.emit(index.data(HIT)))
        self.selectionModel().currentChanged.connect(self.moved)

    @property
    def hits(self) -> Sequence[Hit]:
        return self._model.hits

    @property
    def current(self) -> Hit | None:
        hit: Hit | None = self.currentIndex().data(HIT)
        return hit

    def show_hits(self, hits: Sequence[Hit], *, keep_place: bool) -> None:
        """With `keep_place`, the same page stays selected and the list stays where it was scrolled to."""
        if keep_place and hits == self.hits:
            return
        current, scrolled = self.current, self.verticalScrollBar().value()
        was_moved_to = current.page_id if keep_place and current and self.currentIndex().row() else None
        self._model.beginResetModel()
        self._model.hits = hits
        self._model.endResetModel()
        shown = {hit.image.checksum for hit in hits if hit.image}
        self._pictures = {checksum: self._pictures[checksum] for checksum in shown & self._pictures.keys()}
        self.setCurrentIndex(
            self._model.index(next((row for row, hit in enumerate(hits) if hit.page_id == was_moved_to), 0))
        )
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(scrolled if keep_place else 0)
        self.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.current:
            self.chosen.emit(self.current)
        else:
            super().keyPressEvent(event)

    def _picture(self, hit: Hit) -> QPixmap | None:
        """None until it has been loaded, which the first call starts."""
        assert hit.image
        checksum = hit.image.checksum
        if checksum not in self._pictures:
            self._pictures[checksum] = None
            read = partial(self._workspace.library.history.content, hit.pack_id, checksum)
            work = pictures.attachment(read, PICTURE_SIZE * self.devicePixelRatioF())
            self._workspace.runner.run(
                self, work, partial(self._keep, checksum), lambda _gone: None, slow=True
            )
        return self._pictures[checksum]

    def _keep(self, checksum: str, picture: QImage) -> None:
        self._pictures[checksum] = QPixmap.fromImage(picture)
        self.viewport().update()
