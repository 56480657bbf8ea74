"""Which pieces of a page are in view, and where.

Pieces out of view have no height, so a position is a row of the source and not a count of pixels. Scrolled
by 30%, the row that is 30% down the page is 30% down the view; that way both ends come into view.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtGui import QImage

from app.editor.page import Level, Page
from app.editor.preview.flow import Flow
from app.editor.preview.pictures import Picture, Pictures, Subject
from app.editor.preview.sheet import Sheet
from app.editor.preview.text import Typesetter
from app.editor.recent import Recent

MARGIN = 14
_REMEMBERED_SHEETS = 150
_REMEMBERED_TEXTS = 3_000  # Each key that is typed in a table leaves a sheet with hundreds.
_MOST_IN_VIEW = 2_000


@dataclass(frozen=True)
class Shown:
    rows: range
    y: float
    sheet: Sheet


class Scroller:
    def __init__(self, page: Page, pictures: Pictures, setter: Typesetter) -> None:
        self._page = page
        self._pictures = pictures
        self._setter = setter
        self._width = self._height = 0
        self._pixel_ratio = 1.0
        self._sheets: Recent[object, Sheet] = Recent(_REMEMBERED_SHEETS)
        self._flipped_folds: dict[int, frozenset[int]] = defaultdict(frozenset)
        self._last_diagram: tuple[int, QImage] | None = None
        self._row = 0
        self._above: float = -MARGIN  # How much of the piece at `_row` is above the view.
        self._goal: Level | None = None
        self.shown: list[Shown] = []

    def start_over(self) -> None:
        self._row, self._above, self._goal, self.shown, self._last_diagram = 0, -MARGIN, None, [], None
        self._flipped_folds.clear()
        self.forget()

    def forget(self, setter: Typesetter | None = None) -> None:
        self._setter = setter or self._setter
        self._sheets.clear()

    def forget_pictures(self) -> None:
        self._forget_where(lambda sheet: sheet.has_pictures)

    def resize(self, width: int, height: int, pixel_ratio: float) -> None:
        if (width, pixel_ratio) != (self._width, self._pixel_ratio):
            if self._row and self.shown:
                self._goal = self._goal or Level(self.row_at(0), 0)
            self.forget()
        self._width, self._height, self._pixel_ratio = width, height, pixel_ratio

    def follow_edit(self, first: int, removed: int, added: int) -> None:
        def moved(row: int) -> int:
            return row + added - removed if row >= first + removed else row

        self._row = moved(self._row)
        self._flipped_folds = defaultdict(
            frozenset, {moved(row): each for row, each in self._flipped_folds.items() if each}
        )

    def flip_fold(self, row: int, number: int) -> None:
        self._flipped_folds[row] ^= {number}

    def go_to(self, level: Level) -> None:
        self._goal = level

    def move(self, pixels: float) -> None:
        self._above += pixels

    def arrange(self) -> bool:
        """Brings `shown` up to date, unless the page is not yet parsed that far."""
        live = self._page.live
        row = min(int(self._goal.row if self._goal else self._row), len(live.rows) - 1)
        if not self._page.is_ready(row):
            return False
        index = live.index_at(row)
        if self._goal:
            part = min((self._goal.row - live.starts[index]) / live.pieces[index].length, 1)
            below_top = MARGIN + self._goal.height * (self._height - 2 * MARGIN)
            self._above, self._goal = part * self.sheet(index).height - below_top, None
        self._fill(index)
        if (spare := self._height - MARGIN - self._bottom()) > 0 and self.shows_end:
            self._above -= spare
            self._fill(live.index_at(self._row))
        return True

    @property
    def shows_start(self) -> bool:
        return self._row == 0 and self._above <= -MARGIN

    @property
    def shows_end(self) -> bool:
        return (
            self.shown[-1].rows.stop == len(self._page.rows) and self._bottom() <= self._height - MARGIN + 1
        )

    def row_at(self, y: float) -> float:
        shown = self.shown_at(y)
        return shown.rows.start + len(shown.rows) * min(max((y - shown.y) / shown.sheet.height, 0), 1)

    def shown_at(self, y: float) -> Shown:
        return next((each for each in self.shown if y < each.y + each.sheet.height), self.shown[-1])

    def level(self) -> Level:
        """Where the share of the page above equals the share of the view above."""
        rows = len(self._page.rows)
        low, high = (0.0, 0.0) if self.shows_start else (1.0, 1.0) if self.shows_end else (0.0, 1.0)
        while high - low > 1e-7:
            middle = (low + high) / 2
            above = self.row_at(MARGIN + middle * (self._height - 2 * MARGIN))
            low, high = (middle, high) if above > middle * rows else (low, middle)
        return Level(low * rows, low)

    def sheet(self, index: int) -> Sheet:
        live = self._page.live
        row, piece = live.starts[index], live.pieces[index]
        folds = self._flipped_folds.get(row, frozenset())
        key = (live.source(index), piece.takes, piece.is_front_matter, folds)

        def lay_out() -> Sheet:
            flow = Flow(self._setter, lambda subject: self._picture(subject, row), folds, self._pixel_ratio)
            return flow.lay_out(live.render(index, self._page.renderer), self._width)

        return self._sheets.get_or_make(key, lay_out)

    def _picture(self, subject: Subject, row: int) -> Picture:
        """While a diagram is being typed, its last drawing stays until the next is ready."""
        found = self._pictures.find(subject)
        if subject.is_diagram and isinstance(found, QImage):
            self._last_diagram = row, found
        elif subject.is_diagram and found is None and self._last_diagram and self._last_diagram[0] == row:
            return self._last_diagram[1]
        return found

    def _fill(self, index: int) -> None:
        live = self._page.live
        while self._above < 0 and index > 0:
            index -= 1
            self._above += self.sheet(index).height
        y = -round(max(self._above, -MARGIN))
        self.shown = []
        while not self.shown or (
            y < self._height and index < len(live.pieces) and len(self.shown) < _MOST_IN_VIEW
        ):
            live.parse_to(live.starts[index])
            shown = Shown(range(*live.starts[index : index + 2]), y, self.sheet(index))
            y += round(shown.sheet.height)
            index += 1
            if y > 0 or index == len(live.pieces):
                self.shown.append(shown)
        self._row, self._above = self.shown[0].rows.start, -self.shown[0].y
        if sum(len(sheet.texts) for sheet in self._sheets.values()) > _REMEMBERED_TEXTS:
            in_view = {each.sheet for each in self.shown}
            self._forget_where(lambda sheet: sheet not in in_view)

    def _forget_where(self, is_unwanted: Callable[[Sheet], bool]) -> None:
        for key in [key for key, sheet in self._sheets.items() if is_unwanted(sheet)]:
            del self._sheets[key]

    def _bottom(self) -> float:
        return self.shown[-1].y + self.shown[-1].sheet.height
