import pytest

from tests.sync_support import office_of


@pytest.fixture
def kind():
    return "ours"


@pytest.fixture
def office(tmp_path, kind):
    with office_of(tmp_path, kind) as office:
        yield office
