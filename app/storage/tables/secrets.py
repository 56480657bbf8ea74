"""The likely secrets that an author has marked as harmless."""

from sqlalchemy import BigInteger, Column, ForeignKey, Table, Text

from app.storage.tables import metadata
from app.storage.tables.packs import packs

harmless_marks = Table(
    "harmless_marks",
    metadata,
    Column("pack_id", ForeignKey(packs.c.id, ondelete="CASCADE"), primary_key=True),
    Column("fingerprint", Text, primary_key=True),
    Column("marked_by", Text, nullable=False),
    Column("marked_at", BigInteger, nullable=False),
)
