"""Small widgets that give every pane the same look. Their text is always plain text."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QMenu,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from app.core.messages import Message
from app.qt import icons
from app.qt.icons import Tint
from app.qt.layouts import STRETCH, Item, clear, column, row
from app.qt.text import tooltip, worded


class Tone(StrEnum):
    INFO = "info"
    SUCCESS = "success"
    WARNING = "warning"
    ERROR = "error"


_TINTS = {
    Tone.INFO: Tint.ACCENT,
    Tone.SUCCESS: Tint.SUCCESS,
    Tone.WARNING: Tint.WARNING,
    Tone.ERROR: Tint.DANGER,
}


@dataclass(frozen=True)
class Choice:
    """A button in a banner, toast, question or empty state."""

    text: str
    callback: Callable[[], object]
    variant: str = ""


def tone_icon(tone: Tone) -> QIcon:
    return icons.icon(tone, _TINTS[tone])


def restyle(widget: QWidget, name: str, value: str) -> None:
    """Change a property that the style sheet selects on."""
    if widget.property(name) != value:
        widget.setProperty(name, str(value))
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Roles: title, heading, strong, muted, caption, danger."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    return made


def badge(text: str = "", tone: Tone | None = None) -> QLabel:
    made = label(text, "badge")
    made.setProperty("tone", str(tone or ""))
    made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return made


def button(
    text: str, callback: Callable[[], object], variant: str = "", icon: str | None = None
) -> QPushButton:
    """Variants: primary, danger, quiet."""
    made = QPushButton(text, autoDefault=False)
    made.setProperty("variant", variant)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: callback())
    if icon:
        made.setIcon(icons.icon(icon, Tint.WHITE if variant in ("primary", "danger") else Tint.GREY))
    return made


def tool_button(action: QAction, *, with_text: bool = False) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(action)
    made.setAccessibleName(action.iconText())
    if with_text:
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return made


def menu_button(name: str, popup: QMenu) -> QToolButton:
    """The three dots that open a menu."""
    made = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
    made.setIcon(icons.icon("more"))
    made.setMenu(popup)
    made.setToolTip(name)
    made.setAccessibleName(name)
    return made


def page_heading(title: str, subtitle: str, *tools: QWidget) -> QHBoxLayout:
    return row(column(label(title, "title"), ElidedLabel(subtitle, "muted"), spacing=2), STRETCH, *tools)


def line_edit(name: str, placeholder: str = "", icon: str | None = None) -> QLineEdit:
    """`name` is what a screen reader calls it."""
    made = QLineEdit(placeholderText=placeholder, clearButtonEnabled=icon is not None)
    made.setAccessibleName(name)
    if icon:
        made.addAction(QAction(icons.icon(icon), name, made), QLineEdit.ActionPosition.LeadingPosition)
    return made


def combo_box(name: str, letters: int = 0) -> QComboBox:
    """With `letters` it is that wide, however long the users' names in it are."""
    made = QComboBox(minimumContentsLength=letters)
    made.setAccessibleName(name)
    if letters:
        made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return made


def titled(title: str, *items: Item) -> QVBoxLayout:
    return column(label(title, "strong"), *items, spacing=6)


def allow(control: QWidget | QAction, why_not: Message | None) -> None:
    """What is forbidden is off, with the reason as its tooltip."""
    control.setEnabled(why_not is None)
    control.setToolTip(tooltip(worded(why_not)) if why_not else "")


class ElidedLabel(QLabel):
    """One line that shortens itself rather than widen the window."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", role)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideMiddle, area.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment(), text)


class Banner(QFrame):
    """A message that stays until its cause is gone, with what can be done about it. It starts hidden."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self._icon = QLabel()
        self._label = label(wrap=True)
        self._buttons = row(spacing=2)
        self.setLayout(row(self._icon, self._label, self._buttons, margins=(10, 6, 6, 6), grow=self._label))
        self.setMinimumHeight(38)
        self.hide()

    def text(self) -> str:
        return self._label.text()

    def say(self, text: str, tone: Tone = Tone.INFO, *choices: Choice) -> None:
        restyle(self, "tone", tone)
        self._icon.setPixmap(tone_icon(tone).pixmap(QSize(16, 16), self.devicePixelRatioF()))
        self._label.setText(text)
        self.setAccessibleName(text)
        clear(self._buttons)
        for choice in choices:
            self._buttons.addWidget(button(choice.text, choice.callback, choice.variant or "quiet"))
        self.show()


class EmptyState(QWidget):
    """What a pane shows in place of nothing: why it is empty, and how to fill it."""

    def __init__(self, icon: str, title: str, text: str, *choices: Choice) -> None:
        super().__init__()
        picture = QLabel()
        picture.setPixmap(icons.icon(icon).pixmap(QSize(40, 40), self.devicePixelRatioF()))
        self.title = label(title, "heading", wrap=True)
        self.text = label(text, "muted", wrap=True)
        self.buttons = [button(choice.text, choice.callback, choice.variant) for choice in choices]
        for each in (picture, self.title, self.text):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = row(STRETCH, *self.buttons, STRETCH, margins=(0, 8, 0, 0))
        middle = QWidget()
        middle.setMaximumWidth(520)
        middle.setLayout(column(STRETCH, picture, self.title, self.text, buttons, STRETCH))
        self.setLayout(row(middle, margins=20, grow=middle))
