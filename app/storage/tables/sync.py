"""What ties a pack to a server or to a folder."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, ForeignKey, Table, Text, UniqueConstraint

from app.storage.tables import Serial, metadata
from app.storage.tables.packs import blobs, packs

bindings = Table(
    "bindings",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("pack_id", ForeignKey(packs.c.id, ondelete="CASCADE"), nullable=False),
    Column("kind", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("standing", Text, nullable=False),
    Column("mark", Text, nullable=False),
    Column("team", BigInteger, nullable=False),
    Column("enabled", Boolean, nullable=False),
    Column("harmless", JSON, nullable=False),
    Column("synced_stamp", BigInteger, nullable=False),
    Column("flight", Text),
    Column("conflicts", JSON, nullable=False),
    Column("held", JSON, nullable=False),
    Column("question", JSON),
    Column("answer", JSON),
    Column("memory", JSON),
    UniqueConstraint("pack_id", "kind"),
    UniqueConstraint("kind", "address"),
    sqlite_autoincrement=True,
)

# A remote's side of a merge or a conflict, which no revision holds.
binding_contents = Table(
    "binding_contents",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("binding_id", ForeignKey(bindings.c.id, ondelete="CASCADE"), nullable=False, index=True),
    # What the remote calls it. A purge gives the content another checksum, and this stays.
    Column("name", Text, nullable=False),
    Column("checksum", ForeignKey(blobs.c.checksum), nullable=False, index=True),
)
