from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from app.qt.focus import move_focus
from app.qt.layouts import column, row


def test_tab_follows_nested_layouts_and_leaves_scroll_bars_usable(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    text, right, left = QPlainTextEdit("line\n" * 500, window), QLineEdit(window), QLineEdit(window)
    bar = text.verticalScrollBar()
    window.setLayout(column(row(left, right), text))
    window.show()
    text.setFocus()
    visited = []
    for _ in range(3):
        move_focus(window, forward=True)
        visited.append(window.focusWidget())
    assert visited == [left, right, text]
    assert bar.maximum() > 0
