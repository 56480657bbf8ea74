import subprocess
import sys

import psutil
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListView

from app.search.preferences import Preferences
from app.search.progress import Stage
from app.search.results import Filters
from app.sync import connection, rounds
from app.sync.search_store import server_candidates
from app.sync.status import KEY_VARIABLE
from app.ui.search.pane import SearchPane
from app.ui.search.settings import SearchSettingsPage
from app.ui.search.status import IndexingFooter, SearchStatus
from tests.qt_support import click, open_dialog, settle, type_text, visible_text
from tests.search_support import RUNBOOKS, attach, model, offline, picture  # noqa: F401
from tests.server_support import ServerProcess

PATIENCE = 180_000


@pytest.fixture
def pack(make_pack):
    return make_pack("db", RUNBOOKS)


@pytest.fixture
def pane(qtbot, pack, workspace):
    pane = SearchPane(workspace)
    qtbot.addWidget(pane, before_close_func=SearchPane.shutdown)
    pane.resize(340, 700)
    pane.show()
    settle(qtbot, workspace)
    return pane


@pytest.fixture
def wait(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)


@pytest.fixture
def search(pane, wait):
    def search(text):
        pane.box.clear()
        type_text(pane.box, text)
        wait(lambda: pane.answer and pane.answer.is_final and pane.answer.question.text == text)
        return listed(pane)

    return search


def listed(pane):
    return [hit.path for hit in pane.results.hits]


def test_the_pane_keeps_the_model_and_numpy_out_of_the_window():
    script = "import sys, app.ui.search.pane, app.ui.search.settings\n"
    script += "sys.exit(sorted({'numpy', 'apsw', 'onnxruntime'} & sys.modules.keys()) or 0)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.usefixtures("model")
def test_search_across_languages_open_by_keyboard_and_follow_changes(
    qtbot, pane, pack, workspace, wait, search
):
    status = SearchStatus(workspace)
    qtbot.addWidget(status)
    assert (pane.findChild(QLineEdit, "searchBox"), pane.findChild(QListView, "searchResults")) == (
        pane.box,
        pane.results,
    )
    pane.start()
    wait(lambda: "Ready to go offline" in visible_text(status))

    assert search("清理旧日志并扩容")[0] == "runbooks/disk.md"
    with qtbot.waitSignal(pane.opened) as opened:
        qtbot.keyClick(pane.box, Qt.Key.Key_Return)
    assert opened.args == [pack.id, "runbooks/disk.md", 13]

    assert search("qwpoeiru") == []
    assert "Nothing matches well" in visible_text(pane)
    click(qtbot, pane, "Show the closest pages")
    qtbot.keyClick(pane.box, Qt.Key.Key_Down)
    assert pane.results.current == pane.results.hits[1]

    assert "queue.md" not in search("消息队列积压")
    workspace.library.save(pack.id, "queue.md", b"# Message queue backlog\n\nAdd consumers.\n")
    wait(lambda: listed(pane)[:1] == ["queue.md"])
    workspace.library.packs.switch({pack.id: False})
    wait(lambda: "Disabled packs are left out" in visible_text(pane))
    qtbot.keyClick(pane.box, Qt.Key.Key_Escape)
    assert "Find the right runbook" in visible_text(pane)


@pytest.mark.usefixtures("offline")
def test_enter_before_the_answer_opens_the_best_hit_and_filters_narrow(qtbot, pane, pack, wait, search):
    with qtbot.waitSignal(pane.opened, timeout=PATIENCE) as opened:
        type_text(pane.box, "gateway")
        qtbot.keyClick(pane.box, Qt.Key.Key_Return)
    assert opened.args[1] == "api-5xx.md"

    assert len(search("gateway certificate port")) == 3
    pane.toggle_filters.trigger()
    pane.filters.status.setCurrentText("Draft")
    wait(lambda: listed(pane) == ["runbooks/tls.md"])
    click(qtbot, pane, "Clear 1 filter")
    wait(lambda: len(listed(pane)) == 3)


def test_offline_it_says_so_and_a_model_from_a_folder_ends_that(
    qtbot, request, pane, workspace, wait, search
):
    folder = request.getfixturevalue("model").folder
    request.getfixturevalue("offline")
    settle(qtbot, workspace)
    pane.start()
    wait(lambda: "only keywords are searched" in visible_text(pane))
    assert search("连接池") == ["runbooks/pool.md"]
    assert "by keywords only" in visible_text(pane)
    with qtbot.waitSignal(pane.indexing.rested, timeout=PATIENCE):
        click(qtbot, pane, "Retry")

    settings = SearchSettingsPage(workspace)
    qtbot.addWidget(settings)
    settings.mirror.setText("mirror.example")
    qtbot.keyClick(settings.mirror, Qt.Key.Key_Return)
    wait(lambda: "starts with https://" in visible_text(settings))
    settings.install_from(folder)
    wait(lambda: "Ready to go offline" in visible_text(settings))
    assert pane.banner.isHidden()
    assert search("证书过期了")[0] == "runbooks/tls.md"


@pytest.mark.usefixtures("model")
def test_indexing_survives_a_kill_and_pauses_and_resumes(qtbot, pane, make_pack, workspace, wait):
    def workers():
        children = set(psutil.Process().children())
        listed = psutil.process_iter(["cmdline"], ad_value=[])  # It allows for one that ends meanwhile.
        return [each for each in listed if each in children and "jobs" in " ".join(each.info["cmdline"])]

    make_pack(
        "large", {f"{n}.md": "".join(f"## Step {n}.{m}\n\nDo it.\n\n" for m in range(12)) for n in range(60)}
    )
    pane.start()
    wait(lambda: (progress := pane.indexing.progress) and progress.stage is Stage.VECTORS and progress.done)
    before = pane.indexing.progress.total
    workers()[0].kill()
    wait(lambda: pane.indexing.progress.total < before)

    pause = pane.findChild(IndexingFooter).pause
    pause.trigger()
    wait(lambda: "Indexing is paused" in visible_text(pane))
    wait(lambda: not workers())
    assert Preferences.of(workspace.library).paused
    pause.trigger()
    wait(lambda: pane.indexing.is_ready)
    assert pane.indexing.summary.embedded < before


@pytest.mark.usefixtures("model")
def test_an_image_hit_shows_its_picture_and_inserts_its_text(qtbot, pane, pack, workspace, wait, search):
    library = workspace.library
    attach(library, pack, "a.png", picture("Ledger replica"))
    attach(library, pack, "broken.png", picture("A")[:200])
    library.save(pack.id, "design.md", b"# Design\n\n![](a.png)\n\n![](broken.png)\n")
    pane.start()
    wait(lambda: "1 image could not be read" in visible_text(pane))
    click(qtbot, pane, "Details")
    details = open_dialog(qtbot, pane)
    assert "db / broken.png" in visible_text(details)
    details.accept()

    assert search("ledger")[0] == "design.md"
    click(qtbot, pane, "View picture")
    dialog = open_dialog(qtbot, pane)
    wait(lambda: dialog.picture.image.width() == 640)
    with qtbot.waitSignal(workspace.notified, timeout=PATIENCE) as notified:
        click(qtbot, dialog, "Insert recognised text")
    assert b"![](a.png)\n\n```text\nLedger replica\n```\n" in library.pages.read(pack.id, "design.md")[1]
    notified.args[2].callback()
    settle(qtbot, workspace)
    assert b"Ledger" not in library.pages.read(pack.id, "design.md")[1]


@pytest.mark.usefixtures("model")
def test_the_servers_candidates_follow_the_local_ones_while_the_index_is_behind(
    request, tmp_path, monkeypatch, library, pane, wait, search
):
    def found_by_the_server():
        return [hit.path for hit in server_candidates(library, "证书过期了", Filters(), 1)]

    with ServerProcess(tmp_path / "server", embeds=True) as server:
        request.getfixturevalue("offline")  # The server has the model, and this computer has none.
        monkeypatch.setenv(KEY_VARIABLE, server.add_user("ann", teams=["db"]))
        connection.connect(library, server.url, None)
        assert rounds.run(library, files_only=True).is_complete
        wait(lambda: found_by_the_server() == ["runbooks/tls.md"])

        assert search("证书过期了 mailer") == ["services.yaml"]
        wait(lambda: len(listed(pane)) > 1)
    assert [(hit.path, hit.from_server) for hit in pane.results.hits[:2]] == [
        ("services.yaml", False),
        ("runbooks/tls.md", True),
    ]
