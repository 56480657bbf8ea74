import io

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from app.core.changes import ChangeSet, Origin, Put
from app.inspector.history import HistoryDialog
from tests.qt_support import click, find_button, settle, type_text, visible_text


@pytest.fixture
def show(qtbot, workspace):
    window = QWidget()
    qtbot.addWidget(window)

    def show(pack, path=None):
        dialog = HistoryDialog(workspace, pack.id, path, window)
        dialog.open()
        settle(qtbot, workspace)
        dialog.grab()
        return dialog

    return show


def test_a_version_shows_who_and_what_and_is_restored_in_one_step(qtbot, workspace, library, make_pack, show):
    pack = make_pack("db", {"a.md": "first\r\n"})
    library.commit(ChangeSet(pack.id, [Put("a.md", b"second\n")], origin=Origin.AGENT, author="<b>bot</b>"))
    dialog = show(pack, "a.md")
    assert "<b>bot</b>, by an agent" in visible_text(dialog)
    assert dialog.details.diff.toPlainText() == "first\nsecond"
    assert not find_button(dialog, "Restore this version").isEnabled()

    qtbot.keyClick(dialog.revisions, Qt.Key.Key_Down)
    dialog.details.against.setCurrentIndex(1)
    settle(qtbot, workspace)
    assert dialog.details.diff.toPlainText() == "second\nfirst"
    with qtbot.waitSignal(workspace.notified) as toast:
        click(qtbot, dialog, "Restore this version")
    assert library.pages.read(pack.id, "a.md")[1] == b"first\r\n"

    toast.args[2].callback()
    settle(qtbot, workspace)
    assert library.pages.read(pack.id, "a.md")[1] == b"second\n"


def test_a_deleted_file_comes_back_from_the_packs_history(qtbot, workspace, library, make_pack, show):
    pack = make_pack("db", {"a.md": "a", "b.md": "b"})
    library.remove(pack.id, "a.md")
    library.save(pack.id, "b.md", b"later")
    dialog = show(pack)
    dialog.only_deleted.click()
    assert dialog.revisions.model().rowCount() == 1
    click(qtbot, dialog, "Restore this file")
    settle(qtbot, workspace)
    assert library.pages.read(pack.id, "a.md")[1] == b"a"


def test_a_rename_is_undone_with_its_rewritten_references(qtbot, workspace, library, make_pack, show):
    pack = make_pack("db", {"DUTY.md": "@a.md", "a.md": "a"})
    library.rename(pack.id, "a.md", "b.md")
    dialog = show(pack, "b.md")
    assert "Renamed a.md to b.md" in visible_text(dialog)
    click(qtbot, dialog, "Undo this change to 2 files")
    settle(qtbot, workspace)
    assert library.pages.snapshot(pack.id).files == {"DUTY.md": b"@a.md", "a.md": b"a"}


def test_a_refusal_is_shown_and_the_dialog_stays(qtbot, workspace, library, make_pack, show):
    pack = make_pack("db", {"a.md": "a", "b.md": "b"})
    library.remove(pack.id, "a.md")
    library.rename(pack.id, "b.md", "a.md")
    dialog = show(pack)
    dialog.only_deleted.click()
    click(qtbot, dialog, "Restore this file")
    settle(qtbot, workspace)
    assert "already exists" in dialog.banner.text()


def test_an_image_is_shown_and_the_filter_narrows(qtbot, library, pack, show):
    Image.new("RGB", (2000, 100)).save(picture := io.BytesIO(), "PNG")
    library.commit(ChangeSet(pack.id, [Put("图.png", picture.getvalue(), attachment=True)]))
    dialog = show(pack)
    qtbot.waitUntil(lambda: dialog.details.picture.image.deviceIndependentSize().toSize().width() == 2000)
    assert 0 < dialog.details.picture.image.width() < 2000
    type_text(dialog.filter, "表")
    assert "No revisions to show" in visible_text(dialog)
