"""Our own server: page ids, atomic batches, history and attachments."""

import uuid
from collections.abc import Collection, Iterator, Mapping, Sequence

from app.core import paths, secrets
from app.core.content import checksum
from app.core.limits import Usage
from app.core.messages import Code, Refusal, msg
from app.remote.client import Client
from app.remote.wire import packs as wire
from app.remote.wire import people, vendor
from app.sync.memory import Agreed, Flight, Memory
from app.sync.remotes.base import Amend, Cargo, Refused, Remote
from app.sync.remotes.server import SHARED_TEAM, Directory, Known, RemotePack, Server, Survey, read_only
from app.sync.trees import Draft, Edit, File, Listing, Overtaken

_LONGEST_AUTHOR = 128
_LONGEST_NOTE = 16_384


class NativeServer(Server):
    def __init__(self, client: Client) -> None:
        self._client = client
        self._id: str | None = None
        self._packs: list[NativePack] = []

    @property
    def states(self) -> list[wire.PackState]:
        """The latest of each pack that the server has described."""
        return [pack.state for pack in self._packs]

    def survey(self, known: Known) -> Survey:
        since = wire.Since(
            stamps=dict(known.marks), directory_stamp=known.directory_mark, batch_ids=list(known.flights)
        )
        changes = self._client.call(wire.CHANGES, since)
        self._id = changes.server_id
        states = {state.pack_id: state for state in changes.packs}
        applied = changes.applied
        # The stamps had to go as they were, since only they show a server that was put back to a backup.
        if unlisted := set(known.due) - states.keys() - changes.gone.keys():
            stamps = since.stamps | {state.pack_id: state.stamp for state in changes.packs}
            stamps |= dict.fromkeys(unlisted, "")
            again = self._client.call(wire.CHANGES, since.model_copy(update={"stamps": stamps}))
            states |= {state.pack_id: state for state in again.packs}
            applied = again.applied
        return Survey(
            changes.server_id,
            changes.rewound,
            _directory(changes.directory) if changes.directory else None,
            {pack_id: self._pack(state, applied) for pack_id, state in states.items()},
            changes.gone,
        )

    def ensure(self, team: int) -> RemotePack:
        return self._pack(self._client.call(wire.PACK_ENSURE, wire.InScope(team_id=team or None)), {})

    def move(self, pack_id: str, team: int) -> None:
        self._client.call(wire.PACK_MOVE, wire.MovePack(pack_id=pack_id, team_id=team or None))

    def delete(self, pack_id: str) -> None:
        self._client.call(wire.PACK_DELETE, wire.OfPack(pack_id=pack_id))

    def restore(self, pack_id: str) -> RemotePack:
        return self._pack(self._client.call(wire.PACK_RESTORE, wire.OfPack(pack_id=pack_id)), {})

    def switch(self, pack_id: str, enabled: bool) -> None:
        self._client.call(wire.PACK_SWITCH, wire.SwitchPacks(enabled={pack_id: enabled}))

    def mark_harmless(self, pack_id: str, add: Collection[str], remove: Collection[str]) -> None:
        marks = wire.Batch(
            pack_id=pack_id, batch_id=uuid.uuid4().hex, mark_harmless=list(add), unmark_harmless=list(remove)
        )
        self._client.push(marks)

    def add_team(self, name: str) -> int:
        return self._client.call(people.TEAM_ADD, people.AddTeam(name=name)).team_id

    def join(self, person_id: int, teams: Collection[int]) -> None:
        self._client.call(people.PERSON_CHANGE, people.ChangePerson(person_id=person_id, join=list(teams)))

    def _pack(self, state: wire.PackState, applied: Mapping[str, Sequence[str | None]]) -> RemotePack:
        self._packs.append(files := NativePack(self._client, self._id, state, applied))
        return RemotePack(
            state.pack_id,
            state.stamp,
            state.team_id or SHARED_TEAM,
            Usage(state.files, state.size),
            None if state.pages is None else files,
            state.enabled,
            state.switched_by,
            frozenset(state.harmless),
        )


class NativePack(Remote):
    """Every reply carries the pack's state, so looking at it takes no request."""

    keeps_history = True
    defaults = (checksum(vendor.DEFAULT_CATALOGUE),)

    def __init__(
        self,
        client: Client,
        server_id: str | None,
        state: wire.PackState,
        applied: Mapping[str, Sequence[str | None]],
    ) -> None:
        self._client = client
        self._server_id = server_id
        self.state = self._first = state
        self._applied = applied

    def look(self, tracked: Collection[str]) -> Listing:
        if self.state.pages is None:
            raise read_only()
        # Only files are taken in here. After any other change, the next round must look again.
        self.mark = (self.state if _outline(self.state) == _outline(self._first) else self._first).stamp
        return Listing(
            [
                File(
                    page.path, page.checksum, page.size, page.page_id, page.attachment, author=page.updated_by
                )
                for page in self.state.pages
            ]
        )

    def fetch(self, files: Sequence[File]) -> dict[str, bytes]:
        found = self._client.contents((self.state.pack_id, file.checksum) for file in files)
        if missing := [file.path for file in files if file.checksum not in found]:
            message = msg("The server no longer has the content of {paths}. Try again.", paths=missing)
            raise Refusal(Code.REVISION_UNAVAILABLE, message)
        return found

    def why_not(self, edit: Edit) -> Refusal | None:
        return None if self.state.can_edit else read_only()

    def recover(self, memory: Memory, listing: Listing) -> Memory:
        assert memory.flight is not None
        page_ids = self._applied.get(memory.flight.token)
        return memory.missed() if page_ids is None else memory.arrived(page_ids)

    def send(self, cargo: Cargo, amend: Amend) -> Iterator[Edit]:
        steps = [_step(edit, cargo.history.get(edit, ())) for edit in cargo.edits]
        steps += [_step(edit, trail) for edit, trail in cargo.history.items() if edit not in cargo.edits]
        steps += map(_discarded, cargo.discarded)
        while refused := self._push(cargo, steps if self.state.can_edit else [], amend):
            if any(refusal.code == Code.CONFLICT for refusal in refused.values()):
                raise Overtaken
            # A revision that the server will not take must not keep the page itself from it.
            real = len(cargo.edits)
            if not any(steps[index].earlier or index >= real for index in refused):
                raise Refused({cargo.edits[index]: refusal for index, refusal in refused.items()})
            steps = [
                step.model_copy(update={"earlier": []}) if index in refused else step
                for index, step in enumerate(steps)
                if index < real or index not in refused
            ]
        yield from cargo.edits

    def _push(self, cargo: Cargo, steps: list[wire.Edit], amend: Amend) -> dict[int, Refusal]:
        """All is agreed afterwards, or else nothing is and the result says why, by the step's index."""
        flight = Flight(
            uuid.uuid4().hex,
            [cargo.bases[edit.before.path] for edit in cargo.edits if edit.before],
            [edit.after and Agreed(edit.path, edit.after.checksum, edit.after.id) for edit in cargo.edits],
            sent=cargo.sent,
        )
        if not steps:
            amend(lambda memory: memory.departed(flight).arrived())
            return {}
        carried = {step.checksum for step in steps if step.checksum}
        carried |= {revision.checksum for step in steps for revision in step.earlier}
        carried -= {file.checksum for file in cargo.standing}
        batch = wire.Batch(
            pack_id=self.state.pack_id,
            batch_id=flight.token,
            server_id=self._server_id,
            edits=steps,
            contents=[cargo.contents[digest] for digest in sorted(carried)],
        )
        amend(lambda memory: memory.departed(flight))
        # If this fails, the flight stays until the next survey tells its fate.
        result = self._client.push(batch)
        self.state = result.pack
        amend(Memory.missed if result.refused else lambda memory: memory.arrived(result.page_ids))
        return {
            each.index: Refusal(
                each.code, msg("The server refused: {reason}", reason=paths.printable(each.message))
            )
            for each in result.refused
        }


def _outline(state: wire.PackState) -> object:
    return state.team_id, state.enabled, set(state.harmless)


def _directory(directory: wire.Directory) -> Directory:
    me, teams = directory.me, {team.team_id: team.name for team in directory.teams}
    return Directory(directory.stamp, me.person_id, me.name, me.role, me.team_ids, teams)


def _step(edit: Edit, trail: Sequence[Draft]) -> wire.Edit:
    before, after = edit.before, edit.after
    final = [draft for draft in trail if after and draft.checksum == after.checksum]
    return wire.Edit(
        base=before and wire.Base(page_id=before.id or "", path=before.path, checksum=before.checksum),
        path=edit.path,
        checksum=after and after.checksum,
        attachment=any(file.attachment for file in [after or before] if file),
        earlier=[_earlier(draft) for draft in trail if draft not in final],
        **(_earlier(final[-1]).model_dump(exclude={"checksum"}) if final else {}),
    )


def _discarded(trail: Sequence[Draft]) -> wire.Edit:
    last = trail[-1]
    return wire.Edit(
        path=last.path, checksum=None, attachment=last.attachment, earlier=list(map(_earlier, trail))
    )


def _earlier(draft: Draft) -> wire.EarlierRevision:
    note = secrets.mask(draft.note.replace("\0", ""))[:_LONGEST_NOTE] if draft.note else ""
    return wire.EarlierRevision(
        checksum=draft.checksum, author=draft.author[:_LONGEST_AUTHOR], origin=draft.origin, note=note
    )
