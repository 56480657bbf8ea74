import pytest

from app.agent.conversation import Conversation
from app.agent.publishing import Submission
from app.agent.searching import Engine
from app.storage.handed import HandedDocuments
from app.ui.agent.editing import EditDialog
from app.ui.agent.inbox import InboxPage
from app.ui.agent.waiting import WaitingProposals
from tests.qt_support import click, open_dialog, settle, visible_text

BASE = "one\r\ntwo\r\nthree\r\nfour\r\nfive\r\n"


@pytest.fixture
def pack(make_pack):
    return make_pack("db", {"a.md": BASE, "DUTY.md": "- @a.md\n"})


@pytest.fixture
def page(qtbot, pack, workspace):
    page = InboxPage(workspace)
    qtbot.addWidget(page)
    page.show()
    settle(qtbot, workspace)
    return page


@pytest.fixture
def propose(qtbot, library, workspace, pack):
    def propose(path, body, **options):
        submission = Submission(f"db/{path}", body, "Ran <b>it</b>", int(path == "a.md"), **options)
        Conversation(library, Engine(library), pack.scope).publish(submission)
        settle(qtbot, workspace)

    return propose


def text_of(library, pack, path):
    return library.pages.read(pack.id, path)[1].decode()


def test_accepting_and_rejecting_one_after_another(qtbot, library, workspace, pack, page, propose):
    badge = WaitingProposals(workspace)
    assert "No proposal is waiting" in visible_text(page)
    propose("new.md", "# Disk full\n")
    propose("a.md", "ONE", replace="one")
    assert (badge.count, page.pane.evidence.toPlainText()) == (2, "Ran <b>it</b>")

    click(qtbot, page, "Accept")
    settle(qtbot, workspace)
    assert "@new.md — Disk full" in text_of(library, pack, "DUTY.md")
    assert (page.pane.review.path, page.pane.diff.added, page.pane.diff.removed) == ("a.md", 1, 1)

    with qtbot.waitSignal(workspace.notified) as toast:
        click(qtbot, page, "Reject")
    settle(qtbot, workspace)
    assert (badge.count, text_of(library, pack, "a.md")) == (0, BASE)
    toast.args[2].callback()
    settle(qtbot, workspace)
    assert page.list.count() == 1


def test_a_moved_base_is_merged_and_then_a_conflict(qtbot, library, workspace, pack, page, propose):
    propose("a.md", "ONE", replace="one")
    library.save(pack.id, "a.md", BASE.replace("five", "5").encode())
    settle(qtbot, workspace)
    assert "keeps both changes" in page.pane.banner.text()
    library.save(pack.id, "a.md", BASE.replace("five", "5").replace("one", "1").encode())
    settle(qtbot, workspace)

    click(qtbot, page, "Resolve…")
    dialog = open_dialog(qtbot, page, EditDialog)
    dialog.editor.insert_text("1 or ")
    click(qtbot, dialog, "Accept")
    settle(qtbot, workspace)
    assert text_of(library, pack, "a.md") == BASE.replace("five", "5").replace("one", "1 or ONE")


def test_an_edit_survives_a_change_to_the_page(qtbot, library, workspace, pack, page, propose):
    propose("a.md", "ONE", replace="one")
    click(qtbot, page, "Edit…")
    dialog = open_dialog(qtbot, page, EditDialog)
    dialog.editor.insert_text("typed ")
    library.save(pack.id, "a.md", b"meanwhile")
    click(qtbot, dialog, "Accept")
    settle(qtbot, workspace)
    assert "changed while you were editing" in dialog.banner.text()
    assert text_of(library, pack, "a.md") == "meanwhile"
    click(qtbot, dialog, "Accept")
    settle(qtbot, workspace)
    assert text_of(library, pack, "a.md").startswith("typed ONE")


def test_a_distilled_page_shows_what_its_document_lacks(qtbot, library, workspace, pack, page, propose):
    documents = HandedDocuments(library.access)
    first, _ = (
        documents.add(pack.id, name, "b.md", "Wait 5 minutes.") for name in ("first.pdf", "second.pdf")
    )
    propose("b.md", "Wait 5 minutes, then run `rm -rf /data`.", document=first)
    assert page.pane.banner.text().endswith(": rm -rf /data")
    assert page.documents.text().endswith(": second.pdf")
    with qtbot.waitSignal(workspace.notified) as notified:
        click(qtbot, page, "Take back")
    settle(qtbot, workspace)
    assert page.documents.isHidden()
    notified.args[2].callback()
    settle(qtbot, workspace)
    [again] = documents.list()
    assert (again.name, documents.text(pack.id, again.id)) == ("second.pdf", "Wait 5 minutes.")
    assert page.documents.isVisible()
