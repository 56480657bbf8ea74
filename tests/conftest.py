import os

import pytest
from hypothesis import HealthCheck, settings

from app.core.changes import ChangeSet, Put
from app.storage.library import Library

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real library."""
    monkeypatch.setenv("DUTYPACK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def library(home):
    with Library.open(home) as library:
        yield library


@pytest.fixture
def make_pack(library):
    """`make_pack("db", {"a.md": "text"})` gives that scope's pack, holding those files."""

    def make(scope="db", files=None):
        team = library.account.scope(scope) if scope == "shared" else library.account.ensure_team(scope)
        pack = library.packs.ensure(team)
        contents = {
            path: text.encode() if isinstance(text, str) else text for path, text in (files or {}).items()
        }
        library.commit(ChangeSet(pack.id, [Put(path, content) for path, content in contents.items()]))
        return library.packs.get(pack.id)

    return make


@pytest.fixture
def pack(make_pack):
    return make_pack()


@pytest.fixture
def dutypack():
    """Runs the command line in this process: `dutypack("ls", "db", "--json")` gives click's result."""
    from click.testing import CliRunner

    from app.cli.root import root

    def run(*arguments, input=None):
        return CliRunner().invoke(
            root, [str(argument) for argument in arguments], input, catch_exceptions=False
        )

    return run


@pytest.fixture
def workspace(qtbot, library):
    """What every pane is given. `workspace.runner.idle` tells a test when its operations have finished."""
    from app.qt import theme
    from app.qt.workspace import Workspace

    theme.apply(theme.Mode.LIGHT)
    workspace = Workspace(library)
    yield workspace
    workspace.close()
