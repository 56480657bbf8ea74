"""What leads where in a pack."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from app.core.checks.reading import Reading


@dataclass(frozen=True)
class Broken:
    source: str
    line: int
    target: str


@dataclass(frozen=True)
class Graph:
    children: Mapping[str, Sequence[str]]
    """Each file that an agent can reach, with those to which it is the shortest way."""
    leads_to: Mapping[str, frozenset[str]]
    unreachable: Sequence[str]
    broken: Sequence[Broken]

    @classmethod
    def of(cls, pack: Reading) -> "Graph":
        children: dict[str, list[str]] = {}
        for path, led_by in pack.reachable().items():
            if path in pack.files:
                children[path] = []
                if led_by:
                    children[led_by].append(path)
        leads_to = {}
        broken: dict[tuple[str, str], Broken] = {}
        for path, file in sorted(pack.read.items()):
            mentions = pack.mentions(path)
            leads_to[path] = frozenset(
                each.target
                for each in mentions
                if each.resolved and each.target in pack.files and each.target != path
            )
            for each in mentions:
                if each.is_unresolved_reference and (path, each.target) not in broken:
                    broken[path, each.target] = Broken(path, file.line_at(each.start), each.target)
        return cls(children, leads_to, pack.unreachable(), list(broken.values()))

    def referrers(self, path: str) -> list[str]:
        return [source for source, targets in self.leads_to.items() if path in targets]
