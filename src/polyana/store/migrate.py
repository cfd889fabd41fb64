"""Brings a database to this release's schema, or refuses it untouched."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from polyana.store.errors import StoreError


def migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "polyana.store:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = MigrationContext.configure(connection).get_current_heads()
    if unknown := set(found) - known:
        raise StoreError(
            f"it was written by a newer Polyana (schema {min(unknown)}; this one knows up to "
            f"{max(known)}). Upgrade Polyana, or choose another database"
        )
    if not found and inspect(connection).get_table_names():
        raise StoreError("it holds another program's tables. Choose a new file")
    command.upgrade(config, "head")
