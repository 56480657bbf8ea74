import io
import sqlite3
from contextlib import closing

import pytest
from PIL import Image, ImageDraw

from app.core import secrets
from app.core.changes import ChangeSet, Put
from app.core.content import checksum
from app.core.messages import Refusal
from app.core.rights import Role
from app.core.secrets import REMOVED
from app.importing.purge import purge
from app.search.derived import Derived
from app.storage import recovery
from app.storage.drafts import Drafts
from app.storage.library import Library
from app.storage.secrets import HarmlessMarks, PastSecrets
from tests.secret_support import password, private_key, token, url_with
from tests.server_support import postgres_cluster


def fingerprint(text):
    return secrets.find(text)[0].fingerprint


def holders(home, value):
    """The index keeps words in lower case."""
    files = (file for file in home.rglob("*") if file.is_file())
    return {file.name for file in files if value.lower().encode() in file.read_bytes().lower()}


def index(library, pack):
    with Derived(library) as derived:
        derived.passages(pack.id)


@pytest.mark.parametrize(
    ("text", "value"),
    [(token(), token()[4:]), (url_with(password()), password()), (private_key(), private_key().split()[6])],
    ids=["token", "url", "key"],
)
def test_no_file_of_the_library_keeps_a_purged_secret(library, make_pack, home, text, value):
    filler = "连接池 filler line\r\n" * 2000
    pack = make_pack("db", {"a.md": f"\ufeff{filler}{text}\r\nend", "gone.md": text, "other.md": token(1)})
    HarmlessMarks(library.access).change(pack.id, add=[fingerprint(text)])
    library.commit(ChangeSet(pack.id, [Put("a.md", f"\ufeffnew\r\n{text}\r\nend".encode())], note=text))
    library.remove(pack.id, "gone.md")
    Drafts(library.access).keep(library.pages.read(pack.id, "a.md")[0], f"typing {text}".encode())
    index(library, pack)
    backup = recovery.back_up(library).file
    assert holders(home, value) > {backup.name}

    purged = purge(library, pack.id, fingerprint(text))

    assert holders(home, value) == set()
    assert (purged.files, purged.revisions, purged.leftovers) == (["a.md"], 4, [])
    marker = secrets.mask(text).replace(secrets.MASK, REMOVED)
    assert library.history.read(pack.id, "a.md", 1).decode() == f"\ufeff{filler}{marker}\r\nend"
    assert library.pages.read(pack.id, "other.md")[1] == token(1).encode()
    assert HarmlessMarks(library.access).of(pack.id) == set()
    assert_sound(library, pack)
    recovery.restore(home, backup)
    assert_sound(library, pack)


def assert_sound(library, pack):
    for revision in library.history.log(pack.id):
        content = library.history.content(pack.id, revision.checksum)
        assert (revision.checksum, revision.size) == (checksum(content), len(content))
    assert library.packs.get(pack.id).usage.size == sum(
        map(len, library.pages.snapshot(pack.id).files.values())
    )


def test_a_secret_that_only_history_holds_is_listed_and_purged(library, make_pack, home):
    pack = make_pack("db", {"a.md": url_with(password())})
    library.save(pack.id, "a.md", f"The word is {password()}".encode())
    library.save(pack.id, "a.md", b"clean")
    [sighting] = PastSecrets(library.access).list(pack.id)
    assert (sighting.version, sighting.current) == (1, False)
    before = library.packs.get(pack.id)
    assert purge(library, pack.id, sighting.fingerprint).revisions == 2
    assert holders(home, password()) == set()
    assert library.packs.get(pack.id).stamp > before.stamp


def test_a_password_that_is_a_word_goes_only_where_it_is_one(library, make_pack):
    pack = make_pack("db", {"a.md": f"{url_with('monitor')} to monitor it"})
    purge(library, pack.id, fingerprint(url_with("monitor")))
    assert library.pages.read(pack.id, "a.md")[1].decode() == f"{url_with(REMOVED)} to monitor it"


def test_another_pack_is_left_alone_and_named(library, make_pack):
    pack, other = make_pack("db", {"a.md": token()}), make_pack("web", {"a.md": token()})
    [leftover] = purge(library, pack.id, fingerprint(token())).leftovers
    assert "web" in str(leftover)
    assert library.history.read(other.id, "a.md", 1) == token().encode()


@pytest.mark.parametrize("name", ["shot.png", "shot"])
def test_an_image_that_shows_the_secret_is_blanked(library, make_pack, home, name):
    pack = make_pack("db", {"a.md": f"![]({name})"})
    Image.new("RGB", (30, 30)).save(picture := io.BytesIO(), "PNG")
    library.commit(ChangeSet(pack.id, [Put(name, picture.getvalue(), attachment=True)]))
    with Derived(library) as derived:
        derived.add_recognised(pack.id, {checksum(picture.getvalue()): token()})
    assert purge(library, pack.id, fingerprint(token())).files == [name]
    assert Image.open(io.BytesIO(library.history.read(pack.id, name, 1))).convert("RGBA").size == (1, 1)
    assert holders(home, token()[4:]) == set()


def test_so_is_an_image_that_was_deleted_before_it_was_ever_read(library, pack):
    secret = "Xk42mQ79vTz3"
    shot = Image.new("RGB", (700, 100), "white")
    ImageDraw.Draw(shot).text((20, 25), f"password: {secret}", "black", font_size=40)
    shot.save(picture := io.BytesIO(), "PNG")
    library.commit(ChangeSet(pack.id, [Put("shot.png", picture.getvalue(), attachment=True)]))
    library.remove(pack.id, "shot.png")
    purge(library, pack.id, secrets.find(f"password: {secret}")[0].fingerprint)
    assert Image.open(io.BytesIO(library.history.read(pack.id, "shot.png", 1))).size == (1, 1)


def test_an_older_backup_is_purged_and_a_damaged_one_is_named(library, make_pack, home):
    pack = make_pack("db", {"a.md": token()})
    with closing(sqlite3.connect(recovery.back_up(library).file)) as older:
        older.execute("DROP TABLE drafts")
    (home / "backups" / "broken.db").write_bytes(b"not a database" * 100)
    [leftover] = purge(library, pack.id, fingerprint(token())).leftovers
    assert "broken.db" in str(leftover)
    assert holders(home, token()) == set()


def test_purging_needs_the_right_to_edit_and_a_known_secret(library, make_pack):
    pack = make_pack("shared", {"a.md": token()})
    member = library.acting_as(library.account.add_person("member", Role.MEMBER))
    for who, wanted, code in ((member, token(), "forbidden"), (library, token(1), "not_found")):
        with pytest.raises(Refusal) as refused:
            purge(who, pack.id, fingerprint(wanted))
        assert refused.value.code == code
    assert library.pages.read(pack.id, "a.md")[1] == token().encode()


def test_purging_on_postgresql(home):
    with postgres_cluster() as new_database, Library.open(home, new_database()) as library:
        pack, other = (library.packs.create(library.account.ensure_team(team)) for team in ("db", "web"))
        for each, text in ((pack, token()), (pack, f"{token()} again"), (other, token())):
            library.save(each.id, "a.md", text.encode())
        purged = purge(library, pack.id, fingerprint(token()))
        assert (purged.revisions, len(purged.leftovers)) == (2, 1)
        assert PastSecrets(library.access).list(pack.id) == []
        assert_sound(library, pack)


def test_a_drawing_with_a_stray_nul_byte_is_cleaned_too(library, pack, home):
    text = url_with(password())
    library.commit(
        ChangeSet(pack.id, [Put("map.svg", f"<svg><a href='{text}'/></svg>\0".encode(), attachment=True)])
    )
    purge(library, pack.id, fingerprint(text))
    assert REMOVED.encode() in library.pages.read(pack.id, "map.svg")[1]
    assert holders(home, password()) == set()
