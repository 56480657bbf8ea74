"""One paragraph of styled text, set to a width."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QTextCharFormat, QTextLayout, QTextOption

from app.editor.formats import color, format_range, mark_as_broken
from app.editor.recent import Recent
from app.qt import theme
from app.qt.text import from_utf16, utf16_length

LINE_BREAK = "\u2028"
_ALIGNMENTS = {"center": Qt.AlignmentFlag.AlignHCenter, "right": Qt.AlignmentFlag.AlignRight}
_REMEMBERED_TEXTS = 1_500


class Look(NamedTuple):
    color: str = "text"
    """The name of a theme colour, or of a kind of code."""
    scale: float = 1.0
    bold: bool = False
    italic: bool = False
    monospace: bool = False
    struck: bool = False
    underlined: bool = False
    broken: bool = False
    background: str = ""
    script: str = ""


Runs = tuple[tuple[str, Look], ...]


class Text:
    def __init__(self, setter: "Typesetter", runs: Runs, base: Look, width: float, align: str) -> None:
        self.string = "".join(text for text, _ in runs)
        self._color = color(base.color)
        self._layout = layout = QTextLayout(self.string, setter.font(base))
        option = QTextOption(_ALIGNMENTS.get(align, Qt.AlignmentFlag.AlignLeft))
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTabStopDistance(setter.size * 2)
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        layout.setFormats(list(self._ranges(setter, runs, base)))
        self.line_height = step = setter.line_height(base)
        self.height = self.width = 0.0
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            # On a fixed grid, since a fallback font for Chinese would make some lines taller.
            line.setPosition(
                QPointF(0, self.height + round(step / 2 + setter.size * base.scale * 0.36 - line.ascent()))
            )
            self.height += step
            self.width = max(self.width, line.naturalTextWidth())
        layout.endLayout()

    @cached_property
    def length(self) -> int:
        """Positions in a text count UTF-16 units, as Qt does."""
        return utf16_length(self.string)

    def draw(self, painter: QPainter, at: QPointF) -> None:
        painter.setPen(self._color)
        self._layout.draw(painter, at)

    def position_at(self, point: QPointF) -> int:
        if not 0 <= point.y() < self.height:
            return 0 if point.y() < 0 else self.length
        return self._layout.lineAt(int(point.y() // self.line_height)).xToCursor(point.x())

    def word_at(self, position: int) -> tuple[int, int]:
        by_word = QTextLayout.CursorMode.SkipWords
        start = self._layout.previousCursorPosition(min(position + 1, self.length), by_word)
        word = self.part(start, self._layout.nextCursorPosition(start, by_word))
        return start, start + utf16_length(word.rstrip())

    def part(self, start: int, end: int) -> str:
        return self.string[from_utf16(self.string, start) : from_utf16(self.string, end)].replace(
            LINE_BREAK, "\n"
        )

    def rectangles(self, start: int, end: int) -> Iterator[QRectF]:
        first, last = (self._layout.lineForTextPosition(each).lineNumber() for each in (start, end))
        for number in range(first, last + 1):
            line = self._layout.lineAt(number)
            left, right = (line.cursorToX(each)[0] for each in (start, end))  # type: ignore[index]
            yield QRectF(left, number * self.line_height, right - left, self.line_height)

    @staticmethod
    def _ranges(setter: "Typesetter", runs: Runs, base: Look) -> Iterator[QTextLayout.FormatRange]:
        start = 0
        for text, look in runs:
            length = utf16_length(text)
            if look != base:
                yield format_range(start, length, setter.format(look))
            start += length


class Typesetter:
    """Sets texts in one font and theme. It remembers them, as an edit leaves most of a table as it was."""

    def __init__(self, font: QFont, size: float) -> None:
        self.size = size
        self._fonts = {False: font, True: theme.monospace()}
        self._formats: dict[Look, QTextCharFormat] = {}
        self._texts: Recent[tuple[Runs, Look, float, str], Text] = Recent(_REMEMBERED_TEXTS)

    def set(self, runs: Runs, base: Look, width: float, align: str = "") -> Text:
        key = (runs, base, width, align)
        return self._texts.get_or_make(key, lambda: Text(self, *key))

    def line_height(self, look: Look) -> int:
        return round(self.size * look.scale * (1.6 if look.scale == 1 else 1.4))

    def font(self, look: Look) -> QFont:
        return self.format(look).font()

    def format(self, look: Look) -> QTextCharFormat:
        if look not in self._formats:
            self._formats[look] = self._new_format(look)
        return self._formats[look]

    def _new_format(self, look: Look) -> QTextCharFormat:
        font = QFont(self._fonts[look.monospace])
        font.setPixelSize(round(self.size * look.scale * (0.9 if look.monospace else 1)))
        font.setBold(look.bold)
        font.setItalic(look.italic)
        font.setStrikeOut(look.struck)
        font.setUnderline(look.underlined)
        made = QTextCharFormat()
        made.setFont(font)
        made.setForeground(color(look.color))
        if look.background:
            made.setBackground(color(look.background))
        if look.broken:
            mark_as_broken(made)
        if look.script:
            alignment = QTextCharFormat.VerticalAlignment
            made.setVerticalAlignment(
                alignment.AlignSubScript if look.script == "sub" else alignment.AlignSuperScript
            )
        return made
