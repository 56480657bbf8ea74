import io

import pytest
from PIL import Image

from app.core.messages import Code, Refusal
from app.importing.pictured import read_images
from app.search.insertion import insert_recognised_text
from app.search.ocr import recognise, recognise_rows
from app.search.results import Filters, ImageMatch
from tests.search_support import RUNBOOKS, attach, picture

DESIGN = b"# Design\n\n## Topology\n\n![](img/a.png)\nThe two sites.\n\nMore.\n"


def test_lines_come_in_reading_order_with_their_places():
    image = picture("Primary          Standby", "Ledger replica", size=(3000, 200))
    assert recognise(image) == "Primary Standby\nLedger replica"
    box = recognise_rows(image)[1][0]
    assert box.left < 30 < 200 < box.right
    assert box.top < 100 < box.bottom


def test_blank_images_and_drawings():
    assert recognise(picture()) == recognise(picture(size=(1, 5000))) == ""
    assert (
        recognise(b'<svg><text x="1">A &amp; <tspan>\xe4\xb8\xbb</tspan></text><text>B</text></svg>')
        == "A & 主\nB"
    )


def test_a_broken_or_oversized_image_is_refused():
    huge = io.BytesIO()
    Image.new("1", (8000, 7000)).save(huge, "PNG")
    for content, code in ((picture("A")[:200], Code.BAD_IMAGE), (huge.getvalue(), Code.FILE_TOO_LARGE)):
        with pytest.raises(Refusal) as refused:
            recognise(content)
        assert refused.value.code == code


def test_a_hit_names_the_page_and_its_picture_and_a_broken_one_stops_nothing(
    make_pack, library, index, searcher
):
    pack = make_pack("db", RUNBOOKS | {"design.md": DESIGN, "broken.md": "![](broken.png)"})
    attach(library, pack, "broken.png", picture("A")[:200])
    attach(library, pack, "img/a.png", picture("Message queue backlog"))
    attach(library, pack, "unused.png", picture("Message queue"))
    summary = index()
    assert summary.images == 1
    assert [(each.path, "damaged" in str(each.reason)) for each in summary.unreadable] == [
        ("broken.png", True)
    ]

    for query in ("backlog", "消息队列积压"):
        hit = searcher.search(query).hits[0]
        assert (hit.path, hit.heading, hit.line, hit.image.path) == ("design.md", "Topology", 5, "img/a.png")
        assert hit.snippet == "Message queue backlog"
    assert read_images(library.home, {hit.image.checksum: b"not read again"}) == {
        hit.image.checksum: "Message queue backlog"
    }
    masked = searcher.search("backlog", mask=lambda _pack, _path, text: text.replace("queue", "*")).hits[0]
    assert masked.snippet == masked.image.text == "Message * backlog"
    assert searcher.search("backlog", Filters(folder="runbooks")).weak
    library.save(pack.id, "design.md", b"# Design\n")
    assert not any(hit.image for hit in searcher.search("backlog").hits)


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
def test_recognised_text_is_inserted_once_below_the_picture(make_pack, library, ending):
    pack = make_pack("db", {"design.md": DESIGN.replace(b"\n", ending)})
    image = ImageMatch("img/a.png", "", "@missing.md\n``` x")
    change_id, line = insert_recognised_text(library, pack.id, "design.md", image)
    expected = DESIGN.replace(b"sites.\n", b"sites.\n\n````text\n@missing.md\n``` x\n````\n").replace(
        b"\n", ending
    )
    assert (library.pages.read(pack.id, "design.md")[1], line) == (expected, 8)
    assert change_id is not None
    assert insert_recognised_text(library, pack.id, "design.md", image)[0] is None
    with pytest.raises(Refusal, match="no longer shows"):
        insert_recognised_text(library, pack.id, "design.md", ImageMatch("b.png", "", "x"))
