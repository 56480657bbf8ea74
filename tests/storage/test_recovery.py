import json

import pytest

from app.core.messages import Refusal
from app.storage import recovery
from app.storage.drafts import Drafts
from app.storage.library import Library
from app.storage.round_lock import UNDER_WAY, one_round_at_a_time

DAY = 24 * 60 * 60 * 1000


def test_one_backup_a_day_and_seven_are_kept(library, pack, monkeypatch):
    start = recovery.now()
    for half_days in range(20):
        monkeypatch.setattr(recovery, "now", lambda half_days=half_days: start + half_days * (DAY // 2 + 1))
        recovery.back_up_daily(library)
    assert [round((each.at - start) / DAY) for each in recovery.backups(library.home)] == [
        9,
        8,
        7,
        6,
        5,
        4,
        3,
    ]


def test_an_empty_library_is_not_backed_up(library):
    recovery.back_up_daily(library)
    assert recovery.backups(library.home) == []


def test_restoring_can_itself_be_undone(library, make_pack):
    pack = make_pack(files={"a.md": "old"})
    backup = recovery.back_up(library)
    library.save(pack.id, "a.md", b"new")
    former = recovery.restore(library.home, backup.file)
    assert library.pages.read(pack.id, "a.md")[1] == b"old"
    recovery.restore(library.home, former)
    assert library.pages.read(pack.id, "a.md")[1] == b"new"


def test_a_file_that_is_no_backup_changes_nothing(library, pack, tmp_path):
    (tmp_path / "notes.db").write_text("not a database" * 100)
    with pytest.raises(Refusal):
        recovery.restore(library.home, tmp_path / "notes.db")
    assert library.packs.get(pack.id) == pack


@pytest.mark.parametrize("offset", [0, 8192])
def test_a_damaged_library_is_restored_from_its_automatic_backup(dutypack, home, offset):
    with Library.open(home) as library:
        pack = library.packs.create(library.account.scope("shared"))
    dutypack("put", "shared", "a.md", "-", input=b"kept")
    with (home / "library.db").open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * 200_000)
    assert json.loads(dutypack("ls", "shared", "--json").stdout)["error"]["code"] == "library_damaged"
    assert dutypack("backup", "restore").exit_code == 0
    with Library.open(home) as library:
        assert library.pages.read(pack.id, "a.md")[1] == b"kept"
    assert len(list(home.glob("damaged-*/library.db"))) == 1


def test_typing_on_in_a_page_that_a_restore_removed_is_no_fault(library, pack):
    backup = recovery.back_up(library)
    page = library.save(pack.id, "later.md", b"later").pages["later.md"]
    recovery.restore(library.home, backup.file)
    drafts = Drafts(library.access)
    drafts.keep(page, b"later still")
    assert drafts.get(page.id) is None


def test_no_backup_is_restored_under_a_round_of_sync(library, pack, monkeypatch):
    monkeypatch.setattr(recovery, "_SECONDS_FOR_A_ROUND", 0)
    backup = recovery.back_up(library)
    library.save(pack.id, "pulled.md", b"pulled")
    with one_round_at_a_time(library.home), pytest.raises(Refusal) as refused:
        recovery.restore(library.home, backup.file)
    assert refused.value.code == UNDER_WAY
    assert library.pages.read(pack.id, "pulled.md")[1] == b"pulled"


def test_a_wrong_file_does_not_cost_a_damaged_library_its_place(home, tmp_path):
    home.mkdir()
    (home / "library.db").write_bytes(b"\xff" * 8192)
    (tmp_path / "notes.db").write_text("not a database" * 100)
    with pytest.raises(Refusal, match="is not a Dutypack backup"):
        recovery.restore(home, tmp_path / "notes.db")
    assert (home / "library.db").read_bytes() == b"\xff" * 8192


def test_another_database_is_not_backed_up_among_the_folders_own(tmp_path):
    with Library.open(tmp_path / "home", f"sqlite:///{tmp_path / 'other.db'}") as library:
        library.packs.ensure(library.account.ensure_team("db"))
        recovery.back_up_daily(library)
    assert recovery.backups(tmp_path / "home") == []
