"""From a key and a body to an answer, with no socket and no event loop."""

import logging
from collections.abc import Mapping

from pydantic import ValidationError

from app.core.messages import Code, Refusal, msg
from app.remote.errors import UNAUTHORIZED, ErrorCode
from app.remote.rates import Rate, RateLimiter
from app.search.searcher import Searcher
from app.server import replies
from app.server.caller import Caller
from app.server.endpoints import ROUTES
from app.server.replies import Answer
from app.server.routes import Route
from app.storage.keys import Keys
from app.storage.library import Library

_log = logging.getLogger("dutypack.server")


class Service:
    """Safe to share between threads."""

    def __init__(
        self, library: Library, routes: Mapping[str, Route] = ROUTES, rate: Rate | None = None
    ) -> None:
        self.library = library
        self.routes = routes
        self._rate = rate
        self._limiter = RateLimiter()
        self._searcher = Searcher(library)

    def close(self) -> None:
        self._searcher.close()

    def admit(self, app_key: str | None) -> Caller:
        """Check the key and its rate. This comes before the body is read, on every way in."""
        key = Keys(self.library.access).identify(app_key) if app_key else None
        if key is None:
            raise Refusal(UNAUTHORIZED, msg("The key is missing, wrong or revoked."))
        if self._rate and (wait := self._limiter.admit(key.id, self._rate)):
            raise replies.TooFrequent(wait)
        return Caller(self.library.acting_as(key.person_id), key, self._searcher)

    def answer(self, route: Route, caller: Caller, body: bytes) -> Answer:
        check_body_size(route, len(body))
        try:
            request = route.endpoint.request.model_validate_json(body or b"{}", strict=True)
        except ValidationError as error:
            raise _invalid(error) from None
        return replies.success(route.handler(caller, request))


def no_route() -> Refusal:
    return Refusal(ErrorCode.ROUTE_NOT_FOUND, msg("This server has no such endpoint."))


def check_body_size(route: Route, size: int) -> None:
    if size > (limit := route.endpoint.max_body_bytes):
        message = msg("The request is over this endpoint's limit of {limit:bytes}.", limit=limit)
        raise Refusal(ErrorCode.ENTITY_TOO_LARGE, message)


def answer_to(error: Exception) -> Answer:
    """The server's own troubles go to its log. The caller gets only an id by which to find them there."""
    if isinstance(error, Refusal) and error.code not in (Code.LIBRARY_UNAVAILABLE, Code.LIBRARY_DAMAGED):
        return replies.failure(error)
    request_id = replies.new_request_id()
    if isinstance(error, Refusal):
        _log.error("Request %s: %s", request_id, error)
        refusal = Refusal(ErrorCode.SERVICE_UNAVAILABLE, msg("The server cannot use its database just now."))
    else:
        _log.error("Request %s failed", request_id, exc_info=error)
        refusal = Refusal(ErrorCode.INTERNAL_ERROR, msg("The server failed. Its log has the cause."))
    return replies.failure(refusal, request_id)


def _invalid(error: ValidationError) -> Refusal:
    fault = error.errors(include_input=False)[0]
    field = ".".join(map(str, fault["loc"]))[:200] or "body"
    return Refusal(ErrorCode.INVALID_PARAMETER, msg("{field}: {fault}.", field=field, fault=fault["msg"]))
