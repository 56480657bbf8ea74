"""One agent's conversation: what it starts with, and its Search, Read and Publish."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from app.agent import context, publishing, reading
from app.agent.citation import Citation
from app.agent.context import Catalogue, Context, Failure
from app.agent.original import Original
from app.agent.publishing import Outcome, Submission
from app.agent.reading import Reading
from app.agent.searching import Candidates, Engine, Question
from app.agent.shelf import Shelf
from app.core import paths
from app.core.messages import Code, Refusal, msg
from app.core.scopes import SHARED, Scope
from app.storage import connection
from app.storage.access import Pack
from app.storage.handed import Handed, HandedDocuments
from app.storage.library import Library

Mounts = dict[int | None, Scope]
"""The teams whose catalogues a conversation has been given, by id and in that order."""


@dataclass(frozen=True)
class Conversation:
    """Cheap to make, and safe to share between threads. Each call sees the library as it is then."""

    library: Library
    """With the rights of the agent's user."""
    engine: Engine
    home: Scope = SHARED
    """The team that it is bound to, or else the shared scope. It writes nowhere else."""
    may_publish: bool = False
    mounts: Mounts = field(default_factory=dict)
    on_write: Callable[[Pack, Outcome], object] = lambda _pack, _outcome: None
    """Called inside the transaction of each publish."""

    @property
    def shelf(self) -> Shelf:
        return Shelf(self.library)

    def home_now(self) -> Scope:
        """The team may have been renamed since the conversation began."""
        return self.home if self.home.team_id is None else self.library.account.team(self.home.team_id)

    def context(self) -> Context:
        """What the conversation starts with, and the catalogues that it has mounted since."""
        scopes = {None: SHARED, self.home.team_id: self.home, **self.mounts}
        try:
            with self.library.database.read():
                teams = self.library.account.teams() if len(scopes) > 1 else []
                now = {scope.team_id: scope for scope in (SHARED, *teams)}  # Teams are renamed and removed.
                shelf, remarks = self.shelf, self._remarks(now.get(self.home.team_id))
            loaded = [shelf.catalogue(now[team_id]) for team_id in scopes if team_id in now]
        except Refusal as refusal:
            return Context([], [Failure(scope, refusal.message) for scope in scopes.values()])
        return Context(
            [each for each in loaded if isinstance(each, Catalogue)],
            [each for each in loaded if isinstance(each, Failure)],
            remarks,
        )

    def search(self, question: Question) -> Candidates:
        return self.shelf.search(self.engine, question)

    def read(self, page: str, section: str = "", offset: int = 0) -> Reading:
        """`page` is `SCOPE/PATH` (perhaps with `#section`), a page's id, or a citation."""
        shelf = self.shelf
        original, named_section = _fetch(shelf, page)
        found = reading.excerpt(original, section or named_section, offset)
        return replace(found, mounted=self._mount(shelf, original.scope))

    def publish(self, submission: Submission) -> Outcome:
        shelf = self.shelf
        scope, path = _place(shelf, submission.page)
        with self.library.database.write():
            home = self.home_now()
            if scope.team_id != home.team_id:
                message = msg("This conversation can write only to pages under {scope}/.", scope=str(home))
                raise Refusal(Code.FORBIDDEN, message)
            self.library.access.require(self.library.account.me().why_not_edit(home))
            self.library.packs.ensure(home)
            pack = shelf.pack(home)
            outcome = publishing.publish(self.library, pack, path, submission, directly=self.may_publish)
            self.on_write(pack, outcome)
            return outcome

    def documents(self) -> list[Handed]:
        """Those that were handed over for this conversation's own pack."""
        if not (handed := HandedDocuments(self.library.access).list()):
            return []
        own = {pack.id for pack in self.shelf.packs() if pack.scope.team_id == self.home.team_id}
        return [each for each in handed if each.pack_id in own]

    def document(self, document_id: str) -> str:
        shelf = self.shelf
        pack = shelf.pack(self.home)
        return shelf.masked(pack.id, HandedDocuments(self.library.access).text(pack.id, document_id))

    def _mount(self, shelf: Shelf, scope: Scope) -> Catalogue | Failure | None:
        """A catalogue that fails to load is tried again at the next read."""
        if scope.team_id in (None, self.home.team_id, *self.mounts):
            return None
        loaded = shelf.catalogue(scope)
        if isinstance(loaded, Catalogue) and self.mounts.setdefault(scope.team_id, scope) is not scope:
            return None  # A read in another thread has just delivered it.
        return loaded

    def _remarks(self, home: Scope | None) -> list[str]:
        effect = (
            "takes effect at once" if self.may_publish else "makes a proposal, which a person must accept"
        )
        remarks = [
            f"To record what you learn, `publish` a page under `{home}/`. That {effect}."
            if home
            else f"The team {self.home.team_name} has been removed, so you cannot `publish`."
        ]
        if waiting := len(self.documents()):
            remarks.append(
                f"Documents that your user wants distilled into runbooks: {waiting}. See `documents`."
            )
        if connected := connection.current(self.library.database):
            remarks.append(context.freshness(connected))
        return remarks


def _fetch(shelf: Shelf, name: str) -> tuple[Original, str]:
    """The page, and the section that its name points to. A `#` may also be part of a path."""
    citation = Citation.parse(name)
    try:
        original = shelf.fetch(name)
    except Refusal as refusal:
        page, _, section = name.rpartition("#")
        if citation or not page or refusal.code != Code.NOT_FOUND:
            raise
        return shelf.fetch(page), section
    # The bytes are the cited ones, so only masking can have altered a heading since.
    is_there = (
        citation and citation.section and any(each.slug == citation.section for each in original.headings)
    )
    return original, citation.section if citation and is_there else ""


def _place(shelf: Shelf, name: str) -> tuple[Scope, str]:
    if "/" in name and not Citation.parse(name):
        scope, path = shelf.split(name)
        return scope, paths.clean(path)
    original = shelf.fetch(name)
    return original.scope, original.path
