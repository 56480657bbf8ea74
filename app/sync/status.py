"""Where each pack stands, as the last round left it. This is cheap, and loads no HTTP library."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from app.core.messages import Message, msg
from app.remote import errors
from app.storage import connection as stored
from app.storage.access import Pack
from app.storage.bindings import Binding, Bindings, Kind, Standing
from app.storage.connection import Connection
from app.storage.library import Library
from app.storage.reasons import Reason
from app.sync.report import Item, Report

DETACHED = "detached"
REVIEW = "review"
NOT_A_MEMBER = "not_a_member"
KEY_VARIABLE = "DUTYPACK_APP_KEY"


class State(StrEnum):
    """The most pressing first."""

    STOPPED = "stopped"
    CONFLICT = "conflict"
    DETACHED = "detached"
    HELD = "held"
    PENDING = "pending"
    FAILING = "failing"
    """No round gets through, and waiting for the network will not help: the key is refused, say."""
    OFFLINE = "offline"
    SYNCED = "synced"


@dataclass(frozen=True)
class PackStatus:
    pack: Pack
    connection: Connection | None
    server: Binding | None
    folder: Binding | None

    @property
    def bindings(self) -> list[Binding]:
        """A pack in the trash leaves its folder alone."""
        return [each for each in (self.server, self.folder if self.is_live else None) if each]

    @property
    def is_live(self) -> bool:
        return self.pack.deleted_at is None

    @property
    def conflicts(self) -> list[str]:
        return [path for binding in self.bindings if self.is_live for path in binding.conflicts]

    @property
    def questions(self) -> list[Reason]:
        return [binding.question for binding in self.bindings if binding.question]

    @property
    def held(self) -> list[Reason]:
        """Everything that cannot travel, what waits for a review included."""
        reasons = [reason for binding in self.bindings if not binding.is_detached for reason in binding.held]
        reasons = list({(reason.path, str(reason.message)): reason for reason in reasons}.values())
        if self.server and self.server.is_detached and self.is_live:
            reasons.insert(0, Reason(DETACHED, _why_detached()))
        if (
            self.connection
            and self.is_live
            and (unplaced := self.connection.unplaced.get(str(self.pack.scope)))
        ):
            reasons.append(unplaced)
        return reasons

    @property
    def is_behind(self) -> bool:
        """Whether the pack has changed since it was last synced."""
        if self.connection and self.server is None:
            return self.is_live
        return any(binding.synced_stamp != self.pack.stamp for binding in self.bindings)

    @property
    def is_switch_pending(self) -> bool:
        agreed = self.server.enabled if self.server else True
        return bool(self.connection and self.connection.is_ours and agreed != self.pack.enabled)

    @property
    def state(self) -> State:
        server, held = self.connection, self.held
        if (server and server.question) or self.questions:
            return State.STOPPED
        if self.conflicts:
            return State.CONFLICT
        if any(reason.code == DETACHED for reason in held):
            return State.DETACHED
        if any(reason.code != REVIEW for reason in held):
            return State.HELD
        if held or self.is_behind:
            return State.PENDING
        return _troubled(server.trouble) if server and server.trouble else State.SYNCED


@dataclass(frozen=True)
class Status:
    connection: Connection | None = None
    packs: Mapping[str, PackStatus] = field(default_factory=dict)
    """Those that are connected or linked, by id. One in the trash is among them until the server knows."""

    @classmethod
    def read(cls, library: Library) -> Self:
        with library.database.read():
            connection = stored.current(library.database)
            bindings = {(each.pack_id, each.kind): each for each in Bindings(library.database).in_use()}
            if not (connection or bindings):
                return cls()
            packs = [*library.packs.list(), *library.packs.list(trashed=True)]
        found = {}
        for pack in packs:
            server, folder = (bindings.get((pack.id, kind)) for kind in Kind)
            deletion_waits = server and server.standing is Standing.ATTACHED
            if (connection or folder) if pack.deleted_at is None else deletion_waits:
                found[pack.id] = PackStatus(pack, connection, server, folder)
        return cls(connection, found)

    @property
    def state(self) -> State | None:
        """None if nothing is connected or linked."""
        states = {each.state for each in self.packs.values()}
        if server := self.connection:
            states.add(State.STOPPED if server.question else State.HELD if self.strays else State.SYNCED)
            if server.trouble:
                states = states - {State.PENDING, State.HELD, State.DETACHED} | {_troubled(server.trouble)}
            elif server.synced_at is None:
                states.add(State.PENDING)
        return min(states, key=list(State).index, default=None)

    @property
    def strays(self) -> Mapping[str, Reason]:
        """The server's packs that have no place here, and no pack here to show that."""
        scopes = {str(each.pack.scope) for each in self.packs.values() if each.is_live}
        unplaced = self.connection.unplaced if self.connection else {}
        return {scope: reason for scope, reason in unplaced.items() if scope not in scopes}

    def notes(self) -> Iterator[Message]:
        """What this kind of server cannot do."""
        if self.connection and not self.connection.is_ours:
            yield msg(
                "History, images and the on/off switch stay on this computer. To cut hosted agents off "
                "from a pack, use the Flashduty console."
            )
            if not self.connection.guarded:
                yield msg(
                    "This server cannot guard writes. Each file is checked again just before it is "
                    "written, but an edit that someone saves in that instant can be overwritten."
                )


def add_leftovers(library: Library, report: Report) -> None:
    status = Status.read(library)
    if status.connection and status.connection.question:
        report.questions.append(Item("", "", status.connection.question))
    report.held += (Item(scope, "", reason) for scope, reason in status.strays.items())
    for each in status.packs.values():
        scope = str(each.pack.scope)
        report.conflicts += (Item(scope, path) for path in each.conflicts)
        report.held += (Item(scope, reason.path, reason) for reason in each.held)
        report.questions += (Item(scope, "", question) for question in each.questions)


def _troubled(trouble: Reason) -> State:
    return State.OFFLINE if trouble.code == errors.OFFLINE else State.FAILING


def _why_detached() -> Message:
    return msg(
        "This pack is gone from the server, or no longer open to you. The copy here is kept, and hidden from "
        "agents. You can export it, delete it, or send it as a new pack."
    )
