"""The window, the command line and an agent race to add lines to one page. DUTYPACK_RACES sets how often."""

import json
import os
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from app.core.content import checksum
from app.inspector.inspector import Inspector
from tests.mcp_support import ROOT, over_stdio
from tests.qt_support import click, settle, type_text

RACES = int(os.environ.get("DUTYPACK_RACES", "4"))
WRITERS = ("window", "command", "agent")
PAGE = "".join(f"# {writer}\n\nLines go above this one.\n\n" for writer in WRITERS)
_COMMAND_STARTS_SECONDS = 0.3


def with_line(text, writer, race):
    return text.replace(f"# {writer}\n", f"# {writer}\n{writer}-{race}\n")


def by_command(race, base):
    def dutypack(*arguments, given=b""):
        command = [sys.executable, "-m", "app.main", *arguments]
        return subprocess.run(command, cwd=ROOT, input=given, stdout=subprocess.PIPE).stdout

    while True:
        put = ("put", "db", "DUTY.md", "-", "--base", checksum(base), "--json")
        answer = json.loads(dutypack(*put, given=with_line(base.decode(), "command", race).encode()))
        if "error" not in answer:
            return
        assert answer["error"]["code"] == "conflict"
        base = dutypack("cat", "db", "DUTY.md")


def by_agent(session, race, delay):
    while True:
        page = session.read(page="db/DUTY.md")
        time.sleep(delay)
        body = with_line(page["body"], "agent", race)
        result = session.call(
            "publish", page="db/DUTY.md", body=body, base_checksum=page["checksum"], verified_by="A test"
        )
        if not result.is_error:
            return
        assert result.structured_content["error"]["code"] == "conflict"


def by_window(qtbot, workspace, inspector, race, delay):
    editor = inspector.file.editor
    editor.source.go_to((0, len("# window")))
    type_text(editor.source, f"\nwindow-{race}")
    qtbot.wait(int(delay * 1000))
    while inspector.file.is_modified:
        if "while you were editing" in inspector.area.banner.text() and inspector.area.banner.isVisible():
            click(qtbot, inspector.area.banner, "Merge")
            settle(qtbot, workspace)
        inspector.file.save()
        settle(qtbot, workspace)


def test_no_line_is_lost_or_doubled(qtbot, workspace, library, make_pack, home):
    pack = make_pack("db", {"DUTY.md": PAGE})
    inspector = Inspector(workspace)
    qtbot.addWidget(inspector)
    inspector.show()
    inspector.open(pack.id)
    delay = partial(random.Random(0).uniform, 0, _COMMAND_STARTS_SECONDS)
    expected = PAGE
    with over_stdio(home, "--team", "db", "--allow-write") as session, ThreadPoolExecutor() as pool:
        for race in range(RACES):
            settle(qtbot, workspace)
            others = (
                pool.submit(by_command, race, expected.encode()),
                pool.submit(by_agent, session, race, delay()),
            )
            by_window(qtbot, workspace, inspector, race, delay())
            for each in others:
                each.result()
            for writer in WRITERS:
                expected = with_line(expected, writer, race)
            page, content = library.pages.read(pack.id, "DUTY.md")
            assert (content.decode(), page.version) == (expected, 1 + len(WRITERS) * (race + 1))
