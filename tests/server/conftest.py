import pytest

from app.remote.wire import packs
from tests.server_support import LocalServer, postgres_cluster


@pytest.fixture(scope="session")
def new_postgres_database():
    with postgres_cluster() as new_database:
        yield new_database


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    return request.getfixturevalue("new_postgres_database")() if request.param == "postgresql" else None


@pytest.fixture
def server(tmp_path, database_url):
    with LocalServer(tmp_path / "server", database_url=database_url) as server:
        yield server


@pytest.fixture
def owner(server):
    return server.client(server.add_user("owner", "owner"))


@pytest.fixture
def member(server):
    """In the team `db`."""
    return server.client(server.add_user("member", teams=["db"]))


@pytest.fixture
def team_id(server, member):
    return server.library.account.scope("db").team_id


@pytest.fixture
def pack_id(member, team_id):
    return member.call(packs.PACK_ENSURE, packs.InScope(team_id=team_id)).pack_id
