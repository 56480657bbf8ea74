"""One conversation, on standard input and output."""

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
    with Engine(library) as engine, Background(library, engine) as background:
        conversation = Conversation(
            library, engine, home, may_publish, on_write=lambda *_: background.hurry()
        )
        anyio.run(_converse, conversation)


async def _converse(conversation: Conversation) -> None:
    server = create_server(lambda _request: conversation)
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())
