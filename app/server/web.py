"""The service as an ASGI application."""

from functools import cache, partial

from anyio import CapacityLimiter, to_thread
from fastapi import FastAPI, Request, Response
from starlette import routing
from starlette.requests import ClientDisconnect

from app.core.messages import Refusal, msg
from app.remote.errors import ErrorCode
from app.remote.wire.agents import MCP_PATH
from app.server import openapi
from app.server.agents.mcp import McpEndpoint
from app.server.asgi import key_of, response
from app.server.replies import Answer
from app.server.routes import Route
from app.server.service import Service, answer_to, check_body_size, no_route
from app.storage.served import Served

# How many threads read, and how many write. With SQLite more would only contend for the interpreter, and it
# takes one writer at a time and lets the others poll: here they queue in order instead.
_ON_SQLITE = 2, 1
_ON_POSTGRESQL = 6, 4
_SLOW_THREADS = 2


def create_app(service: Service) -> FastAPI:
    agents = McpEndpoint(service)
    # No documentation pages: they would load their scripts from a third party.
    app = FastAPI(docs_url=None, redoc_url=None, redirect_slashes=False, lifespan=agents.lifespan)
    app.openapi = cache(lambda: openapi.document(service.routes.values()))  # type: ignore[method-assign]
    counts = _ON_SQLITE if service.library.database.is_sqlite else _ON_POSTGRESQL
    readers, writers, slow = map(CapacityLimiter, (*counts, _SLOW_THREADS))

    async def respond(route: Route, request: Request) -> Response:
        threads = slow if route.slow else writers if route.endpoint.writes else readers
        try:
            caller = await to_thread.run_sync(service.admit, key_of(request), limiter=readers)
            body = await _body(request, route)
            return response(await to_thread.run_sync(service.answer, route, caller, body, limiter=threads))
        except ClientDisconnect:
            return Response(status_code=400)
        except Exception as error:
            return response(answer_to(error))

    for path, route in service.routes.items():
        app.add_route(path, partial(respond, route), methods=["POST"])
    app.router.routes.append(routing.Route(MCP_PATH, agents))
    app.add_route("/healthz", partial(_health, service))
    app.add_exception_handler(404, _no_route)
    app.add_exception_handler(405, _wrong_method)
    return app


async def _body(request: Request, route: Route) -> bytes:
    check_body_size(route, int(request.headers.get("Content-Length", 0)))
    body = bytearray()
    async for piece in request.stream():
        body += piece
        check_body_size(route, len(body))
    return bytes(body)


def _health(service: Service, _request: Request) -> Response:
    try:
        Served(service.library.access).server_id()
    except Refusal as refusal:
        return response(answer_to(refusal))
    return response(Answer(200, b'{"status":"ok"}'))


async def _no_route(_request: Request, _error: Exception) -> Response:
    return response(answer_to(no_route()))


async def _wrong_method(_request: Request, error: Exception) -> Response:
    refused = response(answer_to(Refusal(ErrorCode.METHOD_NOT_ALLOWED, msg("This method is not allowed."))))
    refused.headers.update(getattr(error, "headers", None) or {})
    return refused
