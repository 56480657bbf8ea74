"""A server's store of vectors and recognised text: for each pack, by maker and the checksum of the input."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager

from sqlalchemy import ColumnElement, Connection, bindparam, func, select

from app.core.messages import Code, Refusal, msg
from app.storage.access import Store
from app.storage.database import DAY, now
from app.storage.tables.server import search_stamps, search_values

MAX_VALUES_A_PACK = 200_000
_SPARE_MILLISECONDS = 7 * DAY
_EMBEDDING_LOCK = 0x44555445


class SearchValues(Store):
    """Whoever may open a pack may read its values, and whoever may edit it may add some."""

    def held(self, pack_id: str, maker: str) -> list[str]:
        with self._database.read() as connection:
            self._access.readable(connection, pack_id)
            return list(connection.scalars(select(search_values.c.checksum).where(_of(pack_id, maker))))

    def get(self, pack_id: str, maker: str, checksums: Collection[str]) -> dict[str, bytes]:
        query = select(search_values.c.checksum, search_values.c.value)
        with self._database.read() as connection:
            self._access.readable(connection, pack_id)
            rows = connection.execute(
                query.where(_of(pack_id, maker), search_values.c.checksum.in_(checksums))
            )
            return {row.checksum: row.value for row in rows}

    def put(self, pack_id: str, maker: str, values: Mapping[str, bytes]) -> int:
        """What is already there stays. Returns the pack's new search stamp."""
        insert = self._database.upsert(search_values).values(pack_id=pack_id, maker=maker, at=now())
        count = select(func.count()).where(search_values.c.pack_id == pack_id)
        with self._database.write() as connection:
            self._access.writable(connection, pack_id)
            if rows := [{"checksum": digest, "value": value} for digest, value in values.items()]:
                connection.execute(insert.on_conflict_do_nothing(), rows)
            if connection.execute(count).scalar_one() > MAX_VALUES_A_PACK:
                message = msg("A pack can have at most {limit:,} vectors.", limit=MAX_VALUES_A_PACK)
                raise Refusal(Code.PACK_QUOTA, message)
            return self._advance(connection, pack_id)

    def clear(self, pack_id: str) -> None:
        with self._database.write() as connection:
            self._access.writable(connection, pack_id)
            connection.execute(search_values.delete().where(search_values.c.pack_id == pack_id))
            self._advance(connection, pack_id)

    def prune(self, pack_id: str, in_use: Collection[str]) -> None:
        """Drop what was derived from text that is gone, unless it is new: its page may be on the way."""
        in_pack = search_values.c.pack_id == pack_id
        old = select(search_values.c.checksum).where(
            in_pack, search_values.c.at < now() - _SPARE_MILLISECONDS
        )
        with self._database.read() as connection:
            unused = [{"unused": digest} for digest in set(connection.scalars(old)).difference(in_use)]
        if unused:
            with self._database.write() as connection:
                is_unused = search_values.c.checksum == bindparam("unused")
                connection.execute(search_values.delete().where(in_pack, is_unused), unused)

    @contextmanager
    def turn_to_embed(self) -> Iterator[bool]:
        """Whether no other server on this PostgreSQL is embedding. None starts until the block ends."""
        if self._database.is_sqlite:
            yield True
            return
        with self._database.connect() as connection:
            yield connection.execute(select(func.pg_try_advisory_xact_lock(_EMBEDDING_LOCK))).scalar_one()

    def _advance(self, connection: Connection, pack_id: str) -> int:
        insert = self._database.upsert(search_stamps).values(pack_id=pack_id, stamp=1)
        rising = insert.on_conflict_do_update(
            index_elements=["pack_id"], set_={"stamp": search_stamps.c.stamp + 1}
        )
        stamp: int = connection.execute(rising.returning(search_stamps.c.stamp)).scalar_one()
        return stamp


def _of(pack_id: str, maker: str) -> ColumnElement[bool]:
    return (search_values.c.pack_id == pack_id) & (search_values.c.maker == maker)
