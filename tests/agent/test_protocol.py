import threading
from concurrent.futures import ThreadPoolExecutor

from app.agent.protocol import create_server
from app.search.searcher import Searcher
from tests.mcp_support import connected


def test_context_and_read_answer_while_a_search_waits_for_the_model(make_pack, agent_of, monkeypatch):
    make_pack("shared", {"DUTY.md": "# Duty", "a.md": "pool"})
    loading, loaded = threading.Event(), threading.Event()

    def load(_searcher, _model):
        loading.set()
        loaded.wait()

    monkeypatch.setattr(Searcher, "_load", load)
    conversation = agent_of().conversation
    with connected(create_server(lambda _request: conversation)) as agent, ThreadPoolExecutor() as pool:
        search = pool.submit(agent.search, query="pool")
        try:
            assert loading.wait(60)
            assert "# Duty" in agent.context()["text"]
            assert agent.read(page="shared/a.md")["body"] == "pool"
            assert not search.done()
        finally:
            loaded.set()
        assert search.result()["candidates"][0]["page"] == "shared/a.md"
