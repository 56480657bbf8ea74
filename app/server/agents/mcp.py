"""MCP over streamable HTTP. Every request stands alone, so any server process can answer it."""

import uuid
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from anyio import to_thread
from mcp.server.streamable_http import MCP_SESSION_ID_HEADER
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import Message, Receive, Scope, Send

from app.agent import protocol
from app.agent.conversation import Conversation, Mounts
from app.agent.publishing import Outcome
from app.agent.searching import Engine
from app.core.limits import MAX_FILE_BYTES
from app.server.asgi import key_of, response
from app.server.service import Service, answer_to
from app.storage.access import Pack

_MAX_BODY_BYTES = 8 * MAX_FILE_BYTES  # JSON spends up to six bytes on one of a page's.
_MAX_REMEMBERED = 10_000
_MAX_NAME_LENGTH = 128


class McpEndpoint:
    """An ASGI application. `?team=` binds the conversation; the key decides its rights."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._mounts: OrderedDict[tuple[object, ...], Mounts] = OrderedDict()
        self._manager = StreamableHTTPSessionManager(
            protocol.create_server(self._conversation),
            json_response=True,
            stateless=True,
            max_request_body_size=_MAX_BODY_BYTES,
        )

    @asynccontextmanager
    async def lifespan(self, _app: object) -> AsyncIterator[None]:
        async with self._manager.run():
            yield

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        try:
            request.state.key_id, request.state.conversation = await to_thread.run_sync(self._admit, request)
        except Exception as error:
            await response(answer_to(error))(scope, receive, send)
            return

        async def send_with_session(message: Message) -> None:
            """A client that shook hands repeats this id, which tells its conversation from others."""
            if message["type"] == "http.response.start" and getattr(request.state, "shook_hands", False):
                MutableHeaders(scope=message)[MCP_SESSION_ID_HEADER] = uuid.uuid4().hex
            await send(message)

        await self._manager.handle_request(scope, receive, send_with_session)

    def _admit(self, request: Request) -> tuple[int, Conversation]:
        scheme, _, bearer = request.headers.get("Authorization", "").partition(" ")
        caller = self._service.admit(key_of(request) or (bearer if scheme.lower() == "bearer" else None))
        assert caller.key is not None

        def audit(pack: Pack, outcome: Outcome) -> None:
            caller.audit("agent.publish" if outcome.citation else "agent.propose", pack.id, outcome.page)

        library = caller.library
        home = library.account.scope(request.query_params.get("team") or "shared")
        engine = Engine(library, caller.searcher)
        return caller.key.id, Conversation(library, engine, home, caller.key.may_publish, on_write=audit)

    def _conversation(self, call: protocol.Request) -> Conversation:
        """Only the mounts outlast a request. Forgetting them costs no more than a catalogue sent twice."""
        request = call.request
        assert isinstance(request, Request)
        conversation: Conversation = request.state.conversation
        if call.method == "initialize":
            request.state.shook_hands = True
            return conversation
        name = request.headers.get(MCP_SESSION_ID_HEADER) or request.query_params.get("conversation", "")
        key = (request.state.key_id, conversation.home.team_id, name[:_MAX_NAME_LENGTH])
        earlier = self._mounts.pop(key, {})
        self._mounts[key] = {} if call.method == "server/discover" else earlier
        if len(self._mounts) > _MAX_REMEMBERED:
            self._mounts.popitem(last=False)
        return replace(conversation, mounts=self._mounts[key])
