"""Light and dark. Widgets that paint themselves take `colors()` and repaint on `events.changed`."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication

from app.core.resources import RESOURCES

_MONOSPACE = ["JetBrains Mono", "Cascadia Mono", "SF Mono", "Menlo", "Consolas", "DejaVu Sans Mono"]


class Mode(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


@dataclass(frozen=True)
class Colors:
    is_dark: bool
    window: str
    surface: str
    sunken: str
    hover: str
    border: str
    border_strong: str
    text: str
    muted: str
    disabled: str
    accent: str
    """Behind white text. Text itself takes `link`."""
    accent_hover: str
    accent_soft: str
    link: str
    danger: str
    danger_soft: str
    warning: str
    warning_soft: str
    success: str
    success_soft: str
    highlight: str


LIGHT = Colors(
    is_dark=False,
    window="#f6f7f9",
    surface="#ffffff",
    sunken="#f1f3f6",
    hover="#eceef3",
    border="#e2e5eb",
    border_strong="#c9ced8",
    text="#1c2029",
    muted="#626a7a",
    disabled="#a3a9b6",
    accent="#3d63dd",
    accent_hover="#3355c6",
    accent_soft="#e7edfd",
    link="#3157d0",
    danger="#cf2e38",
    danger_soft="#fdeced",
    warning="#9a6100",
    warning_soft="#fff5dc",
    success="#1a7f4b",
    success_soft="#e4f6ec",
    highlight="#ffe9a3",
)
DARK = Colors(
    is_dark=True,
    window="#16181d",
    surface="#1d2027",
    sunken="#252932",
    hover="#2b303a",
    border="#2f343f",
    border_strong="#464d5c",
    text="#e4e7ee",
    muted="#9aa2b3",
    disabled="#5f6675",
    accent="#4a6fe8",
    accent_hover="#5c7ef0",
    accent_soft="#263258",
    link="#8eaaff",
    danger="#ff7b82",
    danger_soft="#41232a",
    warning="#efb54e",
    warning_soft="#3a301c",
    success="#55c98b",
    success_soft="#1b372a",
    highlight="#65531a",
)


class _Events(QObject):
    changed = Signal()


events = _Events()


def colors() -> Colors:
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def monospace() -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setFamilies([*_MONOSPACE, font.family()])
    font.setPointSizeF(QApplication.font().pointSizeF())
    return font


def apply(mode: Mode) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if mode is Mode.DARK or (mode is Mode.SYSTEM and system_is_dark) else LIGHT
    template = Template((RESOURCES / "styles" / "app.qss").read_text("utf-8"))
    style_sheet = template.substitute(asdict(chosen), resources=RESOURCES.as_posix())
    if style_sheet == application.styleSheet():
        return
    if not application.styleSheet():
        application.setStyle("Fusion")
        if QFontInfo(application.font()).family() == "DejaVu Sans":  # The desktop chose no font.
            application.setFont(QFont(["Inter", "DejaVu Sans"], 10))
    application.setStyleSheet("")  # Going straight from one sheet to another takes five times as long.
    application.setPalette(_palette(chosen))
    application.setStyleSheet(style_sheet)
    events.changed.emit()


def _palette(chosen: Colors) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.surface), QColor(chosen.window))
    for roles, color in (
        ((role.Base, role.ToolTipBase), chosen.surface),
        ((role.AlternateBase,), chosen.sunken),
        ((role.Text, role.WindowText, role.ButtonText, role.ToolTipText, role.HighlightedText), chosen.text),
        ((role.PlaceholderText,), chosen.muted),
        ((role.Highlight,), chosen.accent_soft),
        ((role.Accent,), chosen.accent),
        ((role.Link, role.LinkVisited), chosen.link),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.disabled))
    return palette
