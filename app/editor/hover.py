"""The card that shows where a link leads while the pointer rests on it."""

from PySide6.QtCore import QEvent, QRect, QSize, Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from app.core import paths
from app.core.content import BOM
from app.core.references import Mention, links
from app.core.rendering import code
from app.core.snapshot import Snapshot
from app.editor.links import Link, describe
from app.editor.overlay import show_beside
from app.editor.page import Level, Page
from app.editor.preview.canvas import Canvas
from app.editor.preview.pictures import Pictures
from app.editor.source import rows
from app.qt.layouts import column, row
from app.qt.widgets import ElidedLabel, label

_REST_MILLISECONDS, _LINGER_MILLISECONDS = 400, 250
_SIZE = QSize(480, 300)
_CODE_CHARACTERS = 6_000
_FENCE = "~" * 100


class HoverCard(QFrame):
    def __init__(self, parent: QWidget, pictures: Pictures) -> None:
        super().__init__(parent)
        self.setProperty("role", "toast")
        self.snapshot = Snapshot()
        self._pictures = pictures
        self._canvas: Canvas | None = None
        self._pending: tuple[Link, QRect, str] | None = None
        self.title = ElidedLabel(role="strong")
        self._hint = label(role="caption")
        self._column = column(
            row(self.title, self._hint, spacing=16, margins=(8, 4, 8, 4), grow=self.title),
            margins=4,
            spacing=0,
        )
        self.setLayout(self._column)
        self._wait = QTimer(self, singleShot=True)
        self._wait.timeout.connect(self._settle)
        self.hide()

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None:
            self._canvas = Canvas(Page(self), self._pictures)
            self._canvas.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._column.addWidget(self._canvas, 1)
        return self._canvas

    def point_at(self, link: Link | None, on_screen: QRect, hint: str = "") -> None:
        self._pending = (link, on_screen, hint) if link else None
        self._wait.start(_REST_MILLISECONDS if link else _LINGER_MILLISECONDS)

    def dismiss(self) -> None:
        self._wait.stop()
        self.hide()

    def leaveEvent(self, event: QEvent) -> None:
        self.point_at(None, QRect())

    def _settle(self) -> None:
        if self._pending is None:
            self.setVisible(self.isVisible() and self.underMouse())
            return
        link, on_screen, hint = self._pending
        self.title.setText(describe(link))
        self._hint.setText(hint)
        self.canvas.setVisible(isinstance(link, Mention) and link.resolved and self._load(link))
        parent = self.parentWidget()
        assert parent
        self._column.activate()
        size = self.sizeHint() if self.canvas.isHidden() else _SIZE
        anchor = QRect(parent.mapFromGlobal(on_screen.topLeft()), on_screen.size())
        show_beside(self, anchor.translated(-24, 0), size.width(), size.height())

    def _load(self, mention: Mention) -> bool:
        path, page = mention.target, self.canvas.page
        if path in self.snapshot.attachments:
            path, text = paths.CATALOGUE, f"![]({links.destination(path, paths.CATALOGUE)})"
        elif path not in self.snapshot.files:
            return False
        elif paths.is_markdown(path):
            text = self.snapshot.text(path)
        else:
            opening = self.snapshot.text(path).removeprefix(BOM)[:_CODE_CHARACTERS].rstrip()
            path, text = paths.CATALOGUE, f"{_FENCE}{code.language_of(path)}\n{opening}"
        page.place_in(path, self.snapshot.targets)
        page.open(path, rows.split(text.removeprefix(BOM))[0])
        if mention.heading:
            page.find_heading(mention.heading, lambda found: self.canvas.go_to(Level(found, 0)))
        return True
