"""Circles stored by release 0.1.0 open with the same figures, and their nights get consent."""

import json
import shutil
from pathlib import Path

import pytest
from sqlalchemy import text

from paumajai.config import sqlite_url
from paumajai.store import migrate
from tests.circles import CircleOnPhone, asked_at, listings
from tests.phones import Phone

FOLDER = Path(__file__).parents[1] / "circles_of_release_1"
THEN = json.loads((FOLDER / "expected.json").read_bytes())
OLD_TABLES = ("tables", "events", "circles", "circle_links", "circle_events")


@pytest.fixture
def old_database(config, tmp_path):
    """PostgreSQL gets the old schema and rows too, so that the upgrade itself runs there."""
    file = migrate.sqlite_file(config.database_url)
    shutil.copyfile(FOLDER / "circles.sqlite3", file or tmp_path / "old")
    if file:
        return

    def fill(target):
        migrate.command.upgrade(migrate._alembic_config(target), "0002")
        with migrate.opened(sqlite_url(tmp_path / "old")) as old, old.engine.connect() as source:
            for name in OLD_TABLES:
                rows = [
                    dict(row) for row in source.execute(text(f"SELECT * FROM {name}")).mappings()
                ]
                values = ", ".join(f":{column}" for column in rows[0])
                target.execute(
                    text(f"INSERT INTO {name} ({', '.join(rows[0])}) VALUES ({values})"), rows
                )

    with migrate.opened(config.database_url) as database:
        database.write(fill)


def within(now, then):
    """`now`, cut down to the fields that there were `then`."""
    if isinstance(then, dict):
        return {field: within(now[field], value) for field, value in then.items()}
    if isinstance(then, list) and len(now) == len(then):
        return list(map(within, now, then))
    return now


@pytest.mark.both_databases
def test_stored_circles_keep_their_figures_and_go_on_working(old_database, app, command):
    host, friend = Phone(app), Phone(app)
    host.client.set_cookie("device", THEN["devices"]["host"])
    friend.client.set_cookie("device", THEN["devices"]["friend"])
    tables = {name: host.at(token) for name, (token, _) in THEN["tables"].items()}
    circles = {
        name: CircleOnPhone(friend if name in ("waiting", "covering") else host, view["token"])
        for name, view in THEN["circles"].items()
    }
    assert "no damage" in command("check").output
    for name, (_, asked) in THEN["tables"].items():
        assert list(map(list, asked_at(tables[name]))) == asked, name
    for name, then in THEN["circles"].items():
        figures = {field: value for field, value in then.items() if field not in ("text", "url")}
        assert within(circles[name].view, figures) == figures, name

    consent = {name: listings(tables[name]) for name in ("own", "waiting", "covered")}
    assert consent == {
        "own": [("星期五", True)],
        "waiting": [("", False)],
        "covered": [("星期五", True), ("", True)],
    }
    assert [night["covered"] for night in circles["own"].view["nights"]] == [False, False]
    circles["waiting"].pay_all()
    assert len(asked_at(tables["waiting"])) == 2

    for name in ("left", "copied", "season"):
        for payment in circles[name].view["payments"]:
            circles[name].record(type="cancel_payment", target=payment["id"])
    for name in ("removed", "fork"):
        assert asked_at(tables[name]) == [("Ann", "Bob", 100), ("Cat", "Dan", 50)]
    assert "no damage" in command("check").output
