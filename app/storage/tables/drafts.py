"""Text that was typed and not yet saved."""

from sqlalchemy import BigInteger, Column, ForeignKey, Table, Text

from app.storage.tables import USER_TEXT, metadata
from app.storage.tables.packs import pages

drafts = Table(
    "drafts",
    metadata,
    Column("page_id", ForeignKey(pages.c.id, ondelete="CASCADE"), primary_key=True),
    Column("base_version", BigInteger, nullable=False),
    Column("text", Text, nullable=False, info=USER_TEXT),
    Column("at", BigInteger, nullable=False),
)
