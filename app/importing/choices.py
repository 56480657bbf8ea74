"""What the user decides about an upload, and where that makes each file land."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeVar

from app.core import paths
from app.importing.sources import SourceFile

Value = TypeVar("Value")


@dataclass(frozen=True)
class Choices:
    """Files and folders are known by their names in the upload, such as `wiki/db/failover.md`."""

    at_root: bool = False
    folder: str = ""
    """The pack's folder that the upload was dropped on."""
    ticks: Mapping[str, bool] = field(default_factory=dict)
    """A file follows its own tick, or else the nearest folder's. With none it goes in."""
    routes: Mapping[str, str] = field(default_factory=dict)
    """Sub-folders that go to the root of another pack, with that pack's id."""
    renames: Mapping[str, str] = field(default_factory=dict)
    encodings: Mapping[str, str] = field(default_factory=dict)
    splits: Sequence[str] = field(default_factory=list)
    overwrite: frozenset[str] = frozenset()
    """Files that may replace a page which was edited since it was imported."""
    catalogue: bool = False
    """Keep a place for a DUTY.md and generate it, if the pack would have none."""

    def lasting(self) -> dict[str, Any]:
        """What is remembered. Overwriting and generating are asked for each time."""
        kept = ("at_root", "folder", "ticks", "routes", "renames", "encodings", "splits")
        return {name: getattr(self, name) for name in kept}

    def wants(self, name: str) -> bool:
        nearest = _nearest(self.ticks, name)
        return nearest is None or nearest[1]

    def with_tick(self, name: str, ticked: bool) -> Self:
        """A folder's tick replaces those of everything in it."""
        ticks = {other: tick for other, tick in self.ticks.items() if not paths.is_within(other, name)}
        return replace(self, ticks={**ticks, name: ticked})

    def with_route(self, folder: str, pack_id: str | None) -> Self:
        routes = {other: to for other, to in self.routes.items() if other != folder}
        return replace(self, routes={**routes, folder: pack_id} if pack_id else routes)

    def landing(self, file: SourceFile, pack_id: str) -> tuple[str, str]:
        """The pack and the path that a file lands at, when the upload is to the pack `pack_id`."""
        if route := _nearest(self.routes, file.name):
            pack_id, path = route[1], file.name.removeprefix(f"{route[0]}/")
        elif self.at_root and file.source.name:
            path = file.entry.path
        else:
            path = paths.join(self.folder, paths.join(file.source.name, file.entry.path))
        return pack_id, paths.nfc(self.renames.get(file.name, path))


def _nearest(by_name: Mapping[str, Value], name: str) -> tuple[str, Value] | None:
    for candidate in (name, *paths.folders(name)) if by_name else ():
        if candidate in by_name:
            return candidate, by_name[candidate]
    return None
