"""`kill -9` at a random moment. DUTYPACK_KILLS sets how many of each kind."""

import os
import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from app.core.scopes import SHARED
from app.storage import schema
from app.storage.library import Library
from app.sync import connection, rounds
from tests.faults import victim
from tests.server_support import ROOT, ServerProcess

KILLS = int(os.environ.get("DUTYPACK_KILLS", "2"))


def killed(work, folder, first, seed):
    """Returns the last generation that was acknowledged."""
    command = [sys.executable, "-m", victim.__name__, work, folder, str(first)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as process:
        acknowledged = [process.stdout.readline()]
        time.sleep(random.Random(seed).uniform(0, 0.4))
        assert process.poll() is None
        process.kill()
        acknowledged += process.stdout.readlines()
    return int(acknowledged[-1])


def whole_generation(home):
    """The generation that the library holds, after checking that it holds all of it and nothing else."""
    with Library.open(home) as library:
        library.database.check_integrity()
        pack = library.packs.of(SHARED)
        files = library.pages.snapshot(pack.id).files
        generation = int(files["DUTY.md"])
        assert files == victim.files(generation)
        assert pack.usage.size == sum(map(len, files.values()))
        for page in library.pages.list(pack.id):
            assert library.history.read(pack.id, page.path, page.version) == files[page.path]
        return generation


@pytest.mark.parametrize("work", ["save", "import"])
def test_a_killed_write_is_whole_or_absent(tmp_path, work):
    stored = 0
    for seed in range(KILLS):
        acknowledged = killed(work, tmp_path, stored + 1, seed)
        stored = whole_generation(tmp_path / "mine")
        assert stored in (acknowledged, acknowledged + 1)


def test_a_killed_sync_is_finished_by_the_next(tmp_path, monkeypatch):
    homes = [tmp_path / "mine", tmp_path / "theirs"]
    with ServerProcess(tmp_path / "server") as server:
        monkeypatch.setenv("DUTYPACK_APP_KEY", server.add_user("lead", "admin"))
        for home in homes:
            with Library.open(home) as library:
                connection.connect(library, server.url, None)
        stored = 0
        for seed in range(KILLS):
            acknowledged = killed("sync", tmp_path, stored + 1, seed)
            stored = whole_generation(homes[0])
            assert min(stored, whole_generation(homes[1]), whole_generation(server.home)) >= acknowledged
            for home in homes:
                with Library.open(home) as library:
                    assert not rounds.run(library).conflicts
                assert whole_generation(home) == stored


@pytest.mark.parametrize("seed", range(KILLS))
def test_a_killed_migration_is_whole_or_absent(tmp_path, monkeypatch, seed):
    shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
    with Library.open(tmp_path / "mine") as library:
        victim.commit(library, 0)
    acknowledged = killed("migrate", tmp_path, 1, seed)
    with closing(sqlite3.connect(tmp_path / "mine" / "library.db")) as database:
        [(version,)] = database.execute("SELECT version_num FROM alembic_version")
        count = "SELECT count(*) FROM pragma_table_info(?) WHERE name LIKE 'added%'"
        added = {database.execute(count, [table]).fetchone()[0] for table in ("packs", "pages")}
    assert added == {int(version) - 1000} <= {acknowledged, acknowledged + 1}
    monkeypatch.setattr(schema, "VERSION", version)
    assert whole_generation(tmp_path / "mine") == 0
