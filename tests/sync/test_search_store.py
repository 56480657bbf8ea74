"""Stories of two desktops. Their vectors are made up, so that any which a model computed would show."""

import io
import random
from array import array
from contextlib import ExitStack

import httpx2
import pytest
from PIL import Image

from app.core.changes import ChangeSet, Put
from app.core.content import checksum
from app.core.scopes import SHARED
from app.remote.wire import packs, search
from app.search.derived import Derived
from app.search.model.catalogue import STANDARD
from app.search.results import Filters
from app.storage.library import Library
from app.storage.search_values import SearchValues
from app.sync import connection, review, rounds, search_store
from tests.secret_support import token
from tests.server_support import LocalServer


class Desktop:
    def __init__(self, library, server, key):
        self.library, self.server, self.client = library, server, server.client(key)
        connection.adopt(library, self.client)

    @property
    def pack_id(self):
        return self.library.packs.ensure(SHARED).id

    def save(self, path, text):
        self.library.save(self.pack_id, path, text.encode())

    def sync(self):
        """Returns the paths of the requests that it took."""
        self.server.requests.clear()
        assert rounds.run(self.library, client=self.client).failure is None
        return list(self.server.requests)

    def passages(self, path=None):
        with Derived(self.library) as derived:
            pages = derived.passages(self.pack_id)
        return {digest for name, page in pages.items() if path in (None, name) for digest in page}

    def embed(self):
        made = {digest: made_up_vector(digest) for digest in self.passages()}
        with Derived(self.library) as derived:
            derived.add_vectors(self.pack_id, made)

    def vectors(self):
        with Derived(self.library) as derived:
            return derived.vectors(self.pack_id, self.passages())


def made_up_vector(seed):
    signs = random.Random(seed).choices((-1, 1), k=STANDARD.dimensions)
    return array("f", [sign / STANDARD.dimensions**0.5 for sign in signs]).tobytes()


@pytest.fixture
def server(tmp_path):
    with LocalServer(tmp_path / "server") as server:
        yield server


@pytest.fixture
def desktop(server, tmp_path):
    with ExitStack() as stack:
        yield lambda name, role="admin": Desktop(
            stack.enter_context(Library.open(tmp_path / name)), server, server.add_user(name, role)
        )


def on_server(server):
    return set(SearchValues(server.library.access).held(server.library.packs.of(SHARED).id, STANDARD.key))


def test_vectors_follow_their_pack_and_then_a_sync_is_one_request_again(desktop, monkeypatch):
    monkeypatch.setattr(search, "MAX_VALUES", 3)
    author, reader = desktop("author"), desktop("reader", "member")
    for number in range(5):
        author.save(f"{number}.md", f"# Page {number}\n\n连接池 {number}")
    author.sync(), reader.sync()
    assert reader.vectors() == {}

    author.embed()
    author.sync(), reader.sync()

    assert reader.vectors() == author.vectors()
    assert reader.vectors().keys() == reader.passages()
    assert search.STORE_LIST.path not in author.sync()  # It only learns the stamp of its own upload.
    assert author.sync() == reader.sync() == [packs.CHANGES.path]


def test_no_index_is_built_until_one_side_has_something_to_share(desktop):
    author, reader = desktop("author"), desktop("reader", "member")
    author.save("a.md", "Some text")
    author.sync(), reader.sync()
    assert reader.sync() == [packs.CHANGES.path]
    assert not (reader.library.home / "index.db").exists()

    author.embed()
    assert author.sync().count(packs.CHANGES.path) == 1
    reader.sync()

    assert reader.vectors().keys() == author.passages()


def test_vectors_wait_for_a_review_and_go_up_after_it(server, desktop):
    author = desktop("author")
    author.save("a.md", "First")
    author.sync()
    review.turn(author.library, on=True)
    author.save("a.md", "Second")
    author.embed()
    author.sync()
    assert on_server(server) == set()

    review.approve(author.library, review.outgoing(author.library))
    author.sync()

    assert on_server(server) == author.passages()


def test_someone_who_may_not_edit_the_pack_sends_nothing(server, desktop):
    author, reader = desktop("author"), desktop("reader", "member")
    author.save("a.md", "Some text")
    author.sync(), reader.sync()

    reader.embed()

    assert search.STORE_PUT.path not in reader.sync()
    assert on_server(server) == set()


def test_nothing_leaves_of_a_page_with_a_secret_or_of_text_that_is_not_on_the_server(server, desktop):
    author = desktop("author")
    author.save("clean.md", "Nothing to hide")
    author.save("held.md", f"Use {token(1)}")
    author.sync()
    server.library.save(server.library.packs.of(SHARED).id, "pulled.md", f"Use {token(2)}".encode())
    author.sync()
    author.save("unsent.md", "Waiting for a review")
    author.embed()
    bodies = []

    def listening(request):
        bodies.append(request.read().decode())
        return server.handle(request)

    client = server.client(server.add_user("overheard", "admin"), httpx2.MockTransport(listening))
    search_store.exchange(author.library, client, [])

    assert on_server(server) == author.passages("clean.md")
    withheld = author.passages() - author.passages("clean.md")
    assert len(withheld) >= 3
    assert [digest for digest in withheld if digest in "".join(bodies)] == []


def test_recognised_text_travels_with_the_vectors_made_from_it(server, desktop):
    image = io.BytesIO()
    Image.new("RGB", (8, 8)).save(image, "PNG")
    author, reader = desktop("author"), desktop("reader", "member")
    author.save("a.md", "![](map.png)")
    author.sync()
    put = Put("map.png", image.getvalue(), attachment=True)
    server.library.commit(ChangeSet(server.library.packs.of(SHARED).id, [put]))
    author.sync()
    with Derived(author.library) as derived:
        derived.add_recognised(author.pack_id, {checksum(image.getvalue()): "主库 to standby"})
    author.embed()

    author.sync(), reader.sync()

    with Derived(reader.library) as derived:
        assert derived.recognised(reader.pack_id) == {"map.png": "主库 to standby"}
    assert reader.passages("map.png") & reader.vectors().keys()


def test_the_servers_candidates_point_to_the_pages_here(server, desktop, monkeypatch):
    author = desktop("author")
    author.save("pool.md", "# Pool\n\nRaise max_connections.")
    author.sync()
    server.library.save(server.library.packs.of(SHARED).id, "not-here-yet.md", b"max_connections")
    monkeypatch.setattr(search_store, "open_client", lambda _library: server.client(key))
    key = server.add_user("asker")

    def candidates(**filters):
        return search_store.server_candidates(author.library, "max_connections", Filters(**filters), 10)

    [hit] = candidates()
    [page] = author.library.pages.list(author.pack_id)
    assert (hit.pack_id, hit.page_id, hit.scope) == (author.pack_id, page.id, SHARED)
    assert "max_connections" in "".join(piece for piece, marked in hit.pieces() if marked)
    assert candidates(file_types=["yaml"]) == candidates(pack_ids=["kpk_other"]) == []
    key = "revoked"
    assert candidates() == []
