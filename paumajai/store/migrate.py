"""Brings a database up to this version's schema, and refuses one that it does not know."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from click import ClickException
from sqlalchemy import Connection, NullPool, create_engine, exc, func, make_url, select

from paumajai.config import RESOURCE_ROOT
from paumajai.ledger.refusals import Unavailable
from paumajai.store.database import POSTGRES_OPTIONS, Database, engine_options

MIGRATION_LOCK = 0x7061756D  # Any number that every server agrees on.

_GARBLED_URL = "The database URL cannot be read. Check its port, and percent-encode its password."


def migrate(database_url: str) -> str | None:
    """Run once, before workers fork. It is one transaction, so a failure leaves no half.

    Returns the version that it found.
    """
    if file := sqlite_file(database_url):
        _make_writable(file)
    found = schema_version(database_url)
    if found != _known_versions()[0]:
        with opened(database_url) as database:
            # SQLite alters a table by dropping and remaking it, which would cascade to its rows.
            if database.is_sqlite:
                database.read(lambda it: it.exec_driver_sql("PRAGMA foreign_keys=OFF").close())
            database.write(_upgrade)
    return found


def require_current_schema(database_url: str) -> None:
    if require_installation(database_url) != _known_versions()[0]:
        raise ClickException(
            f"{shown(database_url)} is from an older version. `paumajai serve` upgrades it."
        )


def require_installation(database_url: str) -> str:
    if version := schema_version(database_url):
        return version
    raise ClickException(f"There is no paumajai database at {shown(database_url)}.")


def schema_version(database_url: str) -> str | None:
    """None for a database that is not set up. Changes nothing, not even the journal mode."""
    file = sqlite_file(database_url)
    with _explained(database_url):
        if file and moved_note(file).exists():
            raise ClickException(
                f"{file} was moved to PostgreSQL. Set PAUMAJAI_DATABASE_URL."
                f" To use the file as it was before the move, delete {moved_note(file)}."
            )
        if file and not file.exists():
            return None
        options = {} if file else POSTGRES_OPTIONS
        engine = create_engine(database_url, poolclass=NullPool, connect_args=options)
        with engine.connect() as connection:
            if not file:
                _require_utf8(connection, database_url)
            version = MigrationContext.configure(connection).get_current_revision()
    if version is not None and version not in _known_versions():
        raise ClickException(
            f"{shown(database_url)} was made by a newer version of paumajai (schema {version})."
            " Nothing was changed. Upgrade paumajai, or restore a backup from this version."
        )
    return version


@contextmanager
def opened(database_url: str) -> Iterator[Database]:
    """For commands: a failure becomes a message that names the database and the cause."""
    with _explained(database_url):
        engine = create_engine(database_url, **engine_options(database_url))
        try:
            yield Database(engine)
        finally:
            engine.dispose()


def sqlite_file(database_url: str) -> Path | None:
    try:
        url = make_url(database_url)
    except (ValueError, exc.ArgumentError):
        raise ClickException(_GARBLED_URL) from None
    if url.get_backend_name() == "sqlite":
        return Path(url.database or "")
    # The rest of a password with a bare @ is read as the address, which messages quote.
    if url.password is not None and database_url.split(":", 2)[-1].count("@") > 1:
        raise ClickException(_GARBLED_URL)
    return None


def moved_note(file: Path) -> Path:
    """Left beside a file that was moved, so that nobody serves or backs up the stale copy."""
    return file.with_name(f"{file.name}-moved")


def shown(database_url: str) -> str:
    """Without its password."""
    return str(sqlite_file(database_url) or make_url(database_url).set(query={}))


def _require_utf8(connection: Connection, database_url: str) -> None:
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding != "UTF8":
        raise ClickException(
            f"{shown(database_url)} is in {encoding}, and Chinese names need UTF-8."
            " Create it with `createdb --encoding UTF8 --template template0`."
        )


def _make_writable(file: Path) -> None:
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=file.parent).close()
        if not file.exists():
            file.touch(mode=0o600)  # It will hold every secret link.
    except OSError as error:
        raise ClickException(
            f"Cannot write in the data folder {file.parent}: {error.strerror}."
            " Choose another with --data."
        ) from error
    if not os.access(file, os.W_OK):
        raise ClickException(f"This user may not write to {file}. Check who owns it.")


@contextmanager
def _explained(database_url: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ClickException(
            f"{error}. For PostgreSQL, install paumajai with its `postgres` extra."
        ) from error
    except (exc.DBAPIError, Unavailable, PermissionError) as error:
        failure = error.__cause__ if isinstance(error, Unavailable) else error
        cause = getattr(failure, "orig", failure)
        raise ClickException(f"Cannot use the database {shown(database_url)}: {cause}") from error


def _alembic_config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(RESOURCE_ROOT / "migrations").replace("%", "%%"))
    return config


def _known_versions() -> list[str]:
    """Newest first."""
    scripts = ScriptDirectory.from_config(_alembic_config())
    return [script.revision for script in scripts.walk_revisions()]


def _upgrade(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":  # Several machines may start at once.
        connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
    command.upgrade(_alembic_config(connection), "head")
