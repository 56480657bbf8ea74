"""The open file as both views read it: its rows, its pack, and its pieces, parsed between other events."""

import time
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from app.core import markdown, paths
from app.core.references import Targets
from app.core.rendering.live import LivePage
from app.core.rendering.renderer import Renderer

_SLICE_SECONDS = 0.003
_PATIENCE_SECONDS = 0.012
_PAUSE_MILLISECONDS = 1  # Lets painting and input in between two slices.


class Level(NamedTuple):
    """A place in the page, and how high in the view it is shown."""

    row: float
    height: float
    """From 0 at the top of the view to 1 at its bottom."""


class Page(QObject):
    opened = Signal()
    edited = Signal(int, int, int)
    """As `Buffer.changed`."""
    advanced = Signal()
    """More of the page is parsed."""
    reinterpreted = Signal()
    """The same text now means something else: the pack, the file's path or a link definition has changed."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.live = LivePage([""])
        self.renderer = Renderer("", Targets([]))
        self._sought: tuple[str, Callable[[int], object]] | None = None
        self._background = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._background.timeout.connect(self._parse_slice)

    @property
    def path(self) -> str:
        return self.renderer.source

    @property
    def targets(self) -> Targets:
        return self.renderer.targets

    @property
    def rows(self) -> list[str]:
        return self.live.rows

    @property
    def is_markdown(self) -> bool:
        return paths.is_markdown(self.path)

    @property
    def is_settled(self) -> bool:
        """Whether all of the page has been read since its last change."""
        return not self._background.isActive()

    def open(self, path: str, rows: list[str]) -> None:
        self._sought = None
        self.live = LivePage(rows)
        self.renderer = Renderer(path, self.targets)
        self._background.start()
        self.opened.emit()

    def edit(self, first: int, removed: int, added: int) -> None:
        self._sought = None
        self.live.edited(first, removed, added)
        self._background.start()
        self.edited.emit(first, removed, added)

    def place_in(self, path: str, targets: Targets) -> None:
        self.renderer = Renderer(path, targets, self.renderer.definitions)
        self._background.start()
        self.reinterpreted.emit()

    def is_ready(self, row: int) -> bool:
        """Parses up to a row if that is quick. Otherwise `advanced` tells when to ask again."""
        return self._parse(row, _PATIENCE_SECONDS)

    def find_heading(self, slug_or_title: str, go_to_row: Callable[[int], object]) -> None:
        """At once, or in a long page when it is parsed, unless it is edited or closed first."""
        self._sought = None
        if not self.is_ready(len(self.rows)):
            self._sought = slug_or_title, go_to_row
            return
        wanted = markdown.slug(slug_or_title)
        if found := next((heading for heading in self.live.headings() if heading.slug == wanted), None):
            go_to_row(found.line)

    def _parse(self, row: int, seconds: float) -> bool:
        deadline = time.perf_counter() + seconds
        while not self.live.is_parsed and self.live.parsed_rows <= row:
            if time.perf_counter() > deadline:
                return False
            self.live.parse_more()
        return True

    def _parse_slice(self) -> None:
        if not self.is_markdown:
            return
        if not self._parse(len(self.rows), _SLICE_SECONDS):
            self._background.start()
        elif (definitions := self.live.definitions()) != self.renderer.definitions:
            self.renderer = Renderer(self.path, self.targets, definitions)
            self.reinterpreted.emit()
        if self._sought and self.live.is_parsed:
            self.find_heading(*self._sought)
        self.advanced.emit()
