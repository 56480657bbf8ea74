"""Keeping one person's evidence sheets. What a record holds is for `app.agent.evidence` to say."""

from typing import Any

from sqlalchemy import ColumnElement, select

from app.core.scopes import name_key
from app.storage.access import Store
from app.storage.database import now
from app.storage.tables.evidence import evidence_sheets as sheets

Record = dict[str, Any]


class SheetRecords(Store):
    def names(self) -> list[str]:
        """The last one changed comes first."""
        query = select(sheets.c.name).where(sheets.c.person_id == self._access.person_id)
        with self._database.read() as connection:
            return list(connection.scalars(query.order_by(sheets.c.updated_at.desc())))

    def get(self, name: str, *, lock: bool = False) -> Record | None:
        """With `lock`, inside a write, other writers of this sheet wait for that to end."""
        query = select(sheets.c.record).where(self._is_named(name))
        with self._database.read() as connection:
            record: Record | None = connection.scalar(query.with_for_update() if lock else query)
            return record

    def add(self, name: str, record: Record) -> bool:
        """False if the name is taken."""
        row = {"name": name, "name_key": name_key(name), "record": record, "updated_at": now()}
        insert = self._database.upsert(sheets).values(person_id=self._access.person_id, **row)
        with self._database.write() as connection:
            return connection.scalar(insert.on_conflict_do_nothing().returning(sheets.c.id)) is not None

    def update(self, name: str, record: Record) -> None:
        with self._database.write() as connection:
            connection.execute(
                sheets.update().where(self._is_named(name)).values(record=record, updated_at=now())
            )

    def remove(self, name: str) -> None:
        with self._database.write() as connection:
            connection.execute(sheets.delete().where(self._is_named(name)))

    def _is_named(self, name: str) -> ColumnElement[bool]:
        return (sheets.c.person_id == self._access.person_id) & (sheets.c.name_key == name_key(name))
