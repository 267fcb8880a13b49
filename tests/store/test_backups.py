import sqlite3
from contextlib import closing
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from click import ClickException
from sqlalchemy import select

from paumajai.config import postgres_url, sqlite_url
from paumajai.store.migrate import migrate, moved_note, opened, shown, sqlite_file
from paumajai.store.schema import SCHEMA
from tests.circles import open_circle


def every_row(url):
    with opened(url) as database, database.engine.connect() as connection:
        return {
            model.name: set(connection.execute(select(model))) for model in SCHEMA.sorted_tables
        }


@pytest.fixture
def night(phone):
    table = phone().open(players=["阿明", "𨋢仔", "🀄阿婆👵🏻", "Ken"])
    table.record(type="self_draw", winner=1, horses=2, id="nul\0in an id")
    table.record(type="draw")
    table.record(type="undo")
    table.result = urlsplit(table.post("/result").json["url"]).path
    table.post("/handoff")
    circle = open_circle(table.phone, table)
    circle.pay("阿明", "Ken", 100)
    table.post("/fork")
    table.phone.client.post("/api/keys")
    return table


@pytest.fixture(params=["sqlite", "postgresql"])
def target(request, tmp_path, postgres):
    if request.param == "postgresql":
        return postgres_url(postgres.new_database())
    return sqlite_url(tmp_path / "新 folder?" / "restored.sqlite3")


@pytest.mark.both_databases
def test_a_backup_restores_every_row_and_the_night_goes_on(
    night, command, config, target, new_app, tmp_path
):
    file = tmp_path / "backup.sqlite3"
    assert "2 tables" in command("backup", file).output
    assert "2 tables" in command("restore", file, database_url=target).output
    assert every_row(target) == every_row(config.database_url)
    assert all(every_row(target).values()), "Give the new model a row in the `night` fixture."

    host = night.phone.through(new_app(replace(config, database_url=target)))
    assert host.client.get(night.result).status_code == 200
    host.at(night.token).record(type="redo")
    assert host.at(night.token).totals == [-6000, 18000, -6000, -6000]
    assert host.open().token != night.token  # New ids go on from the restored ones.


def test_a_backup_is_one_file_that_only_its_owner_can_read(night, command, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    command("backup", folder / "night")
    assert [(file.name, file.stat().st_mode & 0o777) for file in folder.iterdir()] == [
        ("night", 0o600)
    ]


def test_a_backup_never_overwrites_a_file(night, command, tmp_path):
    (file := tmp_path / "precious").write_text("kept")
    outcome = command("backup", file)
    assert (outcome.exit_code, file.read_text()) == (1, "kept")
    assert "already exists" in outcome.output


@pytest.mark.both_databases
def test_a_restore_never_overwrites_a_table(night, command, config, tmp_path):
    command("backup", tmp_path / "backup")
    night.record(type="draw")
    before = every_row(config.database_url)
    outcome = command("restore", tmp_path / "backup")
    assert outcome.exit_code == 1
    assert "is not empty" in outcome.output
    assert every_row(config.database_url) == before


@pytest.mark.both_databases
def test_a_database_that_was_never_set_up_is_not_backed_up_as_empty(command, tmp_path):
    assert "no paumajai database" in command("backup", tmp_path / "backup").output
    assert not (tmp_path / "backup").exists()


def test_a_backup_into_a_missing_folder_names_it(night, command, tmp_path):
    assert (
        f"Cannot write in {tmp_path / 'nowhere'}"
        in command("backup", tmp_path / "nowhere/backup").output
    )


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: b"", "no paumajai database"),
        (lambda _: b'{"format": "paumajai-table"}' * 9, "not a database"),
        (lambda whole: whole[: len(whole) // 2], "malformed"),
    ],
)
def test_a_file_that_is_no_whole_backup_is_refused(night, command, tmp_path, spoil, cause):
    command("backup", file := tmp_path / "backup")
    file.write_bytes(spoil(file.read_bytes()))
    outcome = command("restore", file, database_url=sqlite_url(tmp_path / "new"))
    assert outcome.exit_code == 1
    assert cause in outcome.output
    assert not (tmp_path / "new").exists()


def test_one_command_moves_a_stopped_installation_to_postgresql(
    night, app, command, config, empty_postgres
):
    app.extensions["paumajai"].store.database.engine.dispose()
    before = every_row(config.database_url)
    assert "Moved 2 tables" in command("move-to-postgres", empty_postgres).output
    assert every_row(empty_postgres) == every_row(config.database_url) == before


def test_an_installation_in_use_is_not_moved(night, command, config, empty_postgres):
    with closing(sqlite3.connect(sqlite_file(config.database_url))) as server:
        server.execute("SELECT * FROM tables").fetchall()
        outcome = command("move-to-postgres", empty_postgres)
    assert outcome.exit_code == 1
    assert "Stop the server first" in outcome.output


def test_a_moved_file_is_neither_served_nor_backed_up_until_its_note_is_deleted(
    command, config, empty_postgres, tmp_path
):
    migrate(config.database_url)
    command("move-to-postgres", empty_postgres)
    with pytest.raises(ClickException, match="was moved to PostgreSQL"):
        migrate(config.database_url)
    assert "was moved to PostgreSQL" in command("backup", tmp_path / "backup").output
    note = moved_note(sqlite_file(config.database_url))
    assert urlsplit(empty_postgres).password not in note.read_text()
    note.unlink()
    assert command("backup", tmp_path / "backup").exit_code == 0


def test_a_failed_restore_names_the_database_that_failed(night, command, target, tmp_path):
    command("backup", file := tmp_path / "backup")
    migrate(target)
    with opened(target) as database:
        database.write(lambda it: it.exec_driver_sql("CREATE UNIQUE INDEX x ON events (table_id)"))
    assert (
        f"Cannot use the database {shown(target)}:"
        in command("restore", file, database_url=target).output
    )
    assert not any(every_row(target).values())


def test_a_data_folder_that_the_environment_overrides_is_pointed_out(night, command, tmp_path):
    assert "--data is ignored" in command("check", "--data", tmp_path / "restored").output
