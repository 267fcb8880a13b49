import pytest

from paumajai.store.migrate import opened, sqlite_file


@pytest.fixture
def tables(phone):
    both = [phone().open(), phone().open()]
    for table in both:
        table.record(type="self_draw", winner=0, horses=1)
        table.record(type="draw")
        table.record(type="undo")
        table.post("/result")
    return both


@pytest.mark.both_databases
def test_sound_tables_pass(tables, command):
    outcome = command("check")
    assert (outcome.exit_code, outcome.output) == (
        0,
        "Checked 2 tables with 6 entries: no damage.\n",
    )


@pytest.mark.parametrize(
    ("damage", "report"),
    [
        ("DELETE FROM events WHERE table_id = 1 AND seq = 2", "row 2 is missing"),
        ("DELETE FROM events WHERE table_id = 1 AND seq = 3", "row 3 is missing"),
        ("UPDATE events SET body = '{' WHERE table_id = 1 AND seq = 0", "row 0 cannot be read"),
        ("UPDATE events SET body = '[]' WHERE table_id = 1 AND seq = 2", "row 2 cannot be read"),
        (
            """UPDATE events SET body = '{"type":"redo"}' WHERE table_id = 1 AND seq = 1""",
            "row 1 breaks the rules",
        ),
        ("UPDATE tables SET version = 2 WHERE id = 1", "it should end at row 2"),
        ("UPDATE results SET body = '{}' WHERE table_id = 1", "a published result cannot be read"),
    ],
)
def test_damage_is_reported_by_table_and_row(tables, command, config, damage, report):
    with opened(config.database_url) as database:
        database.write(lambda connection: connection.exec_driver_sql(damage))
    outcome = command("check")
    assert outcome.exit_code == 1
    assert f"Table 1: {report}" in outcome.output
    assert "Table 2" not in outcome.output
    assert "Checked 2 tables" in outcome.output
    assert tables[0].token not in outcome.output


def test_a_damaged_file_is_reported(tables, app, command, config):
    app.extensions["paumajai"].store.database.engine.dispose()
    file = sqlite_file(config.database_url)
    file.write_bytes(file.read_bytes().replace(tables[0].token.encode(), b"x" * 22, 1))
    outcome = command("check")
    assert outcome.exit_code == 1
    assert "The database file: " in outcome.output
