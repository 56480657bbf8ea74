import pytest

from tests.importing.distilling.stand_in import serving
from tests.keyring_support import MemoryKeyring, using


@pytest.fixture
def server():
    with serving() as server:
        yield server


@pytest.fixture(autouse=True)
def keys():
    with using(MemoryKeyring()) as backend:
        yield backend.entries
