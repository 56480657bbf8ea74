import pytest
from PySide6.QtCore import Qt

from app.agent.conversation import Conversation
from app.agent.searching import Engine
from app.agent.shelf import Shelf
from app.agent.tools import TOOLS
from app.core.messages import Refusal, msg
from app.qt.picker import Picker
from app.ui.agent.view import AgentPage
from tests.qt_support import click, open_dialog, settle, visible_text


@pytest.fixture
def packs(make_pack):
    return {
        "shared": make_pack(
            "shared", {"DUTY.md": "# Shared duty\n\n@faq.md and @gone.md", "faq.md": "faq " * 400}
        ),
        "db": make_pack("db", {"DUTY.md": "# <b>Db</b> duty\n\n@a.md", "a.md": "See @b.md", "b.md": "deep"}),
        "web": make_pack("web", {"DUTY.md": "# Web duty\n\n@w.md", "w.md": "w"}),
    }


@pytest.fixture
def page(qtbot, packs, workspace):
    page = AgentPage(workspace)
    qtbot.addWidget(page)
    page.show()
    settle(qtbot, workspace)
    page.team.setCurrentText("db")
    settle(qtbot, workspace)
    return page


def outline(page):
    tops = map(page.tree.topLevelItem, range(page.tree.topLevelItemCount()))
    return {top.text(0): [top.child(at).text(0) for at in range(top.childCount())] for top in tops}


def item(page, name):
    return page.tree.findItems(name, Qt.MatchFlag.MatchRecursive | Qt.MatchFlag.MatchFixedString)[0]


def test_it_shows_exactly_what_an_agent_gets(library, packs, page):
    conversation = Conversation(library, Engine(library), packs["db"].scope)
    assert page.text.toPlainText() == conversation.context().text
    assert outline(page) == {"Start of the conversation": ["shared/faq.md", "shared/gone.md", "db/a.md"]}
    assert item(page, "shared/gone.md").text(1) == "Missing"
    assert 400 < int(item(page, "shared/faq.md").text(1)) < 500
    page.tree.setCurrentItem(item(page, "db/a.md"))
    assert page.text.toPlainText() == TOOLS["read"].call(conversation, {"page": "db/a.md"}).text


def test_following_and_mounting(qtbot, workspace, packs, page):
    page.tree.setCurrentItem(item(page, "db/a.md"))
    with qtbot.waitSignal(workspace.open_requested) as opened:
        click(qtbot, page, "Open")
    assert opened.args == [packs["db"].id, "a.md", 0]
    click(qtbot, page, "Read as the agent")
    settle(qtbot, workspace)
    assert outline(page)["db/a.md"] == ["db/b.md"]
    assert "now" in page.summary.text()

    click(qtbot, page, "Mount a team…")
    qtbot.keyClick(open_dialog(qtbot, page, Picker).choices.field, Qt.Key.Key_Return)
    settle(qtbot, workspace)
    assert outline(page)["web/DUTY.md"] == ["web/w.md"]
    assert "Mounts web" in visible_text(page)

    click(qtbot, page, "Start over")
    settle(qtbot, workspace)
    assert list(outline(page)) == ["Start of the conversation"]


def test_it_follows_the_switch(qtbot, library, workspace, packs, page):
    library.packs.switch({packs["db"].id: False})
    settle(qtbot, workspace)
    assert "Db" not in page.text.toPlainText()


def test_a_failed_load_shows_a_banner_with_retry(qtbot, workspace, page, monkeypatch):
    def fail(*_arguments):
        raise Refusal("offline", msg("The server cannot be reached."))

    with monkeypatch.context() as patch:
        patch.setattr(Shelf, "contents", fail)
        page.team.setCurrentText("web")
        settle(qtbot, workspace)
    assert "web failed to load. The server cannot be reached." in page.banner.text()
    click(qtbot, page, "Retry")
    settle(qtbot, workspace)
    assert page.banner.isHidden()
    assert "# Web duty" in page.text.toPlainText()
