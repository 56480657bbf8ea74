"""Evidence sheets. Each belongs to one person, and to no pack: its questions may cite any."""

from sqlalchemy import JSON, BigInteger, Column, ForeignKey, Table, Text, UniqueConstraint

from app.storage.tables import USER_TEXT, Serial, metadata
from app.storage.tables.account import people

evidence_sheets = Table(
    "evidence_sheets",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("person_id", ForeignKey(people.c.id, ondelete="CASCADE"), nullable=False),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False),
    Column("record", JSON, nullable=False, info=USER_TEXT),
    Column("updated_at", BigInteger, nullable=False),
    UniqueConstraint("person_id", "name_key"),
)
