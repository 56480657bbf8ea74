"""Both transports, as real processes, through the SDK's own client."""

import base64
import io
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from mcp import MCPError
from PIL import Image

from app.agent import inbox
from app.core.changes import ChangeSet, Put
from app.core.limits import MAX_FILE_BYTES
from app.storage.keys import Keys
from app.storage.library import Library
from tests.mcp_support import over_http, over_stdio
from tests.server_support import ServerProcess

CHECKED = "Ran it on staging"


def jpeg():
    file = io.BytesIO()
    Image.new("RGB", (40, 40), "teal").save(file, "JPEG")
    return file.getvalue()


class World:
    def __init__(self, library, server):
        self.library, self._server = library, server
        self.packs = {}
        for name in ("shared", "db", "web"):
            scope = library.account.scope(name) if name == "shared" else library.account.ensure_team(name)
            pack = self.packs[name] = library.packs.create(scope).id
            puts = [
                Put("DUTY.md", f"# {name} duty\n\n@a.md\n".encode()),
                Put("a.md", f"# {name}\n\n连接池打满".encode()),
            ]
            library.commit(ChangeSet(pack, [*puts, Put("misnamed.png", jpeg(), attachment=True)]))

    def connect(self, *, may_publish=False, mode="auto"):
        if self._server is None:
            return over_stdio(self.library.home, "--team", "db", *["--allow-write"] * may_publish, mode=mode)
        _, key = Keys(self.library.access).add(self.library.account.me().id, may_publish=may_publish)
        return over_http(self._server, key, "db", mode)


@pytest.fixture(scope="module", params=["stdio", "http"])
def world(request, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with ExitStack() as stack:
        server = stack.enter_context(ServerProcess(home)) if request.param == "http" else None
        yield World(stack.enter_context(Library.open(home)), server)


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_a_conversation_from_catalogue_to_proposal(world, mode):
    with world.connect(mode=mode) as agent:
        assert agent.client.instructions == agent.context()["text"]
        assert "# shared duty" in agent.client.instructions
        assert "# db duty" in agent.client.instructions
        names = {tool.name for tool in agent.run("list_tools").tools}
        assert names >= {"context", "search", "read", "publish", "knowledge"}

        assert "web/a.md" in [each["page"] for each in agent.search(query="连接池")["candidates"]]
        first = agent.call("read", page="web/a.md")
        assert first.structured_content["mounted"]["team"] == "web"
        assert first.structured_content["citation"] in first.content[0].text
        assert "mounted" not in agent.knowledge(page="web/a.md")

        page = f"db/{mode}.md"
        proposed = agent.publish(page=page, body="# New\r\n", base_version=0, verified_by=CHECKED)
        assert agent.refusal("read", page=page)["code"] == "not_found"
        inbox.accept(world.library, inbox.review(world.library, proposed["proposal"]))
        assert agent.read(page=page)["body"] == "# New\r\n"


def test_refusals_images_prompts_and_the_switch(world):
    with world.connect(may_publish=True) as agent:
        assert agent.refusal("read", page="db/a.md", verbose=True)["code"] == "bad_argument"
        with pytest.raises(MCPError, match="no such tool"):
            agent.call("shell")

        image = agent.call("read", page="db/misnamed.png").content[1]
        assert (image.mime_type, base64.b64decode(image.data)) == ("image/jpeg", jpeg())

        assert [each.name for each in agent.run("list_prompts").prompts] == ["onboard", "distil"]
        assert "db/DUTY.md" in agent.run("get_prompt", "onboard").messages[0].content.text

        largest = "\x01\n" * (MAX_FILE_BYTES // 2)
        assert agent.publish(page="db/largest.txt", body=largest, verified_by=CHECKED)["version"] == 1
        world.library.remove(world.packs["db"], "largest.txt")

        world.library.packs.switch({world.packs["web"]: False})
        assert agent.refusal("read", page="web/a.md")["code"] == "disabled"
        assert "web/" not in str(agent.search(query="连接池"))
        world.library.packs.switch({world.packs["web"]: True})


def test_of_two_agents_on_one_base_exactly_one_wins(world):
    together = threading.Barrier(2)

    def publish(agent, body):
        base = agent.read(page="db/DUTY.md")
        together.wait()
        return agent.call(
            "publish",
            page="db/DUTY.md",
            body=base["body"] + body,
            base_checksum=base["checksum"],
            verified_by=CHECKED,
        )

    with (
        world.connect(may_publish=True) as one,
        world.connect(may_publish=True) as other,
        ThreadPoolExecutor(2) as pool,
    ):
        for turn in range(8):
            lines = [f"one {turn}\n", f"other {turn}\n"]
            results = list(pool.map(publish, (one, other), lines))
            [lost] = [each.structured_content["error"] for each in results if each.is_error]
            assert lost["code"] == "conflict"
            stored = world.library.pages.read(world.packs["db"], "DUTY.md")[1].decode()
            assert [line in stored for line in lines] == [not each.is_error for each in results]
