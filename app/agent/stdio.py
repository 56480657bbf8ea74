"""One conversation, on standard input and output."""

import sys
from dataclasses import replace

import anyio
from mcp.server.stdio import stdio_server

from app.agent.background import Background
from app.agent.conversation import Conversation
from app.agent.protocol import create_server
from app.agent.searching import Engine
from app.core.scopes import Scope
from app.storage.library import Library


def serve(library: Library, home: Scope, *, may_publish: bool) -> None:
    """Returns when the client closes standard input."""
    # A read gives up the interpreter at each SQL call. At the default of 5 ms it would crawl whenever
    # another thread is busy, as while the model loads.
    sys.setswitchinterval(0.0002)
    with Engine(library) as engine:
        anyio.run(_converse, Conversation(library, engine, home, may_publish))


async def _converse(conversation: Conversation) -> None:
    # The background starts second, so that no worker process inherits the protocol's pipes.
    async with stdio_server() as (incoming, outgoing):
        with Background(conversation.library, conversation.engine) as background:
            hurrying = replace(conversation, on_write=lambda *_: background.hurry())
            server = create_server(lambda _request: hurrying)
            await server.run(incoming, outgoing, server.create_initialization_options())
