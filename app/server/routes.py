"""Endpoints paired with the plain functions that answer them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from app.remote.wire.base import Endpoint, Reply, Request
from app.server.caller import Caller

Handler = Callable[[Caller, Request], Reply]


@dataclass(frozen=True)
class Route:
    endpoint: Endpoint[Any, Any]
    handler: Handler[Any, Any]


class Routes(dict[str, Route]):
    """By path."""

    def serves(
        self, endpoint: Endpoint[Request, Reply]
    ) -> Callable[[Handler[Request, Reply]], Handler[Request, Reply]]:
        """A decorator. The function's docstring describes the endpoint in the OpenAPI document."""

        def register(handler: Handler[Request, Reply]) -> Handler[Request, Reply]:
            self[endpoint.path] = Route(endpoint, handler)
            return handler

        return register
