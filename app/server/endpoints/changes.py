"""Our endpoints for pulling: what changed, its content, and its history."""

from typing import Literal

from app import __version__
from app.core.messages import Code, Refusal
from app.remote.wire import packs as wire
from app.remote.wire.base import OURS, Nothing
from app.server import states
from app.server.caller import Caller
from app.server.routes import Routes
from app.storage.batches import Batches
from app.storage.library import Library
from app.storage.served import Served

routes = Routes()


@routes.serves(wire.CAPABILITIES)
def capabilities(caller: Caller, _request: Nothing) -> wire.Capabilities:
    """Which server this is, and what it can do."""
    from app.server.endpoints import ROUTES  # They include this one.

    return wire.Capabilities(
        server_id=Served(caller.library.access).server_id(),
        version=__version__,
        protocol=wire.PROTOCOL,
        features=[path.removeprefix(f"{OURS}/") for path in ROUTES if path.startswith(OURS)],
    )


@routes.serves(wire.CHANGES)
def changes(caller: Caller, since: wire.Since) -> wire.Changes:
    """All that differs from what the caller last saw, for every pack at once.

    With no stamps it lists every pack that the caller can see. Owners and admins get every pack's row.
    """
    library, served = caller.library, Served(caller.library.access)
    server_id = served.server_id()
    with library.database.read():
        visible = {pack.id: pack for pack in library.packs.list()}
        opened = {pack.id for pack in visible.values() if pack.can_open}
        search_stamps = served.search_stamps(opened)
        changed = [
            pack
            for pack in visible.values()
            if since.stamps.get(pack.id) != states.stamp_of(pack, search_stamps.get(pack.id, 0))
        ]
        missing = since.stamps.keys() - visible.keys()
        in_trash = served.in_trash(missing) if missing else {}
        moved_on = [pack.id for pack in changed] + list(in_trash)
        moments = [
            moment for each in moved_on if (moment := states.moment_of(each, since.stamps.get(each, "")))
        ]
        return wire.Changes(
            server_id=server_id,
            rewound=bool(moments) and not served.happened(moments),
            directory=states.directory(library, since.directory_stamp),
            packs=states.pack_states(library, changed),
            gone={pack_id: _why_gone(in_trash.get(pack_id)) for pack_id in sorted(missing)},
            applied=Batches(library.access).applied(since.batch_ids, opened),
        )


@routes.serves(wire.CONTENT_GET)
def get_contents(caller: Caller, request: wire.GetContents) -> wire.Contents:
    """The bytes of files and attachments, current or earlier, by checksum."""
    contents: list[bytes | None] = []
    room = wire.MAX_CONTENT_BYTES
    with caller.library.database.read():
        for wanted in request.wanted:
            content = stored_content(caller.library, wanted.pack_id, wanted.checksum)
            room -= len(content or b"")
            if room < 0 and contents:
                break
            contents.append(content)
    return wire.Contents(contents=contents)


@routes.serves(wire.HISTORY)
def history(caller: Caller, request: wire.GetHistory) -> wire.History:
    """The revisions of a pack, or of one of its pages."""
    revisions = caller.library.history.log(request.pack_id, request.path, request.limit)
    return wire.History(revisions=[wire.Revision(**vars(revision)) for revision in revisions])


def stored_content(library: Library, pack_id: str, digest: str) -> bytes | None:
    try:
        return library.history.content(pack_id, digest)
    except Refusal as refusal:
        if refusal.code != Code.REVISION_UNAVAILABLE:
            raise
        return None


def _why_gone(in_trash: bool | None) -> Literal["deleted", "forbidden", "unknown"]:
    if in_trash is None:
        return "unknown"
    return "deleted" if in_trash else "forbidden"
