"""What all endpoints share: the envelope, its error codes, and the bounds of ids and text."""

from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from app.core.limits import MIB

KEY_HEADER = "Fd-App-Key"
KEY_PARAMETER = "app_key"
DELAY_HEADERS = ("Flashcat-Request-Rate-Limit-Delay", "Retry-After")
OURS = "/dutypack/v1"

# PostgreSQL stores neither a NUL nor a number past 64 bits.
_NO_NUL = r"^[^\x00]*$"
Number = Annotated[int, Field(ge=0, lt=1 << 63)]
Word = Annotated[str, Field(max_length=128, pattern=_NO_NUL)]
Text = Annotated[str, Field(max_length=65_536, pattern=_NO_NUL)]
Checksum = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


def omitted() -> Any:
    """The default of a field that is left out, rather than sent as null."""
    return Field(default=None, exclude_if=lambda value: value is None)


class Wire(BaseModel):
    """Unknown fields are ignored, so that either side can be newer. Bytes travel as Base64."""

    model_config = ConfigDict(
        defer_build=True,  # A command uses few of the models.
        frozen=True,
        ser_json_bytes="base64",
        val_json_bytes="base64",
        use_attribute_docstrings=True,
        hide_input_in_errors=True,
    )

    @property
    def resendable(self) -> bool:
        """Whether this request does no harm if it arrives a second time."""
        return True


class Once(Wire):
    """A request that must not be repeated unless it is known not to have arrived."""

    @property
    def resendable(self) -> bool:
        return False


class Nothing(Wire):
    pass


Request = TypeVar("Request", bound=Wire)
Reply = TypeVar("Reply", bound=Wire)


@dataclass(frozen=True)
class Endpoint(Generic[Request, Reply]):
    path: str
    request: type[Request]
    reply: type[Reply]
    writes: bool = False
    max_body_bytes: int = 4 * MIB

    @property
    def is_ours(self) -> bool:
        return self.path.startswith(OURS)


class Error(Wire):
    code: str
    message: str = ""
    reason: str | None = omitted()
    """Dutypack's finer code, such as `pack_quota`."""


class Failure(Wire):
    request_id: str = ""
    error: Error


class Success(Wire, Generic[Reply]):
    request_id: str = ""
    data: Reply
