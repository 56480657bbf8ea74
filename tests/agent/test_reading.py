import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from app.agent.reading import MAX_PIECE_BYTES, piece
from app.core.changes import ChangeSet, Put
from app.core.content import checksum
from app.core.messages import Refusal
from app.core.secrets import MASK, find
from app.storage.secrets import HarmlessMarks
from tests.secret_support import password, token, url_with

PAGE = (
    "\ufeff---\r\nstatus: Draft\r\napplies_to: [3.10, 3.11]\r\n---\r\n"
    "# Pool\r\n\r\nSee @b.md#fix and @gone.md\r\n\r\n"
    "## Steps\r\n\r\n![map](map.png)\r\n\r\n"
    "```\r\n# no heading @b.md\r\n```\r\n\r\n### Deep\r\n\r\n## End\r\n"
)


def picture(text=""):
    image, file = Image.new("RGB", (1100, 80), "white"), io.BytesIO()
    ImageDraw.Draw(image).text((10, 20), text, "black", font_size=30)
    image.save(file, "PNG")
    return file.getvalue()


@pytest.fixture
def agent(library, make_pack, agent_of):
    pack = make_pack("db", {"a.md": PAGE, "b.md": "# Fix", "c#.md": "sharp"})
    library.commit(ChangeSet(pack.id, [Put("map.png", picture("gateway"), attachment=True)]))
    return agent_of("db")


def test_a_read_gives_the_exact_page_and_what_describes_it(agent):
    read = agent.read(page="db/a.md")
    assert read["body"] == PAGE
    assert (read["version"], read["checksum"]) == (1, checksum(PAGE.encode()))
    assert (read["status"], read["applies_to"]) == ("draft", ["3.10", "3.11"])
    assert read["images"] == ["db/map.png"]
    assert read["references"] == [
        {"page": "db/b.md", "section": "fix", "resolved": True},
        {"page": "db/gone.md", "section": "", "resolved": False},
    ]
    assert agent.read(page=read["page_id"]) == agent.read(page=read["citation"]) == read


@pytest.mark.parametrize(
    "arguments",
    [
        {"page": "db/a.md", "section": "Steps"},
        {"page": "db/a.md", "section": "## Steps"},
        {"page": "DB/a.md#steps"},
    ],
)
def test_a_section_runs_to_the_next_heading_of_its_level(agent, arguments):
    read = agent.read(**arguments)
    assert read["body"] == PAGE[PAGE.index("## Steps") : PAGE.index("## End")]
    assert read["citation"].endswith("#steps")
    assert read["references"] == []


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"page": "db/a.md", "section": "nope"}, "pool, steps, deep, end"),
        ({"page": "db/A.md"}, "The nearest: db/a.md"),
        ({"page": "a.md"}, "SCOPE/PATH"),
        ({"page": "/etc/passwd"}, "SCOPE/PATH"),
        ({"page": "db/../library.db"}, "no page"),
        ({"page": "db/a\0.md"}, "no page"),
        ({"page": "db/a.md", "offset": 9999}, "past the end"),
    ],
)
def test_a_miss_says_what_to_do(agent, arguments, words):
    with pytest.raises(Refusal, match=words):
        agent.read(**arguments)


def test_awkward_names(agent, make_pack):
    make_pack("db/ops", {"a.md": "slash"})
    assert agent.read(page="db/c#.md")["body"] == "sharp"
    assert agent.read(page=agent.read(page="db/ops/a.md")["citation"])["body"] == "slash"


@given(
    st.lists(st.tuples(st.sampled_from(["a", "池", "🔥", "line\r\n"]), st.integers(0, 30_000)), max_size=5)
)
def test_the_pieces_make_up_the_text(runs):
    text, pieces, offset = "".join(run * count for run, count in runs), [], 0
    while offset is not None:
        body, offset = piece(text, offset)
        pieces.append(body)
    assert "".join(pieces) == text
    assert all(len(each.encode()) <= MAX_PIECE_BYTES for each in pieces)


def test_a_long_page_comes_in_whole_lines_with_its_sections(make_pack, agent_of):
    text = "# Top\n" + "连接池打满\n" * 5000 + "## Last\n@long.md\n"
    make_pack("db", {"long.md": text})
    first = agent_of().read(page="db/long.md")
    rest = agent_of().read(page="db/long.md", offset=first["next_offset"])
    assert first["body"].endswith("\n")
    assert first["body"] + rest["body"] == text
    assert (first["sections"], rest["next_offset"]) == (["top", "last"], None)
    assert (len(first["references"]), len(rest["references"])) == (0, 1)


def test_secrets_are_masked_until_marked_harmless(library, make_pack, agent_of):
    pack = make_pack("db", {"a.md": f"# Deploy\n\ndeploy with {token()}\n"})
    agent = agent_of()
    for reply in (agent.reply("read", page="db/a.md"), agent.reply("search", query="deploy")):
        assert MASK in reply.text
        assert token() not in reply.text + str(reply.data)
    HarmlessMarks(library.access).change(pack.id, add=[find(token())[0].fingerprint])
    assert token() in agent.read(page="db/a.md")["body"]


def test_an_image_comes_as_it_is_unless_it_shows_a_secret(library, pack, agent):
    assert agent.reply("read", page="db/map.png").picture == picture("gateway")
    drawing = f"<svg><text>{token()}</text></svg>".encode()
    shown = [
        Put("leak.png", picture(url_with(password())), attachment=True),
        Put("d.svg", drawing, attachment=True),
    ]
    library.commit(ChangeSet(pack.id, shown))
    assert agent.read(page="db/d.svg")["body"] == f"<svg><text>{MASK}</text></svg>"
    with pytest.raises(Refusal, match="likely secret"):
        agent.read(page="db/leak.png")


def test_a_drawing_in_another_encoding_is_read_as_masked_text(library, pack, agent):
    drawing = f"<svg><text>Zürich {token()}</text></svg>".encode("latin-1")
    library.commit(ChangeSet(pack.id, [Put("d.svg", drawing, attachment=True)]))
    reply = agent.reply("read", page="db/d.svg")
    assert (reply.picture, reply.data["body"]) == (None, f"<svg><text>Z\ufffdrich {MASK}</text></svg>")
