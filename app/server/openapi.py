"""The OpenAPI document, made from the same declarations that the client uses."""

import inspect
from collections.abc import Collection
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import JsonSchemaMode, models_json_schema

from app import __version__
from app.remote.wire.base import KEY_HEADER, KEY_PARAMETER, Failure, Success
from app.server.routes import Route

_FAILURES = {
    "400": "Refused. Nothing was changed.",
    "401": "The key is missing, wrong or revoked.",
    "403": "The caller has no right to this.",
    "413": "The request is too large.",
    "429": "Too many requests. Wait as `Retry-After` says.",
    "503": "The database cannot be used just now.",
}

Use = tuple[type[BaseModel], JsonSchemaMode]


def document(routes: Collection[Route]) -> dict[str, Any]:
    failure: Use = (Failure, "serialization")
    uses = [failure, *(use for route in routes for use in (_request(route), _reply(route)))]
    schemas, shared = models_json_schema(uses, ref_template="#/components/schemas/{model}")

    def content(use: Use) -> dict[str, Any]:
        return {"content": {"application/json": {"schema": schemas[use]}}}

    def operation(route: Route) -> dict[str, Any]:
        summary, _, description = (inspect.getdoc(route.handler) or "").partition("\n\n")
        return {
            "operationId": route.endpoint.path.strip("/").replace("/", "_"),
            "tags": ["Dutypack" if route.endpoint.is_ours else "Flashduty"],
            "summary": summary,
            "description": description,
            "requestBody": content(_request(route)),
            "responses": {
                "200": {"description": "Answered.", **content(_reply(route))},
                **{status: {"description": text, **content(failure)} for status, text in _FAILURES.items()},
            },
        }

    return {
        "openapi": "3.1.0",
        "info": {"title": "Dutypack", "version": __version__},
        "security": [{"header": []}, {"query": []}],
        "paths": {route.endpoint.path: {"post": operation(route)} for route in routes},
        "components": {
            "schemas": shared["$defs"],
            "securitySchemes": {
                "header": {"type": "apiKey", "in": "header", "name": KEY_HEADER},
                "query": {"type": "apiKey", "in": "query", "name": KEY_PARAMETER},
            },
        },
    }


def _request(route: Route) -> Use:
    return route.endpoint.request, "validation"


def _reply(route: Route) -> Use:
    return Success[route.endpoint.reply], "serialization"  # type: ignore[name-defined]
