"""Pages that agents have proposed. They are in no pack, so no agent finds them, until a person accepts."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, fields
from enum import StrEnum

from sqlalchemy import ColumnElement, Connection, func, select

from app.core.changes import Origin
from app.core.limits import TRASH_DAYS
from app.core.messages import Code, Refusal, msg
from app.core.paths import printable
from app.storage.access import Event, Store
from app.storage.database import DAY, now
from app.storage.tables.packs import packs
from app.storage.tables.proposals import proposals
from app.storage.tables.server import keys

MAX_WAITING = 200
"""For one pack. It stops an agent that is caught in a loop."""


class State(StrEnum):
    WAITING = "waiting"
    ACCEPTED = "accepted"
    REJECTED = "rejected"


@dataclass(frozen=True)
class Summary:
    id: str
    pack_id: str
    path: str
    verified_by: str
    author: str
    created_at: int


@dataclass(frozen=True)
class Proposal(Summary):
    base: str | None
    """The page as the agent read it. None for a new page."""
    body: str
    document_id: str | None = None
    """The handed document that it was distilled from."""


_IS_WAITING = proposals.c.state == State.WAITING


class Proposals(Store):
    """A person sees the proposals for the packs that they may edit."""

    def waiting(self) -> Sequence[Summary]:
        """Oldest first."""
        query = select(*(proposals.c[field.name] for field in fields(Summary))).join(packs)
        with self._database.read() as connection:
            query = query.where(_IS_WAITING, self._may_edit(connection))
            return [Summary(*row) for row in connection.execute(query.order_by(proposals.c.created_at))]

    def count(self) -> int:
        query = select(func.count()).select_from(proposals.join(packs))
        with self._database.read() as connection:
            return connection.execute(query.where(_IS_WAITING, self._may_edit(connection))).scalar_one()

    def get(self, proposal_id: str, state: State = State.WAITING) -> Proposal:
        query = select(*(proposals.c[field.name] for field in fields(Proposal))).join(packs)
        query = query.where(proposals.c.id == printable(proposal_id), proposals.c.state == state)
        with self._database.read() as connection:
            row = connection.execute(query.where(self._may_edit(connection))).first()
        if row is None:
            raise Refusal(
                Code.NOT_FOUND, msg("That proposal is not waiting. It may have been decided already.")
            )
        return Proposal(*row)

    def add(self, proposal: Proposal) -> str:
        """Returns its id, or that of an equal one that already waits, so that an agent may safely retry."""
        in_pack = proposals.c.pack_id == proposal.pack_id
        same = [proposals.c[name] == getattr(proposal, name) for name in ("path", "base", "body")]
        with self._database.write() as connection:
            self._access.writable(connection, proposal.pack_id)
            if twin := connection.scalar(select(proposals.c.id).where(in_pack, _IS_WAITING, *same)):
                return str(twin)
            if (
                connection.execute(select(func.count()).where(in_pack, _IS_WAITING)).scalar_one()
                >= MAX_WAITING
            ):
                message = msg("{count} proposals already wait for a person's decision.", count=MAX_WAITING)
                raise Refusal("inbox_full", message)
            expired = (proposals.c.decided_at < now() - TRASH_DAYS * DAY) & ~proposals.c.waits_on_server
            connection.execute(proposals.delete().where(in_pack, expired))
            self._insert(connection, proposal, from_server=False)
        return proposal.id

    def decide(self, proposal_id: str, state: State) -> None:
        self._set(proposal_id, State.WAITING, state=state, decided_at=now())

    def reopen(self, proposal_id: str) -> None:
        """Take a rejection back."""
        self._set(proposal_id, State.REJECTED, state=State.WAITING, decided_at=None)

    def from_server(self) -> Sequence[tuple[str, str, State]]:
        """The id, the pack and the state here of each that waited on the server when it was last asked."""
        query = select(proposals.c.id, proposals.c.pack_id, proposals.c.state).where(
            proposals.c.waits_on_server
        )
        with self._database.read() as connection:
            return [(row.id, row.pack_id, State(row.state)) for row in connection.execute(query)]

    def mirror(self, arrived: Sequence[Proposal], settled: Collection[str]) -> None:
        """Take in the server's new proposals, and drop those that no longer wait there."""
        with self._database.write() as connection:
            gone = proposals.c.id.in_(settled)
            connection.execute(proposals.delete().where(gone, _IS_WAITING))
            connection.execute(proposals.update().where(gone).values(waits_on_server=False))
            for proposal in arrived:
                self._insert(connection, proposal, from_server=True)

    def _insert(self, connection: Connection, proposal: Proposal, *, from_server: bool) -> None:
        row = {**asdict(proposal), "state": State.WAITING, "waits_on_server": from_server}
        connection.execute(self._database.upsert(proposals).values(row).on_conflict_do_nothing())
        self._announce(connection, proposal.pack_id, Origin.AGENT)

    def _set(self, proposal_id: str, was: State, **columns: object) -> None:
        with self._database.write() as connection:
            pack_id = self.get(proposal_id, was).pack_id
            self._access.writable(connection, pack_id)
            self.get(proposal_id, was)  # Again under the pack's lock, so that only one person decides.
            connection.execute(proposals.update().where(proposals.c.id == proposal_id).values(**columns))
            self._announce(connection, pack_id, Origin.PERSON)

    def _announce(self, connection: Connection, pack_id: str, origin: Origin) -> None:
        """On a server, a new stamp is what makes desktops look again. Only a server has keys."""
        if connection.scalar(select(keys.c.id).limit(1)) is not None:
            self._access.record(
                connection, self._access.pack(connection, pack_id), Event.WRITTEN, origin=origin
            )

    def _may_edit(self, connection: Connection) -> ColumnElement[bool]:
        person = self._access.person(connection)
        slots = {*person.team_ids, 0} if person.is_admin else person.team_ids
        return packs.c.slot.in_(slots)
