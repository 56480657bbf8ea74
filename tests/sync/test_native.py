"""What only our own server gets: history, attachments, marks and purges."""

import io

import pytest
from PIL import Image, ImageDraw, ImageFont

from app.core import secrets
from app.core.content import checksum
from app.remote.wire import packs
from app.storage.secrets import HarmlessMarks
from app.sync import review
from app.sync.purging import purge_on_server
from tests.secret_support import password, token, url_with
from tests.sync_support import paths, reasons


def picture(text):
    image = Image.new("RGB", (1200, 120), "white")
    ImageDraw.Draw(image).text((20, 30), text, "black", ImageFont.load_default(36))
    image.save(encoded := io.BytesIO(), "PNG")
    return encoded.getvalue()


def history(desk):
    pack_id = desk.pack().id
    return [
        desk.library.history.content(pack_id, each.checksum).decode()
        for each in desk.library.history.log(pack_id)
    ]


def test_a_hundred_files_go_in_one_batch_and_come_in_one_request(office):
    ann, bob = office.pair({})
    ann.write({f"{number}.md": str(number) for number in range(100)})
    office.server.requests.clear()
    ann.sync()
    bob.sync()
    assert [path for path in office.server.requests if path != packs.CHANGES.path] == [
        packs.BATCH.path,
        packs.CONTENT_GET.path,
    ]


def test_the_server_receives_every_revision_that_holds_no_secret_and_only_once(office):
    ann, bob = office.pair({"a.md": "1"})
    for text in ("2", token(), "3", "1"):
        ann.write({"a.md": text})
    ann.write({"gone.md": "short-lived"})
    ann.remove("gone.md")
    for desk in (ann, bob, ann, bob):
        assert desk.sync().is_complete
    assert sorted(history(office.served)) == ["1", "1", "2", "3", "short-lived", "short-lived"]


def test_a_pulled_revision_keeps_its_author(office):
    _, bob = office.pair({"a.md": "1"})
    [revision] = bob.library.history.log(bob.pack().id)
    assert (revision.author, revision.origin) == ("ann", "sync")


def test_images_travel_unless_they_show_a_secret(office):
    ann, bob = office.pair({"a.md": "![](ok.png) ![](leak.png)"})
    ann.write(
        {"ok.png": picture("primary and replica"), "leak.png": picture(url_with("Q7xk42Hw9zTb"))},
        attachment=True,
    )
    assert reasons(ann.sync().held) == {"leak.png": "secret"}
    assert paths(bob.sync().pulled) == ["ok.png"]
    page, content = bob.library.pages.read(bob.pack().id, "ok.png")
    assert (page.attachment, checksum(content)) == (True, checksum(picture("primary and replica")))


def test_marks_sync_and_a_purge_reaches_the_server(office, monkeypatch):
    ann, bob = office.pair({"a.md": "a"})
    [secret] = secrets.find(token())
    HarmlessMarks(ann.library.access).change(ann.pack().id, add=[secret.fingerprint])
    ann.write({"a.md": token()})
    ann.sync()
    bob.sync()
    assert HarmlessMarks(bob.library.access).of(bob.pack().id) == {secret.fingerprint}
    office.serve_every_client(monkeypatch)
    monkeypatch.setenv("DUTYPACK_APP_KEY", ann.key)
    assert purge_on_server(ann.library, ann.pack().id, secret.fingerprint) == []
    assert bob.sync().is_complete
    assert token() not in "".join([*history(office.served), *bob.files().values()])
    assert HarmlessMarks(bob.library.access).of(bob.pack().id) == set()


def test_what_no_review_showed_stays_out_of_the_servers_history(office):
    ann, _ = office.pair({"a.md": "1"})
    review.turn(ann.library, on=True)
    ann.write({"a.md": "2", "private.md": "second thoughts"})
    ann.remove("private.md")
    review.approve(ann.library, review.outgoing(ann.library))
    assert ann.sync().is_complete
    assert history(office.served) == ["2", "1"]


@pytest.mark.parametrize(("encoding", "ending"), [("gbk", b""), ("utf-8-sig", b"\0")])
def test_a_drawing_is_checked_whole_however_it_was_saved(office, encoding, ending):
    ann, _ = office.pair({"a.md": "![](map.svg)"})
    drawing = f"<svg><a href={url_with(password())!r}><text>主库</text></a></svg>"
    ann.write({"map.svg": drawing.encode(encoding) + ending}, attachment=True)
    assert reasons(ann.sync().held) == {"map.svg": "secret"}
