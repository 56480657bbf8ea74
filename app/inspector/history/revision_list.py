"""Revisions as a list: what happened on the first line, who and when on the second."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from app.core.changes import Origin
from app.qt import icons, theme
from app.qt.icons import Tint
from app.qt.text import ago, tooltip, tr
from app.storage.history import Action, Revision

Index = QModelIndex | QPersistentModelIndex
_BYLINE = Qt.ItemDataRole.AccessibleDescriptionRole
_TEXT_LEFT = 34
_ICONS = {
    Action.CREATED: ("file-plus", Tint.SUCCESS),
    Action.EDITED: ("edit", Tint.GREY),
    Action.RENAMED: ("arrow-right", Tint.GREY),
    Action.DELETED: ("trash", Tint.DANGER),
    Action.RESTORED: ("undo", Tint.ACCENT),
}


def headline(revision: Revision) -> str:
    match revision.action:
        case Action.CREATED:
            return tr("Created {path}", path=revision.path)
        case Action.EDITED:
            return tr("Edited {path}", path=revision.path)
        case Action.RENAMED:
            return tr("Renamed to {path}", path=revision.path)
        case Action.DELETED:
            return tr("Deleted {path}", path=revision.path)
        case Action.RESTORED:
            return tr("Restored {path}", path=revision.path)


def byline(revision: Revision, when: str) -> str:
    match revision.origin:
        case Origin.PERSON:
            who = revision.author
        case Origin.IMPORT:
            who = tr("{author}, by import", author=revision.author)
        case Origin.SYNC:
            who = tr("{author}, by sync", author=revision.author)
        case Origin.AGENT:
            who = tr("{author}, by an agent", author=revision.author)
    return tr("Version {version} · {who} · {when}", version=revision.version, who=who, when=when)


class RevisionList(QListView):
    def __init__(self) -> None:
        super().__init__(uniformItemSizes=True)
        self.setAccessibleName(tr("Revisions"))
        self.setProperty("role", "field")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))

    @property
    def current(self) -> Revision | None:
        index = self.currentIndex()
        return self._model.revisions[index.row()] if index.isValid() else None

    def show_revisions(self, revisions: Sequence[Revision]) -> None:
        chosen = self.current
        self._model.beginResetModel()
        self._model.revisions = revisions
        self._model.endResetModel()
        self.setCurrentIndex(self._model.index(revisions.index(chosen) if chosen in revisions else 0))


class _Model(QAbstractListModel):
    revisions: Sequence[Revision] = ()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.revisions)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        revision = self.revisions[index.row()]
        match role:
            case Qt.ItemDataRole.AccessibleTextRole:
                return headline(revision)
            case Qt.ItemDataRole.AccessibleDescriptionRole:
                return byline(revision, ago(revision.at))
            case Qt.ItemDataRole.ToolTipRole:
                return tooltip(headline(revision))
            case Qt.ItemDataRole.UserRole:
                return icons.icon(*_ICONS[revision.action])
        return None


class _Delegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 2 * option.fontMetrics.height() + 16)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        colors = theme.colors()
        index.data(Qt.ItemDataRole.UserRole).paint(
            painter, option.rect.x() + 9, option.rect.center().y() - 8, 16, 16
        )
        area = option.rect.adjusted(_TEXT_LEFT, 7, -8, -7)
        for role, color, align in (
            (Qt.ItemDataRole.AccessibleTextRole, colors.text, Qt.AlignmentFlag.AlignTop),
            (_BYLINE, colors.muted, Qt.AlignmentFlag.AlignBottom),
        ):
            painter.setPen(QColor(color))
            text = option.fontMetrics.elidedText(index.data(role), Qt.TextElideMode.ElideMiddle, area.width())
            painter.drawText(area, align, text)
