"""Whatever is not edited stays exactly as it was."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QTextCursor

from app.editor.source import rows
from tests.editor.support import text_of
from tests.qt_support import type_text

ODD = "\ufeffa\u00a0b\r\nc\u2028d\ne\rf\u2029g\ufdd0h\r\n\r\nlast"
texts = st.lists(
    st.sampled_from(
        [
            "a",
            "池",
            "🔥",
            " ",
            "\n",
            "\r\n",
            "\r",
            "\u00a0",
            "\u2028",
            "\u2029",
            "\ufdd1",
            "\ufeff",
            "\ufffe",
            "\ufffc",
            "x" * 30,
        ]
    ),
    max_size=12,
).map("".join)


def test_editing_one_line_changes_no_other_byte(qtbot, pane, edit):
    source = edit(ODD)
    pane.go_to_line(2)
    qtbot.keyClicks(source, "X")
    assert text_of(pane) == ODD.replace("c", "Xc")
    assert pane.size_in_bytes() == len(pane.content())
    assert pane.is_modified()
    qtbot.keyClick(source, Qt.Key.Key_Backspace)
    assert not pane.is_modified()


def test_lines_are_counted_as_the_checker_counts_them(pane, edit):
    source = edit(ODD)
    pane.go_to_line(6)
    assert (source.textCursor().block().text(), pane.cursor_line()) == ("last", 6)
    pane.go_to_line(99)
    assert pane.cursor_line() == 6


def test_new_lines_end_as_the_files_do(qtbot, pane, edit):
    source = edit("a\r\nb‸")
    qtbot.keyClick(source, Qt.Key.Key_Return)
    qtbot.keyClick(source, Qt.Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    QGuiApplication.clipboard().setText("c\nd\0")
    source.paste()
    assert text_of(pane) == "a\r\nb\r\n\r\nc\r\nd"


def test_text_that_is_set_through_qt_is_followed(qtbot, pane, edit):
    source = edit("a\nb\nc‸")
    qtbot.keyClicks(source, "d")
    source.setPlainText("one\ntwo")
    source.appendPlainText("three")
    assert text_of(pane) == "one\ntwo\nthree"
    source.undo()
    assert text_of(pane) == "one\ntwo"
    source.clear()
    assert (text_of(pane), pane.size_in_bytes()) == ("", 0)


def test_typing_during_a_save_stays_modified(qtbot, pane, edit):
    source = edit("a‸")
    qtbot.keyClicks(source, "b")
    written = pane.content()
    qtbot.keyClicks(source, "c")
    pane.mark_saved(written)
    assert pane.is_modified()
    pane.mark_saved(pane.content())
    assert not pane.is_modified()


def test_a_replacement_keeps_the_place_and_is_one_undo_step(pane, edit):
    before = "".join(f"line {number}\n" for number in range(300))
    source = edit(before)
    pane.go_to_line(150)
    scrolled = source.verticalScrollBar().value()
    pane.replace_content(before.replace("line", "row").replace("\n", "\r\n").encode(), "notes.txt")
    assert (pane.cursor_line(), source.verticalScrollBar().value()) == (150, scrolled)
    assert pane.preview.isHidden()
    source.undo()
    assert text_of(pane) == before


def test_a_long_line_is_shown_in_rows_and_stays_one_line(qtbot, pane, edit):
    line = json.dumps([{"name": f"host-{number}"} for number in range(5_000)])
    source = edit(line, "hosts.json")
    assert source.blockCount() > 40
    cut = len(source.buffer.rows[0])
    source.go_to((1, 0))
    assert pane.cursor_line() == 1
    qtbot.keyClick(source, Qt.Key.Key_Backspace)
    assert text_of(pane) == line[: cut - 1] + line[cut:]
    source.undo()
    source.selectAll()
    source.cut()
    source.paste()
    assert (text_of(pane), source.blockCount() > 40) == (line, True)


steps = st.tuples(
    st.sampled_from(["insert", "type", "delete", "replace", "undo", "redo"]),
    st.integers(0, 40),
    st.integers(0, 6),
    texts,
)


@settings(max_examples=250)
@given(texts, st.lists(steps, max_size=8))
def test_undo_and_redo_give_back_the_exact_bytes(pane, first, script):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rows, "LONGEST_ROW", 20)
        patch.setattr(rows, "_ROW_OF_LONG_LINE", 8)
        source, document = pane.source, pane.source.document()
        pane.open("notes.txt", first.encode())
        seen = {0: first}
        for step, start, length, text in script:
            source.moveCursor(QTextCursor.MoveOperation.Start)
            for count in range(start + length):
                source.moveCursor(
                    QTextCursor.MoveOperation.NextCharacter, QTextCursor.MoveMode(count >= start)
                )
            {
                "insert": lambda text=text: pane.insert_text(text),
                "type": lambda: type_text(source, "字"),
                "delete": source.textCursor().deleteChar,
                "replace": lambda text=text: pane.replace_content(text.encode()),
                "undo": source.undo,
                "redo": source.redo,
            }[step]()
            if step in ("undo", "redo"):
                assert text_of(pane) == seen[document.availableUndoSteps()]
            assert step != "replace" or text_of(pane) == text
            seen[document.availableUndoSteps()] = text_of(pane)
            assert source.buffer.rows == document.toRawText().split("\u2029")
            assert pane.size_in_bytes() == len(pane.content())
        while document.isUndoAvailable():
            source.undo()
        assert text_of(pane) == first
