"""What only a server keeps: keys, the audit log, batches, and the store of vectors and recognised text."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, ForeignKey, LargeBinary, Table, Text

from app.storage.tables import USER_TEXT, Serial, metadata
from app.storage.tables.account import people
from app.storage.tables.packs import packs, pages

keys = Table(
    "keys",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("person_id", ForeignKey(people.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("digest", Text, nullable=False, unique=True),
    Column("hint", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("may_publish", Boolean, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("last_used_at", BigInteger),
    Column("revoked_at", BigInteger),
    sqlite_autoincrement=True,
)

# No foreign keys: an entry outlives the person, key and pack that it names.
audit = Table(
    "audit",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("person_id", BigInteger, nullable=False),
    Column("person", Text, nullable=False),
    Column("key_id", BigInteger),
    Column("action", Text, nullable=False),
    Column("pack_id", Text),
    Column("scope", Text, nullable=False),
    Column("detail", Text, nullable=False, info=USER_TEXT),
    sqlite_autoincrement=True,
)

batches = Table(
    "batches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("pack_id", ForeignKey(packs.c.id, ondelete="CASCADE"), primary_key=True, index=True),
    Column("page_ids", JSON, nullable=False),
)

uploads = Table(
    "uploads",
    metadata,
    Column("pack_id", ForeignKey(packs.c.id, ondelete="CASCADE"), primary_key=True),
    Column("checksum", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("content", LargeBinary, nullable=False, info=USER_TEXT),
)

content_types = Table(
    "content_types",
    metadata,
    Column("page_id", ForeignKey(pages.c.id, ondelete="CASCADE"), primary_key=True),
    Column("content_type", Text, nullable=False),
)

search_stamps = Table(
    "search_stamps",
    metadata,
    Column("pack_id", ForeignKey(packs.c.id, ondelete="CASCADE"), primary_key=True),
    Column("stamp", BigInteger, nullable=False),
)

search_values = Table(
    "search_values",
    metadata,
    Column("pack_id", ForeignKey(packs.c.id, ondelete="CASCADE"), primary_key=True),
    Column("maker", Text, primary_key=True),
    Column("checksum", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("value", LargeBinary, nullable=False, info=USER_TEXT),
)
