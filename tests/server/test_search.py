import io
import time
from array import array

import pytest
from PIL import Image, ImageDraw, ImageFont
from sqlalchemy import select

from app.core.content import checksum
from app.core.secrets import find
from app.remote.errors import Rejected
from app.remote.wire import packs, search
from app.search.indexer import Indexer
from app.search.model.catalogue import STANDARD
from app.server.indexing import GRACE_SECONDS, Indexing
from app.storage import search_values
from app.storage.library import Library
from app.storage.tables import all_tables
from tests.secret_support import token
from tests.server_support import ServerProcess, batch, edit

POOL = "# Connection pool exhausted\n\nRaise max_connections and restart the pooler.\n"
DISK = "# Disk full\n\nDelete old logs and grow the volume.\n"
UNIT = array("f", [1] + [0] * (STANDARD.dimensions - 1)).tobytes()


def found(client, query, **fields):
    return client.call(search.SEARCH, search.Search(query=query, **fields)).candidates


def held(client, pack_id, maker=STANDARD.key):
    return set(client.call(search.STORE_LIST, search.ListStore(pack_id=pack_id, makers=[maker])).held[maker])


class Worker:
    """A server's indexing, with a clock of its own."""

    def __init__(self, library, embeds=True):
        self.now = 0
        self.indexing = Indexing(library, embeds=embeds, clock=lambda: self.now)

    def catch_up(self, wait=0):
        for seconds in (0, wait):
            self.now += seconds
            while self.indexing.step():
                pass
        return self.indexing.indexer.embedded


def test_search_shows_only_what_the_caller_may_open_with_secrets_masked(server, owner, member, pack_id):
    server.library.trusted().save(pack_id, "pool.md", f"{POOL}The pooler takes {token()}.\n".encode())

    [candidate] = found(member, "pooler")

    assert (candidate.path, candidate.title) == ("pool.md", "Connection pool exhausted")
    assert "pooler" in candidate.snippet
    assert token()[4:14] not in candidate.model_dump_json()
    assert found(owner, "pooler", filters=search.Filters(pack_ids=[pack_id])) == []
    member.call(packs.PACK_SWITCH, packs.SwitchPacks(enabled={pack_id: False}))
    assert found(member, "pooler") == []


@pytest.mark.parametrize(
    ("maker", "digest", "value"),
    [
        (STANDARD.key, "0" * 64, UNIT[:-4]),
        (STANDARD.key, "0" * 64, bytes(len(UNIT))),
        (STANDARD.key, "0" * 64, b"\xff" * len(UNIT)),
        (STANDARD.key, "no checksum", UNIT),
        ("another model", "0" * 64, UNIT),
        (search.RECOGNISER, "0" * 64, b"\xff"),
        (search.RECOGNISER, "0" * 64, token().encode()),
    ],
    ids=["short", "zero", "nan", "key", "model", "binary", "secret"],
)
def test_unsound_values_are_refused(member, pack_id, maker, digest, value):
    with pytest.raises(Rejected):
        member.call(search.STORE_PUT, search.PutValues(pack_id=pack_id, maker=maker, values={digest: value}))

    assert held(member, pack_id, maker) == set()


def test_the_server_embeds_and_reads_what_is_missing_and_a_second_one_does_not(
    server, database_url, member, pack_id, tmp_path
):
    picture, image = Image.new("RGB", (420, 90), "white"), io.BytesIO()
    ImageDraw.Draw(picture).text((20, 20), "Standby replica", "black", ImageFont.load_default(44))
    picture.save(image, "PNG")
    diagram = edit("map.png", image.getvalue(), attachment=True)
    member.push(batch(pack_id, edit("pool.md", POOL), edit("disk.md", f"{DISK}\n![](map.png)"), diagram))

    first = Worker(server.library)
    with first.indexing:
        assert first.catch_up() == 0
        embedded = first.catch_up(wait=GRACE_SECONDS)

    assert embedded == len(held(member, pack_id)) > 0
    assert held(member, pack_id, search.RECOGNISER) == {checksum(image.getvalue())}
    assert found(member, "数据库连接池打满")[0].path == "pool.md"
    assert found(member, "standby replica")[0].image.path == "map.png"
    url = database_url or f"sqlite:///{server.library.database.file}"
    with Library.open(tmp_path / "second", url) as library, (second := Worker(library)).indexing:
        assert second.catch_up(wait=GRACE_SECONDS) == 0
        with Indexer(library) as indexer:
            assert indexer.run().embedded == 0


def test_a_real_server_embeds_by_itself(tmp_path):
    server = ServerProcess(tmp_path / "server", embeds=True)
    with server, server.client(server.add_user("owner", "owner")) as client:
        pack_id = client.call(packs.PACK_ENSURE, packs.InScope()).pack_id
        client.push(batch(pack_id, edit("pool.md", POOL), edit("disk.md", DISK)))
        while not held(client, pack_id):
            assert server.log.read_text() == f"Serving on {server.url}\n"
            time.sleep(0.2)

        assert found(client, "磁盘满了")[0].path == "disk.md"


def test_values_of_text_that_is_gone_are_dropped_in_time(server, member, pack_id, monkeypatch):
    member.call(
        search.STORE_PUT, search.PutValues(pack_id=pack_id, maker=STANDARD.key, values={"0" * 64: UNIT})
    )
    worker = Worker(server.library, embeds=False)
    with worker.indexing:
        worker.catch_up()
        assert held(member, pack_id) == {"0" * 64}

        monkeypatch.setattr(search_values, "now", lambda: 1 << 62)
        member.push(batch(pack_id, edit("pool.md", POOL)))
        worker.catch_up()

    assert held(member, pack_id) == set()


def test_a_purge_reaches_history_the_store_and_another_servers_index(
    server, database_url, member, pack_id, tmp_path
):
    text, fingerprint = f"The pooler takes {token()}.", find(token())[0].fingerprint
    member.push(batch(pack_id, edit("a.md", text, earlier=[f"{text} Once."]), mark_harmless=[fingerprint]))
    values = {"0" * 64: text.encode()}
    member.call(search.STORE_PUT, search.PutValues(pack_id=pack_id, maker=search.RECOGNISER, values=values))
    url = database_url or f"sqlite:///{server.library.database.file}"

    with Library.open(tmp_path / "second", url) as library, (second := Worker(library, False)).indexing:
        second.catch_up()
        purged = member.call(packs.PURGE, packs.Purge(pack_id=pack_id, fingerprint=fingerprint))
        second.catch_up()

    with server.library.database.read() as connection:
        everything = repr(
            [list(map(tuple, connection.execute(select(each)))) for each in all_tables().sorted_tables]
        )
    files = [file for file in tmp_path.rglob("*") if file.is_file()]
    assert (purged.files, purged.leftovers) == (["a.md"], [])
    assert token() not in everything
    assert [file for file in files if token()[4:].lower().encode() in file.read_bytes().lower()] == []
