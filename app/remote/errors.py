"""The ways in which a call fails, as refusals."""

from enum import StrEnum
from typing import TYPE_CHECKING

from app.core import paths
from app.core.messages import Code, Message, Refusal, msg

if TYPE_CHECKING:  # It brings pydantic, which the window would wait for.
    from app.remote.wire.base import Error

OFFLINE = "offline"
UNAUTHORIZED = "unauthorized"
BAD_ADDRESS = "bad_address"
INSECURE = "insecure"
OTHER_SERVER = "other_server"


class ErrorCode(StrEnum):
    INVALID_PARAMETER = "InvalidParameter"
    BAD_REQUEST = "BadRequest"
    REFERENCE_EXIST = "ReferenceExist"
    RESOURCE_NOT_FOUND = "ResourceNotFound"
    NO_LICENSE = "NoLicense"
    UNAUTHORIZED = "Unauthorized"
    ACCESS_DENIED = "AccessDenied"
    ROUTE_NOT_FOUND = "RouteNotFound"
    METHOD_NOT_ALLOWED = "MethodNotAllowed"
    ENTITY_TOO_LARGE = "EntityTooLarge"
    REQUEST_TOO_FREQUENTLY = "RequestTooFrequently"
    INTERNAL_ERROR = "InternalError"
    SERVICE_UNAVAILABLE = "ServiceUnavailable"


_OUR_CODES: dict[str, str] = {
    ErrorCode.UNAUTHORIZED: UNAUTHORIZED,
    ErrorCode.ACCESS_DENIED: Code.FORBIDDEN,
    ErrorCode.NO_LICENSE: Code.FORBIDDEN,
    ErrorCode.RESOURCE_NOT_FOUND: Code.NOT_FOUND,
    ErrorCode.ENTITY_TOO_LARGE: Code.FILE_TOO_LARGE,
}


class Offline(Refusal):
    """No answer came, or none that can be used. A write may have been applied all the same."""

    def __init__(self, message: Message) -> None:
        super().__init__(OFFLINE, message)


class Rejected(Refusal):
    """The server said no, and changed nothing. `api_code` is its own word for why: an `ErrorCode`."""

    def __init__(self, error: "Error") -> None:
        if error.code == ErrorCode.UNAUTHORIZED:
            message = msg("The server does not accept this key. It may be mistyped or revoked.")
        else:
            message = msg("The server refused: {reason}", reason=paths.printable(error.message or error.code))
        super().__init__(error.reason or _OUR_CODES.get(error.code, Code.FAILED), message)
        self.api_code = error.code
