"""Every screen works by keyboard, names its controls, and fits a small display in both languages."""

from collections import Counter

import pytest
from PySide6.QtCore import QSize, Qt, QTranslator
from PySide6.QtGui import QAccessible, QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from app.editor.source.widget import SourceEditor
from app.qt.dialogs import Dialog, ask
from app.qt.widgets import Choice
from app.ui.window import MainWindow
from tests.search_support import offline  # noqa: F401
from tests.ui.tours import TOURS, Visit
from tools.translations import CHINESE

DISPLAY = QSize(1280, 720)
ROOM = DISPLAY - QSize(0, 70)  # Less a title bar and a task bar.


@pytest.fixture(params=["English", "Chinese"])
def language(request, qapp):
    translator = QTranslator()
    if request.param == "Chinese":
        assert translator.load(str(CHINESE.with_suffix(".qm")))
        qapp.installTranslator(translator)
    yield
    qapp.removeTranslator(translator)


@pytest.mark.usefixtures("language", "offline")
@pytest.mark.parametrize("tour", TOURS)
def test_every_screen(qtbot, workspace, tmp_path, monkeypatch, tour):
    qtbot.addWidget(window := MainWindow(workspace), before_close_func=MainWindow.shut_down)
    window.resize(ROOM)
    window.show()
    faults = []
    for name, screen in tour(Visit(qtbot, window, tmp_path, monkeypatch)):
        if screen.windowType() != Qt.WindowType.Popup:
            screen.activateWindow()
            qtbot.waitUntil(screen.isActiveWindow)
        faults += (f"{name}: {fault}" for fault in faults_of(screen))
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("keys", "expected"), [([Qt.Key.Key_Backtab, Qt.Key.Key_Return], []), ([Qt.Key.Key_Return], ["go"])]
)
def test_enter_presses_the_button_that_has_the_focus_or_else_the_primary_one(qtbot, keys, expected):
    qtbot.addWidget(parent := QWidget())
    chosen = []
    dialog = ask(parent, "Go?", "", Choice("Go", lambda: chosen.append("go"), "primary"))
    qtbot.waitUntil(dialog.isActiveWindow)
    with qtbot.waitSignal(dialog.finished):
        for key in keys:
            qtbot.keyClick(dialog.focusWidget(), key)
    assert chosen == expected


def test_the_window_opens_with_the_focus_in_the_list_of_packs(qtbot, pack, workspace):
    qtbot.addWidget(window := MainWindow(workspace), before_close_func=MainWindow.shut_down)
    window.show()
    qtbot.waitUntil(window.pack_list.table.hasFocus)


def test_a_dialog_is_no_larger_than_the_display(qtbot):
    qtbot.addWidget(parent := QWidget())
    dialog = Dialog(parent, "Large")
    dialog.resize(9000, 9000)
    dialog.open()
    assert dialog.size().boundedTo(dialog.screen().availableSize()) == dialog.size()


def faults_of(screen):
    if screen.minimumSizeHint().expandedTo(ROOM) != ROOM:
        yield f"it needs {screen.minimumSizeHint()}"
    yield from (f"{keys} is bound twice" for keys, count in Counter(shortcuts(screen)).items() if count > 1)
    first = screen.focusWidget()
    stops = tab_stops(screen)
    for widget in controls(screen):
        if not name_of(widget):
            yield f"{described(widget)} has no name"
        if widget not in stops and not is_reached_by_arrows(widget):
            yield f"Tab does not reach {described(widget)}"
    yield from (f"{described(each)} does not show its focus" for each, shows in stops.items() if not shows)
    order = list(stops)
    returns = [b for a, b in zip(order, order[1:] + order[:1], strict=True) if goes_back(a, b)]
    if len(returns) > 1:
        yield f"Tab jumps back to {[described(each) for each in returns]}"
    if first:
        first.setFocus()


def controls(screen):
    """A line edit inside a combo box, and the like, belong to the control around them."""
    return [
        each
        for each in screen.findChildren(QWidget)
        if each.window() is screen
        and each.isVisible()
        and each.isEnabled()
        and each.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not each.focusProxy()
    ]


def tab_stops(screen):
    """Each widget that Tab stops at, in order, with whether it shows that it has the focus."""
    stops = {}
    while (stop := tab_from(screen)) not in stops:
        stops[stop] = shows_focus(stop)
    return stops


def tab_from(screen):
    start = screen.focusWidget() or screen
    leaves_editor = [Qt.Key.Key_Escape] if isinstance(start, SourceEditor) and not start.isReadOnly() else []
    for key in [*leaves_editor, *[Qt.Key.Key_Tab] * 3]:  # A date has three parts.
        QTest.keyClick(start, key)
        if screen.focusWidget() is not start:
            break
    return screen.focusWidget()


def shows_focus(widget):
    if isinstance(widget, QLineEdit | QPlainTextEdit) and not widget.isReadOnly():
        return True  # By its cursor, which blinks.
    focused = widget.grab().toImage()
    widget.clearFocus()
    unfocused = widget.grab().toImage()
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    return focused != unfocused


def is_reached_by_arrows(widget):
    if isinstance(widget, QAbstractButton) and (widget.group() or widget.autoExclusive()):
        return not widget.isChecked()
    return isinstance(widget.parent(), QTabBar)


def name_of(widget):
    spoken = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
    return widget.accessibleName() or (spoken if isinstance(widget, QAbstractButton | QTabBar) else "")


def shortcuts(screen):
    """Those that act anywhere in the window, with the mnemonics of its buttons and menus."""
    for each in screen.findChildren(QAction):
        is_offered = any(isinstance(at, QMenu) or at.isVisible() for at in each.associatedObjects())
        if is_offered and each.shortcutContext() == Qt.ShortcutContext.WindowShortcut:
            yield from (keys.toString() for keys in each.shortcuts())
    titled = [each for each in controls(screen) if isinstance(each, QAbstractButton)]
    titled += screen.menuBar().actions() if isinstance(screen, MainWindow) else []
    yield from filter(None, (QKeySequence.mnemonic(each.text()).toString() for each in titled))


def goes_back(left, reached):
    """Reading order goes inwards, down, or on to the right. The panes that part the two are compared."""
    if left is reached or left.isAncestorOf(reached):
        return False
    if reached.isAncestorOf(left):
        return True
    while not left.parent().isAncestorOf(reached):
        left = left.parent()
    while reached.parent() is not left.parent():
        reached = reached.parent()
    corner, middle = left.geometry().bottomRight(), reached.geometry().center()
    return middle.y() <= corner.y() and middle.x() <= corner.x()


def described(widget):
    return f"{type(widget).__name__} “{name_of(widget)}” in {type(widget.parent()).__name__}"
