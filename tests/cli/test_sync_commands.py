import json
import random

import pytest
from PIL import Image

from app.sync.status import KEY_VARIABLE
from tests.keyring_support import MemoryKeyring, using
from tests.secret_support import token
from tests.server_support import ServerProcess
from tests.sync_support import Desk, office_of


@pytest.fixture
def as_json(dutypack):
    def run(*arguments, status=0, input=None):
        result = dutypack(*arguments, "--json", input=input)
        assert result.exit_code == status, result.output
        return json.loads(result.stdout)

    return run


@pytest.fixture
def office(tmp_path, library, monkeypatch):
    with office_of(tmp_path) as office:
        office.serve_every_client(monkeypatch)
        monkeypatch.setenv(KEY_VARIABLE, office.connect(Desk(library), "me").key)
        yield office


def test_from_connecting_to_disconnecting_with_a_real_server(
    tmp_path, dutypack, as_json, make_pack, monkeypatch
):
    monkeypatch.delenv(KEY_VARIABLE, raising=False)
    make_pack(files={"a.md": "a", "key.md": token()})
    with ServerProcess(tmp_path / "server") as server, using(MemoryKeyring()) as keyring:
        key = server.add_user("me", teams=["db"])
        assert as_json("connect", server.url, input="wrong\n", status=1)["error"]["code"] == "unauthorized"
        assert as_json("connect", server.url, input=f"{key}\r\n") == {"url": server.url, "server": "dutypack"}
        report = as_json("sync", status=1)
        assert report["pushed"] == [{"scope": "db", "path": "a.md"}]
        assert [(each["path"], each["reason"]) for each in report["held"]] == [("key.md", "secret")]
        assert as_json("status")["packs"][0]["state"] == "held"
        dutypack("rm", "db", "key.md")
        assert dutypack("sync").stdout == "Pushed 0, pulled 0, merged 0.\n"
        assert list(keyring.entries.values()) == [key]
        assert not any(key.encode() in file.read_bytes() for file in (tmp_path / "home").glob("*.*"))
        as_json("disconnect")
        assert (keyring.entries, as_json("status")["state"]) == ({}, None)


def test_plain_http_to_another_computer_is_refused_before_anything_is_asked(as_json):
    assert "--allow-http" in as_json("connect", "http://dutypack.invalid", status=1)["error"]["message"]


def test_offline_is_an_error_and_linked_folders_go_on(office, as_json, tmp_path, dutypack):
    office.pair({"a.md": "a"})
    as_json("sync")
    as_json("link", "db", tmp_path / "checkout")
    office.go_offline()
    report = as_json("sync", status=1)
    assert (report["error"]["code"], len(report["pushed"])) == ("offline", 1)
    assert "cannot be reached" in dutypack("status").stdout
    assert as_json("unlink", "db")["folder"] == str(tmp_path / "checkout")
    assert as_json("unlink", "db", status=1)["error"]["code"] == "not_found"


def test_a_conflict_is_shown_and_settled_hunk_by_hunk(office, as_json, dutypack):
    ann, _ = office.pair({"a.md": "1\n2\n3\n4\n"})
    as_json("sync")
    ann.write({"a.md": "ann\n2\n3\nann\n"})
    ann.sync()
    dutypack("put", "db", "a.md", "-", input="me\n2\n3\nme\n")
    assert as_json("sync", status=1)["conflicts"] == [{"scope": "db", "path": "a.md"}]
    assert [each["path"] for each in as_json("conflicts")] == ["a.md"]
    assert as_json("conflicts", "show", "db", "a.md")["hunks"][1] == {
        "base": "4\n",
        "mine": "me\n",
        "theirs": "ann\n",
    }
    assert dutypack("conflicts", "show", "db", "a.md", "--side", "base").stdout == "1\n2\n3\n4\n"
    assert (
        "2 hunks" in as_json("conflicts", "settle", "db", "a.md", *["mine"] * 3, status=1)["error"]["message"]
    )
    assert (
        as_json("conflicts", "settle", "db", "a.md", "--file", "-", input=b"\xff", status=1)["error"]["code"]
        == "not_utf8"
    )
    as_json("conflicts", "settle", "db", "a.md", "theirs", "both")
    as_json("sync")
    assert office.served.files() == {"a.md": "ann\n2\n3\nme\nann\n"}


def test_a_question_is_answered(office, as_json):
    ann, _ = office.pair({"a.md": "a", "b.md": "b"})
    as_json("sync")
    ann.remove("a.md", "b.md")
    ann.sync()
    assert as_json("sync", status=1)["error"]["code"] == "many_gone"
    assert len(as_json("sync", "answer", "accept", "db")["pulled"]) == 2
    assert as_json("sync", "answer", "accept", "db", status=1)["error"]["code"] == "not_found"


def test_a_review_shows_the_diff_and_sends_it(office, as_json, dutypack):
    office.pair({"a.md": "old\n"})
    as_json("sync", "review", "on")
    as_json("sync")
    dutypack("put", "db", "a.md", "-", input="new\n")
    assert as_json("sync", status=1)["held"][0]["reason"] == "review"
    assert "-old\n+new" in dutypack("sync", "review").stdout
    assert len(as_json("sync", "review", "--send")["pushed"]) == 1


def test_a_file_that_goes_to_the_server_and_a_folder_is_listed_once(tmp_path, office, as_json):
    as_json("pack", "create", "db")
    as_json("put", "db", "a.md", "-", input="a")
    as_json("link", "db", str(tmp_path / "checkout"))
    assert as_json("sync")["pushed"] == [{"scope": "db", "path": "a.md"}]


def test_a_secret_in_a_name_stops_only_that_file(tmp_path, as_json, pack):
    folder = tmp_path / "docs"
    folder.mkdir()
    for name in ("a.md", f"{token()}.md"):
        (folder / name).write_text("text")

    imported = as_json("import", "db", folder, "--at-root")
    as_json("link", "db", folder)
    synced = as_json("sync", status=1)

    assert [each["reason"] for each in imported["skipped"] + synced["held"]] == ["bad_path"] * 2
    assert [each["path"] for each in as_json("ls", "db")] == ["a.md"]


def test_an_image_of_over_a_mebibyte_settles_a_conflict_whole(tmp_path, as_json, dutypack, make_pack):
    def picture(file, side):
        Image.frombytes("L", (side, side), random.Random(side).randbytes(side * side)).save(file)
        return file

    make_pack(files={"a.md": "![](a.png)"})
    folder = tmp_path / "docs"
    folder.mkdir()
    (folder / "a.md").write_text("![](a.png)")
    picture(folder / "a.png", 4)
    as_json("put", "db", "a.png", picture(tmp_path / "mine.png", 8), "--attachment")
    as_json("link", "db", folder)
    as_json("sync", status=1)

    large = picture(tmp_path / "large.png", 1200)
    as_json("conflicts", "settle", "db", "a.png", "--file", large)

    assert len(dutypack("cat", "db", "a.png").stdout_bytes) == large.stat().st_size
