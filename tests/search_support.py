"""The real search model, or its absence, and pictures with text in them."""

import io
import socket

import pytest
from PIL import Image, ImageDraw, ImageFont

from app.core.changes import ChangeSet, Put
from app.search.model.catalogue import STANDARD
from app.search.preferences import Preferences


@pytest.fixture(scope="session")
def model():
    """Downloaded into the user's cache the first time."""
    from app.search.model.install import download

    download(STANDARD)
    return STANDARD


@pytest.fixture
def offline(library, tmp_path, monkeypatch):
    """No model, and a mirror on a port of ours that refuses connections."""
    monkeypatch.setenv("DUTYPACK_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        Preferences.change(library, mirror=f"http://127.0.0.1:{closed.getsockname()[1]}")
        yield


def picture(*lines, size=(640, 200)):
    image = Image.new("RGB", size, "white")
    for number, line in enumerate(lines):
        ImageDraw.Draw(image).text((20, 20 + 60 * number), line, "black", ImageFont.load_default(32))
    saved = io.BytesIO()
    image.save(saved, "PNG")
    return saved.getvalue()


def attach(library, pack, path, content):
    library.commit(ChangeSet(pack.id, [Put(path, content, attachment=True)]))


RUNBOOKS = {
    "runbooks/pool.md": "# 数据库连接池\n\n## 现象\n\n数据库连接池打满，新请求排队。\n\n## 处理\n\n"
    "调大 `max_connections`，然后重启应用。\n",
    "runbooks/disk.md": "---\nstatus: reviewed\napplies_to: 3.10, 4.x\n---\n# Disk is full\n\n"
    "## Diagnosis\n\nWrites fail with `No space left on device`.\n\n"
    "## Mitigation\n\nDelete old logs, then grow the volume.\n",
    "runbooks/tls.md": "---\nstatus: draft\n---\n# Renew a certificate\n\nBrowsers warn once it expires.\n",
    "api-5xx.md": "# Gateway errors\n\nThe gateway answers 502 or 503. Roll back release 1.0.21.\n",
    "services.yaml": "services:\n  - name: checkout\n    owner: payments team\n    port: 8080\n"
    "    notes: takes card payments for the shop\n  - name: mailer\n    owner: growth team\n    port: 2525\n"
    "    notes: sends receipts and newsletters\n",
}
