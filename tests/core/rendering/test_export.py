import base64
import re

from app.core.rendering.export import export_html
from app.core.snapshot import Snapshot

SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" onload="x()"><script>x()</script>
<image href="../other.png"/><rect width="5" height="5"/></svg>"""


def export(files, attachments=None):
    attachments = attachments or {}
    snapshot = Snapshot({path: text.encode() for path, text in files.items()}, frozenset(attachments))
    return export_html("<db>", snapshot, attachments.__getitem__)


def embedded(page):
    return [base64.b64decode(each) for each in re.findall(r'src="data:image/[a-z+]+;base64,([^"]*)"', page)]


def test_every_link_leads_to_a_place_in_the_file():
    page = export(
        {"A.md": "# 连接池\n\n[up](DUTY.md)", "DUTY.md": "@A.md#连接池 @A.md#none @gone.md", "c.yaml": "a: 1"}
    )
    anchors = re.findall(r'id="([^"]*)"', page)
    assert anchors == ["page-1", "page-2", "page-2-连接池", "page-3"]
    assert set(re.findall(r'href="#([^"]*)"', page)) == set(anchors)
    assert '<a class="unresolved">@gone.md</a>' in page
    assert "<title>&lt;db&gt;</title>" in page


def test_pictures_are_embedded_and_nothing_is_fetched_or_run():
    text = "![a](a.png) ![s](s.svg) ![far](https://x.test/a.png) ![gone](b.png)\n\n<script>x()</script>"
    page = export({"DUTY.md": text}, {"a.png": b"png", "s.svg": SVG})
    png, svg = embedded(page)
    assert png == b"png"
    assert b"rect" in svg
    assert not re.search(rb"script|onload|other\.png", svg)
    assert page.count("src=") == 2
    assert "<script" not in page


def test_a_diagram_is_drawn_and_a_broken_one_stays_code():
    page = export(
        {"DUTY.md": "```mermaid\nflowchart TD\nA[告警] --> B\n```\n\n```mermaid\nflowchart TD\nA[--\n```"}
    )
    [diagram] = embedded(page)
    assert "告警" in diagram.decode()
    assert "A[--</pre>" in page
