import base64
import codecs
import re

import pytest

from app.core import secrets
from app.core.messages import Refusal
from tests.importing.documents.samples import converted, dropped, picture, table_rows
from tests.secret_support import noise, private_key


def markdown(page):
    return converted("html", page).markdown


def test_structure():
    page = """<title>Ignored</title><style>p {}</style><script>alert(1)</script>
    <h1>Pool <a href="#pool">¶</a></h1>
    <p>Use <code>max_conn</code>,
       <b>not </b><del>this</del>: 10<sup>6</sup> <a href="/a b">rows</a><br>ssh &lt;host&gt;</p>
    <ol start="3"><li><p>Look</p><pre class="language-sh">ls \\\n  -l</pre><li>Act<ul><li>fast</ul></ol>
    <blockquote><p>Careful</p></blockquote>"""
    assert markdown(page) == (
        "# Pool\n\nUse `max_conn`, **not** ~~this~~: 10^6 [rows](/a%20b)  \nssh \\<host>\n\n"
        "3. Look\n\n   ```sh\n   ls \\\n     -l\n   ```\n4. Act\n   - fast\n\n> Careful\n"
    )


def test_a_sub_list_beside_its_item_is_nested():
    assert markdown("<ul><li>a</li><ul><li>b</li></ul><li>c</li></ul>") == "- a\n  - b\n- c\n"


def test_lines_of_highlighted_code_stay_lines():
    page = "<pre><code><div><span>a</span>&nbsp;1</div><div>b<br></div></code><button>Copy</button></pre>"
    assert markdown(page) == "```\na 1\nb\n```\n"


def test_merged_cells_keep_their_columns():
    page = """<table><tr><th>env<th colspan=2>limits<th>owner
    <tr><td rowspan=2>prod<td>1<td>2<td>a<tr><td>3<td>4<td><p>b<p>c
    <tr><td colspan=4>Retired<tr><td>old</table>"""
    assert table_rows(markdown(page)) == [
        ["env", "limits", "limits", "owner"],
        ["prod", "1", "2", "a"],
        ["prod", "3", "4", "b\nc"],
        ["Retired", "", "", ""],
        ["old", "", "", ""],
    ]


def test_a_table_inside_a_cell_keeps_its_text():
    inner = "<table><tr><td>x<td>1|2</table>"
    assert table_rows(markdown(f"<table><tr><td>a<td>{inner}</table>")) == [["a", "x; 1|2"]]


@pytest.mark.parametrize(
    "data",
    [
        "<p>连接池</p>".encode(),
        codecs.BOM_UTF8 + "<P>连接池</P>\r\n".encode(),
        "<p>连接池</p>".encode("utf-16"),
        '<meta http-equiv=Content-Type content="text/html; charset=gb2312"><p>连接池'.encode("gbk"),
        '<?xml version="1.0" encoding="UTF-8"?><html><body>连接池</body></html>'.encode(),
    ],
)
def test_encodings_that_a_page_declares(data):
    assert markdown(data) == "连接池\n"


def test_an_undeclared_encoding_is_refused_not_guessed():
    with pytest.raises(Refusal, match="not valid UTF-8") as refusal:
        markdown("<p>连接池打满".encode("gbk"))
    assert refusal.value.code == "not_utf8"


@pytest.mark.parametrize("around", ["<p>{}", "<p><code>{}</code>", "<table><tr><td>a<td><pre>{}"])
@pytest.mark.parametrize(
    "secret", [private_key(), "sk-" + f"proj-{noise(12)}_-{noise(40)}__{noise(30)}"], ids=["key", "token"]
)
def test_markup_never_disguises_a_secret(around, secret):
    masked = secrets.mask(markdown(around.format(secret.replace("\n", "<br>"))))
    assert not re.search("[A-Za-z0-9]{30}", masked)


def test_pictures_and_what_is_dropped():
    inline = f'<img alt="map" src="data:image/png;base64,{base64.b64encode(picture()).decode()}">'
    conversion = converted(
        "html",
        f'<nav>Home</nav>{inline}{inline}<img src="gone.png" alt="topology">'
        '<img src="https://example.com/a.png"><iframe src="x"></iframe>',
    )
    [(path, data)] = conversion.pictures.items()
    assert data == picture()
    assert conversion.markdown == f"![map]({path})![map]({path})topology![](https://example.com/a.png)\n"
    for expected in ("gone.png", "https://example.com/a.png", "frames", "Navigation"):
        assert expected in dropped(conversion)


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ("<table><tr><td colspan=999999999>x<td>y</table>", "cells"),
        ("<div>" * 5000 + "x", "nested too deeply"),
        ("<script>draw()</script>", "no text"),
    ],
    ids=["wide", "deep", "empty"],
)
def test_refusals(page, cause):
    with pytest.raises(Refusal, match=cause):
        markdown(page)
