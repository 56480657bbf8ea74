import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QImage,
    QInputMethodEvent,
    QInputMethodQueryEvent,
)
from PySide6.QtWidgets import QApplication, QStackedWidget

from app.editor.page import Page
from app.editor.pane import PATHS_MIME
from app.editor.source.widget import SourceEditor
from tests.editor.support import point_in, run_command, text_of

Key = Qt.Key


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("- a‸", "- a\n- "),
        ("  9) a‸", "  9) a\n  10) "),
        ("- [x] a‸", "- [x] a\n- [ ] "),
        ("> - a‸b", "> - a\n> - b"),
        ("> quoted‸", "> quoted\n> "),
        ("- a\n- ‸", "- a\n"),
        ("‸- a", "\n- a"),
        ("* * *‸", "* * *\n"),
        ("**bold**‸", "**bold**\n"),
        ("```yaml\n  - a‸\n```", "```yaml\n  - a\n  \n```"),
    ],
)
def test_enter(qtbot, pane, edit, before, after):
    qtbot.keyClick(edit(before), Key.Key_Return)
    assert text_of(pane) == after


def test_tab_nests_an_item_under_the_one_above(qtbot, pane, edit):
    source = edit("1. a\n2. b‸")
    qtbot.keyClick(source, Key.Key_Tab)
    assert text_of(pane) == "1. a\n   2. b"
    qtbot.keyClick(source, Key.Key_Backtab, Qt.KeyboardModifier.ShiftModifier)
    assert text_of(pane) == "1. a\n2. b"


def test_tab_indents_a_selection_and_keeps_its_line_ends(qtbot, pane, edit):
    source = edit("a: 1\r\nb: 2\nc: 3\r\n", "deploy.yaml")
    source.selectAll()
    qtbot.keyClick(source, Key.Key_Tab)
    assert text_of(pane) == "  a: 1\r\n  b: 2\n  c: 3\r\n"


def test_escape_then_tab_leaves_the_editor(qtbot, pane, edit):
    source = edit("a")
    qtbot.keyClick(source, Key.Key_Escape)
    qtbot.keyClick(source, Key.Key_Tab)
    assert (text_of(pane), pane.preview.hasFocus()) == ("a", True)


def test_a_read_only_file_takes_nothing(qtbot, pane, edit):
    source = edit("- a‸")
    pane.set_read_only(True)
    for key in (Key.Key_X, Key.Key_Return, Key.Key_Backspace, Key.Key_Tab):
        qtbot.keyClick(source, key)
    pane.insert_text("x")
    run_command(pane, "Insert reference")
    assert not pane.is_modified()


def compose(source, text):
    QApplication.sendEvent(source, QInputMethodEvent(text, []))


def test_a_composition_lands_in_the_file_where_it_was_typed(qtbot, pane, edit):
    source = edit("a\r\nb‸")
    with qtbot.assertNotEmitted(pane.edited):
        compose(source, "lian jie")
        assert text_of(pane) == "a\r\nb"
    pane.finish_input()
    assert text_of(pane) == "a\r\nblian jie"
    compose(source, "chi")
    edit("other", "a.md")
    assert (text_of(pane), source.composition()) == ("other", "")


def test_the_candidate_box_follows_the_cursor_past_the_gutter(edit):
    source = edit("one\ntwo‸")
    query = QInputMethodQueryEvent(
        Qt.InputMethodQuery.ImCursorRectangle | Qt.InputMethodQuery.ImSurroundingText
    )
    QApplication.sendEvent(source, query)
    assert source.gutter.width() > 20
    box = query.value(Qt.InputMethodQuery.ImCursorRectangle)
    assert box.topLeft() == source.viewport().mapTo(source, source.cursorRect().topLeft())
    assert query.value(Qt.InputMethodQuery.ImSurroundingText) == "two"


def test_a_pasted_image_is_handed_over_as_png(qtbot, pane, edit):
    image = QImage(4, 3, QImage.Format.Format_RGB32)
    image.fill(0)
    QGuiApplication.clipboard().setImage(image)
    with qtbot.waitSignal(pane.image_pasted) as pasted:
        edit("").paste()
    assert QImage.fromData(pasted.args[0], "PNG").size() == image.size()
    QGuiApplication.clipboard().clear()


def drop(source, data, point):
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    entering = QDragEnterEvent(QPointF(point), *how)
    QApplication.sendEvent(source.viewport(), entering)
    if entering.isAccepted():
        QApplication.sendEvent(source.viewport(), QDropEvent(QPointF(point), *how))
    return entering.isAccepted()


@pytest.mark.parametrize(
    ("path", "expected"), [("a.md", "see @a.md now"), ("img/chart.png", "see ![chart](../img/chart.png) now")]
)
def test_dropping_a_file_of_the_pack_mentions_it(pane, edit, path, expected):
    source, data = edit("seenow", "runbooks/api-5xx.md"), QMimeData()
    data.setData(PATHS_MIME, path.encode())
    assert drop(source, data, point_in(source, 0, 3))
    assert text_of(pane) == expected


def test_files_from_the_desktop_are_left_to_the_window(pane, edit, tmp_path):
    source, data = edit("a"), QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path)])
    assert not drop(source, data, point_in(source, 0, 0))


def test_text_that_arrives_after_the_editor_is_shown_wraps_beside_the_gutter(qtbot):
    qtbot.addWidget(holder := QStackedWidget())
    holder.addWidget(source := SourceEditor(Page(holder)))
    holder.show()
    source.load("a.md", b"i " * 500)
    qtbot.wait(1)
    assert source.document().size().width() <= source.viewport().width()
