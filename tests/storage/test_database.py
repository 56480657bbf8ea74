import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from app.core.messages import Refusal
from app.storage import database, schema
from app.storage.database import CommitWatcher, Database
from app.storage.library import Library
from app.storage.tables import all_tables

APPENDER = """
import sys
from app.core.changes import Base
from app.core.messages import Refusal
from app.core.scopes import SHARED
from app.storage.library import Library

library = Library.open()
pack = library.packs.ensure(SHARED)
written = 0
while written < 10:
    base, content = Base.ABSENT, b""
    if library.pages.list(pack.id):
        page, content = library.pages.read(pack.id, "log.md")
        base = page.checksum
    try:
        library.save(pack.id, "log.md", content + f"{sys.argv[1]}-{written}\\n".encode(), base)
        written += 1
    except Refusal as refusal:
        assert refusal.code == "conflict", refusal
"""

NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9000", "{head}"

def upgrade():
    with op.batch_alter_table("packs", recreate="always") as packs:
        packs.add_column(sa.Column("colour", sa.Text))
    assert {succeeds}
"""


def test_processes_that_start_together_lose_no_write(home):
    writers = [subprocess.Popen([sys.executable, "-c", APPENDER, name]) for name in "abc"]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    with Library.open(home) as library:
        [pack] = library.packs.list()
        lines = library.pages.read(pack.id, "log.md")[1].decode().split()
    assert sorted(lines) == [f"{name}-{number}" for name in "abc" for number in range(10)]


def test_commits_are_durable(library):
    with library.database.connect() as connection:
        settings = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar()
            for name in ("journal_mode", "synchronous", "foreign_keys")
        ]
    assert settings == ["wal", 2, 1]


def test_the_watcher_sees_every_commit_once(library):
    with closing(CommitWatcher(library.database)) as watcher, Library.open(library.home) as other:
        watcher.changed()
        other.settings.set("key", 1)
        assert [watcher.changed(), watcher.changed()] == [True, False]


def test_a_newer_library_is_refused_untouched(home):
    Library.open(home).close()
    with closing(sqlite3.connect(home / "library.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = {file: file.read_bytes() for file in home.iterdir()}
    with pytest.raises(Refusal, match="newer Dutypack"):
        Library.open(home)
    assert {file: file.read_bytes() for file in home.iterdir()} == before


def test_a_damaged_library_is_named_and_left_alone(home):
    home.mkdir()
    (home / "library.db").write_bytes(b"not a database" * 100)
    with pytest.raises(Refusal, match="damaged"):
        Library.open(home)
    assert (home / "library.db").read_bytes() == b"not a database" * 100


def test_a_locked_library_says_so(home, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0)
    with Library.open(home) as library, closing(sqlite3.connect(home / "library.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(Refusal, match="locked"):
            library.account.ensure_team("db")
        assert library.account.teams() == []


def test_the_migrations_build_the_schema_that_the_code_declares(tmp_path):
    with (
        closing(Database(f"sqlite:///{tmp_path / 'migrated.db'}")) as migrated,
        migrated.write() as connection,
    ):
        config = schema.alembic_config(connection)
        assert ScriptDirectory.from_config(config).get_current_head() == schema.VERSION
        command.upgrade(config, "head")
        assert compare_metadata(MigrationContext.configure(connection), all_tables()) == []


@pytest.mark.parametrize("succeeds", [True, False])
def test_a_migration_happens_whole_or_not_at_all(library, make_pack, tmp_path, monkeypatch, succeeds):
    pack = make_pack(files={"a.md": "kept"})
    migrations = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
    (migrations / "versions" / "next.py").write_text(
        NEXT_MIGRATION.format(head=schema.VERSION, succeeds=succeeds)
    )
    monkeypatch.setattr(schema, "MIGRATIONS", migrations)
    monkeypatch.setattr(schema, "VERSION", "9000")
    if succeeds:
        Library.open(library.home).close()
    else:
        with pytest.raises(AssertionError):
            Library.open(library.home)
    with library.database.read() as connection:
        assert ("colour" in connection.exec_driver_sql("SELECT * FROM packs").mappings().one()) == succeeds
    assert library.pages.read(pack.id, "a.md")[1] == b"kept"


@pytest.mark.parametrize(
    ("writable", "free", "cause"),
    [(False, 1 << 30, "is read-only"), (True, 0, "is full"), (True, 1 << 30, "cannot be read or written")],
)
def test_a_library_that_does_not_open_at_all_says_why(home, monkeypatch, writable, free, cause):
    (home / "library.db").mkdir(parents=True)
    monkeypatch.setattr("os.access", lambda *_: writable)
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=free))
    with pytest.raises(Refusal, match=cause):
        Library.open(home)
