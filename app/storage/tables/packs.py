"""Packs, their pages, and the append-only record of how they came to be."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
)

from app.storage.tables import USER_TEXT, Serial, metadata
from app.storage.tables.account import teams

packs = Table(
    "packs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("team_id", ForeignKey(teams.c.id)),
    # The team's id, 0 for the shared pack and NULL in the trash: this is what allows one pack for each scope.
    Column("slot", BigInteger, unique=True),
    Column("enabled", Boolean, nullable=False),
    Column("switched_by", Text),
    Column("switched_at", BigInteger),
    Column("files", Integer, nullable=False, default=0),
    Column("size", BigInteger, nullable=False, default=0),
    Column("version", BigInteger, nullable=False, default=0),
    Column("stamp", BigInteger, nullable=False, default=0),
    Column("created_by", BigInteger, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
    Column("deleted_at", BigInteger),
)

blobs = Table(
    "blobs",
    metadata,
    Column("checksum", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

pages = Table(
    "pages",
    metadata,
    Column("id", Text, primary_key=True),
    Column("pack_id", ForeignKey(packs.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("path", Text, nullable=False),
    Column("checksum", ForeignKey(blobs.c.checksum), nullable=False, index=True),
    Column("size", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("attachment", Boolean, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
    Column("updated_by", Text, nullable=False),
    Column("deleted_at", BigInteger),
)

changes = Table(
    "changes",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("pack_id", ForeignKey(packs.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("pack_version", BigInteger, nullable=False),
    Column("event", Text, nullable=False),
    Column("author_id", BigInteger, nullable=False),
    Column("author", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("note", Text, nullable=False, info=USER_TEXT),
    Column("at", BigInteger, nullable=False),
    sqlite_autoincrement=True,
)

revisions = Table(
    "revisions",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("change_id", ForeignKey(changes.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("page_id", ForeignKey(pages.c.id, ondelete="CASCADE"), nullable=False),
    Column("version", Integer, nullable=False),
    Column("action", Text, nullable=False),
    Column("path", Text, nullable=False),
    Column("checksum", ForeignKey(blobs.c.checksum), nullable=False, index=True),
    Column("size", Integer, nullable=False),
    UniqueConstraint("page_id", "version"),
)
