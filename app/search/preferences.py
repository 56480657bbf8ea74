"""The user's choices about search, kept with the library."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Self
from urllib.parse import urlsplit

from app.core.messages import Refusal, msg
from app.search.model.catalogue import MODELS, STANDARD, Model
from app.storage.library import Library

_KEY = "search"


@dataclass(frozen=True)
class Preferences:
    model_name: str = STANDARD.name
    mirror: str = ""
    paused: bool = False

    @property
    def model(self) -> Model:
        return MODELS.get(self.model_name, STANDARD)

    @classmethod
    def of(cls, library: Library) -> Self:
        stored: dict[str, Any] = library.settings.get(_KEY, {})
        return cls(**stored)

    @classmethod
    def change(cls, library: Library, **changes: Any) -> Self:
        with library.database.write():
            changed = replace(cls.of(library), **changes)
            _check_mirror(changed.mirror)
            library.settings.set(_KEY, asdict(changed))
        return changed


def _check_mirror(mirror: str) -> None:
    try:
        address = urlsplit(mirror)
        sound = address.scheme in ("http", "https") and bool(address.hostname)
    except ValueError:
        sound = False
    if mirror and not sound:
        raise Refusal("bad_address", msg("A mirror's address starts with https:// or http://."))
