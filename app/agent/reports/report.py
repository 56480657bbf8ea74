"""What every report is made from, and what it gives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from app.agent import originals
from app.agent.original import Original
from app.agent.shelf import Shelf
from app.agent.wording import as_text
from app.core import paths, secrets
from app.core.messages import Message, Wording, msg
from app.core.scopes import Scope
from app.storage.library import Library
from app.storage.secrets import HarmlessMarks


@dataclass(frozen=True)
class Report:
    data: Mapping[str, object]
    markdown: str


@dataclass(frozen=True)
class LeftOut:
    page: str
    reason: Message

    def to_json(self) -> dict[str, str]:
        return {"page": self.page, "reason": str(self.reason)}


def left_out_section(left_out: Sequence[LeftOut], word: Wording) -> list[str]:
    lines = [f"- {as_text(each.page)}: {as_text(word(each.reason))}" for each in left_out]
    return ["", "## " + word(msg("Left out")), "", *lines] if lines else []


def is_in_folder(path: str, folder: str) -> bool:
    """No folder means the whole pack."""
    folder = paths.identity(folder).strip("/")
    return not folder or paths.is_within(paths.identity(path), folder)


class Reader(Protocol):
    """Pages with their secrets masked."""

    def scopes(self) -> list[Scope]: ...

    def paths(self, scope: Scope) -> Sequence[str]: ...

    def read(self, scope: Scope, path: str) -> Original: ...


class AgentsReader:
    """Every enabled pack of the account."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def scopes(self) -> list[Scope]:
        return self._shelf.scopes()

    def paths(self, scope: Scope) -> Sequence[str]:
        return list(self._shelf.contents(scope).sizes)

    def read(self, scope: Scope, path: str) -> Original:
        return self._shelf.fetch(f"{scope}/{path}")


class PersonsReader:
    """The packs that a person may open. A disabled one is read when it is named."""

    def __init__(self, library: Library) -> None:
        self._library = library

    def scopes(self) -> list[Scope]:
        return [pack.scope for pack in self._library.packs.list() if pack.can_open and pack.enabled]

    def paths(self, scope: Scope) -> Sequence[str]:
        pages = self._library.pages.list(self._library.packs.of(scope).id)
        return [page.path for page in pages if not page.attachment]

    def read(self, scope: Scope, path: str) -> Original:
        pack = self._library.packs.of(scope)
        original = originals.current(self._library, pack, path)
        masked = secrets.mask(original.text, HarmlessMarks(self._library.access).of(pack.id))
        return replace(original, content=masked.encode())
