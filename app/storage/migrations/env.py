"""Alembic's entry point. Migrations run inside the transaction that `schema.prepare` has opened."""

from alembic import context

from app.storage.tables import all_tables

context.configure(
    connection=context.config.attributes["connection"], target_metadata=all_tables(), render_as_batch=True
)
context.run_migrations()
