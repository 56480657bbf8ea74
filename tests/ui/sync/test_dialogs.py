import io
import threading

import pytest
from PIL import Image
from PySide6.QtCore import Qt

from app.storage import connection
from app.sync import connection as connecting
from app.sync import review
from app.sync.status import KEY_VARIABLE
from app.ui.sync.conflict_dialog import ConflictDialog
from app.ui.sync.connect_dialog import ConnectDialog
from app.ui.sync.question_dialog import QuestionDialog
from app.ui.sync.review_dialog import ReviewDialog
from app.ui.sync.settings import SyncSettingsPage
from tests.keyring_support import MemoryKeyring, using
from tests.qt_support import click, find_button, open_dialog, settle, type_text, visible_text

BASE = "# 主库切换\r\nwait 10 s\r\n1\r\n2\r\n3\r\ncall ops\r\n4\r\n5\r\nend\r\n"


@pytest.fixture
def colleague(office, me):
    me.write({"a.md": BASE, "b.md": "b\n", "c.md": "c\n"})
    me.sync()
    return office.hire("ann")


def test_connecting_keeps_the_key_in_the_keyring(
    qtbot, office, service, window, library, make_pack, until, monkeypatch
):
    monkeypatch.delenv(KEY_VARIABLE, raising=False)
    make_pack(files={"a.md": "made before\n"})
    key = office.server.add_user("me", "admin")
    with using(MemoryKeyring()) as keyring:
        dialog = ConnectDialog(service, window)
        dialog.open()
        dialog.address.setText(office.server.url)
        dialog.key.setText("wrong")
        click(qtbot, dialog, "Connect")
        until(lambda: "does not accept this key" in dialog.banner.text())
        assert connection.current(library.database) is None
        dialog.key.setText(key)
        click(qtbot, dialog, "Connect")
        until(lambda: service.status.state == "synced" and not service.busy)
    assert list(keyring.entries.values()) == [key]
    assert office.served.files() == {"a.md": "made before\n"}


def test_cancelling_while_it_connects_leaves_the_library_alone(
    qtbot, office, service, window, workspace, monkeypatch
):
    answer, connect = threading.Event(), connecting.connect
    monkeypatch.setattr(connecting, "connect", lambda *it, **how: answer.wait() and connect(*it, **how))
    monkeypatch.setenv(KEY_VARIABLE, office.server.add_user("me", "admin"))
    with using(MemoryKeyring()):
        dialog = ConnectDialog(service, window)
        dialog.open()
        dialog.address.setText(office.server.url)
        click(qtbot, dialog, "Connect")
        click(qtbot, dialog, "Cancel")
        answer.set()
        settle(qtbot, workspace)
    assert office.server.requests
    assert connection.current(workspace.library.database) is None


def test_plain_http_to_another_computer_needs_insisting(qtbot, office, service, window, until):
    dialog = ConnectDialog(service, window)
    dialog.open()
    dialog.address.setText("http://dutypack.invalid")
    click(qtbot, dialog, "Connect")
    until(lambda: "Plain HTTP" in dialog.banner.text())
    until(lambda: dialog.banner.findChildren(type(find_button(dialog, "Cancel"))))
    assert office.server.requests == []


def test_a_conflict_is_settled_hunk_by_hunk(qtbot, office, me, colleague, service, window, until):
    colleague.write({"a.md": BASE.replace("10 s", "20 s").replace("ops", "DBA").replace("end", "done")})
    colleague.sync()
    me.write({"a.md": BASE.replace("10 s", "30 s").replace("ops", "SRE")})
    me.sync()
    dialog = ConflictDialog(service, me.pack().id, window)
    dialog.open()
    until(lambda: dialog.view)
    view = dialog.view
    shown = [side.text.toPlainText().splitlines()[1] for side in (view.base, view.mine, view.theirs)]
    assert shown == ["wait 10 s", "wait 30 s", "wait 20 s"]
    assert "Theirs, by ann" in visible_text(dialog)
    click(qtbot, dialog, "Use &theirs")
    assert not find_button(dialog, "Settle").isEnabled()
    type_text(view.result, "call\u00a0值班")
    qtbot.keyClick(view.result, Qt.Key.Key_Escape)
    assert dialog.isVisible()
    click(qtbot, open_dialog(qtbot, dialog), "Cancel")
    click(qtbot, dialog, "Settle")
    expected = BASE.replace("10 s", "20 s").replace(" ops", "\u00a0值班").replace("end", "done")
    until(lambda: office.served.files()["a.md"] == expected)


def test_a_very_long_line_is_chosen_whole_and_not_retyped(
    qtbot, office, me, colleague, service, window, until
):
    for desk, word in ((colleague, "theirs"), (me, "mine")):
        desk.write({"c.md": f"{word}, " * 5_000 + "\n"})
        desk.sync()
    dialog = ConflictDialog(service, me.pack().id, window)
    dialog.open()
    until(lambda: dialog.view)
    click(qtbot, dialog, "Use &mine")
    assert dialog.view.result.isReadOnly()
    click(qtbot, dialog, "Settle")
    until(lambda: office.served.files()["c.md"] == "mine, " * 5_000 + "\n")


def test_images_in_conflict_are_shown_side_by_side(qtbot, office, me, colleague, service, window, until):
    for desk, width in ((colleague, 30), (me, 20)):
        Image.new("RGB", (width, 10)).save(picture := io.BytesIO(), "PNG")
        desk.write({"a.png": picture.getvalue()}, attachment=True)
        desk.sync()
    dialog = ConflictDialog(service, me.pack().id, window)
    dialog.open()
    until(lambda: dialog.view)
    until(lambda: [side.picture.image.width() for side in (dialog.view.mine, dialog.view.theirs)] == [20, 30])
    assert dialog.view.theirs.picture.isVisible()


def test_an_edit_against_a_deletion_is_settled_whole(qtbot, me, colleague, service, window, until):
    colleague.write({"b.md": "still needed\n"})
    colleague.sync()
    me.remove("b.md")
    me.sync()
    dialog = ConflictDialog(service, me.pack().id, window)
    dialog.open()
    until(lambda: dialog.view)
    assert "You deleted this file" in visible_text(dialog)
    click(qtbot, dialog, "Use &theirs")
    click(qtbot, dialog, "Settle")
    until(lambda: me.files().get("b.md") == "still needed\n")


def test_only_what_was_reviewed_is_sent(qtbot, office, me, colleague, service, window, until):
    review.turn(me.library, on=True)
    me.write({"b.md": "b2\n", "c.md": "c2\n"})
    me.sync()
    dialog = ReviewDialog(service, window)
    dialog.open()
    until(lambda: dialog.files.count() == 2 and service.status.connection)
    assert dialog.diff.toPlainText() == "b\nb2"
    dialog.files.item(1).setCheckState(Qt.CheckState.Unchecked)
    click(qtbot, dialog, "Send 1 change")
    until(lambda: office.served.files()["b.md"] == "b2\n" and not service.busy)
    assert office.served.files()["c.md"] == "c\n"


def test_the_status_leads_to_the_question_and_its_answer(
    qtbot, office, me, colleague, service, window, until
):
    colleague.remove("a.md", "b.md", "c.md")
    colleague.sync()
    me.sync()
    until(lambda: service.status.state == "stopped")
    service.errands(window).show_status()
    status = open_dialog(qtbot, window)
    assert "3 of this pack's 3 files are gone" in visible_text(status)
    click(qtbot, status, "Decide…")
    click(qtbot, open_dialog(qtbot, window, QuestionDialog), "Put them back there")
    until(lambda: len(office.served.files()) == 3)


@pytest.mark.parametrize("kind", ["unguarded"])
def test_the_settings_say_what_a_hosted_server_cannot_do(qtbot, workspace, me, colleague, service, until):
    page = SyncSettingsPage(workspace)
    qtbot.addWidget(page)
    page.show()
    until(lambda: "cannot guard writes" in visible_text(page))
    assert "use the Flashduty console" in visible_text(page)
    page.review.click()
    settle(qtbot, workspace)
    assert review.is_on(me.library)
    with using(MemoryKeyring()):
        click(qtbot, page, "Disconnect…")
        click(qtbot, open_dialog(qtbot, page), "Disconnect")
        until(lambda: "Not connected" in visible_text(page) and workspace.runner.idle)
    assert len(me.files()) == 3
