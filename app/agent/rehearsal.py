"""A conversation played through by a person, to see exactly what an agent would be given."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.agent.context import Catalogue, Failure, estimate_tokens
from app.agent.conversation import Conversation
from app.agent.searching import Engine
from app.agent.shelf import Shelf
from app.core import paths
from app.core.messages import Code, Message, Refusal, msg
from app.core.references import Kind, Targets, scan
from app.core.scopes import Scope
from app.storage.library import Library


@dataclass(frozen=True)
class Turn:
    """What the agent is given at the start, or by one read."""

    page: str
    """Empty for the start."""
    text: str = ""
    leads_to: Sequence[str] = ()
    is_partial: bool = False
    mounted: Scope | None = None
    place: tuple[str, str] | None = None
    """The pack's id and the path, if the page is held here."""
    refusal: Refusal | None = None

    @property
    def tokens(self) -> int:
        return estimate_tokens(self.text)


class Rehearsal:
    def __init__(self, library: Library, home: Scope, reads: Sequence[str]) -> None:
        self._conversation = Conversation(library, Engine(library), home)
        context = self._conversation.context()
        self.failures = list(context.failures)
        self.turns = [Turn("", context.text, _leads(context.catalogues))]
        self.turns += map(self._read, reads)

    @property
    def troubles(self) -> list[Message]:
        """What a retry may cure."""
        failed = [(str(each.scope), each.reason) for each in self.failures]
        failed += [
            (turn.page, turn.refusal.message)
            for turn in self.turns
            if turn.refusal and turn.refusal.code not in (Code.NOT_FOUND, Code.DISABLED, Code.SECRET)
        ]
        return [msg("{name} failed to load. {reason}", name=name, reason=reason) for name, reason in failed]

    def peek(self, page: str) -> Turn:
        """What a page that a turn leads to would give. Its pack is mounted already, so nothing changes."""
        return self._read(page)

    def _read(self, page: str) -> Turn:
        from app.agent.tools.read import rendered  # It brings pydantic, which the window starts without.

        try:
            reading = self._conversation.read(page)
        except Refusal as refusal:
            return Turn(page, refusal=refusal)
        original = reading.original
        turn = Turn(
            page,
            rendered(self._conversation, reading),
            list(dict.fromkeys(each.page for each in reading.references)),
            is_partial=reading.next_offset is not None,
            place=(original.pack_id, original.path) if original.pack_id else None,
        )
        if isinstance(reading.mounted, Failure) and reading.mounted not in self.failures:
            self.failures.append(reading.mounted)
        if isinstance(reading.mounted, Catalogue):
            leads_to = dict.fromkeys([*turn.leads_to, *_leads([reading.mounted])])
            return replace(turn, leads_to=[each for each in leads_to if each != page], mounted=original.scope)
        return turn


def entrance(library: Library, scope: Scope) -> str:
    """A page whose reading mounts this team: its catalogue, or else its smallest file."""
    contents = Shelf(library).contents(scope)
    if not contents.sizes:
        raise Refusal(Code.NOT_FOUND, msg("The pack of {scope} is empty.", scope=scope.title))
    path = min(contents.sizes, key=lambda path: (path != paths.CATALOGUE, contents.sizes[path]))
    return f"{scope}/{path}"


def _leads(catalogues: Sequence[Catalogue]) -> list[str]:
    pages: dict[str, None] = {}
    for catalogue in catalogues:
        contents = catalogue.contents
        targets = list(contents.sizes)
        if contents.catalogue is not None:
            mentions = scan(contents.catalogue, paths.CATALOGUE, Targets(contents.sizes))
            targets = [each.target for each in mentions if each.resolved or each.kind is Kind.REFERENCE]
        wanted = (path for path in targets if path != paths.CATALOGUE and not paths.is_image(path))
        pages |= dict.fromkeys(f"{catalogue.scope}/{path}" for path in wanted)
    return list(pages)
