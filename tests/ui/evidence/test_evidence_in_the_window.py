import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from app.agent.citation import Citation
from app.agent.evidence.sheets import Sheets
from app.importing.samples import add_samples
from app.inspector.citations import VersionDialog
from app.qt.picker import Picker
from app.ui.evidence.recheck_dialog import RecheckDialog
from app.ui.window import MainWindow
from tests.qt_support import click, open_dialog, settle, type_text, visible_text

DESIGN = "design/permissions.md"


@pytest.fixture
def payments(library):
    return add_samples(library)[0]


@pytest.fixture
def window(qtbot, workspace, payments):
    settle(qtbot, workspace)
    window = MainWindow(workspace)
    qtbot.addWidget(window, before_close_func=MainWindow.shut_down)
    window.show()
    return window


def change_the_design(library, pack):
    _, content = library.pages.read(pack.id, DESIGN)
    library.save(pack.id, DESIGN, content.replace(b"may not edit", b"may now edit"))


def test_from_a_question_to_a_note_that_search_finds(qtbot, workspace, window, library, payments):
    def press(text):
        click(qtbot, window.places.currentWidget(), text)
        return open_dialog(qtbot, window)

    def confirm(dialog):
        qtbot.mouseClick(dialog.confirm, Qt.MouseButton.LeftButton)
        settle(qtbot, workspace)

    window.places.evidence.trigger()
    page = window.places.evidence_page
    settle(qtbot, workspace)
    form = press("Start a sheet")
    form.name.setText("Rule permissions")
    form.version.setText("3.10")
    confirm(form)
    assert page.focusWidget() is page.new_question
    for question in ("How long is the log kept?", "May an auditor edit a rule?"):
        type_text(page.new_question, question)
        qtbot.keyClick(page.new_question, Qt.Key.Key_Return)
        settle(qtbot, workspace)

    finder = press("Find a source…")

    def select_the_passage():
        finder.candidates.list.setCurrentRow([hit.path for hit in finder.hits].index(DESIGN))
        settle(qtbot, workspace)
        finder.page.go_to_line(1)
        return finder.page.source.find("An auditor may not edit a rule.")

    qtbot.waitUntil(lambda: bool(finder.hits) and select_the_passage(), timeout=120_000)
    assert "applies to 3.10" in finder.check.text()
    finder.expectation.setText("No")
    confirm(finder)
    assert not page.commands.publish.isEnabled()

    form = press("Record a run…")
    for field, text in zip(form.told, ("PUT /rules/zebra-7", "staging", "403"), strict=True):
        field.setText(text)
    confirm(form)
    assert {"To confirm 1", "Cited 0", "Verified 1"} <= set(visible_text(page).splitlines())
    confirm(press("Publish"))
    window.search.box.setText("zebra-7")
    qtbot.waitUntil(lambda: bool(window.search.results.hits), timeout=120_000)
    assert window.search.results.hits[0].path == "evidence/rule-permissions.md"

    change_the_design(library, payments)
    click(qtbot, page, "Recheck")
    assert open_dialog(qtbot, window, RecheckDialog).diff.added == 1


def test_a_copied_citation_opens_that_exact_version(qtbot, workspace, window, library, payments):
    window.open_pack(payments.id, DESIGN, 23)
    settle(qtbot, workspace)
    window.inspector.commands.copy_citation.trigger()
    settle(qtbot, workspace)
    assert Citation.parse(QApplication.clipboard().text()).section == "auditors"
    change_the_design(library, payments)
    library.rename(payments.id, DESIGN, "moved.md")
    window.inspector.commands.quick_open.trigger()
    field = open_dialog(qtbot, window, Picker).choices.field
    field.paste()
    qtbot.keyClick(field, Qt.Key.Key_Return)
    shown = open_dialog(qtbot, window, VersionDialog)
    assert (b"may not edit" in shown.pane.content(), "changed since" in shown.banner.text()) == (True, True)


def test_one_dialog_draws_all_three_reports(qtbot, workspace, window, payments):
    window.open_pack(payments.id)
    settle(qtbot, workspace)
    window.reports.trigger()
    dialog = open_dialog(qtbot, window)
    dialog.start.setDate(dialog.start.date().fromString("2026-12-14", "yyyy-MM-dd"))
    dialog.end.setDate(dialog.start.date().addDays(13))
    for kind, expected in enumerate(["pay.staging.example.com", "orders-db-3", "second-backup-gateway.md"]):
        dialog.kind.setCurrentIndex(kind)
        settle(qtbot, workspace)
        assert expected in dialog.markdown


def test_a_very_long_report_shows_its_start_and_is_copied_whole(
    qtbot, workspace, window, payments, monkeypatch
):
    monkeypatch.setattr("app.ui.evidence.report_dialog._LETTERS_SHOWN", 300)
    window.open_pack(payments.id)
    settle(qtbot, workspace)
    window.reports.trigger()
    dialog = open_dialog(qtbot, window)
    qtbot.waitUntil(lambda: "Only the start" in visible_text(dialog), timeout=60_000)
    shown = dialog.pane.content().decode()
    assert 0 < len(shown) <= 300
    click(qtbot, dialog, "Copy")
    assert QApplication.clipboard().text().startswith(f"{shown}\n")
    assert QApplication.clipboard().text() == dialog.markdown


def test_a_second_enter_adds_nothing_twice_and_the_next_question_is_kept(qtbot, workspace, window, library):
    Sheets(library).create("Rules", "")
    window.places.evidence.trigger()
    settle(qtbot, workspace)
    page = window.places.evidence_page
    type_text(page.new_question, "First?")
    qtbot.keyClick(page.new_question, Qt.Key.Key_Return)
    type_text(page.new_question, "Sec")
    settle(qtbot, workspace)
    assert page.new_question.text() == "Sec"

    click(qtbot, page, "Record a run…")
    form = open_dialog(qtbot, window)
    for field in form.told:
        field.setText("x")
    for _ in range(2):
        qtbot.keyClick(form.told[0], Qt.Key.Key_Return)
    settle(qtbot, workspace)
    assert [len(question.runs) for question in page.sheet.questions] == [1]
