import io

import pytest
from PIL import Image

from app.core.snapshot import Snapshot
from app.editor.pane import EditorPane
from app.qt import theme
from app.qt.runner import Runner

FILES = {
    "DUTY.md": b"",
    "a.md": b"# A\n",
    "runbooks/api-5xx.md": (
        "# API\n\n" + "Text.\n\n" * 80 + "## Roll back\n\n## 连接池\n" + "\nMore.\n" * 80
    ).encode(),
    "runbooks/db failover.md": b"# DB\n",
    "deploy.yaml": b"replicas: 3\n",
}


@pytest.fixture
def runner(qtbot):
    runner = Runner()
    yield runner
    runner.close()


@pytest.fixture
def pane(qtbot, runner):
    """An editor that is showing and has the focus, on a small pack with one picture."""
    theme.apply(theme.Mode.LIGHT)
    picture = io.BytesIO()
    Image.new("RGB", (120, 80), "#ff00ff").save(picture, "PNG")
    attachments = {"img/chart.png": picture.getvalue(), "img/damaged.png": picture.getvalue()[:40]}
    pane = EditorPane(runner)
    qtbot.addWidget(pane)
    pane.set_pack(Snapshot(FILES, frozenset(attachments)), attachments.__getitem__)
    pane.resize(1000, 600)
    with qtbot.waitActive(pane):
        pane.show()
        pane.activateWindow()
    return pane


@pytest.fixture
def edit(pane):
    """`edit("a‸b")` opens that text with the cursor at the mark, and gives the source editor."""

    def open_text(text, path="DUTY.md"):
        pane.open(path, text.replace("‸", "").encode())
        before = text.partition("‸")[0].split("\n")
        if "‸" in text:
            pane.source.go_to((len(before) - 1, len(before[-1])))
        pane.focus_editor()
        return pane.source

    return open_text
