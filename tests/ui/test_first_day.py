"""A new user's first job, from an empty library to a restart, in the real window with the real model."""

from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractScrollArea, QPlainTextEdit, QWidget

from app.inspector.upload.plan_dialog import PlanDialog
from app.inspector.upload.report_dialog import ReportDialog
from app.qt.picker import Picker
from app.qt.workspace import Workspace
from app.storage.drafts import Drafts
from app.storage.library import Library
from app.ui.palette import show_palette
from app.ui.window import MainWindow
from tests.qt_support import click, open_dialog, settle, type_text

RUNBOOKS = {
    "热点.md": "# 写入热点\n\n自增主键让所有写入集中在同一个分片，单台机器负载过高。\n\n另见@磁盘.md\n",
    "磁盘.md": "# 磁盘空间不足\n\n清理过期的日志文件，或者为数据目录扩容。\n",
    "证书.md": "# 证书过期\n\n重新签发证书，然后重启网关。\n",
}
MESSY = {
    "fine.md": b"# Fine",
    "gbk.md": "连接池".encode("gbk"),
    "huge.log": b"x" * (2 << 20),
    "design.PDF": b"%PDF-1.7",
    "old.doc": b"old",
    ".git/config": b"ignored",
}


@pytest.fixture
def launch(qtbot, workspace):
    windows = []

    def start(workspace=workspace):
        windows.append(window := MainWindow(workspace))
        qtbot.addWidget(window, before_close_func=MainWindow.shut_down)
        window.show()
        return window

    return start


def folder(place, files):
    for name, content in files.items():
        (place / name).parent.mkdir(parents=True, exist_ok=True)
        (place / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return place


def upload(qtbot, window, source):
    window.inspector.sidebar.tree.dropped.emit([source], "")
    qtbot.keyClick(open_dialog(qtbot, window, PlanDialog), Qt.Key.Key_Return)
    return open_dialog(qtbot, window, ReportDialog)


def test_from_an_empty_library_to_a_restart(qtbot, workspace, launch, tmp_path):
    window = launch()
    window.start()
    click(qtbot, window, "Create a pack")
    dialog = open_dialog(qtbot, window)
    type_text(dialog.choices.field, "数据库")
    click(qtbot, dialog, "Create")
    settle(qtbot, workspace)
    inspector = window.inspector

    click(qtbot, upload(qtbot, window, folder(tmp_path / "手册", RUNBOOKS)), "Done")
    settle(qtbot, workspace)
    inspector.commands.new_file.trigger()
    open_dialog(qtbot, window).field.setText("DUTY.md")
    click(qtbot, open_dialog(qtbot, window), "Create")
    settle(qtbot, workspace)
    type_text(window.findChild(QPlainTextEdit, "sourceEditor"), "@手册/热点.md")
    click(qtbot, inspector, "Save")
    settle(qtbot, workspace)
    for target in ("手册/热点.md", "手册/磁盘.md"):
        preview = window.findChild(QAbstractScrollArea, "preview")
        qtbot.waitUntil(lambda preview=preview: bool(preview.targets()))
        [(_, link)] = preview.targets()
        qtbot.mouseClick(preview.viewport(), Qt.MouseButton.LeftButton, pos=link.center().toPoint())
        settle(qtbot, workspace)
        assert inspector.file.page.path == target

    search = window.search
    qtbot.waitUntil(lambda: search.indexing.is_ready, timeout=500_000)
    type_text(search.box, "all writes go to one overloaded shard")
    qtbot.waitUntil(
        lambda: bool(search.answer and search.answer.is_final and search.results.hits), timeout=120_000
    )
    qtbot.keyClick(search.box, Qt.Key.Key_Return)
    settle(qtbot, workspace)
    assert inspector.file.page.path == "手册/热点.md"

    report = upload(qtbot, window, folder(tmp_path / "messy", MESSY))
    skipped = {item.path: item.reason for item in report.report.items if item.reason}
    assert skipped == {
        "messy/gbk.md": "not_utf8",
        "messy/huge.log": "file_too_large",
        "messy/design.PDF": "needs_conversion",
        "messy/old.doc": "legacy_office",
    }
    click(qtbot, report, "Done")

    inspector.commands.close.trigger()
    window.pack_list.table.selectRow(0)
    qtbot.keyClick(window.pack_list.table, Qt.Key.Key_Space)
    settle(qtbot, workspace)
    qtbot.waitUntil(lambda: not search.results.hits, timeout=60_000)
    window.shut_down()
    assert window.close()

    with Library.open() as library, closing(Workspace(library)) as reopened:
        window = launch(reopened)
        [row] = window.pack_list.table.packs.rows
        assert (row.name, row.pack.enabled, row.pack.usage.files) == ("数据库", False, 5)
        window.open_pack(row.pack.id)
        settle(qtbot, reopened)
        assert window.inspector.editor.content().decode() == "@手册/热点.md"


def test_the_named_widgets_exist_once_a_file_is_open(qtbot, workspace, launch, make_pack):
    window = launch()
    window.open_pack(make_pack(files={"DUTY.md": "# Duty"}).id)
    settle(qtbot, workspace)
    for name in ("packList", "scopeFilter", "fileTree", "usageBar", "searchBox", "searchResults"):
        assert len(window.findChildren(QWidget, name)) == 1
    assert window.findChild(QAbstractScrollArea, "preview").isVisible()


def test_closing_with_unsaved_text_asks_first(qtbot, workspace, launch, make_pack, library):
    window, pack = launch(), make_pack(files={"DUTY.md": ""})
    window.open_pack(pack.id)
    settle(qtbot, workspace)
    type_text(window.findChild(QPlainTextEdit, "sourceEditor"), "typed")
    assert not window.close()
    click(qtbot, open_dialog(qtbot, window), "Save")
    settle(qtbot, workspace)
    assert (window.isVisible(), library.pages.read(pack.id, "DUTY.md")[1]) == (False, b"typed")


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_launch_goes_to_the_text_that_a_crash_left(
    qtbot, workspace, launch, make_pack, library, is_deleted
):
    pack = make_pack(files={"DUTY.md": "", "a.md": "saved"})
    Drafts(library.access).keep(library.pages.read(pack.id, "a.md")[0], b"saved, and typed")
    if is_deleted:
        library.remove(pack.id, "a.md")
    settle(qtbot, workspace)
    window = launch()
    window.start()
    qtbot.waitUntil(window.isWindowModified, timeout=30_000)
    assert ("was deleted" if is_deleted else "Recovered") in window.inspector.area.banner.text()
    window.inspector.commands.save.trigger()
    qtbot.waitUntil(lambda: Drafts(library.access).latest() is None, timeout=30_000)
    assert library.pages.read(pack.id, "a.md")[1] == b"saved, and typed"


def test_the_palette_opens_a_pack_and_runs_its_commands(qtbot, workspace, launch, make_pack):
    make_pack("payments", {"DUTY.md": ""})
    settle(qtbot, workspace)
    window = launch()
    for words in ("payments", "preview"):
        show_palette(window, workspace)
        field = open_dialog(qtbot, window, Picker).choices.field
        qtbot.keyClicks(field, words)
        qtbot.keyClick(field, Qt.Key.Key_Return)
        settle(qtbot, workspace)
    assert not window.findChild(QPlainTextEdit, "sourceEditor").isVisible()
    assert window.findChild(QAbstractScrollArea, "preview").isVisible()
