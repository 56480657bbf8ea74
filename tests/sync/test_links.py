"""A pack and its linked folder."""

import os
import shutil
import subprocess

import pytest

from app.core import secrets
from app.core.messages import Refusal
from app.importing.purge import purge
from app.sync import links
from app.sync.questions import Answer
from tests.secret_support import token
from tests.sync_support import Desk, paths, reasons

FILES = {"DUTY.md": "@rb/a.md\n", "rb/a.md": "1\n2\n3\n", "b.md": "b\n"}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "checkout"


@pytest.fixture
def desk(library, folder):
    desk = Desk(library)
    desk.write(FILES)
    links.link(library, desk.pack().id, folder)
    assert desk.sync().is_complete
    return desk


def on_disk(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and ".git" not in file.parts)
    return {file.relative_to(folder).as_posix(): file.read_bytes().decode() for file in files}


def git(folder, *arguments):
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)


def test_edits_renames_and_deletions_travel_both_ways(desk, folder):
    assert on_disk(folder) == FILES
    (folder / "rb/a.md").write_bytes(b"one\r\n2\r\n3\r\n")
    (folder / "b.md").rename(folder / "c.md")
    desk.write({"rb/a.md": "1\n2\nthree\n"})
    desk.rename("rb", "runbooks")
    assert desk.sync().is_complete
    assert (
        on_disk(folder)
        == desk.files()
        == {"DUTY.md": "@runbooks/a.md\n", "runbooks/a.md": "one\n2\nthree\n", "c.md": "b\n"}
    )
    assert not (folder / "rb").exists()
    assert len(desk.library.history.log(desk.pack().id, "c.md")) == 2


def test_an_editors_half_finished_save_is_no_file(desk, folder):
    (folder / "b.md.tmp").write_bytes(b"b2\n")
    assert desk.sync().pulled == []
    (folder / "b.md.tmp").replace(folder / "b.md")
    assert paths(desk.sync().pulled) == ["b.md"]


def test_a_folder_that_is_away_is_an_error_and_never_an_empty_pack(desk, folder, tmp_path):
    folder.rename(tmp_path / "away")
    desk.write({"b.md": "b2\n"})
    assert reasons(desk.sync().questions) == {"": "missing_folder"}
    assert not folder.exists()
    folder.mkdir()
    assert len(desk.sync().questions) == 1
    assert (len(desk.files()), on_disk(folder)) == (3, {})
    folder.rmdir()
    (tmp_path / "away").rename(folder)
    assert paths(desk.sync().pushed) == ["b.md"]
    assert desk.status().state == "synced"


def test_a_folder_that_is_gone_for_good_can_be_written_anew(desk, folder):
    shutil.rmtree(folder)
    desk.sync()
    assert desk.answer(Answer.KEEP).is_complete
    assert on_disk(folder) == FILES


@pytest.mark.parametrize(("answer", "expected"), [(Answer.ACCEPT, "b\n"), (Answer.KEEP, "b2\n")])
def test_earlier_contents_stop_and_ask(desk, folder, answer, expected):
    desk.write({"b.md": "b2\n"})
    desk.sync()
    (folder / "b.md").write_bytes(b"b\n")
    assert reasons(desk.sync().questions) == {"": "jumped_back"}
    assert desk.files()["b.md"] == "b2\n"
    assert desk.answer(answer).is_complete
    assert desk.files() == on_disk(folder) == FILES | {"b.md": expected}


def test_a_switch_of_branch_stops_and_asks_and_switching_back_goes_on(desk, folder):
    for step in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "one"], ["checkout", "-b", "work"]):
        git(folder, *step)
    desk.write({"new.md": "new\n"})
    assert desk.sync().is_complete
    for step in (["add", "."], ["commit", "-m", "two"], ["checkout", "main"]):
        git(folder, *step)
    [question] = desk.sync().questions
    assert str(question.reason.message) == "The folder was switched from work to main."
    git(folder, "checkout", "work")
    assert desk.sync().is_complete
    assert "new.md" in desk.files()


def test_files_that_cannot_enter_are_reported_left_alone_and_not_absent(desk, folder):
    bad = {
        "b.md": "数据库".encode("gbk"),
        "big.txt": b"x" * (2**20 + 1),
        "logo.png": b"\x89PNG\0",
        "back\\slash.md": b"",
    }
    for name, content in bad.items():
        (folder / name).write_bytes(content)
    (folder / "node_modules").mkdir()
    (folder / "node_modules/x.md").write_bytes(b"x")
    desk.write({"b.md": "edited here\n", "node_modules/y.md": "y"})
    assert reasons(desk.sync().held) == {
        "b.md": "not_utf8",
        "big.txt": "file_too_large",
        "logo.png": "not_utf8",
        "back\\slash.md": "bad_path",
        "node_modules/y.md": "bad_path",
    }
    assert {name: (folder / name).read_bytes() for name in bad} == bad
    desk.sync()
    assert desk.files() == FILES | {"b.md": "edited here\n", "node_modules/y.md": "y"}


def test_the_packs_limits_hold_for_what_comes_from_a_folder(desk, folder):
    for number in range(100):
        (folder / f"{number:03}.md").write_text(str(number))
    assert reasons(desk.sync().held) == dict.fromkeys(["097.md", "098.md", "099.md"], "file_limit")
    assert len(on_disk(folder)) == 103


def test_an_embedded_image_comes_in_as_an_attachment(desk, folder):
    (folder / "rb/map.svg").write_bytes(b"<svg/>")
    (folder / "rb/a.md").write_bytes(b"![](map.svg)")
    assert desk.sync().is_complete
    assert desk.library.pages.read(desk.pack().id, "rb/map.svg")[0].attachment


def test_nothing_is_written_through_a_link(desk, folder, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (outside / "target.md").write_bytes(b"outside")
    (folder / "out").symlink_to(outside, target_is_directory=True)
    (folder / "b.md").unlink()
    (folder / "b.md").symlink_to(outside / "target.md")
    (folder / "alias.md").symlink_to(folder / "DUTY.md")
    desk.sync()
    desk.write({"out/new.md": "x", "b.md": "x", "alias.md": "x"})
    assert reasons(desk.sync().held) == {"out": "link", "b.md": "link", "alias.md": "link"}
    assert on_disk(outside) == {"target.md": "outside"}
    assert (folder / "DUTY.md").read_text() == FILES["DUTY.md"]


def test_a_secret_does_not_reach_the_folder(desk, folder):
    desk.write({"b.md": token()})
    assert reasons(desk.sync().held) == {"b.md": "secret"}
    assert on_disk(folder) == FILES


def test_names_keep_the_disks_spelling_and_scripts_their_mode(desk, folder):
    (folder / "cafe\u0301").mkdir()
    (script := folder / "cafe\u0301/run.sh").write_bytes(b"echo 1")
    script.chmod(0o755)
    desk.sync()
    desk.write({"caf\u00e9/run.sh": "echo 2", "caf\u00e9/new.md": "new"})
    assert desk.sync().is_complete
    assert (script.read_text(), script.with_name("new.md").read_text()) == ("echo 2", "new")
    assert os.access(script, os.X_OK)


def test_linking_a_folder_that_differs_deletes_nothing(library, folder):
    (desk := Desk(library)).write({"a.md": "here", "b.md": "b"})
    folder.mkdir()
    (folder / "a.md").write_text("there")
    (folder / "c.md").write_text("c")
    links.link(library, desk.pack().id, folder)
    assert paths(desk.sync().conflicts) == ["a.md"]
    desk.settle("theirs")
    assert desk.sync().is_complete
    assert on_disk(folder) == desk.files() == {"a.md": "there", "b.md": "b", "c.md": "c"}


def test_a_folder_belongs_to_one_pack_and_not_to_the_library(desk, folder, home):
    desk.write({}, "web")
    for taken, why in ((folder / "rb", "already linked to db"), (home / "x", "own library")):
        with pytest.raises(Refusal, match=why):
            links.link(desk.library, desk.pack("web").id, taken)


def test_an_edit_goes_from_the_folder_to_a_colleague_and_back_in_single_rounds(office, folder):
    ann, bob = office.pair(FILES)
    links.link(ann.library, ann.pack().id, folder)
    ann.sync()
    (folder / "b.md").write_bytes(b"from the folder")
    bob.write({"c.md": "from bob"})
    for desk in (bob, ann, bob):
        assert desk.sync().is_complete
    assert on_disk(folder) == bob.files() == FILES | {"b.md": "from the folder", "c.md": "from bob"}


def test_a_purged_secret_leaves_a_conflict_that_can_still_be_settled(desk, folder):
    (folder / "b.md").write_text(f"key {token()}\n")
    desk.write({"b.md": "mine\n"})
    desk.sync()
    purge(desk.library, desk.pack().id, secrets.find(token())[0].fingerprint)
    desk.write({"other.md": "other"})
    assert paths(desk.sync().conflicts) == ["b.md"]
    assert not any(token().encode() in file.read_bytes() for file in desk.library.home.glob("library.db*"))
    desk.settle("theirs")
    assert desk.sync().is_complete
    assert on_disk(folder)["b.md"] == f"key {secrets.REMOVED}\n"
