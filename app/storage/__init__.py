"""The library: packs, pages, revisions and attachments, on SQLite or PostgreSQL."""
