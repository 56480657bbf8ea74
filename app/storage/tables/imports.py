"""What each import chose and did, so that the next one remembers and a report can be reopened."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Table, Text

from app.storage.tables import USER_TEXT, Serial, metadata
from app.storage.tables.packs import packs, pages

imports = Table(
    "imports",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("pack_id", ForeignKey(packs.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("at", BigInteger, nullable=False),
    Column("sources", Text, nullable=False),
    Column("choices", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("report", Text, info=USER_TEXT),  # NULL once newer reports have pushed it out.
    Column("undone", Boolean, nullable=False, default=False),
    sqlite_autoincrement=True,
)

imported_pages = Table(
    "imported_pages",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("import_id", ForeignKey(imports.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("page_id", ForeignKey(pages.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("version", Integer, nullable=False),
    Column("file", Text, nullable=False),
)
