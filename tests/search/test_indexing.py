import socket
import subprocess
import sys
from contextlib import closing

import pytest

from app.core.messages import Code, Refusal
from app.search.derived import Derived, forget_old_text
from app.search.index import documents, vectors
from app.search.index.database import IndexDatabase
from app.search.indexer import Indexer
from app.search.model.catalogue import LARGE, STANDARD
from app.storage.library import Library
from tests.search_support import RUNBOOKS, attach, picture


@pytest.fixture
def pack(make_pack):
    return make_pack("db", RUNBOOKS | {"DUTY.md": "Full disks: @runbooks/disk.md, [TLS](runbooks/tls.md)\n"})


@pytest.fixture
def database(library):
    with closing(IndexDatabase(library.home)) as database:
        yield database


def test_only_changed_chunks_are_embedded_again(pack, library, index):
    first = index()
    assert first.embedded == first.chunks > 10
    assert index().embedded == 0
    library.rename(pack.id, "runbooks", "guides")
    library.rename(pack.id, "services.yaml", "list.yaml")
    assert index().embedded == 0
    change = library.save(
        pack.id, "guides/disk.md", RUNBOOKS["runbooks/disk.md"].replace("old", "all").encode()
    )
    assert index().embedded == 1
    library.undo(pack.id, change.change_id)
    assert index().embedded == 0


def test_every_page_gets_a_rough_vector_first_and_the_open_pack_leads(make_pack, library, database):
    packs = [
        make_pack(team, {f"{n}.md": f"# {team} {n}\n\nlead\n\n## More\n\nrest {team}\n" for n in range(2)})
        for team in ("first", "open")
    ]

    def order():
        vectors.adopt(database, STANDARD)
        for pack in packs:
            documents.refresh(database, library, pack.id)
        while batch := vectors.next_passages(database, 1, packs[1].id):
            vectors.store(database, STANDARD, dict.fromkeys(batch, bytes(4 * STANDARD.dimensions)))
            yield from batch.values()

    texts = database.use(lambda: list(order()))
    assert texts[:4] == ["open 0\nlead", "open 1\nlead", "first 0\nlead", "first 1\nlead"]
    assert texts[4] == "open 0 > More\nrest open"


def test_without_the_model_all_else_is_indexed_and_the_cause_is_named(pack, library, offline, find):
    attach(library, pack, "a.png", picture("Ledger replica"))
    library.save(pack.id, "design.md", b"![](a.png)")
    with Indexer(library) as indexer, pytest.raises(Refusal, match="could not be downloaded") as refused:
        indexer.run()
    assert refused.value.code == Code.UNREACHABLE
    assert find("ledger") == ["design.md"]


def overwrite(file, start):
    with file.open("r+b") as opened:
        opened.seek(start)
        opened.write(b"junk" * (file.stat().st_size // 4))


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: file.unlink(),
        lambda file: file.write_bytes(b""),
        lambda file: overwrite(file, 0),
        lambda file: overwrite(file, 20_000),
    ],
    ids=["deleted", "emptied", "no database", "damaged inside"],
)
def test_a_lost_index_rebuilds_by_itself(pack, library, index, find, damage):
    chunks = index().chunks
    damage(library.home / "index.db")
    assert find("gateway")[0] == "api-5xx.md"
    assert index().embedded == chunks
    assert find("证书过期了")[0] == "runbooks/tls.md"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file be deleted")
def test_a_running_searcher_follows_the_index_through_a_deletion(pack, library, index, find):
    assert find("gateway")
    (library.home / "index.db").unlink()
    index()
    assert find("证书过期了")[0] == "runbooks/tls.md"


def test_a_change_of_model_drops_the_vectors_and_keeps_the_keywords(pack, index, database, searcher):
    chunks = index().chunks
    database.use(lambda: vectors.adopt(database, LARGE))
    results = searcher.search("gateway")
    assert (results.hits[0].path, results.behind) == ("api-5xx.md", True)
    assert index().embedded == chunks


def test_processes_share_the_index_and_embed_nothing_twice(pack, library, model, index, find):
    script = "from app.storage.library import Library; from app.search.indexer import Indexer\n"
    script += "with Indexer(Library.open()) as indexer: print(indexer.run().embedded)"
    others = [subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) for _ in range(2)]
    assert find("gateway")[0] == "api-5xx.md"
    here = index()
    assert here.embedded + sum(int(other.communicate()[0]) for other in others) == here.chunks


def test_with_the_model_present_no_connection_is_opened(pack, library, model, searcher, monkeypatch):
    attempts = []
    monkeypatch.setattr(socket.socket, "connect", lambda _socket, address: attempts.append(address))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *address, **_options: attempts.append(address))
    attach(library, pack, "a.png", picture("Ledger replica"))
    library.save(pack.id, "design.md", b"![](a.png)")
    with Indexer(library) as indexer:
        assert indexer.run().images == 1
    assert searcher.search("证书").by_meaning
    assert attempts == []


def test_nothing_of_purged_text_stays_in_the_index_files(pack, library, index, find):
    attach(library, pack, "a.png", picture("token walrusmelody"))
    library.save(pack.id, "a.md", b"# Key kumquatsonata\n\n![](a.png) Use [kumquatsonata](DUTY.md) now.\n")
    index()
    assert find("kumquatsonata")[0] == find("walrusmelody")[0] == "a.md"
    library.save(pack.id, "a.md", b"# Key\n\nAsk for it.\n")
    library.remove(pack.id, "a.png")
    forget_old_text(library)
    on_disk = b"".join(file.read_bytes() for file in library.home.glob("index.db*"))
    assert b"quatsonat" not in on_disk
    assert b"rusmelod" not in on_disk
    assert find("证书过期了")[0] == "runbooks/tls.md"


def test_vectors_and_recognised_text_travel_to_another_library(pack, library, index, tmp_path):
    image = picture("Ledger replica")
    attach(library, pack, "a.png", image)
    library.save(pack.id, "design.md", b"![](a.png)")
    index()
    with Library.open(tmp_path / "other") as other, Derived(library) as here, Derived(other) as there:
        copy = other.packs.ensure(other.account.ensure_team("db"))
        attach(other, copy, "a.png", image)
        for path, content in library.pages.snapshot(pack.id).files.items():
            other.save(copy.id, path, content)
        checksum = library.pages.read(pack.id, "a.png")[0].checksum
        assert there.add_recognised(copy.id, {checksum: here.recognised(pack.id)["a.png"]}) == 1
        wanted = [key for page in there.passages(copy.id).values() for key in page]
        assert there.add_vectors(copy.id, {wanted[0]: b"short", wanted[1]: b"\xff" * 1536}) == 0
        assert there.add_vectors(copy.id, here.vectors(pack.id, wanted)) == len(set(wanted))
        with Indexer(other) as indexer:
            assert indexer.run().embedded == 0
