"""Input far past a limit is refused within a cap on memory and processor time."""

import json
import subprocess
import sys
import zipfile

import pytest

resource = pytest.importorskip("resource", reason="Windows has no such caps")
GIB = 1 << 30


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (GIB // 4, GIB // 4))
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))


def capped(*arguments):
    command = [sys.executable, "-m", "app.main", *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, preexec_fn=cap, stdout=subprocess.PIPE, check=False).stdout)


@pytest.fixture
def huge(tmp_path):
    def make(name):
        with (tmp_path / name).open("wb") as sparse:
            sparse.truncate(8 * GIB)
        return tmp_path / name

    return make


def test_endless_input(pack):
    assert capped("put", "db", "a.md", "/dev/zero")["error"]["code"] == "file_too_large"


def test_a_huge_file_in_an_import(pack, huge):
    assert [each["reason"] for each in capped("import", "db", huge("a.md"))["skipped"]] == ["file_too_large"]


def test_a_huge_document(huge):
    assert capped("convert", huge("a.pdf"))["error"]["code"] == "file_too_large"


def test_an_archive_that_unpacks_larger_than_it_says(pack, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open("a.md", "w") as member:
            for _ in range(300):
                member.write(b"a" * (1 << 20))
        archive.getinfo("a.md").file_size = 100
    result = capped("import", "db", tmp_path / "a.zip")
    assert (result["added"], len(result["skipped"])) == ([], 1)
