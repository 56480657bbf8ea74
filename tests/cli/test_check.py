import json

import pytest

from tests.secret_support import token


def codes(result):
    return [(each["path"], each["code"], each["severity"]) for each in json.loads(result.stdout)]


def test_an_error_fails_the_check_and_a_warning_only_when_strict(dutypack, make_pack):
    make_pack("db", {"DUTY.md": "# Duty", "a.md": ""})
    assert dutypack("check", "db").exit_code == 0
    assert dutypack("check", "db", "--strict").exit_code == 1
    make_pack("db", {"DUTY.md": "@a.md\n@b.md"})
    result = dutypack("check", "db")
    assert result.exit_code == 1
    assert result.stdout == "DUTY.md:2: error: @b.md points to no file of this pack. [unresolved_reference]\n"


@pytest.mark.parametrize("arguments", [(), ("db", "--folder", ".")])
def test_it_takes_a_scope_or_a_folder(dutypack, arguments):
    assert dutypack("check", *arguments).exit_code == 2


def test_a_folder_is_checked_without_a_library(dutypack, tmp_path, home):
    files = {
        "DUTY.md": "@cafe\u0301.md ![](img/a.png)".encode(),
        "caf\u00e9.md": token().encode(),
        "img/a.png": b"\x89PNG\0",
        "gbk.md": "连接池".encode("gbk"),
        "tool.bin": b"\0",
        ".git/config.json": b"{",
    }
    for path, content in files.items():
        (tmp_path / "repo" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "repo" / path).write_bytes(content)
    result = dutypack("check", "--folder", tmp_path / "repo", "--json")
    assert result.exit_code == 1
    assert codes(result) == [
        ("café.md", "secret", "error"),
        ("gbk.md", "not_utf8", "error"),
        ("tool.bin", "not_utf8", "warning"),
    ]
    assert token() not in result.output
    (tmp_path / "repo" / "gbk.md").unlink()
    fingerprint = json.loads(result.stdout)[0]["ref"]
    assert dutypack("check", "--folder", tmp_path / "repo", "--harmless", fingerprint).exit_code == 0
    assert not home.exists()


def test_a_folder_that_no_pack_could_hold_is_an_error(dutypack, tmp_path):
    for number in range(101):
        (tmp_path / f"{number}.md").touch()
    assert (".", "file_limit", "error") in codes(dutypack("check", "--folder", tmp_path, "--json"))


def test_a_missing_folder_is_refused(dutypack, tmp_path):
    result = dutypack("check", "--folder", tmp_path / "nowhere", "--json")
    assert (result.exit_code, json.loads(result.stdout)["error"]["code"]) == (1, "not_found")


def test_a_secret_is_saved_with_a_warning_then_marked_unmarked_and_purged(dutypack, pack):
    def save(text):
        return json.loads(dutypack("put", "db", "DUTY.md", "-", "--json", input=text).stdout)["warnings"]

    [warning] = save(f"use {token()}")
    assert (warning["code"], dutypack("check", "db").exit_code) == ("secret", 1)

    assert dutypack("secret", "harmless", "db", "mistyped").exit_code == 1
    assert dutypack("secret", "harmless", "db", warning["ref"]).exit_code == 0
    assert (save(f"use {token()}!"), dutypack("check", "db").exit_code) == ([], 0)
    dutypack("secret", "harmless", "db", warning["ref"], "--undo")
    listing = dutypack("secret", "list", "db").stdout
    assert listing.split()[5:] == [warning["ref"], "token", "DUTY.md:1", "2", "held"]

    assert dutypack("secret", "purge", "db", warning["ref"]).exit_code == 0
    assert dutypack("cat", "db", "DUTY.md", "--version", "1").stdout == "use SECRET_REMOVED"
    assert json.loads(dutypack("secret", "list", "db", "--json").stdout) == []
