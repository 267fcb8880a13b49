import sqlite3
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from click import ClickException

from paumajai.config import sqlite_url
from paumajai.store.migrate import migrate, opened, require_current_schema
from paumajai.store.schema import SCHEMA
from tests.quick_start import FORKS
from tests.servers import free_port

FROM_THE_FUTURE = "UPDATE alembic_version SET version_num = '9999'"


@pytest.mark.both_databases
def test_the_migrations_build_what_the_models_describe(config):
    migrate(config.database_url)
    with opened(config.database_url) as database, database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SCHEMA) == []


@pytest.mark.both_databases
def test_servers_that_start_together_all_migrate(config):
    with ProcessPoolExecutor(3, FORKS) as pool:
        list(pool.map(migrate, [config.database_url] * 3))
    require_current_schema(config.database_url)


@pytest.mark.both_databases
def test_every_command_refuses_a_database_from_a_newer_version(config, command, tmp_path):
    migrate(config.database_url)
    with opened(config.database_url) as database:
        database.write(lambda connection: connection.exec_driver_sql(FROM_THE_FUTURE))
    with pytest.raises(ClickException, match="newer version"):
        migrate(config.database_url)
    assert "newer version" in command("check").output
    assert "newer version" in command("backup", tmp_path / "backup").output


def test_a_file_from_a_newer_version_is_left_byte_for_byte(tmp_path):
    migrate(sqlite_url(file := tmp_path / "newer"))
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(f"PRAGMA journal_mode=DELETE; {FROM_THE_FUTURE}")
    before = file.read_bytes()
    with pytest.raises(ClickException, match="newer version"):
        migrate(sqlite_url(file))
    assert file.read_bytes() == before


def test_an_absent_database_is_named_without_its_password():
    with pytest.raises(ClickException, match="Cannot use the database") as refused:
        migrate(f"postgresql://ken:hunter2@127.0.0.1:{free_port()}/night")
    assert "hunter2" not in refused.value.message


@pytest.mark.parametrize(
    "rest", ["hunter2@127.0.0.1:port", "x@hunter2@127.0.0.1", "x@127.0.0.1/hunter2@127.0.0.1"]
)
def test_a_garbled_url_is_refused_without_being_quoted(rest):
    with pytest.raises(ClickException, match="URL cannot be read") as refused:
        migrate(f"postgresql://ken:{rest}/night")
    assert "hunter2" not in refused.value.message


def test_a_new_database_can_be_read_only_by_its_owner(tmp_path):
    migrate(sqlite_url(tmp_path / "new"))
    assert (tmp_path / "new").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_that_is_not_in_utf8_is_refused(postgres, encoding):
    name = encoding.lower()
    postgres.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
    try:
        with pytest.raises(ClickException, match=f"is in {encoding}"):
            migrate(postgres.url(name))
    finally:
        postgres.drop_database(postgres.url(name))
