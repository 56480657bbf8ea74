"""What is loaded only when it is first used, or just after launch."""

import gc

import pytest
from PySide6.QtWidgets import QWidget

from app.ui.people.page import PeoplePage
from app.ui.warming import warm_up
from app.ui.window import MainWindow
from tests.qt_support import settle, visible_text


@pytest.fixture
def window(qtbot, workspace, pack):
    qtbot.addWidget(made := MainWindow(workspace), before_close_func=MainWindow.shut_down)
    made.show()
    return made


def test_every_settings_topic_opens(qtbot, workspace, window):
    window.places.settings.trigger()
    page = window.places.settings_page
    for row in range(page.topics.count()):
        page.topics.setCurrentRow(row)
        settle(qtbot, workspace)
        assert page.topics.currentItem().text() in visible_text(page).splitlines()


def test_a_topic_that_was_left_while_it_loaded_does_not_appear(qtbot, workspace, window):
    window.places.settings.trigger()
    page = window.places.settings_page
    titles = [page.topics.item(row).text() for row in range(page.topics.count())]
    page.topics.setCurrentRow(titles.index("People and teams"))
    page.topics.setCurrentRow(titles.index("Backups"))
    settle(qtbot, workspace)
    assert "Backups" in visible_text(page).splitlines()
    assert page.findChild(PeoplePage) is None


def test_warming_up_leaves_the_list_showing_and_a_pack_ready_to_open(
    qtbot, workspace, window, pack, monkeypatch
):
    frozen = []
    monkeypatch.setattr(gc, "freeze", lambda: frozen.append(True))
    warm_up(window)
    qtbot.waitUntil(lambda: len(frozen) == 2, timeout=60_000)
    menus = [each.text() for each in window.menuBar().actions() if each.isVisible()]
    assert (window.places.currentWidget(), menus) == (window.pack_list, ["&File", "&View", "&Help"])
    window.open_pack(pack.id)
    settle(qtbot, workspace)
    assert window.findChild(QWidget, "fileTree").isVisible()
