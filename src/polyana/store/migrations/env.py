"""Alembic runs this file. `store/migrate.py` hands it a connection."""

from alembic import context

if hasattr(context, "config"):  # it has none when this file is merely imported
    context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
    with context.begin_transaction():
        context.run_migrations()
