import pytest
from keyring.backends import fail
from PySide6.QtCore import Qt

from app.importing.distilling.endpoint import Endpoint, EndpointSettings
from app.inspector.documents.settings import ModelSettingsPage
from tests.keyring_support import using
from tests.qt_support import click, settle


@pytest.fixture
def page(qtbot, workspace):
    qtbot.addWidget(page := ModelSettingsPage(workspace))
    page.show()
    settle(qtbot, workspace)
    return page


@pytest.fixture
def enter(qtbot, workspace):
    def enter(field, text):
        field.setText(text)
        qtbot.keyClick(field, Qt.Key.Key_Return)
        settle(qtbot, workspace)

    return enter


def test_setting_a_model_up(qtbot, workspace, library, page, enter, server):
    enter(page.address, server.url)
    enter(page.key, "open-sesame")
    click(qtbot, page, "Find models")
    settle(qtbot, workspace)

    assert "2 models" in page.banner.text()
    assert server.keys == ["Bearer open-sesame"]
    assert page.key.text() == ""
    assert EndpointSettings(library).load() == Endpoint(server.url, "large", has_key=True)


def test_what_is_typed_last_is_saved_when_the_page_goes(qtbot, workspace, library, page, server):
    qtbot.keyClicks(page.address, server.url)
    qtbot.keyClicks(page.key, "open-sesame")
    page.hide()
    settle(qtbot, workspace)
    assert EndpointSettings(library).load().key() == "open-sesame"


def test_a_key_is_removed(qtbot, workspace, page, enter, server, keys):
    enter(page.address, server.url)
    enter(page.key, "open-sesame")
    click(qtbot, page, "Remove key")
    settle(qtbot, workspace)
    assert keys == {}


def test_a_key_typed_for_a_refused_address_does_not_go_to_the_old_one(page, enter, server, keys):
    enter(page.address, server.url)
    enter(page.address, "not an address")
    enter(page.key, "open-sesame")
    assert "address alone" in page.banner.text()
    assert keys == {}


def test_without_a_keyring_a_model_that_needs_no_key_still_works(library, page, enter, server):
    with using(fail.Keyring()):
        enter(page.address, server.url)
        enter(page.key, "open-sesame")
        assert "no keyring" in page.banner.text()
        assert EndpointSettings(library).load().key() == ""


def test_it_shows_what_was_set_up_elsewhere_while_it_was_hidden(qtbot, workspace, library, page, server):
    page.hide()
    EndpointSettings(library).save(server.url, "large", 8192)
    page.show()
    settle(qtbot, workspace)
    assert (page.address.text(), page.model.currentText()) == (server.url, "large")
