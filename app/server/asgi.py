"""What the endpoints and MCP share of HTTP: where the key is, and how an answer is sent."""

from starlette.requests import Request
from starlette.responses import Response

from app.remote.wire.base import KEY_HEADER, KEY_PARAMETER
from app.server.replies import Answer


def key_of(request: Request) -> str | None:
    return request.headers.get(KEY_HEADER) or request.query_params.get(KEY_PARAMETER)


def response(answer: Answer) -> Response:
    return Response(answer.body, answer.status, answer.headers, "application/json")
