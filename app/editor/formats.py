"""Colours and character formats that the source and the preview share."""

from PySide6.QtGui import QColor, QTextCharFormat, QTextLayout

from app.core.rendering.code import COLORS
from app.qt import theme


def color(name: str) -> QColor:
    """By the name of a theme colour, or of a kind of code."""
    colors = theme.colors()
    return QColor(COLORS[name][colors.is_dark] if name in COLORS else getattr(colors, name))


def selection_color() -> QColor:
    """Translucent, so that it shows on code and on marked text as well."""
    tint = color("accent")
    tint.setAlphaF(0.45 if theme.colors().is_dark else 0.28)
    return tint


def format_range(start: int, length: int, char_format: QTextCharFormat) -> QTextLayout.FormatRange:
    made = QTextLayout.FormatRange()
    made.start, made.length, made.format = start, length, char_format
    return made


def mark_as_broken(char_format: QTextCharFormat) -> None:
    char_format.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
    char_format.setUnderlineColor(color("danger"))
