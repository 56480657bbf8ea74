import httpx2
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from app.sync import connection
from app.ui.people.forms import KeyDialog, NewKeyDialog, PersonDialog
from app.ui.people.page import PeoplePage
from tests.qt_support import click, find_button, open_dialog, settle, type_text, visible_text
from tests.server_support import LocalServer


@pytest.fixture
def server(tmp_path):
    with LocalServer(tmp_path / "server") as server:
        yield server


@pytest.fixture
def open_page(qtbot, workspace, monkeypatch):
    def open_as(server=None, *person):
        if server:
            key = server.add_user(*person)
            connection.adopt(workspace.library, server.client(key))
            monkeypatch.setattr("app.ui.people.session.open_client", lambda _library: server.client(key))
        page = PeoplePage(workspace)
        qtbot.addWidget(page)
        page.show()
        settle(qtbot, workspace)
        return page

    return open_as


def rows(tab):
    items = map(tab.table.topLevelItem, range(tab.table.topLevelItemCount()))
    return [
        [item.text(place) for place in range(item.columnCount())] for item in items if not item.isHidden()
    ]


def select(page, tab, first_cell):
    page.tabs.setCurrentWidget(tab)
    tab.table.setCurrentItem(tab.table.findItems(first_cell, Qt.MatchFlag.MatchExactly)[-1])


def test_without_our_server_the_page_says_why_it_is_empty(open_page, tmp_path):
    assert "Connect to a team server" in visible_text(open_page())
    with LocalServer(tmp_path / "hosted", "hosted") as hosted:
        assert "Flashduty console" in visible_text(open_page(hosted, "boss", "owner"))


def test_adding_a_person_shows_a_key_that_works(qtbot, workspace, open_page, server):
    page = open_page(server, "boss", "owner", ["db"])
    click(qtbot, page, "Add person")
    dialog = open_dialog(qtbot, page, PersonDialog)
    type_text(dialog.name, "Boss")
    dialog.teams.item(0).setCheckState(Qt.CheckState.Checked)
    click(qtbot, dialog, "Add")
    settle(qtbot, workspace)
    assert "already is a person named Boss" in dialog.banner.text()

    dialog.name.setText("<b>小王")
    with qtbot.waitSignal(page.changed):
        click(qtbot, dialog, "Add")
    click(qtbot, open_dialog(qtbot, page, NewKeyDialog), "Copy")
    settle(qtbot, workspace)

    assert rows(page.people) == [["<b>小王", "Member", "db"], ["boss (you)", "Owner", "db"]]
    assert server.service.admit(QGuiApplication.clipboard().text()).library.account.me().name == "<b>小王"


def test_editing_sends_only_what_was_changed(qtbot, workspace, open_page, server):
    server.add_user("wang", teams=["db"])
    page = open_page(server, "boss", "owner", ["web"])
    select(page, page.people, "wang")
    click(qtbot, page, "Edit…")
    dialog = open_dialog(qtbot, page, PersonDialog)
    account = server.library.account
    account.join(account.scope("web"), account.person_named("wang").id)  # Another admin, meanwhile.

    dialog.teams.item(0).setCheckState(Qt.CheckState.Unchecked)
    dialog.role.setCurrentText("Admin")
    click(qtbot, dialog, "Save")
    settle(qtbot, workspace)
    page.people.filter.setText("ADMIN")

    assert rows(page.people) == [["wang", "Admin", "web"]]

    click(qtbot, page, "Remove…")
    click(qtbot, open_dialog(qtbot, page), "Remove")
    settle(qtbot, workspace)
    assert (rows(page.people), account.person_named("wang")) == ([], None)


def test_teams_are_added_renamed_and_removed(qtbot, workspace, open_page, server):
    page = open_page(server, "boss", "owner")
    page.tabs.setCurrentWidget(page.teams)

    def answer(command, name, verb):
        click(qtbot, page, command)
        dialog = open_dialog(qtbot, page)
        if name:
            type_text(dialog.field, name)
        click(qtbot, dialog, verb)
        settle(qtbot, workspace)
        return rows(page.teams)

    assert answer("Add team", "db", "Add") == [["db", "boss"]]
    select(page, page.teams, "db")
    assert answer("Rename…", "数据库", "Rename") == [["数据库", "boss"]]
    assert answer("Remove…", None, "Remove") == []
    page.tabs.setCurrentWidget(page.audit)
    settle(qtbot, workspace)
    assert [row[2] for row in rows(page.audit)[:3]] == ["team.remove", "team.rename", "team.add"]


def test_keys_are_made_changed_and_revoked_but_not_the_one_in_use(qtbot, workspace, open_page, server):
    page = open_page(server, "boss", "owner")
    select(page, page.keys, "boss")
    assert not find_button(page, "Revoke…").isEnabled()

    click(qtbot, page, "Make a key")
    dialog = open_dialog(qtbot, page, KeyDialog)
    type_text(dialog.purpose, "agent")
    click(qtbot, dialog, "Make key")
    shown = open_dialog(qtbot, page, NewKeyDialog)
    key = shown.key.text()
    click(qtbot, shown, "Done")
    settle(qtbot, workspace)
    select(page, page.keys, "boss")
    click(qtbot, page, "Let agents publish")
    settle(qtbot, workspace)
    assert rows(page.keys)[1] == ["boss", "agent", f"…{key[-4:]}", "Publish", "Never"]

    click(qtbot, page, "Revoke…")
    click(qtbot, open_dialog(qtbot, page), "Revoke")
    settle(qtbot, workspace)
    assert len(rows(page.keys)) == 1


def test_a_member_is_told_why_the_buttons_are_off(open_page, server):
    page = open_page(server, "wang")
    select(page, page.people, "wang (you)")

    for text in ("Add person", "Edit…", "Remove…"):
        assert not find_button(page, text).isEnabled()
        assert "Only an owner or admin" in find_button(page, text).toolTip()
    assert not page.tabs.isTabVisible(page.tabs.indexOf(page.audit))


def test_an_unreachable_server_gives_a_way_to_retry(qtbot, workspace, open_page, server, monkeypatch):
    def refuse(_request):
        raise httpx2.ConnectError("refused")

    with monkeypatch.context() as patch:
        page = open_page(server, "boss", "owner")
        page.hide()
        patch.setattr(server.transport, "handler", refuse)
        page.show()
        settle(qtbot, workspace)
    assert "cannot be reached" in page.banner.text()

    click(qtbot, page, "Retry")
    settle(qtbot, workspace)
    assert not page.banner.isVisible()
