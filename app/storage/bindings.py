"""Each pack's ties to the server and to a folder, and how the last round left them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

from sqlalchemy import Row, select

from app.core.messages import Code, Refusal, msg
from app.storage import connection as server
from app.storage.database import Database
from app.storage.reasons import Reason
from app.storage.tables.packs import blobs
from app.storage.tables.sync import binding_contents, bindings


class Kind(StrEnum):
    SERVER = "server"
    FOLDER = "folder"


class Standing(StrEnum):
    ATTACHED = "attached"
    ROW_ONLY = "row_only"
    """Another team's pack, of which an owner or admin gets the row and no file."""
    BARRED = "barred"
    """Detached: the server still shows its row, but no longer its files."""
    VANISHED = "vanished"
    """Detached: the server no longer shows it at all."""
    DELETED = "deleted"
    """It is in the trash on both sides."""


@dataclass(frozen=True)
class Binding:
    id: int
    pack_id: str
    kind: Kind
    address: str
    """The server's id of the pack, or the folder."""
    standing: Standing
    mark: str
    """Names the remote's state as it was last taken in."""
    team: int
    """As last agreed, like `enabled` and `harmless`: the server's id of the team, 0 for the shared pack."""
    enabled: bool
    harmless: Sequence[str]
    synced_stamp: int
    """The pack's stamp when the last exchange ended."""
    flight: str | None
    """The token of a write whose reply never came."""
    conflicts: Sequence[str]
    held: Sequence[Reason]
    """One without a path concerns the pack as a whole."""
    question: Reason | None
    answer: Sequence[str] | None
    """A question's key, and what the person chose."""

    @property
    def is_detached(self) -> bool:
        return self.standing in (Standing.BARRED, Standing.VANISHED)

    def is_in_step(self, pack_stamp: int) -> bool:
        """Whether the remote has all that the pack has."""
        left_over = self.conflicts or self.held or self.question or self.flight or self.is_detached
        return self.synced_stamp == pack_stamp and not left_over


_ROWS = select(*(bindings.c[field.name] for field in fields(Binding)))


class Bindings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_kind(self, kind: Kind) -> list[Binding]:
        with self._database.read() as connection:
            rows = connection.execute(_ROWS.where(bindings.c.kind == kind).order_by(bindings.c.id))
            return list(map(_binding, rows))

    def in_use(self) -> list[Binding]:
        """Those to folders, and those to the server while there is one."""
        with self._database.read():
            kinds = Kind if server.current(self._database) else [Kind.FOLDER]
            return [binding for kind in kinds for binding in self.of_kind(kind)]

    def find(self, pack_id: str, kind: Kind) -> Binding | None:
        with self._database.read() as connection:
            row = connection.execute(
                _ROWS.where(bindings.c.pack_id == pack_id, bindings.c.kind == kind)
            ).first()
        return _binding(row) if row else None

    def is_taken(self, kind: Kind, address: str) -> bool:
        query = select(bindings.c.id).where(bindings.c.kind == kind, bindings.c.address == address)
        with self._database.read() as connection:
            return connection.scalar(query) is not None

    def server_ids(self) -> dict[str, str]:
        """The server's id of each pack whose files are kept in step with it, by its id here."""
        return {
            binding.pack_id: binding.address
            for binding in self.in_use()
            if binding.kind is Kind.SERVER and binding.standing is Standing.ATTACHED
        }

    def detached(self) -> frozenset[str]:
        """The packs whose copy here no agent may use: the server no longer gives this person their files."""
        query = select(bindings.c.pack_id).where(
            bindings.c.standing.not_in([Standing.ATTACHED, Standing.DELETED])
        )
        with self._database.read() as connection:
            found = frozenset(connection.scalars(query))
            return found if found and server.current(self._database) else frozenset()

    def add(self, pack_id: str, kind: Kind, address: str, **columns: object) -> Binding:
        blank = {"standing": Standing.ATTACHED, "mark": "", "team": 0, "enabled": True, "synced_stamp": 0}
        lists: dict[str, object] = {"harmless": [], "conflicts": [], "held": []}
        row = {"pack_id": pack_id, "kind": kind, "address": address} | blank | lists | columns
        with self._database.write() as connection:
            return _binding(
                connection.execute(bindings.insert().values(row).returning(*_ROWS.selected_columns)).one()
            )

    def amend(self, binding: Binding, **changes: Any) -> Binding:
        if "held" in changes:
            changes["held"] = [reason.packed() for reason in changes["held"]]
        if changes.get("question"):
            changes["question"] = changes["question"].packed()
        update = bindings.update().where(bindings.c.id == binding.id).values(changes)
        with self._database.write() as connection:
            row = connection.execute(update.returning(*_ROWS.selected_columns)).first()
        if row is None:
            raise _untied()
        return _binding(row)

    def remove(self, binding: Binding) -> None:
        with self._database.write() as connection:
            connection.execute(bindings.delete().where(bindings.c.id == binding.id))

    def memory(self, binding: Binding) -> Any:
        """What sync remembers of the files, as it stored that."""
        with self._database.read() as connection:
            row = connection.execute(select(bindings.c.memory).where(bindings.c.id == binding.id)).first()
        if row is None:
            raise _untied()
        return row.memory

    def kept(self, binding: Binding) -> dict[str, bytes]:
        """By the checksum that each had when it was kept."""
        query = select(binding_contents.c.name, blobs.c.content).join(blobs)
        with self._database.read() as connection:
            rows = connection.execute(query.where(binding_contents.c.binding_id == binding.id))
            return {row.name: row.content for row in rows}

    def keep(self, binding: Binding, contents: Mapping[str, bytes], needed: Collection[str]) -> None:
        """Store `contents`, and let go of whatever was kept before and is not `needed`."""
        mine = binding_contents.c.binding_id == binding.id
        with self._database.write() as connection:
            kept = set(connection.scalars(select(binding_contents.c.name).where(mine)))
            if stale := kept - set(needed):
                connection.execute(binding_contents.delete().where(mine, binding_contents.c.name.in_(stale)))
            for checksum in contents.keys() - kept:
                blob = self._database.upsert(blobs).values(checksum=checksum, content=contents[checksum])
                connection.execute(blob.on_conflict_do_nothing())
                row = {"binding_id": binding.id, "name": checksum, "checksum": checksum}
                connection.execute(binding_contents.insert().values(row))


def _untied() -> Refusal:
    return Refusal(Code.NOT_FOUND, msg("This pack was unlinked or deleted in the meantime."))


def _binding(row: Row[Any]) -> Binding:
    read: dict[str, Any] = {
        "kind": Kind(row.kind),
        "standing": Standing(row.standing),
        "held": list(map(Reason.unpacked, row.held)),
        "question": row.question and Reason.unpacked(row.question),
    }
    return Binding(**row._asdict() | read)
