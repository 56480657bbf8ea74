"""What agents may have: every enabled pack of the account, with its secrets masked."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from app.agent import originals
from app.agent.citation import SCHEME, Citation
from app.agent.context import Catalogue, Contents, Failure
from app.agent.original import Original
from app.agent.searching import Candidate, Candidates, Engine, Question
from app.agent.server_shelf import ServerShelf
from app.core import paths, secrets
from app.core.messages import Code, Refusal, msg
from app.core.scopes import MAX_NAME_LENGTH, SHARED, Scope, team_named
from app.importing.pictured import read_images
from app.search.results import Filters, Hit
from app.storage import connection
from app.storage.access import Pack
from app.storage.library import Library
from app.storage.lookup import Lookup
from app.storage.secrets import HarmlessMarks
from app.sync.status import DETACHED


class Shelf:
    """Make one for each request: it notes what the library holds, and what its server does."""

    def __init__(self, library: Library) -> None:
        self._library = library.trusted()  # A team owns a pack; it does not hide it from agents.
        with library.database.read():
            connected = connection.current(library.database)
            self._server = ServerShelf(library, connected) if connected else None

    def packs(self) -> Sequence[Pack]:
        """Those that are held here."""
        return [pack for pack in self._library.packs.list() if pack.enabled and self._is_here(pack)]

    def scopes(self) -> list[Scope]:
        """Those with an enabled pack, and those of which only the server knows whether they have one."""
        elsewhere = filter(self._server.holds, self._library.account.teams()) if self._server else ()
        return [*(pack.scope for pack in self.packs()), *elsewhere]

    def pack(self, scope: Scope) -> Pack:
        pack = self._library.packs.of(scope)
        if not self._is_here(pack):
            message = msg(
                "The pack of {scope} is detached: it is gone from the server, or no longer open to you.",
                scope=scope.title,
            )
            raise Refusal(DETACHED, message)
        return _enabled(pack)

    def offers(self, scope: str) -> bool:
        """Whether agents get this scope's pack now. It may ask the server, whose silence means no."""
        try:
            self.contents(self._library.account.scope(scope))
        except Refusal:
            return False
        return True

    def catalogue(self, scope: Scope) -> Catalogue | Failure | None:
        """None for a pack that is missing, empty or disabled: each gives nothing, and is no fault."""
        try:
            contents = self.contents(scope)
        except Refusal as refusal:
            return (
                None if refusal.code in (Code.NOT_FOUND, Code.DISABLED) else Failure(scope, refusal.message)
            )
        return Catalogue(scope, contents) if contents.sizes else None

    def contents(self, scope: Scope) -> Contents:
        if self._server and self._server.holds(scope):
            return self._server.contents(scope)
        with self._library.database.read():
            pack = self.pack(scope)
            sizes = {
                page.path: page.size for page in self._library.pages.list(pack.id) if not page.attachment
            }
            if paths.CATALOGUE not in sizes:
                return Contents(None, sizes)
            _, content = self._library.pages.read(pack.id, paths.CATALOGUE)
            return Contents(self.masked(pack.id, content.decode()), sizes)

    def fetch(self, name: str) -> Original:
        """By `SCOPE/PATH`, by a page's id, or by a citation."""
        if citation := Citation.parse(name):
            return self._cited(citation)
        if name.startswith(SCHEME):
            raise Refusal(
                Code.REVISION_UNAVAILABLE, msg("That citation is cut short or altered. Copy it whole.")
            )
        if "/" not in name:
            return self._by_id(name)
        scope, path = self.split(name)
        if self._server and self._server.holds(scope):
            return self._server.fetch(name)
        with self._library.database.read():
            pack = self.pack(scope)
            original = originals.current(self._library, pack, path)
        return self._screened(pack, original)

    def search(self, engine: Engine, question: Question) -> Candidates:
        scope = None if question.scope is None else self._library.account.scope(question.scope)
        if scope and self._server and self._server.holds(scope):
            return self._server.search(question)
        hides_some = self._server and self._server.detached  # Otherwise the searcher's own list will do.
        packs = [self.pack(scope)] if scope else self.packs() if hides_some else None
        filters = Filters(
            pack_ids=None if packs is None else {pack.id for pack in packs},
            folder=question.folder,
            file_types=question.file_types,
            statuses=question.statuses,
            applies_to=question.applies_to,
            updated_since=question.updated_since,
        )
        results = engine.searcher().search(
            question.query,
            filters,
            question.limit,
            viewer=self._library,
            mask=lambda pack_id, _path, text: self.masked(pack_id, text),
        )
        return Candidates(
            list(map(_candidate, results.hits)), results.weak, results.behind or not results.by_meaning
        )

    def split(self, name: str) -> tuple[Scope, str]:
        """`SCOPE/PATH` as its two parts. A team's name may itself hold a slash."""
        segments = name.split("/")
        teams = {paths.identity(team.team_name): team for team in self._library.account.teams()}
        for count in reversed(range(1, min(len(segments), MAX_NAME_LENGTH))):
            team = team_named("/".join(segments[:count]))
            if scope := SHARED if team is None else teams.get(paths.identity(team)):
                return scope, "/".join(segments[count:])
        raise self._misnamed(name)

    def masked(self, pack_id: str | None, text: str) -> str:
        """With no `pack_id`, as for the server's text, nothing counts as harmless."""
        if not _holds_secret(text):
            return text
        return secrets.mask(text, HarmlessMarks(self._library.access).of(pack_id) if pack_id else ())

    def _is_here(self, pack: Pack) -> bool:
        return self._server is None or pack.id not in self._server.detached

    def _by_id(self, page_id: str) -> Original:
        place = Lookup(self._library.access).place(paths.printable(page_id))
        if place and self._is_here(pack := self._library.packs.get(place[0])):
            return self._screened(pack, originals.current(self._library, _enabled(pack), place[1]))
        if self._server and page_id.startswith("kfl_"):
            return self._from_server(self._server, page_id)
        raise self._misnamed(page_id)

    def _cited(self, citation: Citation) -> Original:
        if found := originals.cited(self._library, citation, self._is_here):
            return self._screened(_enabled(found[0]), found[1])
        if self._server is None:
            message = msg("The cited version of {page} is in no pack's history.", page=citation.page)
            raise Refusal(Code.REVISION_UNAVAILABLE, message)
        try:
            return self._from_server(self._server, str(citation))
        except Refusal as refusal:
            if refusal.code in (Code.DISABLED, Code.SECRET):
                raise
            message = msg(
                "The cited version of {page} is not on this computer. {cause}",
                page=citation.page,
                cause=refusal.message,
            )
            raise Refusal(Code.REVISION_UNAVAILABLE, message) from None

    def _from_server(self, server: ServerShelf, name: str) -> Original:
        """A switch that was turned off here counts at once, before the server has heard of it."""
        original = server.fetch(name)
        if (pack := self._library.packs.find(original.scope)) and self._is_here(pack):
            _enabled(pack)
        return original

    def _screened(self, pack: Pack, original: Original) -> Original:
        if not original.is_picture:
            masked = self.masked(pack.id, original.text)
            return original if masked == original.text else replace(original, content=masked.encode())
        text = read_images(self._library.home, {original.checksum: original.content})[original.checksum]
        if self.masked(pack.id, text) != text:
            message = msg("{page} shows a likely secret, so it is held back from agents.", page=original.page)
            raise Refusal(Code.SECRET, message)
        return original

    def _misnamed(self, name: str) -> Refusal:
        message = msg(
            "There is no page {name}. Name one as SCOPE/PATH, by its id, or by a citation. Scopes: {scopes}",
            name=paths.printable(name),
            scopes=list(map(str, self.scopes())),
        )
        return Refusal(Code.NOT_FOUND, message)


def _enabled(pack: Pack) -> Pack:
    if not pack.enabled:
        message = msg(
            "The pack of {scope} is disabled, so agents get nothing from it.", scope=pack.scope.title
        )
        raise Refusal(Code.DISABLED, message)
    return pack


@lru_cache(128)
def _holds_secret(text: str) -> bool:
    """The same few pages answer most questions, and hashing one is far quicker than scanning it."""
    return bool(secrets.find(text))


def _candidate(hit: Hit) -> Candidate:
    image = f"{hit.scope}/{hit.image.path}" if hit.image else None
    page = f"{hit.scope}/{hit.path}"
    return Candidate(page, hit.title, hit.heading, hit.line, hit.snippet, hit.status, hit.updated_at, image)
