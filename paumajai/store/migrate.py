"""Brings a database up to this version's schema."""

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, create_engine

from paumajai.config import RESOURCE_ROOT
from paumajai.store.database import Database, engine_options


def migrate(database_url: str) -> None:
    """Run once, before workers fork. It is one transaction, so a failure leaves no half."""
    engine = create_engine(database_url, **engine_options(database_url))
    try:
        Database(engine).write(_upgrade)
    finally:
        engine.dispose()


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(RESOURCE_ROOT / "migrations").replace("%", "%%"))
    command.upgrade(config, "head")
