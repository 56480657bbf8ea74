"""Reading what the editor shows."""

from PySide6.QtWidgets import QApplication, QMenu


def text_of(pane):
    return pane.content().decode()


def in_view(preview):
    """The texts of the preview that are on the screen."""
    QApplication.processEvents()
    if not preview.arrange():
        return []
    return [
        placed.text.string
        for shown in preview.scroller.shown
        for placed in shown.sheet.texts
        if -placed.text.height < shown.y + placed.at.y() < preview.viewport().height()
    ]


def point_in(source, row, index):
    return source.cursorRect(source.buffer.cursor((row, index))).center()


def run_command(pane, title):
    [command] = [each for each in pane.commands() if each.text() == title]
    command.trigger()


def open_menu(pane):
    [menu] = [each for each in pane.findChildren(QMenu) if each.isVisible()]
    return menu


def choose(menu, title):
    [item] = [each for each in menu.actions() if each.text() == title]
    item.trigger()
    menu.close()
