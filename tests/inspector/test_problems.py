import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QPushButton

from app.inspector.problems import ProblemsPanel
from tests.qt_support import click, open_dialog, settle, visible_text
from tests.secret_support import token


@pytest.fixture
def show(qtbot, workspace, library, make_pack):
    def show(files, *, typed=None, editable=True):
        pack = make_pack("db", files)
        settle(qtbot, workspace)
        panel = ProblemsPanel(workspace)
        qtbot.addWidget(panel)
        panel.resize(900, 200)
        panel.show()
        snapshot = library.pages.snapshot(pack.id)
        with qtbot.waitSignal(panel.counted, check_params_cb=lambda *counts: any(counts)) as counted:
            panel.show_pack(pack.id, snapshot.with_file(*typed) if typed else snapshot, editable)
        return panel, pack, counted.args

    return show


def listed(panel):
    return [panel.list.item(row).text() for row in range(panel.list.count())]


def test_unsaved_text_is_checked_and_a_problem_opens_its_line(qtbot, show):
    panel, _, counts = show({"DUTY.md": "", "a.md": ""}, typed=("DUTY.md", b"\n@<b>x</b> @b.md"))
    assert counts == [1, 1]
    with qtbot.waitSignal(panel.opened) as opened:
        qtbot.keyClick(panel.list, Qt.Key.Key_Return)
    assert opened.args == ["DUTY.md", 2]


def test_a_fix_hands_over_the_new_content(qtbot, library, show):
    panel, pack, _ = show({"DUTY.md": "# Duty\r\n", "a.md": "# A"})
    with qtbot.waitSignal(panel.edit_requested) as edit:
        click(qtbot, panel, "Add to DUTY.md")
    path, compose = edit.args
    assert path == "DUTY.md"
    assert compose(library.pages.snapshot(pack.id)) == "# Duty\r\n\r\n- @a.md — A\r\n".encode()


def test_a_near_miss_of_the_catalogue_can_be_renamed(qtbot, show):
    panel, *_ = show({"Duty.md": ""})
    with qtbot.waitSignal(panel.rename_requested) as rename:
        click(qtbot, panel, "Rename to DUTY.md")
    assert rename.args == ["Duty.md", "DUTY.md"]


def test_a_reader_gets_no_fixes(show):
    panel, *_ = show({"a.md": token()}, editable=False)
    assert len(listed(panel)) == 2
    assert panel.findChildren(QPushButton) == []


def test_a_secret_is_marked_and_unmarked(qtbot, workspace, show):
    panel, *_ = show({"DUTY.md": token()})
    click(qtbot, panel, "Mark as harmless…")
    click(qtbot, open_dialog(qtbot, panel), "Mark as harmless")
    settle(qtbot, workspace)
    assert "No problems" in visible_text(panel)
    panel.findChild(QCheckBox).click()
    click(qtbot, panel, "Unmark")
    settle(qtbot, workspace)
    assert "1 error" in visible_text(panel)


def test_a_purge_cleans_history_and_unsaved_text(qtbot, workspace, library, show):
    panel, pack, _ = show({"DUTY.md": token()}, typed=("DUTY.md", f"{token()} typed".encode()))
    click(qtbot, panel, "Purge…")
    with (
        qtbot.waitSignal(panel.secrets.purging) as purging,
        qtbot.waitSignal(panel.secrets.purged, timeout=60_000) as purged,
    ):
        click(qtbot, open_dialog(qtbot, panel), "Purge")
    assert purged.args[0](token()) == "SECRET_REMOVED"
    settle(qtbot, workspace)
    assert purging.args[0](f"{token()} typed") == "SECRET_REMOVED typed"
    assert library.history.read(pack.id, "DUTY.md", 1) == b"SECRET_REMOVED"


def test_a_removed_secret_is_still_reported_in_the_history(make_pack, show):
    make_pack("db", {"DUTY.md": token()})
    panel, _, counts = show({"DUTY.md": "clean"})
    assert counts == [0, 1]
    assert listed(panel)[0].startswith("Version 1 still holds")
