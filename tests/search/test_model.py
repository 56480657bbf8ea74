import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from app.core.messages import Refusal
from app.search.model import install
from app.search.model.catalogue import GRAPH_FILE, LARGE, STANDARD, models_folder
from app.search.model.embedder import Embedder

# Made with the publisher's float weights by transformers and PyTorch.
REFERENCE = json.loads(Path(__file__).with_name("reference_vectors.json").read_text("utf-8"))


@pytest.fixture
def elsewhere(model, tmp_path, monkeypatch):
    """The installed model, as seen from a computer that has none."""
    folder = model.folder
    monkeypatch.setenv("DUTYPACK_MODELS", str(tmp_path / "models"))
    return folder


@pytest.fixture
def mirror():
    """Serves the same few bytes for every file."""

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            server.requests.append((self.path, self.headers["Authorization"]))
            self.send_response(200)
            for name, value in (("ETag", '"1"'), ("X-Repo-Commit", "1" * 40), ("Content-Length", "2")):
                self.send_header(name, value)
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(b"{}")

        def log_message(self, *_arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.url = [], f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def left_behind():
    return [each.name for each in models_folder().iterdir() if each.suffix != ".lock"]


def test_the_quantised_graph_gives_the_publishers_vectors(embedder):
    for text, vector in REFERENCE.items():
        assert embedder.embed(text) @ vector > 0.997


def test_a_text_past_the_models_reach_is_cut(embedder):
    assert embedder.embed("word " * 2000).tolist() == embedder.embed("word " * 3000).tolist()


def test_two_installs_from_a_folder_at_once_leave_one_model(elsewhere):
    with ThreadPoolExecutor() as pool:
        list(pool.map(install.install_from_folder, [STANDARD] * 2, [elsewhere] * 2))
    assert left_behind() == [STANDARD.folder.name]
    assert len(Embedder(STANDARD).embed("a")) == STANDARD.dimensions


def test_a_wrong_folder_is_refused_and_leaves_nothing(elsewhere, tmp_path):
    with pytest.raises(Refusal, match=r"lacks these model files: config\.json"):
        install.install_from_folder(STANDARD, tmp_path)
    with pytest.raises(Refusal, match="not those of the model"):
        install.install_from_folder(LARGE, elsewhere)
    cut_short = shutil.copytree(elsewhere, tmp_path / "copy", ignore=shutil.ignore_patterns("weights.bin"))
    (cut_short / "weights.bin").write_bytes(b"\0" * 1000)
    with pytest.raises(Refusal, match="damaged"):
        install.install_from_folder(STANDARD, cut_short)
    assert left_behind() == []


def test_a_mirror_is_used_without_the_token_and_its_junk_is_not_installed(elsewhere, mirror, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "not-for-mirrors")
    received = []
    with pytest.raises(Refusal, match="damaged"):
        install.download(STANDARD, mirror.url, received.append)
    assert received[-1] == 2 * len(install.PUBLISHED_FILES)
    assert (f"/{STANDARD.repository}/resolve/main/model.safetensors", None) in mirror.requests
    assert left_behind() == []


def test_an_interrupted_download_leaves_nothing(elsewhere, mirror):
    def interrupt(received):
        if received > 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        install.download(STANDARD, mirror.url, interrupt)
    assert not STANDARD.installed
    assert left_behind() == []


def test_keywords_answer_when_the_installed_model_is_damaged(elsewhere, make_pack, searcher):
    STANDARD.folder.mkdir(parents=True)
    (STANDARD.folder / GRAPH_FILE).write_bytes(b"junk")
    make_pack("db", {"a.md": "quorum"})
    results = searcher.search("quorum")
    assert (len(results.hits), results.by_meaning) == (1, False)
    assert not searcher.model_awaits_loading()
