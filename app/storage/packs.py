"""Packs as wholes: listing, creating, switching, moving and deleting them."""

import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from app.core import paths
from app.core.messages import Code, Refusal, msg
from app.core.scopes import Scope, already_taken
from app.storage.access import PACK_ROWS, Event, Pack, Store
from app.storage.database import now
from app.storage.tables.packs import packs


class Packs(Store):
    def list(self, *, trashed: bool = False) -> Sequence[Pack]:
        """The rows that this person sees: the shared pack first, then the teams' by name."""
        query = PACK_ROWS.where(packs.c.deleted_at.is_not(None) if trashed else packs.c.deleted_at.is_(None))
        with self._database.read() as connection:
            person = self._access.person(connection)
            if not (person.is_admin or self._access.trusted):
                query = query.where(packs.c.team_id.is_(None) | packs.c.team_id.in_(person.team_ids))
            found = [self._access.pack_from(row, person) for row in connection.execute(query)]
        return sorted(found, key=lambda pack: paths.identity(pack.scope.team_name))

    def get(self, pack_id: str) -> Pack:
        with self._database.read() as connection:
            return self._access.readable(connection, pack_id)

    def find(self, scope: Scope) -> Pack | None:
        """A scope's pack, even one that this person may not open."""
        with self._database.read() as connection:
            row = connection.execute(PACK_ROWS.where(packs.c.slot == _slot(scope))).first()
            return self._access.one_pack_from(connection, row) if row else None

    def of(self, scope: Scope) -> Pack:
        if pack := self.find(scope):
            return pack
        raise Refusal(Code.NOT_FOUND, msg("{scope} has no pack yet.", scope=scope.title))

    def create(self, scope: Scope) -> Pack:
        pack_id = f"kpk_{uuid.uuid4().hex}"
        with self._database.write() as connection:
            self._access.require(self._access.person(connection).why_not_edit(scope))
            with _claiming(connection, scope):
                connection.execute(
                    packs.insert().values(
                        id=pack_id,
                        team_id=scope.team_id,
                        slot=_slot(scope),
                        enabled=True,
                        created_by=self._access.person_id,
                        created_at=now(),
                        updated_at=now(),
                    )
                )
            self._access.record(connection, self._access.pack(connection, pack_id), Event.CREATED)
            return self._access.pack(connection, pack_id)

    def ensure(self, scope: Scope) -> Pack:
        """A scope's pack, created if there is none, even while someone else is doing the same."""
        with self._database.write():
            try:
                return self.find(scope) or self.create(scope)
            except Refusal as refusal:
                if refusal.code != Code.CONFLICT:
                    raise
                return self.of(scope)

    def switch(self, enabled: Mapping[str, bool], author: str | None = None) -> dict[str, bool]:
        """Turn packs on or off, all or none. Returns the argument that undoes it."""
        previous = {}
        with self._database.write() as connection:
            author = author or self._access.person(connection).name
            for pack_id, wanted in sorted(enabled.items()):  # One order of locking, so no deadlock.
                pack = self._access.writable(connection, pack_id)
                if pack.enabled != wanted:
                    previous[pack_id] = pack.enabled
                    event = Event.ENABLED if wanted else Event.DISABLED
                    self._access.record(
                        connection,
                        pack,
                        event,
                        author=author,
                        enabled=wanted,
                        switched_by=author,
                        switched_at=now(),
                    )
        return previous

    def move(self, pack_id: str, target: Scope) -> Pack:
        with self._database.write() as connection:
            pack = self._access.pack(connection, pack_id, lock=True)
            self._access.require(self._access.person(connection).why_not_move(pack.scope, target))
            if pack.scope.team_id != target.team_id:
                with _claiming(connection, target):
                    self._access.record(
                        connection, pack, Event.MOVED, team_id=target.team_id, slot=_slot(target)
                    )
            return self._access.pack(connection, pack_id)

    def delete(self, pack_id: str) -> None:
        """Put a pack in the trash, which frees its scope."""
        with self._database.write() as connection:
            pack = self._access.writable(connection, pack_id)
            self._access.record(connection, pack, Event.DELETED, slot=None, deleted_at=now())

    def restore(self, pack_id: str) -> Pack:
        with self._database.write() as connection:
            pack = self._access.writable(connection, pack_id, trashed=True)
            with _claiming(connection, pack.scope):
                self._access.record(connection, pack, Event.RESTORED, slot=_slot(pack.scope), deleted_at=None)
            return self._access.pack(connection, pack_id)


def _slot(scope: Scope) -> int:
    return scope.team_id or 0


@contextmanager
def _claiming(connection: Connection, scope: Scope) -> Iterator[None]:
    """The database decides who gets a scope, so two processes cannot both have it."""
    try:
        with connection.begin_nested():
            yield
    except IntegrityError:
        raise Refusal(Code.CONFLICT, already_taken(scope)) from None
