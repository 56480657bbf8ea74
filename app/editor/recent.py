"""A cache that its owner can empty, in part or whole."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Recent(dict[Key, Value]):
    """Keeps the values that were last used."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self._size = size

    def get_or_make(self, key: Key, make: Callable[[], Value]) -> Value:
        value = self[key] = self.pop(key) if key in self else make()
        if len(self) > self._size:
            del self[next(iter(self))]
        return value
