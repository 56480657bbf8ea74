"""A pack's files at one moment, and how they point to each other."""

from collections import deque
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from app.core.paths import CATALOGUE
from app.core.references import Mention, Targets, scan


@dataclass(frozen=True, eq=False)
class Snapshot:
    files: Mapping[str, bytes] = field(default_factory=dict)
    attachments: frozenset[str] = frozenset()
    trashed: frozenset[str] = frozenset()
    _mentions: dict[str, list[Mention]] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def targets(self) -> Targets:
        return Targets([*self.files, *self.attachments], self.trashed)

    def text(self, path: str) -> str:
        """With its BOM and line ends, so that `encode()` gives the stored bytes back."""
        return self.files[path].decode()

    def mentions(self, path: str) -> list[Mention]:
        """Scanned on first use, at about 0.2 s a MiB."""
        if path not in self._mentions:
            self._mentions[path] = scan(self.text(path), path, self.targets)
        return self._mentions[path]

    def with_file(self, path: str, content: bytes) -> Self:
        """The pack as it would be with this file saved."""
        changed = replace(self, files={**self.files, path: content})
        changed.reuse_scans(self)
        return changed

    def reuse_scans(self, earlier: "Snapshot") -> None:
        """Take over what is known about the files that have not changed since `earlier`."""
        if (self.targets.paths, self.trashed) == (earlier.targets.paths, earlier.trashed):
            known = earlier._mentions.copy().items()
            self._mentions.update(item for item in known if self.files.get(item[0]) == earlier.files[item[0]])

    def referrers(self, paths: Collection[str]) -> list[str]:
        """The other files that reference, link to or embed any of these."""

        def points_here(mention: Mention) -> bool:
            return mention.resolved and mention.target in paths

        def refers(path: str) -> bool:
            if path in self._mentions:
                return any(map(points_here, self._mentions[path]))
            return bool(scan(self.text(path), path, self.targets, points_here))

        return [path for path in sorted(self.files) if path not in paths and refers(path)]

    def reachable(self) -> dict[str, str | None]:
        """What an agent reaches from the catalogue, nearest first, each with the file that leads to it."""
        led_by: dict[str, str | None] = {CATALOGUE: None} if CATALOGUE in self.files else {}
        queue = deque(led_by)
        while queue:
            path = queue.popleft()
            for mention in self.mentions(path) if path in self.files else ():
                if mention.resolved and mention.target not in led_by:
                    led_by[mention.target] = path
                    queue.append(mention.target)
        return led_by
