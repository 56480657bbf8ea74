import json

import pytest

from tests.folder_support import make_folder, oversized_markdown


@pytest.fixture
def run(dutypack, pack):
    def run(*arguments):
        result = dutypack(*arguments, "--json")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return run


def test_a_dry_run_tells_what_the_import_then_does(run, tmp_path):
    folder = make_folder(tmp_path / "ops", {"a.md": "@b.md", "b.md": "", "c.docx": ""})
    planned = run("import", "db", folder, "--dry-run")
    assert run("ls", "db") == run("imports", "list", "db") == []
    done = run("import", "db", folder)
    assert {**planned, "report": 1} == done == run("imports", "show", "db")
    assert done["added"] == ["ops/a.md", "ops/b.md"]
    assert [(skip["path"], skip["reason"]) for skip in done["skipped"]] == [
        ("ops/c.docx", "needs_conversion")
    ]


def test_options_are_remembered_until_fresh(run, make_pack, tmp_path):
    make_pack("payments")
    files = {
        "gbk.md": "池".encode("gbk"),
        "big.md": oversized_markdown(),
        "old/x.md": "",
        "pay/y.md": "",
        "r": "",
    }
    folder = make_folder(tmp_path / "ops", files)
    options = "--at-root --encoding gbk.md=gbk --split big.md --exclude old/"
    options += " --send ops/pay=payments --rename r=r.md"
    first = run("import", "db", folder, *options.split())
    assert first["added"] == ["big-1.md", "big-2.md", "big-3.md", "big.md", "gbk.md", "r.md"]
    assert run("import", "db", folder)["identical"] == first["added"]
    assert run("import", "db", folder, "--fresh")["added"] == ["ops/old/x.md", "ops/pay/y.md", "ops/r"]


def test_an_edited_page_needs_overwrite(run, dutypack, tmp_path):
    folder = make_folder(tmp_path / "ops", {"a.md": "theirs"})
    run("import", "db", folder)
    dutypack("put", "db", "ops/a.md", "-", input="mine")
    assert "--overwrite" in dutypack("import", "db", folder).stdout
    assert run("import", "db", folder, "--overwrite")["changed"] == ["ops/a.md"]
    run("imports", "undo", "db")
    assert dutypack("cat", "db", "ops/a.md").stdout == "mine"


def test_a_report_is_saved_for_spreadsheets_and_scripts(run, tmp_path):
    report = run("import", "db", make_folder(tmp_path / "手册", {"a.md": ""}), "--into", "x/")
    for name in ("r.csv", "r.JSON"):
        run("imports", "show", "db", report["report"], "--save", tmp_path / name)
    assert "手册/a.md,db,x/手册/a.md,0,added" in (tmp_path / "r.csv").read_text("utf-8-sig")
    assert json.loads((tmp_path / "r.JSON").read_bytes()) == report


def test_mistakes_name_their_cause(dutypack, pack, tmp_path):
    folder = make_folder(tmp_path / "ops", {"a.md": ""})
    for arguments in ([tmp_path / "missing"], [folder, "--exclude", "typo"]):
        result = dutypack("import", "db", *arguments, "--json")
        assert (result.exit_code, json.loads(result.stdout)["error"]["code"]) == (1, "not_found")
    assert dutypack("import", "db", folder, "--encoding", "a.md=klingon").exit_code == 2
    assert dutypack("import", "db", folder, "--encoding", "a.md=\udcff").exit_code == 2
