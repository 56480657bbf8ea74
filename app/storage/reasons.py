"""Why sync left something undone, stored so that it can be worded later in any language."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from app.core.messages import Message, Refusal


@dataclass(frozen=True)
class Reason:
    code: str
    message: Message
    paths: Sequence[str] = ()
    key: str = ""
    """For a question, names what was seen. An answer counts only for as long as that stays so."""

    @property
    def path(self) -> str:
        """Empty if it concerns a whole pack."""
        return self.paths[0] if self.paths else ""

    @classmethod
    def of(cls, refusal: Refusal, *paths: str) -> Self:
        return cls(refusal.code, refusal.message, paths)

    def packed(self) -> list[object]:
        return [self.code, _packed(self.message), list(self.paths), self.key]

    @classmethod
    def unpacked(cls, packed: list[Any]) -> Self:
        code, message, paths, key = packed
        return cls(code, _unpacked(message), tuple(paths), key)


def _packed(value: object) -> object:
    match value:
        case Message():
            return {value.template: {name: _packed(each) for name, each in value.params.items()}}
        case list() | tuple():
            return list(map(_packed, value))
        case int():
            return value
    return str(value)


def _unpacked(value: Any) -> Any:
    if isinstance(value, dict):
        [(template, params)] = value.items()
        return Message(template, {name: _unpacked(each) for name, each in params.items()})
    return list(map(_unpacked, value)) if isinstance(value, list) else value
