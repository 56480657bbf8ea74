from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QSize, Qt

from app.core import catalogue
from app.core.checks.reading import Reading
from app.core.snapshot import Snapshot
from app.inspector.map import MapView
from app.inspector.map.graph import Graph
from app.inspector.map.layout import Layout, Standing
from tests.qt_support import click, settle, visible_text

FILES = {"DUTY.md": b"@a.md", "a.md": b"[b](b.md)\n@gone.md", "b.md": b"", "c.md": b"", "d.md": b""}


@pytest.fixture
def show(qtbot, workspace):
    def show(snapshot, editable=True):
        view = MapView(workspace)
        qtbot.addWidget(view)
        view.resize(1000, 700)
        view.show()
        view.show_pack("pack", snapshot, editable)
        settle(qtbot, workspace)
        view.grab()
        return view

    return show


def standing(view, wanted):
    return {node.path: each for node, each in view.canvas.buttons.items() if node.standing is wanted}


def test_unreachable_files_and_broken_references_stand_apart_and_open(qtbot, show):
    view = show(Snapshot(FILES))
    assert "reaches 3 of 5 files" in visible_text(view)
    assert list(standing(view, Standing.UNREACHABLE)) == ["c.md", "d.md"]
    with qtbot.waitSignal(view.opened) as opened:
        qtbot.mouseClick(standing(view, Standing.BROKEN)["a.md"], Qt.MouseButton.LeftButton)
    assert opened.args == ["a.md", 2]


def test_the_keyboard_walks_the_map(qtbot, show):
    view = show(Snapshot(FILES))
    qtbot.keyClick(standing(view, Standing.REACHED)["DUTY.md"], Qt.Key.Key_Right)
    with qtbot.waitSignal(view.opened) as opened:
        qtbot.keyClick(view.focusWidget(), Qt.Key.Key_Return)
    assert opened.args == ["a.md", 0]


def test_a_pack_without_a_catalogue_is_offered_one(qtbot, show):
    view = show(snapshot := Snapshot({"a.md": b""}))
    with qtbot.waitSignal(view.edit_requested) as edit:
        click(qtbot, view, "Generate DUTY.md")
    assert b"- @a.md" in edit.args[1](snapshot)


def test_a_full_pack_needs_no_sideways_scrolling(show):
    snapshot = Snapshot({f"folder-{n % 5}/runbook-{n}.md": b"" for n in range(99)})
    view = show(snapshot.with_file("DUTY.md", catalogue.draft(snapshot)), editable=False)
    assert len(view.canvas.buttons) == 100
    assert view.canvas.width() <= view.width()
    assert view.canvas.height() < 2 * view.height()


@given(st.lists(st.lists(st.integers(0, 14), max_size=4), min_size=1, max_size=12), st.integers(200, 1500))
def test_every_file_is_drawn_and_nothing_overlaps(qapp, references, width):
    names = ["DUTY.md", *(f"{'abc'[n % 3]}/{'x' * 3 * n}.md" for n in range(1, 15))]
    files = {names[n]: " ".join(f"@{names[to]}" for to in each).encode() for n, each in enumerate(references)}
    layout = Layout(
        Graph.of(Reading().of(Snapshot(files))), width, lambda node: QSize(8 * len(node.text), 28)
    )
    assert sorted(node.path for node in layout.nodes if node.standing is not Standing.BROKEN) == sorted(files)
    for areas in (layout.nodes.values(), [card.area for card in layout.cards]):
        assert not any(one.intersects(other) for one, other in combinations(areas, 2))
