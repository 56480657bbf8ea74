"""Colours the rows that are in view. `QSyntaxHighlighter` would visit every row of the file."""

from bisect import bisect_right
from itertools import accumulate

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QFont, QTextBlock, QTextCharFormat

from app.core.rendering import code
from app.core.rendering.renderer import as_plain_text
from app.editor.formats import color, format_range, mark_as_broken
from app.editor.page import Page
from app.editor.recent import Recent
from app.editor.source.syntax import Span, Syntax
from app.qt import theme
from app.qt.text import utf16_length

_COLORS = {"heading": "name", "marker": "number", "markup": "muted", "code": "string", "broken": "danger"}
_CONTEXT_ROWS, _CONTEXT_CHARACTERS = 300, 12_000
_ROWS_AHEAD, _CHARACTERS_AHEAD = 120, 12_000
_REMEMBERED_PIECES = 200
_PAUSE_MILLISECONDS = 120


class Highlighter(QObject):
    outdated = Signal()

    def __init__(self, page: Page, parent: QObject) -> None:
        super().__init__(parent)
        self._page = page
        self._pieces: Recent[tuple[str, bool], Syntax] = Recent(_REMEMBERED_PIECES)
        self._stretch: tuple[int, Syntax] | None = None
        self._formats: dict[str, QTextCharFormat] = {}
        self._generation = 0
        self._waits_for_parser = False
        # Code has no blocks to bound the work, so it is coloured again when typing pauses.
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self.outdated)
        page.opened.connect(self._start_over)
        page.reinterpreted.connect(self._start_over)
        page.edited.connect(self._follow_edit)
        page.advanced.connect(self._catch_up)
        theme.events.changed.connect(self._start_over)

    def colour(self, blocks: list[QTextBlock]) -> None:
        """`blocks` follow each other."""
        first = blocks[0].blockNumber()
        self._waits_for_parser = self._page.is_markdown and not self._page.is_ready(first + len(blocks))
        if self._waits_for_parser or self._pause.isActive():
            return
        start, spans = 0, list[list[Span]]()
        for row, block in enumerate(blocks, first):
            if not start <= row < start + len(spans):
                start, syntax = self._syntax_at(row)
                spans = syntax.spans
            self._apply(block, self._page.rows[row], spans[row - start])

    def link_at(self, row: int, index: int) -> Span | None:
        if self._page.is_markdown and not self._page.is_ready(row):
            return None
        start, syntax = self._syntax_at(row)
        spans = reversed(syntax.spans[row - start])
        return next((span for span in spans if span.link and span.start <= index <= span.end), None)

    def is_in_code(self, row: int) -> bool:
        """Whether a row is in a code block of a Markdown page."""
        if not self._page.is_markdown or not self._page.is_ready(row):
            return False
        start, syntax = self._syntax_at(row)
        return row - start in syntax.code_rows

    def _syntax_at(self, row: int) -> tuple[int, Syntax]:
        """The syntax of some rows around one, and the first of them."""
        return self._piece_at(row) if self._page.is_markdown else self._stretch_at(row)

    def _piece_at(self, row: int) -> tuple[int, Syntax]:
        page, index = self._page, self._page.live.index_at(row)
        piece = page.live.pieces[index]
        key = (page.live.source(index), piece.is_front_matter)

        def read() -> Syntax:
            rows = key[0].split("\n")[:-1]
            if piece.is_front_matter:
                return Syntax.of_code(rows, "yaml", as_plain_text(page.path), page.targets)
            return Syntax.of_markdown(rows, page.path, page.targets)

        return page.live.starts[index] - len(piece.takes.opening), self._pieces.get_or_make(key, read)

    def _stretch_at(self, row: int) -> tuple[int, Syntax]:
        if self._stretch and 0 <= row - self._stretch[0] < len(self._stretch[1].spans):
            return self._stretch
        page, rows = self._page, self._page.rows
        start = row - _fitting(rows[max(row - _CONTEXT_ROWS, 0) : row][::-1], _CONTEXT_CHARACTERS)
        if start:  # A lexer is likeliest to be in its first state at a row that is not indented.
            start = next((each for each in range(start, row) if rows[each][:1].strip()), row)
        end = row + max(_fitting(rows[row : row + _ROWS_AHEAD], _CHARACTERS_AHEAD), 1)
        self._stretch = (
            start,
            Syntax.of_code(rows[start:end], code.language_of(page.path), page.path, page.targets),
        )
        return self._stretch

    def _apply(self, block: QTextBlock, text: str, spans: list[Span]) -> None:
        stamp = hash((self._generation, text, *spans)) & 0x7FFFFFFF
        if block.userState() == stamp or (layout := block.layout()).preeditAreaText():
            return
        block.setUserState(stamp)
        if not spans and not layout.formats():
            return
        if utf16_length(text) != len(text):
            spans = [
                Span(utf16_length(text[:start]), utf16_length(text[:end]), kind)
                for start, end, kind, _ in spans
            ]
        layout.setFormats(
            [format_range(start, end - start, self._format(kind)) for start, end, kind, _ in spans]
        )
        block.document().markContentsDirty(block.position(), block.length())

    def _format(self, kind: str) -> QTextCharFormat:
        if kind not in self._formats:
            made = self._formats[kind] = QTextCharFormat()
            if kind in ("heading", "strong"):
                made.setFontWeight(QFont.Weight.Bold)
            if kind == "broken":
                mark_as_broken(made)
            if kind != "strong":
                made.setForeground(color("link" if kind == "address" else _COLORS.get(kind, kind)))
        return self._formats[kind]

    def _start_over(self) -> None:
        self._pieces.clear()
        self._formats.clear()
        self._stretch = None
        self._generation += 1
        self._pause.stop()
        self.outdated.emit()

    def _follow_edit(self) -> None:
        self._stretch = None
        if not self._page.is_markdown:
            self._pause.start()

    def _catch_up(self) -> None:
        if self._waits_for_parser:
            self.outdated.emit()


def _fitting(rows: list[str], characters: int) -> int:
    return bisect_right(list(accumulate(map(len, rows))), characters)
