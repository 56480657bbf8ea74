"""One pack against the server: its switch, its harmless marks, its files, its scope and its deletion."""

from collections.abc import Iterator

from app.core.changes import Origin
from app.core.limits import Usage
from app.core.messages import Code, Refusal, msg
from app.storage.access import Pack
from app.storage.bindings import Binding, Bindings, Kind, Standing
from app.storage.library import Library
from app.storage.mirror import Mirror
from app.storage.reasons import Reason
from app.storage.secrets import HarmlessMarks
from app.sync.arrivals import bind, mark_deleted
from app.sync.carrying import carry, ends_the_round
from app.sync.ledger import PackLedger
from app.sync.questions import Answer, Topic
from app.sync.remotes.base import Remote
from app.sync.remotes.server import RemotePack, Server
from app.sync.report import Item, Report
from app.sync.roster import Roster
from app.sync.status import NOT_A_MEMBER

_MOVE = "move"


class PackSync:
    def __init__(self, library: Library, server: Server, roster: Roster, report: Report) -> None:
        self._library = library
        self._trusted = library.trusted()
        self._server = server
        self._roster = roster
        self._report = report
        self._bindings = Bindings(library.database)

    def create(self, pack: Pack) -> tuple[Binding, RemotePack]:
        team = self._roster.ensure_team(pack.scope, self._server)
        if not self._roster.may_open(team):
            message = msg(
                "You are not in {team} on the server, so this pack stays here.", team=pack.scope.team_name
            )
            raise Refusal(NOT_A_MEMBER, message)
        remote = self._server.ensure(team)
        if self._bindings.is_taken(Kind.SERVER, remote.id):
            raise Refusal(
                Code.CONFLICT, msg("{scope} already has another pack on the server.", scope=pack.scope.title)
            )
        return bind(self._library, pack, remote), remote

    def restore(self, binding: Binding) -> tuple[Binding, RemotePack] | None:
        """For a pack that left the trash here. If it cannot leave the server's, it is a new pack there."""
        try:
            remote = self._server.restore(binding.address)
        except Refusal as refusal:
            if ends_the_round(refusal):
                raise
            self._bindings.remove(binding)
            return None
        return self._bindings.amend(binding, standing=Standing.ATTACHED), remote

    def exchange(
        self, pack: Pack, binding: Binding, remote: RemotePack, blocked: Refusal | None = None
    ) -> bool:
        """Returns whether the pack still has to be moved there. `blocked` is why it cannot move here."""
        standing = (
            Standing.ATTACHED if remote.files else Standing.BARRED if pack.version else Standing.ROW_ONLY
        )
        if standing is not binding.standing:
            binding = self._bindings.amend(binding, standing=standing)
        if pack.version == 0 and pack.usage != (usage := Usage() if remote.files else remote.usage):
            Mirror(self._library.access).show_usage(pack.id, usage)
        refusals = [*self._as_a_whole(pack, binding, remote), *filter(None, [blocked])]
        held = list(map(Reason.of, refusals))
        if remote.files:
            binding = carry(self._library, pack, binding, remote.files, self._report, also_held=held)
            if remote.harmless is not None and self._marked(pack) != set(binding.harmless) and not held:
                self._bindings.amend(binding, synced_stamp=0)  # A mark was changed meanwhile.
        else:
            stamp = self._trusted.packs.get(pack.id).stamp
            self._bindings.amend(binding, mark=remote.mark, synced_stamp=stamp, held=held)
        return not blocked and self._roster.team(pack.scope) != binding.team

    def _marked(self, pack: Pack) -> frozenset[str]:
        return HarmlessMarks(self._trusted.access).of(pack.id)

    def _as_a_whole(self, pack: Pack, binding: Binding, remote: RemotePack) -> Iterator[Refusal]:
        for step in (self._switch, self._marks):
            try:
                step(pack, binding, remote)
            except Refusal as refusal:
                if ends_the_round(refusal):
                    raise
                yield refusal

    def _switch(self, pack: Pack, binding: Binding, remote: RemotePack) -> None:
        if remote.enabled is None or remote.enabled == pack.enabled == binding.enabled:
            return
        with self._library.database.write():
            if remote.enabled != binding.enabled:
                self._trusted.packs.switch({pack.id: remote.enabled}, remote.switched_by)
                self._bindings.amend(binding, enabled=remote.enabled)
                return
        self._server.switch(remote.id, pack.enabled)
        self._bindings.amend(binding, enabled=pack.enabled)

    def _marks(self, pack: Pack, binding: Binding, remote: RemotePack) -> None:
        if remote.harmless is None or remote.files is None:
            return
        marks, agreed, theirs = HarmlessMarks(self._trusted.access), set(binding.harmless), remote.harmless
        if theirs != agreed:
            with self._library.database.write():
                marks.change(pack.id, add=theirs - agreed, remove=agreed - theirs, origin=Origin.SYNC)
                self._bindings.amend(binding, harmless=sorted(theirs))
        if (mine := self._marked(pack)) != theirs:
            self._server.mark_harmless(remote.id, mine - theirs, theirs - mine)
            self._bindings.amend(binding, harmless=sorted(mine))

    def move(self, pack: Pack, binding: Binding) -> bool:
        current = self._bindings.find(pack.id, Kind.SERVER) or binding
        held = [reason for reason in current.held if reason.key != _MOVE]
        try:
            team = self._roster.ensure_team(pack.scope, self._server)
            self._server.move(binding.address, team)
        except Refusal as refusal:
            if ends_the_round(refusal):
                raise
            self._bindings.amend(binding, held=[*held, Reason(refusal.code, refusal.message, key=_MOVE)])
            return False
        self._bindings.amend(binding, team=team, held=held)
        return True

    def delete(self, pack: Pack, binding: Binding, remote: RemotePack) -> None:
        """What others have written since the last sync is not deleted unasked."""
        if remote.files and self._has_news(binding, remote.files):
            message = msg(
                "You deleted the pack of {scope}, but it has been changed on the server.",
                scope=pack.scope.title,
            )
            question = Reason(Topic.CHANGED_AFTER_DELETION, message, key=remote.files.mark)
            if binding.answer != [question.key, Answer.KEEP]:
                self._bindings.amend(binding, question=question, answer=None)
                return
        self._server.delete(remote.id)
        mark_deleted(self._library, binding)
        self._report.pushed.append(Item(str(pack.scope), ""))

    def _has_news(self, binding: Binding, files: Remote) -> bool:
        memory = PackLedger(self._library, binding).memory()
        entries = [*memory.agreed, *(filter(None, memory.flight.added) if memory.flight else ())]
        seen = {entry.checksum for entry in entries} | {
            entry.theirs.checksum for entry in entries if entry.theirs
        }
        listing = files.look(())
        return bool(listing.unreadable) or any(file.checksum not in seen for file in listing.files)
