import io
from threading import Event

import pytest
from PySide6.QtWidgets import QWidget

from app.importing.distilling.endpoint import EndpointSettings
from app.importing.documents.document import Document
from app.inspector.documents.review import ReviewDialog
from app.storage.handed import HandedDocuments
from tests.importing.distilling.stand_in import Stream
from tests.importing.documents.samples import document, picture, word
from tests.qt_support import click, find_button, open_dialog, settle, type_text, visible_text

PAGE = document("wiki/pool.html", "<h1>Pool</h1><p>Wait 30 s.</p><pre>kubectl get pods</pre><video></video>")
ILLUSTRATED = document("a.docx", word(lambda made: made.add_picture(io.BytesIO(picture()))))
BROKEN = document("broken.pdf", "not a PDF")
PATIENCE = 60_000


@pytest.fixture
def window(qtbot):
    qtbot.addWidget(window := QWidget())
    return window


@pytest.fixture
def review(qtbot, workspace, pack, window):
    def open_with(*documents):
        dialog = ReviewDialog(workspace, pack.id, documents, window)
        dialog.open()
        settle(qtbot, workspace)
        return dialog

    yield open_with
    for dialog in window.findChildren(ReviewDialog):
        dialog.accept()
    settle(qtbot, workspace)


@pytest.fixture
def distilling(review, library, server):
    EndpointSettings(library).save(server.url, "small", 4096)
    return review(PAGE)


def texts(notes):
    return [notes.item(row).text() for row in range(notes.count())]


def files(library, pack):
    return library.pages.snapshot(pack.id).files


def test_nothing_is_saved_until_the_user_says_so(qtbot, review, library, pack):
    dialog = review(PAGE)
    assert "Agents cannot use" in visible_text(dialog)
    assert f"{len(dialog.draft.editor.content())} B of 1 MB" in visible_text(dialog)
    assert texts(dialog.draft.dropped) == ["Videos and sounds, left out (1)"]
    assert files(library, pack) == {}
    shown = dialog.draft.editor.content()

    with qtbot.waitSignal(dialog.saved, timeout=PATIENCE) as saved:
        click(qtbot, dialog, "Save to pack")

    assert saved.args == ["wiki/pool.html", "wiki/pool.md"]
    assert files(library, pack)["wiki/pool.md"] == shown
    assert b"@wiki/pool.md" in files(library, pack)["DUTY.md"]


def test_a_queue_goes_on_past_a_failure(qtbot, workspace, review, library, pack):
    dialog = review(BROKEN, ILLUSTRATED, PAGE)
    assert "broken.pdf cannot be converted" in visible_text(dialog)
    assert not find_button(dialog, "Save to pack").isEnabled()

    click(qtbot, dialog, "Next document")
    dialog.draft.path.setText("docs/b.md")
    dialog.draft.list_in_catalogue.setChecked(False)
    click(qtbot, dialog, "Save to pack")
    settle(qtbot, workspace)

    assert [page.path.split("/")[:2] for page in library.pages.list(pack.id)] == [
        ["docs", "b.md"],
        ["docs", "images"],
    ]
    assert dialog.draft.path.text() == "wiki/pool.md"


def test_a_failed_read_can_be_tried_again(qtbot, workspace, review, tmp_path):
    dialog = review(Document.on_disk(tmp_path / "late.html"))
    (tmp_path / "late.html").write_text("<p>Here")
    click(qtbot, dialog, "Try again")
    settle(qtbot, workspace)
    assert dialog.draft.editor.content().endswith(b"Here\n")


def test_an_existing_page_is_replaced_only_when_asked(qtbot, workspace, review, library, pack):
    library.save(pack.id, "wiki/pool.md", b"mine")
    dialog = review(PAGE)
    click(qtbot, dialog, "Save to pack")
    settle(qtbot, workspace)
    assert files(library, pack) == {"wiki/pool.md": b"mine"}
    with qtbot.waitSignal(dialog.saved, timeout=PATIENCE):
        click(qtbot, dialog, "Replace it")
    assert b"# Pool" in files(library, pack)["wiki/pool.md"]


def test_a_draft_over_the_limit_is_saved_only_in_parts(qtbot, review, library, pack):
    dialog = review(document("big.html", f"<h2>Section</h2><p>{'word ' * 20_000}" * 11))
    assert "too large" in dialog.banner.text()
    assert not find_button(dialog, "Save to pack").isEnabled()
    with qtbot.waitSignal(dialog.saved, timeout=PATIENCE):
        click(qtbot, dialog, "Save it in parts")
    assert list(files(library, pack)) == ["DUTY.md", "big-1.md", "big-2.md", "big-3.md", "big.md"]


def test_closing_asks_before_it_loses_an_edit(qtbot, review):
    dialog = review(PAGE)
    dialog.draft.editor.insert_text("x")
    click(qtbot, dialog, "Close")
    assert dialog.isVisible()
    with qtbot.waitSignal(dialog.rejected):
        click(qtbot, open_dialog(qtbot, dialog), "Discard")


def test_closing_stops_the_queue(qtbot, workspace, pack, window):
    closed, read = Event(), []
    slow = Document("slow.html", lambda: closed.wait() and b"<p>Text")
    dialog = ReviewDialog(workspace, pack.id, [slow, Document("next.html", lambda: read.append(1))], window)
    dialog.open()
    with qtbot.waitSignal(dialog.destroyed):
        dialog.reject()
    closed.set()
    settle(qtbot, workspace)
    assert read == []


def test_a_document_is_handed_to_the_agent_and_not_saved(qtbot, review, library, pack):
    dialog = review(ILLUSTRATED)
    with qtbot.waitSignal(dialog.accepted, timeout=PATIENCE):
        click(qtbot, dialog, "Hand to my agent")
    handed = HandedDocuments(library.access)
    [waiting] = handed.list()
    assert waiting.path == "a.md"
    [(path, data)] = handed.pictures(waiting.id).items()
    assert data == picture()
    assert path in handed.text(pack.id, waiting.id)
    assert files(library, pack) == {}


def test_there_is_no_model_by_default(review):
    assert "None is set up" in visible_text(review(PAGE))


def test_the_destination_shows_before_anything_is_sent(distilling, server):
    assert f"sent to {server.url}, on this computer" in visible_text(distilling)
    assert server.requests == []


def test_distilling_marks_inventions_and_takes_follow_ups(qtbot, workspace, distilling, server):
    draft = distilling.draft
    server.script = [
        Stream("# 🔥 Pool\n\nWait 45 s.\n\n`kubectl delete pods`"),
        Stream("# Pool\n\nWait 30 s."),
    ]
    click(qtbot, distilling, "Distil")
    settle(qtbot, workspace)

    assert texts(draft.marks.list) == ["Line 8: 45 s", "Line 10: kubectl delete pods"]
    highlighted = {each.cursor.selectedText() for each in draft.editor.source.extraSelections()}
    assert highlighted >= {"45 s", "kubectl delete pods"}
    assert "source_sha256" not in server.prompts[0]

    type_text(draft.conversation.instruction, "只用原文的数字")
    click(qtbot, distilling, "Send")
    settle(qtbot, workspace)

    assert "只用原文的数字" in server.prompts[1]
    assert draft.editor.content().startswith(b'---\nsource: "wiki/pool.html"')
    assert draft.editor.content().endswith(b"---\n\n# Pool\n\nWait 30 s.\n")
    assert "Every command and number was found" in visible_text(distilling)


def test_a_reply_streams_and_can_be_stopped(qtbot, workspace, distilling, server):
    draft = distilling.draft
    before = draft.editor.content()
    server.script = [Stream("# Half a runbook", stall=True)]
    click(qtbot, distilling, "Distil")
    qtbot.waitUntil(lambda: draft.stream.toPlainText() == "# Half a runbook", timeout=PATIENCE)
    assert not find_button(distilling, "Save to pack").isEnabled()

    click(qtbot, distilling, "Stop")
    settle(qtbot, workspace)

    assert draft.editor.content() == before
    assert find_button(distilling, "Save to pack").isEnabled()


def test_a_cut_off_reply_is_used_only_when_asked(qtbot, workspace, distilling, server):
    draft = distilling.draft
    server.script = [Stream("# Half", "length")]
    click(qtbot, distilling, "Distil")
    settle(qtbot, workspace)
    assert "cut off" in texts(draft.conversation.transcript)[-1]
    assert not draft.editor.is_modified()

    click(qtbot, distilling, "Use the unfinished reply")
    assert draft.editor.content().endswith(b"# Half\n")


def test_closing_stops_the_model(qtbot, workspace, distilling, server):
    server.script = [Stream("", stall=True)]
    click(qtbot, distilling, "Distil")
    qtbot.waitUntil(lambda: bool(server.requests), timeout=PATIENCE)
    click(qtbot, distilling, "Close")
    click(qtbot, open_dialog(qtbot, distilling), "Discard")
    settle(qtbot, workspace)
    assert workspace.runner.idle
