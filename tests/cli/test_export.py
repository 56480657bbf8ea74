import errno
import io
import json
import os
import zipfile
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from app.core import secrets
from app.core.changes import ChangeSet, Put
from app.core.content import checksum
from app.search.derived import Derived
from app.storage.secrets import HarmlessMarks
from tests.folder_support import make_folder, png
from tests.secret_support import token, url_with

FILES = {"rb/a.md": "\ufeff# 标题\r\n![](i.png) @rb/b.md".encode(), "rb/b.md": b"b", "rb/i.png": png()}


@pytest.fixture
def export(dutypack, library, pack):
    puts = [Put(path, content, attachment=path.endswith(".png")) for path, content in FILES.items()]
    library.commit(ChangeSet(pack.id, puts))
    with Derived(library) as derived:  # As the index has it, which spares each test the recognition.
        derived.add_recognised(pack.id, {checksum(png()): ""})
    return lambda *arguments: json.loads(dutypack("export", "db", *arguments, "--json").stdout)


def on_disk(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()
    }


@pytest.mark.parametrize("name", ["out", "out.zip"])
def test_an_export_comes_back_identical(export, dutypack, tmp_path, name):
    assert export(tmp_path / "new" / name)["attachments"] == 1
    again = json.loads(dutypack("import", "db", tmp_path / "new" / name, "--at-root", "--json").stdout)
    assert again["identical"] == list(FILES)
    assert "error" not in export(tmp_path / "new" / name)


def test_the_html_page_holds_text_and_images(export, tmp_path):
    export(tmp_path / "pack.HTML")
    page = (tmp_path / "pack.HTML").read_text("utf-8")
    assert "标题" in page
    assert "data:image/png" in page


def test_other_content_is_replaced_only_when_told(export, tmp_path):
    theirs = {"rb/b.md": b"theirs", "keep.txt": b"keep", "x.zip": b"theirs"}
    folder = make_folder(tmp_path / "out", theirs)
    assert export(folder)["error"]["code"] == export(folder / "x.zip")["error"]["code"] == "conflict"
    assert on_disk(folder) == theirs
    export(folder, "--overwrite")
    assert on_disk(folder) == {**theirs, **FILES}


@pytest.mark.skipif(os.name == "nt", reason="Making links needs a privilege on Windows")
def test_no_link_leads_an_export_out_of_its_target(export, tmp_path):
    outside = make_folder(tmp_path / "outside", {"b.md": "theirs"})
    (make_folder(tmp_path / "one", {}) / "rb").symlink_to(outside)
    assert "in the way" in export(tmp_path / "one", "--overwrite")["error"]["message"]
    (make_folder(tmp_path / "two" / "rb", {}) / "b.md").symlink_to(outside / "b.md")
    export(tmp_path / "two", "--overwrite")
    assert (on_disk(outside), on_disk(tmp_path / "two")) == ({"b.md": b"theirs"}, FILES)


def test_names_that_windows_forbids_are_respelled_without_a_clash(export, make_pack, tmp_path):
    names = ["aux.md", "03:15.md", "03_15.md", "a?/b.md", "a?/c."]
    make_pack(files={name: name for name in names})
    assert len(export(tmp_path / "x.zip", "--portable-names")["warnings"]) == 4
    with zipfile.ZipFile(tmp_path / "x.zip") as archive:
        respelled = ["_aux.md", "_03_15.md", "03_15.md", "a_/b.md", "a_/c_"]
        assert [archive.read(name).decode() for name in respelled] == names


def test_a_disk_that_refuses_a_name_does_not_stop_the_export(export, make_pack, tmp_path, monkeypatch):
    make_pack(files={"z 03:15.md": "late"})
    replace = Path.replace

    def like_windows(file, target):
        if ":" in target.name:
            raise OSError(errno.EINVAL, "Invalid argument")
        return replace(file, target)

    monkeypatch.setattr(Path, "replace", like_windows)
    assert [warning["code"] for warning in export(tmp_path / "out")["warnings"]] == ["windows_name"]
    assert on_disk(tmp_path / "out") == {**FILES, "z 03_15.md": b"late"}


def test_a_script_cannot_export_a_secret_by_accident(export, library, pack, tmp_path):
    library.save(pack.id, "key.md", token(1).encode())
    error = export(tmp_path / "out")["error"]
    assert (error["code"], token(1) in error["message"], (tmp_path / "out").exists()) == (
        "secret",
        False,
        False,
    )
    assert export(tmp_path / "out", "--allow-secrets")["files"] == 3
    HarmlessMarks(library.access).change(pack.id, add=[each.fingerprint for each in secrets.find(token(1))])
    assert export(tmp_path / "marked")["files"] == 3


def test_a_secret_in_a_screenshot_counts_before_the_index_has_read_it(export, library, pack, tmp_path):
    image, content = Image.new("RGB", (1100, 80), "white"), io.BytesIO()
    ImageDraw.Draw(image).text((10, 20), url_with("Zr8kQw3xT5mN"), "black", font_size=30)
    image.save(content, "PNG")
    library.commit(ChangeSet(pack.id, [Put("shot.png", content.getvalue(), attachment=True)]))
    assert "likely secret in shot.png" in export(tmp_path / "out")["error"]["message"]
