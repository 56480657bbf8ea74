import subprocess
import sys

import pytest

from app.qt.widgets import Tone
from app.sync import links
from app.sync.status import KEY_VARIABLE
from app.ui.sync.status_button import SyncStatus
from tests.qt_support import settle
from tests.secret_support import token


def text_of(service, pack_id):
    badge = service.status_of(pack_id)
    return badge and badge.text


def test_launch_loads_nothing_heavy():
    heavy = "{'httpx2', 'pydantic', 'pygit2', 'watchdog', 'numpy', 'keyring'}"
    code = f"import sys, app.ui.sync.status_button, app.ui.sync.errands; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_pack_that_is_neither_connected_nor_linked_has_no_status(qtbot, workspace, service, pack, window):
    settle(qtbot, workspace)
    assert service.status_of(pack.id) is None
    assert service.switch_note(pack.id) == ""
    assert [each.isEnabled() for each in service.commands(window)] == [False, False, False, True]
    assert [each.text() for each in service.pack_actions(pack.id, window)] == ["Link a folder…"]


def test_a_save_goes_out_by_itself(qtbot, workspace, office, me, service, until):
    button = SyncStatus(workspace)
    qtbot.addWidget(button)
    service.start()
    me.write({"a.md": "one\n"})
    until(lambda: text_of(service, me.pack().id) == "Synced")
    assert office.served.files() == {"a.md": "one\n"}
    assert button.text() == "Synced just now"


def test_a_switch_flipped_offline_reads_as_pending(workspace, office, me, service, until):
    me.write({"a.md": "one\n"})
    me.sync()
    office.go_offline()
    service.start()
    until(lambda: text_of(service, me.pack().id) == "Offline")
    me.library.packs.switch({me.pack().id: False})
    until(lambda: service.switch_note(me.pack().id) == "Pending")
    assert service.status_of(me.pack().id)[:2] == ("Pending", Tone.INFO)
    office.go_online()
    service.sync_now()
    until(lambda: service.switch_note(me.pack().id) == "")
    assert not office.served.pack().enabled


def test_a_refused_key_does_not_read_as_offline(workspace, me, service, until, monkeypatch):
    me.write({"a.md": "one\n"})
    me.sync()
    monkeypatch.setenv(KEY_VARIABLE, "revoked")
    service.start()
    until(lambda: text_of(service, me.pack().id) == "Cannot sync")
    assert service.status.state == "failing"
    assert "does not accept this key" in service.status_of(me.pack().id).tooltip


@pytest.mark.parametrize("kind", ["hosted"])
def test_the_switch_never_looks_as_if_it_cut_hosted_agents_off(me, service, until):
    me.write({"a.md": "one\n"})
    until(lambda: service.switch_note(me.pack().id) == "This computer only")


def test_edits_in_a_linked_folder_come_in_by_themselves(library, make_pack, service, tmp_path, until):
    pack = make_pack(files={"a.md": "one\n"})
    links.link(library, pack.id, folder := tmp_path / "checkout")
    service.start()
    until(lambda: text_of(service, pack.id) == "Synced" and not service.busy)
    (folder / "a.md.tmp").write_text("two\n")
    (folder / "a.md.tmp").replace(folder / "a.md")
    service._poll.stop()  # Only the watch can tell.
    until(lambda: library.pages.read(pack.id, "a.md")[1] == b"two\n")
    assert [revision.action for revision in library.history.log(pack.id)] == ["edited", "created"]
    library.save(pack.id, "b.md", b"saved\n")
    until((folder / "b.md").exists)


def test_teams_are_added_and_joined_on_the_server(workspace, office, me, service, until):
    office.hire("ann", teams=["web"]).write({}, "web")
    office.served.write({"w.md": "web\n"}, "web")
    me.sync()
    assert not me.pack("web").can_open
    done = []
    service.join_teams(
        [me.pack("web").scope], lambda: done.append(workspace.overview.pack(me.pack("web").id))
    )
    until(lambda: done)
    assert done[0].can_edit
    assert me.files("web") == {"w.md": "web\n"}
    service.add_team("网络", done.append)
    until(lambda: len(done) == 2)
    assert done[1].team_id in workspace.overview.me.team_ids
    assert office.server.library.account.scope("网络")


def test_a_held_file_does_not_hide_that_the_server_is_away(qtbot, workspace, office, me, service, until):
    button = SyncStatus(workspace)
    qtbot.addWidget(button)
    me.write({"key.md": token()})
    me.sync()
    until(lambda: button.text() == "1 file held back")
    office.go_offline()
    me.sync()
    until(lambda: button.text().startswith("Offline"))
