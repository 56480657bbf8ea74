"""Every place in a library's database where a pack's text may be, found from the schema itself."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Table, func, inspect, select, true
from sqlalchemy.exc import IntegrityError

from app.core.content import checksum, is_raster
from app.storage.tables import USER_TEXT, all_tables
from app.storage.tables.packs import blobs, packs, pages, revisions

Edit = Callable[[str], str]


class Traces:
    """It also works on a backup, which may lack the tables and columns of later releases."""

    def __init__(self, connection: Connection, pack_id: str) -> None:
        self._connection = connection
        self._pack_id = pack_id
        found = inspect(connection).get_multi_columns()
        present = {(table, column["name"]) for (_, table), columns in found.items() for column in columns}
        tables = all_tables().sorted_tables
        columns = [each for table in tables for each in table.c if (table.name, each.name) in present]
        self._pointers = [column for column in columns if column.references(blobs.c.checksum)]
        self._copies = [column for column in columns if USER_TEXT.items() <= column.info.items()]

    def read(self, reader: Callable[[str], object]) -> None:
        """Give `reader` each of the pack's texts, the current and the past."""

        def unchanged(text: str) -> str:
            reader(text)
            return text

        for _, content in self._contents():
            edited(content, unchanged)
        for column in self._copies:
            for value in self._connection.scalars(select(column).where(self._in_pack(column.table))).all():
                edited(value, unchanged)

    def rewrite(self, edit: Edit, replacements: Mapping[str, bytes]) -> int:
        """Edit all of that text, and swap whole blobs by checksum. Returns how many revisions changed."""
        changed = 0
        for digest, content in self._contents():
            if (clean := replacements.get(digest) or edited(content, edit)) != content:
                changed += self._repoint(digest, clean)
        for column in self._copies:
            keys = list(column.table.primary_key)
            query = select(column, *keys).where(self._in_pack(column.table))
            for value, *key in self._connection.execute(query).all():
                if (clean := edited(value, edit)) != value:
                    is_row = (part == known for part, known in zip(keys, key, strict=True))
                    self._connection.execute(column.table.update().where(*is_row).values({column: clean}))
        if self._pointers:
            unused = (~select(column).where(column == blobs.c.checksum).exists() for column in self._pointers)
            self._connection.execute(blobs.delete().where(*unused))
            self._recount()
        return changed

    def _contents(self) -> Iterator[tuple[str, bytes]]:
        """Each blob that the pack uses, with its checksum. They are read one at a time."""
        queries = (select(column).where(self._in_pack(column.table)) for column in self._pointers)
        for digest in {digest for query in queries for digest in self._connection.scalars(query) if digest}:
            query = select(blobs.c.content).where(blobs.c.checksum == digest)
            yield digest, self._connection.execute(query).scalar_one()

    def _repoint(self, old: str, content: bytes) -> int:
        execute, new = self._connection.execute, checksum(content)
        if not execute(select(blobs.c.checksum).where(blobs.c.checksum == new)).first():
            execute(blobs.insert().values(checksum=new, content=content))
        changed = 0
        for column in self._pointers:
            table = column.table
            rows = (column == old) & self._in_pack(table)
            size = {"size": len(content)} if table in (pages, revisions) else {}
            try:
                with self._connection.begin_nested():
                    count = execute(table.update().where(rows).values({column.name: new, **size})).rowcount
            except IntegrityError:  # The checksum is a key here, and the clean content has its row already.
                count = execute(table.delete().where(rows)).rowcount
            changed += count if table is revisions else 0
        return changed

    def _recount(self) -> None:
        size = select(func.coalesce(func.sum(pages.c.size), 0))
        size = size.where(self._in_pack(pages), pages.c.deleted_at.is_(None), ~pages.c.attachment)
        self._connection.execute(
            packs.update().where(self._in_pack(packs)).values(size=size.scalar_subquery())
        )

    def _in_pack(self, table: Table) -> ColumnElement[bool]:
        """The pack's rows of a table; all of them, if the table does not say whose a row is."""
        if table is packs:
            return packs.c.id == self._pack_id
        if link := _link_to_pack(table):
            own, other = link
            return own.in_(select(other).where(self._in_pack(other.table)).correlate(None))
        return true()


def _link_to_pack(table: Table) -> tuple[Column[Any], Column[Any]] | None:
    for column in table.c:
        for key in column.foreign_keys:
            other = key.column.table
            if not column.nullable and other is not table and (other is packs or _link_to_pack(other)):
                return column, key.column
    return None


def edited(value: Any, edit: Edit) -> Any:
    """A column's value with `edit` applied to its text, be it a string, bytes or JSON."""
    match value:
        case str():
            return edit(value)
        case bytes() if not is_raster(value):
            return edit(value.decode(errors="surrogateescape")).encode(errors="surrogateescape")
        case list():
            return [edited(item, edit) for item in value]
        case dict():
            return {edit(key): edited(item, edit) for key, item in value.items()}
    return value
