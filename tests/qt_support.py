"""Driving widgets as a user does."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel


def settle(qtbot, workspace):
    """Wait until the workspace has seen every commit and all operations have reported back."""
    workspace.refresh()
    qtbot.waitUntil(lambda: workspace.runner.idle, timeout=60_000)


def find_button(parent, text):
    buttons = parent.findChildren(QAbstractButton)
    [found] = [each for each in buttons if each.isVisibleTo(parent) and each.text() == text]
    return found


def click(qtbot, parent, text):
    found = find_button(parent, text)
    assert found.isEnabled(), f"{text} is disabled"
    qtbot.mouseClick(found, Qt.MouseButton.LeftButton)


def open_dialog(qtbot, parent, kind=QDialog):
    """The dialog that is showing over `parent`, once there is one."""

    def showing():
        return [dialog for dialog in parent.window().findChildren(kind) if dialog.isVisible()]

    qtbot.waitUntil(lambda: bool(showing()), timeout=30_000)
    return showing()[-1]


def visible_text(parent):
    return "\n".join(each.text() for each in parent.findChildren(QLabel) if each.isVisibleTo(parent))


def type_text(widget, text):
    """As an input method does; `qtbot.keyClicks` aborts on Chinese."""
    event = QInputMethodEvent()
    event.setCommitString(text)
    QApplication.sendEvent(widget, event)
