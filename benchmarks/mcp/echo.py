"""The least that a tool can cost on the SDK: `python echo.py` on stdio, `python echo.py PORT` over HTTP."""

import sys

from mcp.server.mcpserver import MCPServer

server = MCPServer("echo", log_level="WARNING")


@server.tool()
def echo(text: str) -> str:
    return text


if len(sys.argv) > 1:
    server.run("streamable-http", port=int(sys.argv[1]), json_response=True, stateless_http=True)
else:
    server.run()
