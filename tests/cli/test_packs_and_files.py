import json
import subprocess
import sys

import pytest

from app.core.content import checksum


@pytest.fixture
def ask(dutypack):
    """Runs a command with --json, and gives its exit status and its value."""

    def run(*arguments, input=None):
        result = dutypack(*arguments, "--json", input=input)
        return result.exit_code, json.loads(result.stdout)

    return run


def test_a_packs_life(ask):
    row = {"scope": "数据库", "files": 0, "bytes": 0, "enabled": True, "can_edit": True}
    assert ask("pack", "create", "数据库") == (0, row)
    assert ask("pack", "create", "数据库")[1]["error"]["code"] == "conflict"
    ask("pack", "disable", "数据库")
    ask("pack", "move", "数据库", "shared")
    assert ask("pack", "list") == (0, [{**row, "scope": "shared", "enabled": False}])
    ask("pack", "delete", "shared")
    assert ask("pack", "list") == (0, [])
    assert ask("pack", "restore", "shared")[0] == 0


def test_a_files_life(ask, dutypack, pack):
    content = "\ufeff见@a.md，\r\n@gone.md".encode()
    ask("put", "db", "a.md", "-", input=b"a")
    status, saved = ask("put", "db", "DUTY.md", "-", input=content)
    assert (status, [(each["code"], each["ref"]) for each in saved["warnings"]]) == (
        0,
        [("unresolved_reference", "gone.md")],
    )
    assert ask("ls", "db")[1][0] == {
        "path": "DUTY.md",
        "size": len(content),
        "version": 1,
        "checksum": checksum(content),
    }
    assert ask("refs", "db", "DUTY.md")[1] == [
        {"target": "a.md", "resolved": True, "line": 1, "column": 2},
        {"target": "gone.md", "resolved": False, "line": 2, "column": 1},
    ]
    assert ask("mv", "db", "a.md", "r/")[1]["rewritten"] == ["DUTY.md"]
    assert dutypack("cat", "db", "DUTY.md", "--version", 1).stdout_bytes == content
    assert ask("rm", "db", "r")[1]["error"]["code"] == "still_referenced"
    assert ask("rm", "db", "r", "--force") == (0, {"deleted": ["r/a.md"]})
    ask("restore", "db", "r/a.md")
    assert [each["action"] for each in ask("log", "db", "r/a.md")[1]] == [
        "restored",
        "deleted",
        "renamed",
        "created",
    ]


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["ls", "nobody"], "not_found"),
        (["ls", "shared"], "not_found"),
        (["cat", "db", "missing.md"], "not_found"),
        (["cat", "db", "a.md", "--version", "9" * 30], "revision_unavailable"),
        (["put", "db", "../a.md", "-"], "bad_path"),
        (["put", "db", "a.md", "no-such-file"], "failed"),
        (["put", "db", "a.md", "-", "--base", "stale"], "conflict"),
        (["pack", "create", " "], "bad_name"),
        (["open", "db", "missing.md"], "not_found"),
    ],
)
def test_a_refusal_is_json_with_status_1(ask, make_pack, arguments, code):
    make_pack(files={"a.md": "a"})
    status, value = ask(*arguments)
    assert (status, value["error"]["code"], bool(value["error"]["message"])) == (1, code, True)


def test_wrong_usage_is_status_2(dutypack):
    assert [
        dutypack(*arguments).exit_code for arguments in (["ls"], ["nonsense"], ["ls", "db", "--what"])
    ] == [2, 2, 2]


def test_help_and_listing_load_nothing_heavy(pack):
    script = """
import sys
from app.cli.root import root
for arguments in (["--help"], ["pack", "list"], ["ls", "db"]):
    root(arguments, standalone_mode=False)
heavy = {"PySide6", "alembic", "fastapi", "markdown_it", "mcp", "numpy"}
sys.exit(", ".join(heavy & sys.modules.keys()) or None)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr) == (0, "")
