"""What passes between people and agents: proposed pages, and documents to distil."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, LargeBinary, Table, Text

from app.storage.tables import USER_TEXT, metadata
from app.storage.tables.packs import packs

handed_documents = Table(
    "handed_documents",
    metadata,
    Column("id", Text, primary_key=True),
    Column("pack_id", ForeignKey(packs.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("path", Text, nullable=False),
    Column("text", Text, nullable=False, info=USER_TEXT),
    Column("handed_at", BigInteger, nullable=False),
)

handed_pictures = Table(
    "handed_pictures",
    metadata,
    Column("document_id", ForeignKey(handed_documents.c.id, ondelete="CASCADE"), primary_key=True),
    Column("path", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

proposals = Table(
    "proposals",
    metadata,
    Column("id", Text, primary_key=True),
    Column("pack_id", ForeignKey(packs.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("path", Text, nullable=False),
    # The base is copied, since a desktop's history may lack the version that a server's agent started from.
    Column("base", Text, info=USER_TEXT),
    Column("body", Text, nullable=False, info=USER_TEXT),
    Column("document_id", ForeignKey(handed_documents.c.id, ondelete="SET NULL")),
    Column("verified_by", Text, nullable=False, info=USER_TEXT),
    Column("author", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("state", Text, nullable=False, index=True),
    Column("decided_at", BigInteger),
    Column("waits_on_server", Boolean, nullable=False),
)
