"""Our endpoints for desktops: what their agents ask of packs that they do not hold, and proposals."""

from dataclasses import asdict

from app.agent.searching import Engine, Question
from app.agent.shelf import Shelf
from app.remote.wire import agents as wire
from app.remote.wire.base import Nothing
from app.remote.wire.packs import MAX_CONTENT_BYTES
from app.server.caller import Caller
from app.server.routes import Routes
from app.storage.proposals import Proposals, State

routes = Routes()


@routes.serves(wire.FETCH)
def fetch(caller: Caller, request: wire.Named) -> wire.Original:
    """A page of any enabled pack, with its secrets masked: by `SCOPE/PATH`, by id, or by citation."""
    found = Shelf(caller.library).fetch(request.name)
    return wire.Original.model_validate(vars(found) | {"scope": str(found.scope)})


@routes.serves(wire.CONTENTS)
def contents(caller: Caller, request: wire.Named) -> wire.Contents:
    """The catalogue and the files of a scope's pack, if that is enabled."""
    return wire.Contents(**vars(Shelf(caller.library).contents(caller.library.account.scope(request.name))))


@routes.serves(wire.SEARCH)
def search(caller: Caller, request: wire.Question) -> wire.Candidates:
    """Search every enabled pack, as an agent does."""
    found = Shelf(caller.library).search(Engine(caller.library, caller.searcher), Question(**dict(request)))
    return wire.Candidates(**asdict(found))


@routes.serves(wire.PROPOSALS)
def proposals(caller: Caller, request: wire.Inbox) -> wire.InboxNews:
    """The proposals that wait in the packs which the caller may edit."""
    store, known = Proposals(caller.library.access), set(request.known)
    arrived, size = [], 0
    with caller.library.database.read():
        waiting = [each.id for each in store.waiting()]
        new = [each for each in waiting if each not in known]
        for proposal in map(store.get, new):
            arrived.append(wire.Proposal(**vars(proposal)))
            if (size := size + len(arrived[-1].model_dump_json())) > MAX_CONTENT_BYTES // 2:
                break
    return wire.InboxNews(
        arrived=arrived, settled=sorted(known.difference(waiting)), more=len(arrived) < len(new)
    )


@routes.serves(wire.DECIDE)
def decide(caller: Caller, request: wire.Decisions) -> Nothing:
    """Record what a person decided on their desktop. An accepted page itself arrives by sync."""
    library = caller.library
    detail = ", ".join(f"{proposal_id} {state}" for proposal_id, state in request.decided.items())
    with caller.writing("proposal.decide", request.pack_id, detail), library.database.write() as connection:
        library.access.writable(connection, request.pack_id)
        store = Proposals(library.access)
        for each in store.waiting():
            if each.pack_id == request.pack_id and each.id in request.decided:
                store.decide(each.id, State(request.decided[each.id]))
    return Nothing()
