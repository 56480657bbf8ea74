import threading
import zipfile

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QFileDialog, QLineEdit, QWidget

from app.importing.upload import Upload
from app.inspector.documents.review import ReviewDialog
from app.inspector.upload import Uploads
from app.inspector.upload.encoding_dialog import EncodingDialog
from app.inspector.upload.export_dialog import ExportDialog
from app.inspector.upload.plan_dialog import PlanDialog
from app.inspector.upload.progress import ProgressDialog
from app.inspector.upload.report_dialog import ReportDialog
from app.inspector.upload.report_tree import REMEDY_COLUMN
from app.inspector.upload.tree import PAGE_ROWS
from app.qt.dialogs import Prompt
from app.qt.usage_bar import UsageBar
from tests.folder_support import make_folder, make_zip, oversized_markdown
from tests.qt_support import click, find_button, open_dialog, settle, visible_text
from tests.secret_support import token


class User:
    def __init__(self, qtbot, workspace, pack):
        self.qtbot, self.workspace, self.pack = qtbot, workspace, pack
        self.host = QWidget()
        qtbot.addWidget(self.host)
        self.host.show()
        self.uploads = Uploads(workspace, self.host)
        self.toasts = []
        workspace.notified.connect(lambda text, _tone, choice: self.toasts.append((text, choice)))

    def wait(self):
        self.qtbot.wait(1)
        settle(self.qtbot, self.workspace)

    def sees(self, kind):
        self.wait()
        return open_dialog(self.qtbot, self.host, kind)

    def drops(self, *sources, folder=""):
        self.uploads.upload(self.pack.id, sources, folder)
        self.wait()

    def clicks(self, dialog, text):
        click(self.qtbot, dialog, text)
        self.wait()

    def ticks(self, dialog, name):
        dialog.tree.setCurrentItem(row(dialog, name))
        self.qtbot.keyClick(dialog.tree, Qt.Key.Key_Space)
        self.wait()

    def remedies(self, dialog, name):
        tree = dialog.tree
        tree.scrollToItem(row(dialog, name))
        cell = tree.visualRect(tree.indexFromItem(row(dialog, name), REMEDY_COLUMN))
        self.qtbot.mouseClick(tree.viewport(), Qt.MouseButton.LeftButton, pos=cell.center())
        self.wait()

    def uploads_all(self, source):
        self.drops(source)
        self.qtbot.keyClick(self.sees(PlanDialog), Qt.Key.Key_Return)
        return self.sees(ReportDialog)

    def files(self, pack=None):
        return dict(self.workspace.library.pages.snapshot((pack or self.pack).id).files)


def row(dialog, name):
    [found] = [each for each in dialog.tree.rows() if each.text(0) == name]
    return found


@pytest.fixture
def user(qtbot, pack, workspace):
    return User(qtbot, workspace, pack)


def test_a_few_plain_files_need_no_dialog(user, tmp_path):
    folder = make_folder(tmp_path / "w", {"a.md": "a", "b.md": "b"})
    user.drops(folder / "a.md", folder / "b.md", folder="rb")
    assert user.files() == {"rb/a.md": b"a", "rb/b.md": b"b"}
    assert not [dialog for dialog in user.host.findChildren(QDialog) if dialog.isVisible()]
    [(text, undo)] = user.toasts
    assert text == "2 files: 2 added."
    undo.callback()
    user.wait()
    assert user.files() == {}


def test_a_file_that_would_overwrite_shows_the_difference_first(user, make_pack, tmp_path):
    make_pack(files={"a.md": "old\n"})
    user.drops(make_folder(tmp_path / "w", {"a.md": "new\n"}) / "a.md")
    plan = user.sees(PlanDialog)
    assert plan.diff.isVisible()
    assert (plan.diff.added, plan.diff.removed) == (1, 1)
    user.clicks(plan, "Cancel")
    assert user.files() == {"a.md": b"old\n"}


def test_a_chosen_folder_is_planned(user, tmp_path):
    user.uploads.choose_folder(user.pack.id)
    chooser = user.sees(QFileDialog)
    chooser.setDirectory(str(make_folder(tmp_path / "ops", {"a.md": ""})))
    chooser.accept()
    assert row(user.sees(PlanDialog), "a.md").text(3) == "ops/a.md"


def test_the_plan_follows_each_choice(user, make_pack, tmp_path):
    payments = make_pack("payments")
    files = {"DUTY.md": "@old/x.md", "old/x.md": "", "pay/y.md": "", "z.pdf": ""}
    user.drops(make_folder(tmp_path / "ops", files))
    plan = user.sees(PlanDialog)
    assert find_button(plan, "At the pack root").isChecked()
    assert "Recommended" in visible_text(plan)
    find_button(plan, "In ops/").click()
    user.wait()
    assert "1 reference or link in 1 file" in visible_text(plan)
    user.ticks(plan, "old")
    assert row(plan, "ops").checkState(0) is Qt.CheckState.PartiallyChecked
    assert plan.findings.tabText(1) == "Broken references (1)"
    plan.tree.setCurrentItem(row(plan, "pay"))
    plan.routes.aboutToShow.emit()
    next(each for each in plan.routes.actions() if each.text() == "payments").trigger()
    user.wait()
    assert [bar.usage.files for bar in plan.findChildren(UsageBar)] == [1, 1]
    assert user.files() == {}
    user.clicks(plan, "Upload 2 files")
    report = user.sees(ReportDialog)
    assert report.heading.text() == "4 files: 2 added, 2 skipped."
    assert (list(user.files()), list(user.files(payments))) == (["ops/DUTY.md"], ["y.md"])
    user.clicks(report, "Undo upload")
    assert user.files() == user.files(payments) == {}


def test_an_edited_page_starts_unticked(user, library, tmp_path):
    folder = make_folder(tmp_path / "ops", {"a.md": "theirs"})
    user.uploads_all(folder).accept()
    library.save(user.pack.id, "ops/a.md", b"mine")
    user.drops(folder)
    plan = user.sees(PlanDialog)
    assert row(plan, "a.md").checkState(0) is Qt.CheckState.Unchecked
    assert plan.diff.isVisible()
    user.ticks(plan, "a.md")
    user.clicks(plan, "Upload 1 file")
    assert user.files() == {"ops/a.md": b"theirs"}


def test_a_long_folder_is_shown_in_pages_and_can_be_filtered(user, tmp_path):
    user.drops(make_zip(tmp_path / "ops.zip", {f"{number:03}.md": "" for number in range(PAGE_ROWS + 5)}))
    plan = user.sees(PlanDialog)
    find_button(plan, "This pack has no DUTY.md: keep a place for one and generate it").click()
    user.wait()
    assert row(plan, "DUTY.md").text(1) == "Added"
    plan.tree.setCurrentItem(row(plan, "ops").child(PAGE_ROWS))
    user.qtbot.keyClick(plan.tree, Qt.Key.Key_Return)
    user.wait()
    assert row(plan, "ops").childCount() == PAGE_ROWS + 5
    plan.findChild(QLineEdit).setText("00")
    user.wait()
    user.ticks(plan, "ops")
    assert "Left out (12)" in [plan.findChild(QComboBox).itemText(index) for index in range(4)]


def test_cancelling_an_upload_writes_nothing(user, tmp_path, monkeypatch):
    go_on, apply = threading.Event(), Upload.apply

    def slowly(upload, plan, progress):
        return apply(upload, plan, lambda done, total: (progress(done, total), go_on.wait(30)))

    monkeypatch.setattr(Upload, "apply", slowly)
    user.drops(make_folder(tmp_path / "ops", {"a.md": "", "b.md": ""}))
    plan = user.sees(PlanDialog)
    click(user.qtbot, plan, "Upload 2 files")
    progress = open_dialog(user.qtbot, plan, ProgressDialog)
    user.qtbot.waitUntil(lambda: progress.heading.text() == "Uploading 0/2 files…")
    click(user.qtbot, progress, "Cancel")
    go_on.set()
    user.wait()
    assert (user.files(), plan.isVisible()) == ({}, True)


def test_each_skipped_row_has_its_remedy(user, tmp_path):
    files = {"gbk.md": "连接池".encode("gbk"), "big.md": oversized_markdown(), "A.md": "", "a.md": ""}
    report = user.uploads_all(make_zip(tmp_path / "ops.zip", files))
    user.remedies(report, "ops/gbk.md")
    encoding = user.sees(EncodingDialog)
    assert encoding.preview.toPlainText() == "连接池"
    user.clicks(encoding, "Upload 1 file")
    user.remedies(report, "ops/big.md")
    user.remedies(report, "ops/a.md")
    prompt = user.sees(Prompt)
    user.clicks(prompt, "Upload")
    assert "letter case" in prompt.banner.text()
    prompt.field.setText("ops/lower.md")
    user.clicks(prompt, "Upload")
    assert report.heading.text() == "4 files: 4 added."
    assert {"ops/gbk.md", "ops/big-1.md", "ops/lower.md"} <= user.files().keys()


def test_a_document_is_converted_from_the_report(user, library, tmp_path):
    user.drops(make_folder(tmp_path / "w", {"a.html": "<h1>Failover</h1>"}) / "a.html")
    report = user.sees(ReportDialog)
    user.remedies(report, "a.html")
    review = user.sees(ReviewDialog)
    library.save(user.pack.id, "a.md", b"# Failover")
    review.saved.emit("a.html", "a.md")
    review.reject()
    user.wait()
    assert report.heading.text() == "1 file: 1 added."


def test_a_report_can_be_reopened_and_saved(user, tmp_path):
    user.uploads.show_reports(user.pack.id)
    user.wait()
    assert "Nothing has been uploaded" in user.toasts[0][0]
    user.uploads_all(make_folder(tmp_path / "ops", {"a.md": "", "b.doc": ""})).accept()
    user.uploads.show_reports(user.pack.id)
    report = user.sees(ReportDialog)
    assert "newer" in row(report, "ops/b.doc").text(1)
    report.save(tmp_path / "report.csv")
    user.wait()
    assert "legacy_office" in (tmp_path / "report.csv").read_text("utf-8-sig")


def test_an_export_asks_about_secrets_and_about_replacing(user, make_pack, tmp_path):
    make_pack(files={"key.md": token(1)})
    (tmp_path / "out.zip").write_bytes(b"theirs")
    user.uploads.export(user.pack.id)
    dialog = user.sees(ExportDialog)
    dialog.target.setText(str(tmp_path / "out"))
    find_button(dialog, "Zip archive").click()
    user.clicks(dialog, "Export")
    user.clicks(user.sees(QDialog), "Export anyway")
    assert (tmp_path / "out.zip").read_bytes() == b"theirs"
    user.clicks(user.sees(QDialog), "Replace")
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        assert archive.namelist() == ["key.md"]
