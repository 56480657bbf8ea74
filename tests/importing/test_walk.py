import errno
import os

import pytest

from app.core.limits import MIB
from app.core.messages import Refusal
from app.importing.walk import entry_at, walk
from tests.folder_support import make_folder

needs_posix = pytest.mark.skipif(os.name == "nt", reason="Windows has no named pipes in folders")


def listed(folder):
    return {entry.path: entry.refusal.code if entry.refusal else entry.read() for entry in walk(folder)}


def test_ignored_folders_are_never_entered(tmp_path, monkeypatch):
    folder = make_folder(
        tmp_path / "w", {"a/b.md": "b", "a/node_modules/x.md": "", ".git/y": "", "a/.env": ""}
    )
    entered, scandir = [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: entered.append(path.name) or scandir(path))
    assert listed(folder) == {"a/b.md": b"b"}
    assert entered == ["w", "a"]


@needs_posix
def test_links_and_pipes_are_listed_and_the_walk_ends(tmp_path):
    folder = make_folder(tmp_path / "w", {"a/a.md": "a", "b/b.md": "b"})
    (tmp_path / "outside.md").write_text("private")
    links = {
        "a/to-b": "../b",
        "b/to-a": "../a",
        "out": "../outside.md",
        "dead": "x",
        "loop": "loop",
        "in": "a/a.md",
    }
    for link, target in links.items():
        (folder / link).symlink_to(target)
    os.mkfifo(folder / "pipe")
    assert listed(folder) == {
        **dict.fromkeys(links, "link"),
        "in": b"a",
        "a/a.md": b"a",
        "b/b.md": b"b",
        "pipe": "failed",
    }
    assert entry_at(folder, "../outside.md").refusal.code == "link"


def test_a_missing_folder_is_an_error_and_not_an_empty_one(tmp_path):
    with pytest.raises(Refusal) as refused:
        list(walk(tmp_path / "away"))
    assert refused.value.code == "not_found"


def test_an_unreadable_sub_folder_is_listed(tmp_path, monkeypatch):
    folder = make_folder(tmp_path / "w", {"locked/a.md": "", "b.md": "b"})
    scandir = os.scandir

    def guarded(path):
        if path.name == "locked":
            raise PermissionError(errno.EACCES, "Permission denied")
        return scandir(path)

    monkeypatch.setattr(os, "scandir", guarded)
    assert listed(folder) == {"locked": "failed", "b.md": b"b"}


def test_an_oversized_file_is_not_opened(tmp_path):
    [entry] = walk(make_folder(tmp_path / "w", {"big.md": b"x" * (MIB + 1)}))
    (tmp_path / "w" / "big.md").unlink()
    with pytest.raises(Refusal) as refused:
        entry.read()
    assert refused.value.code == "file_too_large"


def test_a_file_that_grew_after_the_listing_is_read_whole(tmp_path):
    [entry] = walk(make_folder(tmp_path / "w", {"a.md": "a"}))
    (tmp_path / "w" / "a.md").write_text("longer now")
    assert entry.read() == b"longer now"
