"""The SDK's own client, talking to real processes."""

import os
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

ROOT = Path(__file__).parent.parent


class Session:
    """`session.read(page="db/a.md")` gives a tool's structured result, and fails on a tool error."""

    def __init__(self, portal, client):
        self.client = client
        self._portal = portal

    def run(self, method, *arguments):
        """Any of the client's coroutines."""
        return self._portal.call(getattr(self.client, method), *arguments)

    def call(self, tool, **arguments):
        return self.run("call_tool", tool, arguments)

    def refusal(self, tool, **arguments):
        result = self.call(tool, **arguments)
        assert result.is_error, result.structured_content
        return result.structured_content["error"]

    def __getattr__(self, tool):
        return partial(self._succeed, tool)

    def _succeed(self, tool, **arguments):
        result = self.call(tool, **arguments)
        assert not result.is_error, result.content
        return result.structured_content


@contextmanager
def connected(server, mode="auto"):
    """`server` is whatever the SDK's client takes. In the mode "legacy" it starts with a handshake."""
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(server, mode=mode)) as client,
    ):
        yield Session(portal, client)


def over_stdio(home, *arguments, mode="auto", **environment):
    """`dutypack mcp ARGUMENTS`. It downloads no model."""
    parameters = StdioServerParameters(
        command=sys.executable,
        args=["-m", "app.main", "mcp", *arguments],
        env={**os.environ, "DUTYPACK_HOME": str(home), "HF_HUB_OFFLINE": "1", **environment},
        cwd=ROOT,
    )
    return connected(parameters, mode)


def over_http(server, key, team="", mode="auto"):
    """For a `ServerProcess`."""
    return connected(f"{server.url}/mcp?app_key={key}&team={team}", mode)
