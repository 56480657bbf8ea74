"""The packs that a connected library does not hold. Its server gives them, already masked."""

from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any

from app.agent.context import Contents
from app.agent.original import Original
from app.agent.searching import Candidate, Candidates, Question
from app.core import paths, secrets
from app.core.messages import Code, Refusal, msg
from app.core.scopes import Scope
from app.storage.bindings import Bindings
from app.storage.connection import Connection
from app.storage.library import Library

if TYPE_CHECKING:
    from app.remote.wire.base import Endpoint, Reply, Request

_PATIENCE_SECONDS = 30  # Agents' hosts commonly give up on a tool after 60.


class ServerShelf:
    """The wire models are imported on use, since most conversations never leave this computer."""

    def __init__(self, library: Library, connection: Connection) -> None:
        self._library = library
        self._connection = connection
        self.detached = Bindings(library.database).detached()

    def holds(self, scope: Scope) -> bool:
        if pack := self._library.packs.find(scope):
            return pack.id in self.detached
        return self._library.account.me().why_not_open(scope) is not None

    def fetch(self, name: str) -> Original:
        from app.remote.wire import agents as wire

        found = self._call(wire.FETCH, wire.Named(name=paths.printable(name)))
        read: dict[str, Any] = {
            "scope": self._library.account.scope(found.scope),
            "neighbours": frozenset(found.neighbours),
        }
        return Original(pack_id=None, **dict(found) | read)

    def contents(self, scope: Scope) -> Contents:
        from app.remote.wire import agents as wire

        return Contents(**dict(self._call(wire.CONTENTS, wire.Named(name=str(scope)))))

    def search(self, question: Question) -> Candidates:
        from app.remote.wire import agents as wire

        question = replace(question, query=secrets.mask(question.query).replace("\0", " "))
        reply = self._call(wire.SEARCH, wire.Question(**asdict(question)))
        return Candidates([Candidate(**dict(each)) for each in reply.found], reply.weak, reply.keywords_only)

    def _call(self, endpoint: "Endpoint[Request, Reply]", request: "Request") -> "Reply":
        from app.sync.connection import open_client

        client = open_client(self._library, timeout=_PATIENCE_SECONDS) if self._connection.is_ours else None
        if client is None:
            message = msg(
                "This computer holds only your own teams' packs, and {url} does not lend others to agents.",
                url=self._connection.url,
            )
            raise Refusal(Code.FORBIDDEN, message)
        with client:  # In the middle of an incident, a prompt failure serves better than retries.
            return client.call(endpoint, request, retry=False)
