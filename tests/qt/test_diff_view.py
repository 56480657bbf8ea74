import json

from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt

from app.qt.diff_rows import Diff, Fold, Sign
from app.qt.diff_view import DiffView

LINES = st.lists(st.sampled_from(["a", "b", "", "连接池 🔥", "a b"]), max_size=30)


def shown(qtbot, old, new):
    view = DiffView()
    qtbot.addWidget(view)
    view.show()
    view.show_diff(old, new)
    qtbot.waitUntil(lambda: view.is_complete, timeout=60_000)
    view.grab()
    return view


@given(LINES, LINES)
def test_the_rows_hold_both_texts_with_their_numbers(old, new):
    diff = Diff("".join(f"{line}\n" for line in old), "".join(f"{line}\r\n" for line in new))
    rows = []
    for row in diff.rows():
        rows += diff.unfold(row, 99, 0) if isinstance(row, Fold) else [row]
    assert [(row.old_number, row.text) for row in rows if row.sign is not Sign.ADDED] == [*enumerate(old, 1)]
    assert [(row.new_number, row.text) for row in rows if row.sign is not Sign.REMOVED] == [
        *enumerate(new, 1)
    ]


def test_changed_words_are_marked_in_chinese_too():
    rows = Diff("🔥 请重启 api 服务", "🔥 请停止 web 服务").rows()
    assert [[row.text[start:end] for start, end in row.marks] for row in rows] == [
        ["重启", "api"],
        ["停止", "web"],
    ]


def test_unchanged_lines_are_folded_until_asked_for(qtbot):
    old = "".join(f"line {number}\n" for number in range(50))
    view = shown(qtbot, old, old.replace("line 30", "<b>line</b> thirty"))
    assert (view.added, view.removed) == (1, 1)
    assert view.toPlainText().startswith("Show 27 unchanged lines\nline 27\n")
    qtbot.keyClick(view, Qt.Key.Key_Return)
    assert view.toPlainText().startswith(old[: old.index("line 31")] + "<b>line</b> thirty")


def test_one_long_line_shows_only_the_part_that_changed(qtbot):
    old = json.dumps([{"host": f"db-{number}"} for number in range(20_000)])
    view = shown(qtbot, old, old.replace('"db-9000"', '"cache"'))
    assert (view.added, view.removed) == (1, 1)
    assert "cache" in view.toPlainText()
    assert len(view.toPlainText()) < 500


def test_a_long_diff_fills_in_completely(qtbot):
    view = shown(qtbot, "", "a\u2029b\n" * 1000)
    assert view.blockCount() == view.added == 1000


def test_a_change_of_line_ends_is_named(qtbot):
    assert "line ends" in shown(qtbot, "a\n", "a\r\n").placeholderText()
