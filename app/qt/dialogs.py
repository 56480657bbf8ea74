"""Dialogs. None of them blocks: each is opened, and calls back when the user has chosen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QPushButton, QWidget

from app.core.messages import Refusal
from app.qt.focus import move_focus
from app.qt.layouts import STRETCH, column, resize_within_screen, row
from app.qt.text import tr, utf16_length, worded
from app.qt.widgets import Banner, Choice, Tone, button, label, line_edit


class Dialog(QDialog):
    """A heading, a `body` to fill, a `banner` for refusals, and buttons. It deletes itself on closing."""

    def __init__(self, parent: QWidget | None, title: str, text: str = "", width: int = 460) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setMinimumWidth(width)
        self.heading = label(title, "heading", wrap=True)
        self.explanation = label(text, "muted", wrap=True)
        self.body = column(spacing=10)
        self.banner = Banner()
        self._primary: QPushButton | None = None
        self._is_waiting = False
        self.buttons = row(STRETCH, margins=(0, 6, 0, 0))
        parts = (self.heading, self.explanation, self.body, self.banner, self.buttons)
        self.setLayout(column(*parts, spacing=12, margins=20, grow=self.body))
        self.explanation.setVisible(bool(text))

    def event(self, event: QEvent) -> bool:
        """Qt does not grow a window for text that wraps, so a banner would squeeze the fields together."""
        handled = super().event(event)
        if event.type() == QEvent.Type.LayoutRequest and (layout := self.layout()):
            self.resize(self.width(), max(self.height(), layout.totalMinimumHeightForWidth(self.width())))
        return handled

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            resize_within_screen(self, self.size())
        super().showEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QPushButton):
            focused.click()
        elif event.key() == Qt.Key.Key_Escape and _types_tabs(focused):
            self.focusNextChild()  # The way out of an editor must not close the dialog around it.
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, next: bool) -> bool:
        return move_focus(self, forward=next)

    def add_button(self, text: str, callback: Callable[[], object], variant: str = "") -> QPushButton:
        """Enter presses the primary button, unless another has the focus."""
        made = button(text, callback, variant)
        self.buttons.addWidget(made)
        if variant == "primary":
            made.setDefault(True)
            self._primary = made
        return made

    def add_cancel(self) -> QPushButton:
        return self.add_button(tr("Cancel"), self.reject)

    def wait_for_answer(self) -> None:
        """The primary button is off until a refusal is shown, so that a second Enter does nothing twice."""
        self._set_waiting(True)

    def show_refusal(self, refusal: Refusal, *remedies: Choice) -> None:
        self._set_waiting(False)
        self.banner.say(worded(refusal.message), Tone.ERROR, *remedies)

    def question_before_closing(self) -> tuple[str, str] | None:
        """A title and a text, while closing would lose the user's work."""
        return None

    def reject(self) -> None:
        if question := self.question_before_closing():
            ask(self, *question, Choice(tr("Discard"), super().reject, "danger"))
        else:
            super().reject()

    def _set_waiting(self, waiting: bool) -> None:
        if self._primary and waiting != self._is_waiting:
            self._is_waiting = waiting
            self._primary.setEnabled(not waiting)


def _types_tabs(widget: QWidget | None) -> bool:
    return isinstance(widget, QPlainTextEdit) and not (widget.isReadOnly() or widget.tabChangesFocus())


def ask(parent: QWidget, title: str, text: str, *choices: Choice) -> Dialog:
    """A question. Cancel is always offered, and does nothing."""
    dialog = Dialog(parent, title, text)

    def choose(choice: Choice) -> None:
        dialog.accept()
        choice.callback()

    dialog.add_cancel()
    for choice in choices:
        dialog.add_button(choice.text, partial(choose, choice), choice.variant)
    dialog.open()
    return dialog


class Prompt(Dialog):
    """Asks for one line. It stays open until `submit` accepts it, so that a refusal costs no typing."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        value: str,
        verb: str,
        submit: Callable[["Prompt", str], object],
    ) -> None:
        super().__init__(parent, title, text)
        self.field = line_edit(title)
        self.suggest(value)
        self.field.textEdited.connect(self.banner.hide)
        self.body.addWidget(self.field)
        self.add_cancel()
        self.add_button(verb, lambda: submit(self, self.field.text().strip()), "primary")
        self.field.setFocus()

    def suggest(self, value: str) -> None:
        """Select the part of a path that is usually retyped: the name without its extension."""
        start = value.rfind("/") + 1
        stem = value[start:].rpartition(".")[0] or value[start:]
        self.field.setText(value)
        self.field.setSelection(utf16_length(value[:start]), utf16_length(stem))
