"""Choices that belong to a library, as JSON values. Keys and passwords do not belong here."""

from typing import TypeVar, cast

from sqlalchemy import select

from app.storage.database import Database
from app.storage.tables.account import settings

Value = TypeVar("Value")


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str, default: Value) -> Value:
        with self._database.read() as connection:
            row = connection.execute(select(settings.c.value).where(settings.c.key == key)).first()
        return default if row is None else cast(Value, row.value)

    def set(self, key: str, value: object) -> None:
        insert = self._database.upsert(settings).values(key=key, value=value)
        with self._database.write() as connection:
            connection.execute(
                insert.on_conflict_do_update(index_elements=["key"], set_={"value": insert.excluded.value})
            )
