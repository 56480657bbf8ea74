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
    slow: bool = False
    """It may wait for the index or the model, and must not hold other requests up."""


class Routes(dict[str, Route]):
    """By path."""

    def serves(
        self, endpoint: Endpoint[Request, Reply], *, slow: bool = False
    ) -> Callable[[Handler[Request, Reply]], Handler[Request, Reply]]:
        """A decorator. The function's docstring describes the endpoint in the OpenAPI document."""

        def register(handler: Handler[Request, Reply]) -> Handler[Request, Reply]:
            self[endpoint.path] = Route(endpoint, handler, slow)
            return handler

        return register
