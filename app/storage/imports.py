"""The record of imports: their choices, their reports, and which version of each page they left."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import select

from app.core.changes import Page
from app.core.messages import Code, Refusal, msg
from app.storage.access import Store
from app.storage.database import now
from app.storage.tables.imports import imported_pages, imports
from app.storage.tables.packs import pages, revisions

KEPT_REPORTS = 20


@dataclass(frozen=True)
class ImportRecord:
    id: int
    pack_id: str
    at: int
    sources: Sequence[str]
    summary: Mapping[str, int]
    undone: bool


@dataclass(frozen=True)
class ImportedPage:
    file: str
    """Where it came from, as a URI."""
    checksum: str


class Imports(Store):
    def add(self, pack_id: str, sources: Sequence[str]) -> int:
        """Start the record of an import, within its transaction. `describe` completes it."""
        of_pack = imports.c.pack_id == pack_id
        kept = select(imports.c.id).where(of_pack).order_by(imports.c.id.desc()).limit(KEPT_REPORTS)
        row = {"pack_id": pack_id, "at": now(), "sources": json.dumps(sources), "choices": "", "summary": ""}
        with self._database.write() as connection:
            self._access.writable(connection, pack_id)
            import_id: int = connection.execute(imports.insert().returning(imports.c.id), row).scalar_one()
            pushed_out = of_pack & imports.c.report.is_not(None) & imports.c.id.not_in(kept)
            connection.execute(imports.update().where(pushed_out).values(report=None))
        return import_id

    def describe(self, import_id: int, choices: object, summary: Mapping[str, int], report: object) -> None:
        self._update(
            import_id, choices=json.dumps(choices), summary=json.dumps(summary), report=json.dumps(report)
        )

    def mark_undone(self, import_id: int) -> None:
        self._update(import_id, undone=True)

    def note_pages(self, import_id: int, files: Mapping[Page, str]) -> None:
        rows = [
            {"import_id": import_id, "page_id": page.id, "version": page.version, "file": file}
            for page, file in files.items()
        ]
        if rows:
            with self._database.write() as connection:
                connection.execute(imported_pages.insert(), rows)

    def pages(self, pack_id: str) -> dict[str, ImportedPage]:
        """By page id, what the latest import that still stands left in the page."""
        its_revision = (revisions.c.page_id == pages.c.id) & (revisions.c.version == imported_pages.c.version)
        query = (
            select(pages.c.id, imported_pages.c.file, revisions.c.checksum)
            .select_from(imported_pages.join(pages).join(revisions, its_revision))
            .join(imports, imports.c.id == imported_pages.c.import_id)
            .where(pages.c.pack_id == pack_id, ~imports.c.undone)
            .order_by(imported_pages.c.id)
        )
        with self._database.read() as connection:
            self._access.readable(connection, pack_id)
            return {row.id: ImportedPage(row.file, row.checksum) for row in connection.execute(query)}

    def last_choices(self, pack_id: str, sources: Sequence[str]) -> Any:
        """Those of the latest import from the same sources that still stands, or None."""
        query = select(imports.c.choices).order_by(imports.c.id.desc()).limit(1)
        query = query.where(
            imports.c.pack_id == pack_id, imports.c.sources == json.dumps(sources), ~imports.c.undone
        )
        with self._database.read() as connection:
            self._access.readable(connection, pack_id)
            return json.loads(connection.scalar(query) or "null")

    def list(self, pack_id: str) -> Sequence[ImportRecord]:
        """The imports whose reports are kept, newest first."""
        query = select(imports.c.id, imports.c.at, imports.c.sources, imports.c.summary, imports.c.undone)
        query = query.where(imports.c.pack_id == pack_id, imports.c.report.is_not(None))
        with self._database.read() as connection:
            self._access.readable(connection, pack_id)
            return [
                ImportRecord(
                    row.id, pack_id, row.at, json.loads(row.sources), json.loads(row.summary), row.undone
                )
                for row in connection.execute(query.order_by(imports.c.id.desc()))
            ]

    def read(self, pack_id: str, import_id: int | None) -> tuple[ImportRecord, Any, Any]:
        """An import, by default the latest, with its choices and its report."""
        with self._database.read() as connection:
            record = next((each for each in self.list(pack_id) if import_id in (None, each.id)), None)
            if record is None:
                raise Refusal(Code.NOT_FOUND, msg("This pack has no such upload report."))
            query = select(imports.c.choices, imports.c.report).where(imports.c.id == record.id)
            row = connection.execute(query).one()
        return record, json.loads(row.choices), json.loads(row.report)

    def _update(self, import_id: int, **columns: object) -> None:
        with self._database.write() as connection:
            connection.execute(imports.update().where(imports.c.id == import_id).values(**columns))
