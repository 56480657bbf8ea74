"""What a person decides when sync cannot: answers to its questions, and the fate of detached packs."""

from app.core.messages import Code, Refusal, msg
from app.storage import connection as stored
from app.storage.access import Event
from app.storage.bindings import Binding, Bindings, Kind, Standing
from app.storage.library import Library
from app.storage.mirror import Mirror
from app.storage.round_lock import one_round_at_a_time
from app.sync import conflicts, links
from app.sync.conflicts import Conflict, open_conflicts
from app.sync.ledger import PackLedger
from app.sync.questions import Answer, Topic


def conflicts_of(library: Library, pack_id: str) -> list[tuple[Binding, Conflict]]:
    """With the server, then with the folder."""
    with library.database.read():
        library.packs.get(pack_id)
        ties = [
            each for each in Bindings(library.database).in_use() if each.pack_id == pack_id and each.conflicts
        ]
        return [(binding, each) for binding in ties for each in open_conflicts(PackLedger(library, binding))]


def settle(library: Library, binding: Binding, conflict: Conflict, content: bytes | None) -> None:
    """Taking theirs needs no right to edit: it is what a pull would have done."""
    with library.database.write() as connection:
        if content != conflict.theirs or binding.kind is Kind.FOLDER:
            library.access.writable(connection, binding.pack_id)
        conflicts.settle(PackLedger(library, binding), conflict, content)
        # Even if the pack keeps what it had, there is now something to send.
        library.access.record(connection, library.packs.get(binding.pack_id), Event.WRITTEN)


def answer_for_pack(library: Library, binding: Binding, answer: Answer) -> None:
    """The next round acts on it, if it still sees what the question was about."""
    question, bindings = binding.question, Bindings(library.database)
    assert question is not None
    with one_round_at_a_time(library.home), library.database.write():
        if question.code == Topic.MISSING_FOLDER:
            _write_folder_anew(library, binding, answer)
        elif question.code == Topic.CHANGED_AFTER_DELETION and answer is Answer.ACCEPT:
            library.packs.restore(binding.pack_id)
            bindings.amend(binding, question=None)
        else:
            bindings.amend(binding, question=None, answer=[question.key, answer], synced_stamp=0)


def answer_for_server(library: Library, answer: Answer) -> None:
    """To keep is to match the packs by scope again, as when first connecting, which deletes nothing.

    To accept is to detach them.
    """
    bindings = Bindings(library.database)
    with one_round_at_a_time(library.home), library.database.write():
        connection = stored.current(library.database)
        if connection is None or connection.question is None:
            raise Refusal(Code.NOT_FOUND, msg("Sync has no question about the server."))
        if answer is Answer.ACCEPT and connection.question.code != Topic.EMPTIED_SERVER:
            message = msg(
                "These packs cannot follow that server. Keep them and send them to it, or disconnect."
            )
            raise Refusal(Code.CONFLICT, message)
        for binding in bindings.of_kind(Kind.SERVER):
            if binding.standing is Standing.ROW_ONLY:
                Mirror(library.access).drop_row(binding.pack_id)
            if answer is Answer.KEEP:
                bindings.remove(binding)
            elif binding.standing is Standing.ATTACHED:
                bindings.amend(binding, standing=Standing.VANISHED)
        afresh = {"teams": {}, "directory_mark": ""} if answer is Answer.KEEP else {}
        stored.amend(library.database, question=None, **afresh)


def send_as_new(library: Library, pack_id: str) -> None:
    """A detached pack is matched by its scope again, or else created on the server."""
    bindings = Bindings(library.database)
    with one_round_at_a_time(library.home), library.database.write():
        pack, binding = library.packs.get(pack_id), bindings.find(pack_id, Kind.SERVER)
        if binding is None or not binding.is_detached:
            raise Refusal(Code.CONFLICT, msg("The pack of {scope} is not detached.", scope=pack.scope.title))
        connection = stored.current(library.database)
        team = connection.teams.get(pack.scope.team_id or 0) if connection else None
        if connection and team and team not in connection.member_of:
            message = msg(
                "You are not in {team} on the server. Move the pack to one of your teams first.",
                team=pack.scope.team_name,
            )
            raise Refusal(Code.FORBIDDEN, message)
        bindings.remove(binding)


def _write_folder_anew(library: Library, binding: Binding, answer: Answer) -> None:
    folder = links.unlink(library, binding.pack_id)
    if answer is Answer.KEEP:
        links.link(library, binding.pack_id, folder)
