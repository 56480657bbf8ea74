"""Following what happened to whole packs on the server: they appear, move, and go."""

from collections.abc import Iterator, Mapping

from app.core.messages import Code, Refusal, msg
from app.core.scopes import Scope
from app.storage.access import Pack
from app.storage.bindings import Binding, Bindings, Kind, Standing
from app.storage.library import Library
from app.storage.mirror import Mirror
from app.storage.reasons import Reason
from app.sync.remotes.server import Gone, RemotePack, Survey
from app.sync.roster import Roster


def all_packs(library: Library) -> dict[str, Pack]:
    """By id, in the trash or not."""
    packs = library.trusted().packs
    with library.database.read():
        return {pack.id: pack for trashed in (False, True) for pack in packs.list(trashed=trashed)}


class Arrivals:
    def __init__(self, library: Library, roster: Roster) -> None:
        self._library = library.trusted()
        self._roster = roster
        self._bindings = Bindings(library.database)
        self._mirror = Mirror(library.access)
        self.unplaced: dict[str, Reason] = {}
        self.blocked: dict[str, Refusal] = {}
        """By pack id, why a move on the server could not be followed."""

    def follow(self, survey: Survey) -> None:
        with self._library.database.write():
            packs = all_packs(self._library)
            for binding in self._bindings.of_kind(Kind.SERVER):
                if why := survey.gone.get(binding.address):
                    self._gone(packs[binding.pack_id], binding, why)
                elif binding.standing is Standing.DELETED and binding.address in survey.packs:
                    self._back(packs[binding.pack_id], binding)
            self._moves(survey.packs)
            bound = {binding.address for binding in self._bindings.of_kind(Kind.SERVER)}
            for remote in survey.packs.values():
                if remote.id not in bound:
                    self._place(remote)

    def _gone(self, pack: Pack, binding: Binding, why: Gone) -> None:
        if binding.standing is Standing.ROW_ONLY and pack.version == 0:
            self._mirror.drop_row(pack.id)
        elif pack.deleted_at is not None:
            mark_deleted(self._library, binding)
        elif why == "deleted" and binding.is_in_step(pack.stamp):
            self._library.packs.delete(pack.id)
            mark_deleted(self._library, binding)
        elif binding.standing is not Standing.VANISHED:
            self._bindings.amend(binding, standing=Standing.VANISHED, question=None)

    def _back(self, pack: Pack, binding: Binding) -> None:
        """Someone took it out of the server's trash. If its scope is taken here, it arrives as a new pack."""
        if pack.deleted_at is not None and self._library.packs.find(pack.scope):
            self._bindings.remove(binding)
            return
        if pack.deleted_at is not None:
            self._library.packs.restore(pack.id)
        self._bindings.amend(binding, standing=Standing.ATTACHED)

    def _moves(self, remotes: Mapping[str, RemotePack]) -> None:
        """If both sides moved a pack, the server's move holds."""
        packs = {pack.id: pack for pack in self._library.packs.list()}
        moves: dict[str, tuple[Binding, int, Scope]] = {}
        for binding in self._bindings.of_kind(Kind.SERVER):
            remote = remotes.get(binding.address)
            if remote and remote.team != binding.team and binding.pack_id in packs:
                if scope := self._roster.scope(remote.team):
                    moves[binding.pack_id] = binding, remote.team, scope
                else:
                    self.blocked[binding.pack_id] = _unknown_team(remote)
        while blocked := list(_blocked({key: move[2] for key, move in moves.items()}, packs)):
            for pack_id in blocked:
                self.blocked[pack_id] = _in_the_way(moves.pop(pack_id)[2])
        self._mirror.vacate(
            [key for key, move in moves.items() if packs[key].scope.team_id != move[2].team_id]
        )
        for pack_id, (binding, team, scope) in moves.items():
            self._library.packs.move(pack_id, scope)
            self._bindings.amend(binding, team=team)

    def _place(self, remote: RemotePack) -> None:
        """A pack that neither side has matched yet goes by its scope."""
        if (scope := self._roster.scope(remote.team)) is None:
            self.unplaced[str(remote.team)] = Reason.of(_unknown_team(remote))
            return
        pack = self._library.packs.find(scope)
        if pack and self._bindings.find(pack.id, Kind.SERVER):
            self.unplaced[str(scope)] = Reason.of(_in_the_way(scope))
        elif pack is None or remote.files:
            bind(self._library, pack or self._library.packs.create(scope), remote)


def bind(library: Library, pack: Pack, remote: RemotePack) -> Binding:
    standing = Standing.ATTACHED if remote.files else Standing.ROW_ONLY
    return Bindings(library.database).add(
        pack.id, Kind.SERVER, remote.id, standing=standing, team=remote.team
    )


def mark_deleted(library: Library, binding: Binding) -> None:
    stamp = all_packs(library)[binding.pack_id].stamp
    done: dict[str, object] = {"held": [], "question": None, "answer": None}
    Bindings(library.database).amend(binding, standing=Standing.DELETED, synced_stamp=stamp, **done)


def _blocked(moves: Mapping[str, Scope], packs: Mapping[str, Pack]) -> Iterator[str]:
    staying = {pack.scope.team_id for pack in packs.values() if pack.id not in moves}
    return (pack_id for pack_id, scope in moves.items() if scope.team_id in staying)


def _in_the_way(scope: Scope) -> Refusal:
    message = msg(
        "The server has another pack for {scope}. To get it, move or delete the one here.",
        scope=scope.title,
    )
    return Refusal(Code.CONFLICT, message)


def _unknown_team(remote: RemotePack) -> Refusal:
    return Refusal(
        Code.NOT_FOUND, msg("The server has a pack for team {id}, but lists no such team.", id=remote.team)
    )
