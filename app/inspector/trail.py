"""Where the reader has been in a pack, for Back and Forward."""

from collections.abc import Container
from dataclasses import dataclass


@dataclass(frozen=True)
class Stop:
    page_id: str
    line: int


class Trail:
    def __init__(self) -> None:
        self.behind: list[Stop] = []
        self.ahead: list[Stop] = []

    def depart(self, here: Stop) -> None:
        self.behind.append(here)
        self.ahead.clear()

    def step(self, here: Stop | None, *, forward: bool) -> Stop | None:
        source, other = (self.ahead, self.behind) if forward else (self.behind, self.ahead)
        if not source:
            return None
        if here:
            other.append(here)
        return source.pop()

    def keep_only(self, page_ids: Container[str]) -> None:
        self.behind = [stop for stop in self.behind if stop.page_id in page_ids]
        self.ahead = [stop for stop in self.ahead if stop.page_id in page_ids]
