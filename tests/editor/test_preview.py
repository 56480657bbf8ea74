import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDesktopServices, QGuiApplication, QWheelEvent

from app.core.snapshot import Snapshot
from app.editor.page import Level
from app.editor.view import View
from app.qt import theme
from tests.editor.support import choose, in_view, open_menu

LEFT = Qt.MouseButton.LeftButton
LONG = "".join(f"## Part {number}\n\nText {number}\n\n" for number in range(500))


def click_target(qtbot, preview, number=0):
    qtbot.mouseClick(preview.viewport(), LEFT, pos=preview.targets()[number][1].center().toPoint())


def test_an_edit_reaches_the_preview(qtbot, pane, edit):
    qtbot.keyClicks(edit("# Title\n\n- a‸"), " **b**")
    assert in_view(pane.preview) == ["Title", "a b"]


def test_a_link_covers_exactly_its_reference_and_opens_it(qtbot, pane, edit):
    edit("🔥🔥 see @a.md, then")
    [(_, area)] = pane.preview.targets()
    viewport, y = pane.preview.viewport(), round(area.center().y())
    with qtbot.waitSignal(pane.followed) as followed:
        click_target(qtbot, pane.preview)
    assert followed.args == ["a.md", ""]
    with qtbot.assertNotEmitted(pane.followed):
        qtbot.mousePress(viewport, LEFT, pos=QPoint(round(area.left()) + 1, y))
        qtbot.mouseMove(viewport, QPoint(round(area.right()) - 1, y))
        qtbot.mouseRelease(viewport, LEFT, pos=QPoint(round(area.right()) - 1, y))
    assert pane.selected_text() == "@a.md"


def test_an_unresolved_reference_offers_to_create_its_file(qtbot, pane, edit):
    edit("@new.md")
    click_target(qtbot, pane.preview)
    with qtbot.waitSignal(pane.create_requested):
        choose(open_menu(pane), "Create new.md")


def test_only_web_and_mail_addresses_are_opened(qtbot, pane, edit, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toString()))
    edit("[a](https://x.test/a) [b](file:///tmp) [c](mailto:ops@x.test) [d](ssh://x.test)")
    for number in range(len(pane.preview.targets())):
        click_target(qtbot, pane.preview, number)
    assert opened == ["https://x.test/a", "mailto:ops@x.test"]


@pytest.mark.parametrize("lines", [2, 600])
def test_the_copy_button_takes_all_of_the_code(qtbot, pane, edit, lines):
    code = "\n".join(f"echo\u00a0{number}" for number in range(lines))
    edit(f"```sh\n{code}\n```")
    click_target(qtbot, pane.preview)
    assert QGuiApplication.clipboard().text() == code


def test_folds_and_links_work_by_keyboard(qtbot, pane, edit):
    edit("<details><summary>More</summary>\n\n@a.md\n\n</details>")
    pane.set_view(View.PREVIEW)
    assert (pane.preview.hasFocus(), in_view(pane.preview)) == (True, ["More"])
    with qtbot.waitSignal(pane.followed):
        for key in (Qt.Key.Key_Tab, Qt.Key.Key_Return) * 2:
            qtbot.keyClick(pane.preview, key)
    assert in_view(pane.preview) == ["More", "@a.md"]


def test_copied_text_keeps_table_cells_apart(qtbot, pane, edit):
    edit("# T\n\n| a | b |\n| - | - |\n| 1 | **2** |")
    for key in (Qt.Key.Key_A, Qt.Key.Key_C):
        qtbot.keyClick(pane.preview, key, Qt.KeyboardModifier.ControlModifier)
    assert QGuiApplication.clipboard().text() == "T\na\tb\n1\t2"


def test_merged_cells_keep_their_neighbours_in_their_columns(pane, edit):
    edit('<table><tr><td rowspan="2">a<td>b<tr><td>c<tr><td colspan="2">d</table>')
    assert in_view(pane.preview) == ["a", "b", "c", "d"]
    a, b, c, d = (each.at.x() for each in pane.preview.scroller.shown[0].sheet.texts)
    assert a == d < b == c


def test_an_attachment_is_drawn_and_a_damaged_one_is_named(qtbot, pane, edit):
    edit("![chart](img/chart.png)\n\n![other](img/damaged.png)")
    qtbot.waitUntil(lambda: "damaged" in "".join(in_view(pane.preview)))
    assert pane.preview.grab().toImage().pixelColor(60, 50).name() == "#ff00ff"


def test_many_pictures_in_view_are_each_read_once(qtbot, pane, edit, runner):
    names, read = [f"{number}.png" for number in range(40)], []
    pane.set_pack(Snapshot({}, frozenset(names)), lambda path: read.append(path) or b"\0")
    edit(" ".join(f"![]({name})" for name in names))
    qtbot.waitUntil(lambda: in_view(pane.preview) != [] and len(read) >= len(names) and runner.idle)
    assert read == names


def test_a_diagram_is_drawn_and_a_broken_one_says_why(qtbot, pane, edit):
    edit("```mermaid\nflowchart LR\nA --> B\n```\n\n```mermaid\nflowchart LR\nA[--\n```")
    qtbot.waitUntil(lambda: "cannot be drawn" in "".join(in_view(pane.preview)), timeout=60_000)
    assert "A --> B" not in "".join(in_view(pane.preview))


def test_a_link_definition_far_below_takes_effect(qtbot, pane, edit):
    edit(f"[see][it]\n\n{LONG}[it]: a.md")
    qtbot.waitUntil(lambda: in_view(pane.preview)[0] == "see")


def test_the_views_scroll_in_step(qtbot, pane, edit):
    source, preview = edit(LONG), pane.preview
    bar = source.verticalScrollBar()
    bar.setValue(bar.maximum() // 2)
    qtbot.waitUntil(lambda: "Part 250" in in_view(preview))
    bar.setValue(bar.maximum())
    qtbot.waitUntil(lambda: "Text 499" in in_view(preview))
    preview.verticalScrollBar().setValue(preview.verticalScrollBar().maximum() // 5)
    assert "Part 100" in in_view(preview)
    assert "## Part 100" in [block.text() for block, _ in source.visible_blocks()]
    qtbot.keyClick(preview, Qt.Key.Key_Home)
    assert (in_view(preview)[0], bar.value()) == ("Part 0", 0)


def test_the_wheel_scrolls_by_pixels_and_stops_at_the_top(pane, edit):
    def turn(notches):
        nothing = (
            Qt.MouseButton.NoButton,
            Qt.KeyboardModifier.NoModifier,
            Qt.ScrollPhase.NoScrollPhase,
            False,
        )
        event = QWheelEvent(QPointF(9, 9), QPointF(9, 9), QPoint(), QPoint(0, -120 * notches), *nothing)
        QGuiApplication.sendEvent(pane.preview.viewport(), event)
        return in_view(pane.preview)[0], pane.preview.scroller.shown[0].y

    edit(LONG)
    top, lower = turn(0), turn(10)
    assert lower != top
    assert pane.source.verticalScrollBar().value() > 0
    turn(3)
    assert turn(-3) == lower
    assert turn(-50) == top


def test_the_place_holds_from_view_to_view(qtbot, pane, edit):
    source = edit(LONG)
    pane.set_view(View.PREVIEW)
    pane.go_to_heading("Part 300")
    qtbot.waitUntil(lambda: "Part 300" in in_view(pane.preview)[:2])
    assert pane.cursor_line() == 1201
    for _ in range(5):
        qtbot.keyClick(pane.preview, Qt.Key.Key_PageDown)
    line = pane.cursor_line()
    pane.set_view(View.SOURCE)
    assert 1240 < line == pane.cursor_line() == source.firstVisibleBlock().blockNumber() + 1


def test_the_theme_reaches_what_is_already_drawn(pane, edit):
    edit("text")
    theme.apply(theme.Mode.DARK)
    in_view(pane.preview)
    assert pane.preview.grab().toImage().pixelColor(5, 5).name() == theme.DARK.surface


@pytest.mark.parametrize(
    "text",
    ["@" * 10**6, "[" * 10**6, "| a | b |\n| - | - |\n" + "| @a.md | 2 |\n" * 11_000],
    ids=["at", "bracket", "table"],
)
def test_only_what_is_in_view_is_laid_out(qtbot, pane, edit, text):
    qtbot.keyClicks(edit(text), "x")
    assert in_view(pane.preview)[0].startswith("x")
    assert sum(len(each.rows) for each in pane.preview.scroller.shown) < 200


PARTS = [
    "\n",
    "\n\n",
    "word ",
    "# ",
    "- ",
    "1. ",
    "> ",
    "```",
    "| a |\n| - |\n",
    "**",
    "@a.md",
    "---\n",
    "<details>",
    "[r]",
    "\n[r]: a.md\n",
    "连接🔥",
    "<table><td>",
]
fragments = st.lists(st.sampled_from(PARTS), max_size=10).map("".join)


@settings(max_examples=40)
@given(
    fragments,
    st.lists(st.tuples(st.integers(0, 20), st.integers(0, 9), st.integers(0, 2), fragments), max_size=5),
)
def test_the_patched_preview_has_the_pixels_of_a_fresh_one(qtbot, pane, first, edits):
    def picture():
        qtbot.waitUntil(lambda: pane.page.is_settled)
        pane.preview.go_to(Level(0, 0))
        in_view(pane.preview)
        return pane.preview.viewport().grab().toImage()

    pane.open("DUTY.md", first.encode())
    for row, index, more_rows, text in edits:
        in_view(pane.preview)
        row %= len(pane.page.rows)
        pane.source.insert(
            text,
            pane.source.buffer.cursor((row, index), (min(row + more_rows, len(pane.page.rows) - 1), index)),
        )
    patched = picture()
    pane.open("DUTY.md", pane.content())
    assert picture() == patched
