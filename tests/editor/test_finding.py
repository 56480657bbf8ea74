"""Find and replace, going to a line, and the outline."""

import pytest
from PySide6.QtCore import Qt

from app.editor.outline import Outline
from app.editor.view import View
from tests.editor.support import run_command, text_of
from tests.qt_support import click, open_dialog, type_text


def test_finding_steps_round_the_file(qtbot, pane, edit):
    source, bar = edit("Pool\r\n🔥 pool\nspool"), pane.find_bar
    qtbot.keyClick(source, Qt.Key.Key_F, Qt.KeyboardModifier.ControlModifier)
    qtbot.keyClicks(bar.query, "pool")
    visited = []
    for _ in range(4):
        visited.append((bar.count.text(), pane.cursor_line(), pane.selected_text()))
        qtbot.keyClick(bar.query, Qt.Key.Key_Return)
    assert visited == [
        ("1 of 3", 1, "Pool"),
        ("2 of 3", 2, "pool"),
        ("3 of 3", 3, "pool"),
        ("1 of 3", 1, "Pool"),
    ]
    assert len(source.extraSelections()) == 2
    bar.match_case.trigger()
    bar.whole_words.trigger()
    assert (bar.count.text(), len(source.extraSelections())) == ("1 of 1", 0)
    qtbot.keyClick(bar.query, Qt.Key.Key_Escape)
    assert (bar.isHidden(), source.hasFocus(), source.extraSelections()) == (True, True, [])


def test_replacing_one_and_then_all(qtbot, pane, edit):
    source, bar = edit("池. a\r\n池.\n池.\r\n池x"), pane.find_bar
    run_command(pane, "Replace…")
    type_text(bar.query, "池.")
    bar.replacement.setText(r"\1")
    click(qtbot, bar, "Replace")
    click(qtbot, bar, "Replace all")
    assert (text_of(pane), bar.count.text()) == ("\\1 a\r\n\\1\n\\1\r\n池x", "Replaced 2")
    source.undo()
    assert text_of(pane) == "\\1 a\r\n池.\n池.\r\n池x"


@pytest.mark.parametrize(("before", "after"), [(3, 300), (300, 3)])
def test_finding_follows_text_that_is_replaced_under_it(qtbot, pane, edit, before, after):
    outline = Outline(pane)
    qtbot.addWidget(outline)
    outline.show()
    source, bar = edit("# old pool\n" * before), pane.find_bar
    run_command(pane, "Find…")
    bar.query.setText("pool")
    bar.step(-1)
    pane.replace_content(b"# new pool\n" * after)
    qtbot.waitUntil(lambda: bar.count.text().startswith(f"{after} matches"))
    source.undo()
    qtbot.waitUntil(lambda: str(before) in bar.count.text().split())


def test_finding_from_the_preview_shows_the_source_meanwhile(pane, edit):
    source = edit("text")
    pane.set_view(View.PREVIEW)
    run_command(pane, "Find…")
    assert source.isVisible()
    pane.find_bar.dismiss()
    assert source.isHidden()


def test_going_to_a_line(qtbot, pane, edit):
    edit("a\n" * 200)
    run_command(pane, "Go to line…")
    prompt = open_dialog(qtbot, pane)
    prompt.field.setText("ten")
    click(qtbot, prompt, "Go")
    assert prompt.banner.text() == "Enter a number from 1 to 201."
    prompt.field.setText("120")
    click(qtbot, prompt, "Go")
    assert pane.cursor_line() == 120


def test_the_outline_follows_the_text_and_leads_into_it(qtbot, pane, edit):
    outline = Outline(pane)
    qtbot.addWidget(outline)
    outline.show()
    edit("# One\n\n```\n# code\n```\n\n## Two\n\n‸")
    pane.insert_text("# Three")
    model = outline.model()
    qtbot.waitUntil(lambda: model.stringList() == ["One", "\u2003Two", "Three"])
    qtbot.mouseClick(
        outline.viewport(), Qt.MouseButton.LeftButton, pos=outline.visualRect(model.index(1)).center()
    )
    assert pane.cursor_line() == 7
