import getpass
import json
import os
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select

from app.remote.wire import packs, people
from app.storage.tables import all_tables
from tests.server_support import LocalServer, batch, edit


@pytest.fixture
def admin(dutypack, database_url):
    def run(*arguments, url=database_url):
        return json.loads(
            dutypack("admin", *arguments, *(["--database", url] if url else []), "--json").stdout
        )

    return run


@pytest.fixture
def server(home, database_url):
    with LocalServer(home, database_url=database_url) as server:
        yield server


def test_people_teams_and_keys(admin, server):
    admin("add-user", getpass.getuser(), "--role", "admin")
    admin("add-user", "boss", "--role", "owner")
    first = admin("add-user", "小王", "--team", "db", "--team", "team:shared")
    second = admin("add-key", "小王", "--label", "agent", "--may-publish")
    admin("revoke-key", first["key_id"])
    admin("change-user", "小王", "--role", "admin", "--join", "web", "--leave", "db")
    admin("rename-team", "web", "Web 组"), admin("remove-team", "db"), admin("remove-user", getpass.getuser())

    assert admin("users") == [
        {"name": "boss", "role": "owner", "teams": []},
        {"name": "小王", "role": "admin", "teams": ["Web 组", "shared"]},
    ]
    assert [bool(key["revoked_at"]) for key in admin("keys") if key["person"] == "小王"] == [True, False]
    assert server.service.admit(second["app_key"]).key.may_publish
    assert admin("audit", "--limit", 1)[0]["action"] == "person.remove"


def test_bad_input_is_refused_and_adds_nothing(admin):
    admin("add-user", "taken")

    assert admin("add-user", "Taken", "--team", "new")["error"]["code"] == "conflict"
    assert admin("add-user", "x" * 200)["error"]["code"] == "bad_name"
    assert admin("add-key", "nobody")["error"]["code"] == "not_found"
    assert admin("remove-team", "new")["error"]["code"] == "not_found"


@pytest.mark.parametrize(
    "url", ["mysql://user:hunter2@localhost/db", "hunter2", "postgresql://u:hunter2@127.0.0.1:1/db"]
)
def test_a_database_that_cannot_be_used_is_named_without_its_password(dutypack, url):
    result = dutypack("admin", "--database", url, "users")

    assert (result.exit_code, "database" in result.stderr, "hunter2" in result.output) == (1, True, False)


def test_a_database_on_the_command_line_comes_before_the_environments(dutypack, tmp_path, monkeypatch):
    monkeypatch.setenv("DUTYPACK_DATABASE", f"sqlite:///{tmp_path / 'environment.db'}")

    dutypack("admin", "--database", f"sqlite:///{tmp_path / 'before.db'}", "users")
    dutypack("admin", "users", "--database", f"sqlite:///{tmp_path / 'after.db'}")

    assert sorted(file.stem for file in tmp_path.glob("*.db")) == ["after", "before"]


def contents(library):
    tables = [table for table in all_tables().sorted_tables if table.name not in ("settings", "audit")]
    with library.database.read() as connection:
        return {table.name: sorted(map(repr, connection.execute(select(table)))) for table in tables}


@pytest.mark.parametrize("target", ["sqlite", "postgresql"])
def test_a_backup_restores_everything_into_either_database(
    admin, server, member, pack_id, tmp_path, target, new_postgres_database
):
    key = admin("add-user", "boss", "--role", "owner", "--team", "db")["app_key"]
    old_id = server.client(key).capabilities().server_id
    state = member.push(batch(pack_id, edit("手册.md", "\ufeffnew\r\n", earlier=["old"]))).pack
    url = new_postgres_database() if target == "postgresql" else f"sqlite:///{tmp_path / 'restored.db'}"

    admin("backup", tmp_path / "backup.db")
    admin("restore", tmp_path / "backup.db", url=url)

    with LocalServer(tmp_path / "restored", database_url=url) as restored:
        assert contents(restored.library) == contents(server.library)
        client = restored.client(key)
        assert client.capabilities().server_id != old_id
        assert (
            client.push(batch(pack_id, edit("手册.md", "newer", state.pages[0]))).pack.pages[0].version == 3
        )
        assert client.call(people.PERSON_ADD, people.AddPerson(name="next")).key.person_id == 3
    assert [file.name for file in tmp_path.glob("backup*")] == ["backup.db"]
    assert os.name == "nt" or (tmp_path / "backup.db").stat().st_mode & 0o077 == 0


def test_restoring_over_a_running_server_needs_replace_and_changes_its_identity(
    admin, member, pack_id, tmp_path
):
    admin("backup", tmp_path / "backup.db")
    member.push(batch(pack_id, edit("later.md", "x")))
    before = member.call(packs.CHANGES, packs.Since())

    assert admin("backup", tmp_path / "backup.db")["error"]["code"] == "conflict"
    assert admin("restore", tmp_path / "backup.db")["error"]["code"] == "conflict"
    admin("restore", tmp_path / "backup.db", "--replace")

    after = member.call(packs.CHANGES, packs.Since())
    assert (after.server_id != before.server_id, after.packs[0].pages) == (True, [])


def test_a_file_that_is_no_sound_backup_changes_nothing(admin, server, pack_id, tmp_path):
    admin("backup", tmp_path / "backup.db")
    whole, before = (tmp_path / "backup.db").read_bytes(), contents(server.library)
    with closing(sqlite3.connect(tmp_path / "backup.db")) as newer, newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")

    for content in (b"", b"some text" * 99, whole[: len(whole) // 2], (tmp_path / "backup.db").read_bytes()):
        (tmp_path / "bad.db").write_bytes(content)
        assert "error" in admin("restore", tmp_path / "bad.db", "--replace")

    assert contents(server.library) == before
