from urllib.parse import urlsplit

import pytest

from paumajai.store import log
from paumajai.tables import clock
from paumajai.upkeep.retention import (
    DAY_MS,
    SECONDS_BETWEEN_ROUNDS,
    clear_out,
    clear_out_unfinished,
)
from tests.circles import open_circle, played
from tests.servers import Client, Server, wait_for


@pytest.mark.both_databases
def test_only_tables_left_alone_for_the_whole_period_are_deleted(app, phone, monkeypatch):
    today = clock.now()
    monkeypatch.setattr(clock, "now", lambda: today - 31 * DAY_MS)
    forgotten, resumed = phone().open(), phone().open()
    result = urlsplit(forgotten.post("/result").json["url"]).path
    monkeypatch.setattr(clock, "now", lambda: today - 29 * DAY_MS)
    resumed.record(type="draw")

    clear_out(app.extensions["paumajai"].tables, days=30, now=today)

    assert forgotten.get().status_code == phone().client.get(result).status_code == 404
    assert resumed.view["version"] == 1


@pytest.mark.both_databases
def test_an_old_night_stays_as_long_as_its_circle_is_in_use(app, phone, monkeypatch):
    today, owner, tables = clock.now(), phone(), app.extensions["paumajai"].tables
    monkeypatch.setattr(clock, "now", lambda: today - 100 * DAY_MS)
    night = played(owner, ("Ann", "Bob", 500))
    monkeypatch.setattr(clock, "now", lambda: today)
    circle = open_circle(owner, night)

    clear_out(tables, days=30, now=today)
    assert circle.transfers == [("Ann", "Bob", 500)]
    assert night.get().status_code == 200

    clear_out(tables, days=30, now=today + 31 * DAY_MS)
    assert night.get().status_code == owner.client.get(circle.path).status_code == 404


@pytest.mark.both_databases
def test_a_copy_whose_worker_was_killed_is_swept_within_the_hour(app, table, command, monkeypatch):
    def be_killed(*_):
        raise SystemExit

    store = app.extensions["paumajai"].store
    table.record(type="draw")
    monkeypatch.setattr(log, "ROWS_PER_WRITE", 1)
    whole = table.phone.took(table.post("/fork"))
    monkeypatch.setattr(store.log, "_extend", be_killed)
    with pytest.raises(SystemExit):
        table.post("/fork")

    clear_out_unfinished(store, clock.now())  # For all it knows, another worker is still at it.
    assert "3 tables" in command("check").output
    clear_out_unfinished(store, clock.now() + (3600 - SECONDS_BETWEEN_ROUNDS) * 1000)
    assert "2 tables" in command("check").output
    assert whole.view["role"] == "host"


def test_a_server_deletes_nothing_until_a_period_is_set(phone, config, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: 1000)
    ancient = phone().open()
    with Server(config.data_dir, env={"PAUMAJAI_DATABASE_URL": config.database_url}) as server:
        assert Client(server.url).get(ancient.path).status == 200
        server.env["PAUMAJAI_RETENTION_DAYS"] = "365"
        server.restart()
        wait_for(lambda: Client(server.url).get(ancient.path).status == 404, "the deletion")
