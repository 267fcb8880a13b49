"""Whole copies of a database. A backup is one SQLite file, whichever database it came from."""

import os
import sqlite3
import tempfile
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from click import ClickException
from sqlalchemy import Connection, Table, func, insert, select

from paumajai.config import sqlite_url
from paumajai.store import migrate
from paumajai.store.models import DELETED, TableRecord
from paumajai.store.schema import SCHEMA

ROWS_PER_BATCH = 5_000


def back_up(database_url: str, file: Path) -> int:
    """Copies one moment of a database that may be in use. Returns how many tables it holds."""
    if file.exists():
        raise ClickException(f"{file} already exists. Choose another name.")
    migrate.require_installation(database_url)
    # Written beside its place and then renamed, so a file with this name is always whole.
    with _scratch_file(file.parent) as draft:
        if source := migrate.sqlite_file(database_url):
            with _sqlite(source) as connection:
                _snapshot(connection, draft)
        else:
            migrate.require_current_schema(database_url)
            _copy(database_url, sqlite_url(draft))
        with _sqlite(draft) as connection:
            connection.execute("PRAGMA journal_mode=DELETE")  # Readable in a read-only folder.
            [(count,)] = connection.execute(
                "SELECT count(*) FROM tables WHERE host != ?", [DELETED]
            )
        draft.chmod(0o600)  # It holds every secret link.
        _flush(draft)
        draft.rename(file)
        _flush(file.parent)
    return int(count)


def dated_file(folder: Path) -> Path:
    """Named in UTC, so that names sort by age whatever the clocks do."""
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise ClickException(f"Cannot use {folder} as a folder: {error.strerror}.") from error
    return folder / f"paumajai-{datetime.now(UTC):%Y-%m-%dT%H%M%S}Z.sqlite3"


def drop_older(newest: Path, keep: int) -> None:
    """Touches only files that `dated_file` named."""
    others = set(newest.parent.glob("paumajai-????-??-??T??????Z.sqlite3")) - {newest}
    for file in sorted(others, reverse=True)[keep - 1 :]:
        file.unlink()


def restore(file: Path, database_url: str) -> int:
    """Fills an empty database from a backup of this version or an older one."""
    migrate.require_installation(sqlite_url(file))
    with _sqlite(file) as connection:
        return _fill_from(connection, database_url)


def move(source_url: str, database_url: str) -> int:
    """Like `restore`, from a database that no server may write to meanwhile."""
    file = migrate.sqlite_file(source_url)
    if file is None:
        raise ClickException("PAUMAJAI_DATABASE_URL already names PostgreSQL. Unset it first.")
    migrate.require_installation(source_url)
    with _sqlite(file) as connection:
        try:
            connection.executescript(
                "PRAGMA busy_timeout=0; PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT"
            )
        except sqlite3.OperationalError as error:
            raise ClickException(
                f"{file} is in use ({error}). Stop the server first, so no entry is left behind."
            ) from error
        count = _fill_from(connection, database_url)
        migrate.moved_note(file).write_text(f"Moved to {migrate.shown(database_url)}\n")
        return count


def _fill_from(source: sqlite3.Connection, database_url: str) -> int:
    with _scratch_file(None) as draft:  # The upgrade must not touch the original.
        _snapshot(source, draft)
        migrate.migrate(sqlite_url(draft))
        return _copy(sqlite_url(draft), database_url)


def _copy(source_url: str, target_url: str) -> int:
    """Every row of every model, in one transaction on each side."""
    migrate.migrate(target_url)
    elsewhere = "a new --data folder" if migrate.sqlite_file(target_url) else "an empty database"

    def fill(target: Connection) -> int:
        models = SCHEMA.sorted_tables
        if any(target.execute(select(model).limit(1)).first() for model in models):
            raise ClickException(
                f"{migrate.shown(target_url)} is not empty, and nothing is ever overwritten."
                f" Choose {elsewhere}."
            )
        with closing(_batches(source_url, models)) as batches:
            for model, rows in batches:
                target.execute(insert(model), rows)
        for model in models:
            _resume_ids(model, target)
        return target.execute(select(func.count()).where(TableRecord.host != DELETED)).scalar_one()

    with migrate.opened(target_url) as database:
        return database.write(fill)


def _batches(url: str, models: list[Table]) -> Generator[tuple[Table, list[dict[str, Any]]]]:
    """A generator, so that a failure to write the rows is not blamed on their source."""
    with migrate.opened(url) as database, database.engine.connect() as source:
        if not database.is_sqlite:
            source.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        for model in models:
            rows = source.execute(select(model).execution_options(yield_per=ROWS_PER_BATCH))
            for batch in rows.mappings().partitions():
                yield model, [dict(row) for row in batch]


def _resume_ids(model: Table, target: Connection) -> None:
    counter = model.autoincrement_column
    if counter is not None and target.dialect.name == "postgresql":
        sequence = func.pg_get_serial_sequence(model.name, counter.name)
        target.execute(select(func.setval(sequence, func.max(counter))))


def _snapshot(source: sqlite3.Connection, file: Path) -> None:
    source.execute("VACUUM INTO ?", [str(file)])


@contextmanager
def _sqlite(file: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(file, isolation_level=None)) as connection:
            yield connection
    except sqlite3.Error as error:
        raise ClickException(f"Cannot copy {file}: {error}.") from error


@contextmanager
def _scratch_file(folder: Path | None) -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory(prefix=".paumajai-", dir=folder) as scratch:
            yield Path(scratch, "draft.sqlite3")
    except OSError as error:
        place = folder or tempfile.gettempdir()
        raise ClickException(f"Cannot write in {place}: {error.strerror}.") from error


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
