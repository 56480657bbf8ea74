"""Results and refusals, in the envelope and with the codes of the vendor's contract."""

import math
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field

from app.core import paths
from app.core.messages import Code, Refusal, msg
from app.remote.errors import UNAUTHORIZED, ErrorCode
from app.remote.wire.base import DELAY_HEADERS, Error, Failure, Wire

_API_CODES: dict[str, ErrorCode] = {
    UNAUTHORIZED: ErrorCode.UNAUTHORIZED,
    Code.FORBIDDEN: ErrorCode.ACCESS_DENIED,
    Code.NOT_FOUND: ErrorCode.RESOURCE_NOT_FOUND,
    Code.REVISION_UNAVAILABLE: ErrorCode.RESOURCE_NOT_FOUND,
    Code.STILL_REFERENCED: ErrorCode.REFERENCE_EXIST,
    Code.CONFLICT: ErrorCode.REFERENCE_EXIST,
}
_STATUSES = {
    ErrorCode.UNAUTHORIZED: 401,
    ErrorCode.ACCESS_DENIED: 403,
    ErrorCode.ROUTE_NOT_FOUND: 404,
    ErrorCode.METHOD_NOT_ALLOWED: 405,
    ErrorCode.ENTITY_TOO_LARGE: 413,
    ErrorCode.REQUEST_TOO_FREQUENTLY: 429,
    ErrorCode.INTERNAL_ERROR: 500,
    ErrorCode.SERVICE_UNAVAILABLE: 503,
}


@dataclass(frozen=True)
class Answer:
    status: int
    body: bytes
    headers: Mapping[str, str] = field(default_factory=dict)


class TooFrequent(Refusal):
    def __init__(self, wait: float) -> None:
        self.seconds = math.ceil(wait)
        message = msg("Too many requests. Wait {seconds:# second|# seconds}.", seconds=self.seconds)
        super().__init__(ErrorCode.REQUEST_TOO_FREQUENTLY, message)


def new_request_id() -> str:
    return uuid.uuid4().hex


def success(data: Wire) -> Answer:
    return Answer(200, f'{{"request_id":"{new_request_id()}","data":{data.model_dump_json()}}}'.encode())


def failure(refusal: Refusal, request_id: str | None = None) -> Answer:
    """A refusal whose code is an `ErrorCode` keeps it. Any other is mapped to one, and is the reason."""
    if isinstance(refusal.code, ErrorCode):
        code, reason = refusal.code, None
    else:
        code, reason = _API_CODES.get(refusal.code, ErrorCode.INVALID_PARAMETER), refusal.code
    error = Error(code=code, message=paths.printable(str(refusal)), reason=reason)
    body = Failure(request_id=request_id or new_request_id(), error=error).model_dump_json().encode()
    headers = dict.fromkeys(DELAY_HEADERS, str(refusal.seconds)) if isinstance(refusal, TooFrequent) else {}
    return Answer(_STATUSES.get(code, 400), body, headers)
