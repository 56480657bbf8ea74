import pytest
from PySide6.QtWidgets import QWidget

from app.sync.status import KEY_VARIABLE
from app.ui.sync.service import SyncService
from tests.sync_support import Desk, office_of


@pytest.fixture
def kind():
    return "ours"


@pytest.fixture
def office(tmp_path, kind, monkeypatch):
    with office_of(tmp_path, kind) as office:
        office.serve_every_client(monkeypatch)
        yield office


@pytest.fixture
def me(office, library, monkeypatch):
    """The person at the window, connected and in step."""
    desk = office.connect(Desk(library), "me", "admin")
    monkeypatch.setenv(KEY_VARIABLE, desk.key)
    desk.sync()
    return desk


@pytest.fixture
def service(qtbot, workspace, office):
    service = SyncService(workspace)
    yield service
    qtbot.waitUntil(lambda: not service.busy, timeout=60_000)
    service.shutdown()


@pytest.fixture
def window(qtbot, service):
    window = QWidget()
    qtbot.addWidget(window)
    window.show()
    return window


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)
