"""The tools and prompts as an MCP server, for either transport."""

import base64
import io
from collections.abc import Callable, Mapping
from typing import Any

import mcp_types as types
from anyio import to_thread
from mcp import MCPError
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.server.lowlevel import Server

from app import __version__
from app.agent.conversation import Conversation
from app.agent.prompts import PROMPTS
from app.agent.tools import TOOLS
from app.agent.tools.toolbox import Reply, Tool
from app.core import paths
from app.core.messages import Refusal

Request = ServerRequestContext[Any, Any]
_OPENING_METHODS = ("initialize", "server/discover")


def create_server(conversation_of: Callable[[Request], Conversation]) -> Server[Any]:
    described = {name: _described(tool) for name, tool in TOOLS.items()}

    async def list_tools(_request: Request, _params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=list(described.values()))

    async def call_tool(request: Request, params: types.CallToolRequestParams) -> types.CallToolResult:
        if (tool := TOOLS.get(params.name)) is None:
            raise MCPError(
                types.INVALID_PARAMS, f"There is no such tool. These are offered: {', '.join(TOOLS)}."
            )
        try:
            return _result(
                await to_thread.run_sync(tool.call, conversation_of(request), params.arguments or {})
            )
        except Refusal as refusal:
            return _error(refusal)

    async def get_prompt(request: Request, params: types.GetPromptRequestParams) -> types.GetPromptResult:
        if (prompt := PROMPTS.get(params.name)) is None:
            raise MCPError(
                types.INVALID_PARAMS, f"There is no such prompt. These are offered: {', '.join(PROMPTS)}."
            )
        content = types.TextContent(text=prompt.write(conversation_of(request)))
        return types.GetPromptResult(messages=[types.PromptMessage(role="user", content=content)])

    async def instruct(ctx: Request, call_next: CallNext) -> HandlerResult:
        """The SDK's own instructions are one fixed text, where each conversation needs its own context."""
        result = await call_next(ctx)
        if ctx.method in _OPENING_METHODS and isinstance(result, Mapping):
            context = await to_thread.run_sync(conversation_of(ctx).context)
            return {**result, "instructions": context.text}
        return result

    server: Server[Any] = Server(
        "dutypack",
        title="Dutypack",
        version=__version__,
        get_tool_input_schema=lambda name: described[name].input_schema if name in described else None,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_prompts=_list_prompts,
        on_get_prompt=get_prompt,
    )
    server.middleware[:] = [instruct]  # In place of the SDK's tracing, which nothing here collects.
    return server


async def _list_prompts(_request: Request, _params: object) -> types.ListPromptsResult:
    return types.ListPromptsResult(
        prompts=[
            types.Prompt(name=name, title=each.title, description=each.description)
            for name, each in PROMPTS.items()
        ]
    )


def _described(tool: Tool) -> types.Tool:
    """Every write is a revision that can be undone, so none is destructive."""
    hints = types.ToolAnnotations(
        read_only_hint=not tool.writes, destructive_hint=False, open_world_hint=False
    )
    return types.Tool(
        name=tool.name, description=tool.description, input_schema=tool.schema, annotations=hints
    )


def _result(reply: Reply) -> types.CallToolResult:
    content: list[types.ContentBlock] = [types.TextContent(text=reply.text)]
    if reply.picture is not None:
        content.append(_picture(reply.picture))
    return types.CallToolResult(content=content, structured_content=reply.data)


def _picture(content: bytes) -> types.ImageContent:
    from PIL import Image  # Slow to import, and few reads are of pictures.

    with Image.open(io.BytesIO(content)) as image:  # The bytes decide, since a name's extension can be wrong.
        mime_type = image.get_format_mimetype() or "application/octet-stream"
    return types.ImageContent(data=base64.b64encode(content).decode(), mime_type=mime_type)


def _error(refusal: Refusal) -> types.CallToolResult:
    message = paths.printable(str(refusal))
    return types.CallToolResult(
        content=[types.TextContent(text=f"{refusal.code}: {message}")],
        structured_content={"error": {"code": str(refusal.code), "message": message}},
        is_error=True,
    )
