import pytest

from app.search.indexer import Indexer
from app.search.results import Filters
from app.search.searcher import Searcher
from tests.search_support import model, offline  # noqa: F401


@pytest.fixture
def searcher(library):
    with Searcher(library) as searcher:
        yield searcher


@pytest.fixture
def find(searcher):
    """The paths that match well, best first."""

    def find(text, **filters):
        results = searcher.search(text, Filters(**filters))
        return [] if results.weak else [hit.path for hit in results.hits]

    return find


@pytest.fixture(scope="session")
def embedder(model):  # noqa: F811
    from app.search.model.embedder import Embedder

    return Embedder(model)


@pytest.fixture
def index(library, embedder, monkeypatch):
    """Indexes everything with the real model, which is loaded once for all tests."""
    monkeypatch.setattr("app.search.model.embedder.Embedder", lambda _model: embedder)

    def index():
        with Indexer(library) as indexer:
            return indexer.run()

    return index
