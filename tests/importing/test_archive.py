import stat
import zipfile

import pytest

from app.core.messages import Refusal
from app.importing import archive
from app.importing.archive import list_archive
from tests.folder_support import make_zip


def contents(file):
    name, entries = list_archive(file)
    return name, {entry.path: entry.refusal.code if entry.refusal else entry.read() for entry in entries}


def test_an_archive_of_one_folder_is_that_folder(tmp_path):
    files = {"ops/": "", "ops/a.md": "a", "ops\\sub\\b.md": "b", "__MACOSX/ops/a": "", "ops/.git/x": ""}
    assert contents(make_zip(tmp_path / "x.zip", files)) == ("ops", {"a.md": b"a", "sub/b.md": b"b"})


def test_any_other_archive_is_a_folder_of_its_own_name(tmp_path):
    file = make_zip(tmp_path / "Wiki.ZIP", {"./a.md": "a", "手册/b.md": "b"})
    assert contents(file) == ("Wiki", {"a.md": b"a", "手册/b.md": b"b"})


@pytest.mark.parametrize("path", ["../a.md", "a/../../b.md", "/a.md", "C:\\a.md", "..\\a.md"])
def test_a_path_that_escapes_refuses_the_archive(tmp_path, path):
    with pytest.raises(Refusal, match="leads outside"):
        list_archive(make_zip(tmp_path / "x.zip", {"fine.md": "", path: ""}))


@pytest.mark.parametrize(
    ("limit", "cause"),
    [("MAX_UNPACKED_BYTES", "unpacks to"), ("MAX_ENTRIES", "more than"), ("_MAX_LISTING_BYTES", "more than")],
)
def test_limits(tmp_path, monkeypatch, limit, cause):
    file = make_zip(tmp_path / "x.zip", {f"{number}.md": "text" for number in range(101)})
    monkeypatch.setattr(archive, limit, 100)
    with pytest.raises(Refusal, match=cause):
        list_archive(file)


@pytest.mark.parametrize("content", [b"", b"not an archive" * 10])
def test_what_is_no_archive_says_so(tmp_path, content):
    (tmp_path / "x.zip").write_bytes(content)
    with pytest.raises(Refusal, match="no zip archive"):
        list_archive(tmp_path / "x.zip")


def test_a_damaged_entry_fails_alone(tmp_path):
    with zipfile.ZipFile(tmp_path / "x.zip", "w") as file:
        file.writestr("a.md", "original")
        file.writestr("b.md", "b")
    (tmp_path / "x.zip").write_bytes((tmp_path / "x.zip").read_bytes().replace(b"original", b"tampered"))
    _, [damaged, sound] = list_archive(tmp_path / "x.zip")
    with pytest.raises(Refusal, match="CRC"):
        damaged.read()
    assert sound.read() == b"b"


def test_links_are_not_taken_for_files(tmp_path):
    link = zipfile.ZipInfo("link.md")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert contents(make_zip(tmp_path / "x.zip", {link: "a.md"})) == ("x", {"link.md": "link"})


def test_unmarked_names_are_read_as_utf8_and_no_other_encoding_is_guessed(tmp_path):
    file = make_zip(tmp_path / "x.zip", {"AAAAAA.md": "a", "BBBB.md": "b"})
    file.write_bytes(
        file.read_bytes().replace(b"AAAAAA", "手册".encode()).replace(b"BBBB", "手册".encode("gbk"))
    )
    assert list(contents(file)[1].values()) == [b"a", "failed"]
    assert "手册.md" in contents(file)[1]
