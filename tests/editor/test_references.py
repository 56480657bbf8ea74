"""References in the source: colours, completion, following, hovering and quick fixes."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QTextCharFormat

from app.core.snapshot import Snapshot
from app.qt import theme
from tests.editor.support import choose, in_view, open_menu, point_in, run_command, text_of
from tests.qt_support import type_text

Key = Qt.Key


def formats(source, row):
    source.grab()
    return source.document().findBlockByNumber(row).layout().formats()


def underlined(source, row=0):
    wavy = QTextCharFormat.UnderlineStyle.WaveUnderline
    return [
        (each.start, each.length) for each in formats(source, row) if each.format.underlineStyle() == wavy
    ]


def offered(pane):
    shown = pane.completion.list
    return [shown.item(row).text() for row in range(shown.count())] if shown.isVisible() else []


def test_a_link_covers_exactly_its_reference_after_emoji(edit):
    [link] = formats(edit("🔥🔥 see @a.md"), 0)
    assert (link.start, link.length, link.format.foreground().color().name()) == (9, 5, theme.LIGHT.link)


def test_a_reference_is_underlined_until_its_file_exists(qtbot, pane, edit):
    source = edit("See ‸\n\n```\n@new.md\n```")
    qtbot.keyClicks(source, "@new.md")
    assert (underlined(source), underlined(source, 3)) == ([(4, 7)], [])
    pane.set_pack(Snapshot({"new.md": b""}), bytes)
    assert underlined(source) == []


@pytest.mark.parametrize(
    ("path", "text"), [("a.yaml", "key: 1 # note"), ("Dockerfile", "FROM x"), ("A.SQL", "SELECT 1")]
)
def test_other_files_get_colours_and_no_preview(pane, edit, path, text):
    assert formats(edit(text, path), 0)
    assert pane.preview.isHidden()


def test_completing_a_path_and_then_a_heading(qtbot, pane, edit):
    source = edit("另见‸")
    qtbot.keyClicks(source, "@r5x")
    assert offered(pane) == ["api-5xx.md"]
    qtbot.keyClick(source, Key.Key_Return)
    qtbot.keyClicks(source, "#")
    qtbot.waitUntil(lambda: offered(pane) == ["API", "Roll back", "连接池"])
    type_text(source, "连")
    qtbot.keyClick(source, Key.Key_Tab)
    assert (text_of(pane), offered(pane)) == ("另见@runbooks/api-5xx.md#连接池", [])


def test_arrows_choose_and_escape_closes(qtbot, pane, edit):
    source = edit("see‸")
    run_command(pane, "Insert reference")
    qtbot.keyClicks(source, "runb")
    qtbot.keyClick(source, Key.Key_Down)
    qtbot.keyClick(source, Key.Key_Return)
    qtbot.keyClicks(source, " @")
    qtbot.keyClick(source, Key.Key_Escape)
    qtbot.keyClick(source, Key.Key_Return)
    assert text_of(pane) == "see @runbooks/db failover.md @\n"


@pytest.mark.parametrize(
    ("text", "typed"), [("ops‸", "@a"), ("```\n‸\n```", "@a"), ("‸", "@a.md"), ("‸", "@zz")]
)
def test_nothing_is_offered_where_it_would_be_in_the_way(qtbot, pane, edit, text, typed):
    qtbot.keyClicks(edit(text), typed)
    assert offered(pane) == []


def test_ctrl_click_follows_and_a_plain_click_does_not(qtbot, pane, edit):
    source = edit("See @runbooks/api-5xx.md#roll-back")
    point = point_in(source, 0, 10)
    with qtbot.assertNotEmitted(pane.followed):
        qtbot.mouseClick(source.viewport(), Qt.MouseButton.LeftButton, pos=point)
    with qtbot.waitSignal(pane.followed) as followed:
        qtbot.mouseClick(
            source.viewport(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier, point
        )
    assert followed.args == ["runbooks/api-5xx.md", "roll-back"]


@pytest.mark.parametrize(
    ("reference", "first"), [("@runbooks/api-5xx.md#roll-back", "Roll back"), ("@deploy.yaml", "replicas: 3")]
)
def test_hovering_shows_the_target(qtbot, pane, edit, reference, first):
    source = edit(reference)
    qtbot.mouseMove(source.viewport(), source.viewport().rect().center())
    qtbot.mouseMove(source.viewport(), point_in(source, 0, 4))
    qtbot.waitUntil(pane.hover.isVisible)
    qtbot.waitUntil(lambda: first in in_view(pane.hover.canvas)[:2])
    qtbot.keyClicks(source, "x")
    assert pane.hover.isHidden()


@pytest.mark.parametrize(
    ("text", "fix", "fixed"),
    [
        ("🔥 @api-5‸xx.md#top.", "Change to runbooks/api-5xx.md", "🔥 @runbooks/api-5xx.md#top."),
        ("@deplo‸i.yaml", "Change to deploy.yaml", "@deploy.yaml"),
        ("[db](db-fail‸over.md)", "Change to runbooks/db failover.md", "[db](db%20failover.md)"),
    ],
)
def test_quick_fixes(pane, edit, text, fix, fixed):
    edit(text, "runbooks/api-5xx.md")
    run_command(pane, "Quick fix")
    choose(open_menu(pane), fix)
    assert text_of(pane) == fixed


def test_the_context_menu_offers_to_create_the_file_and_holds_the_windows_commands(qtbot, pane, edit):
    source = edit("@runbooks/kafka.md")
    pane.context_actions.append(QAction("Cite", pane))
    source.customContextMenuRequested.emit(point_in(source, 0, 5))
    assert open_menu(pane).actions()[-1].text() == "Cite"
    with qtbot.waitSignal(pane.create_requested) as requested:
        choose(open_menu(pane), "Create runbooks/kafka.md")
    assert requested.args == ["runbooks/kafka.md"]


def test_highlights_count_code_points_of_the_content(pane, edit):
    source = edit("\ufeff🔥\r\nrm -rf")
    pane.highlight([(4, 6)])
    assert [each.cursor.selectedText() for each in source.extraSelections()] == ["rm"]
