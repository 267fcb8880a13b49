"""Wrote the two files beside it. It runs only with release 0.1.0 (commit 1dd0dbb) on the path."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from paumajai.config import Config, sqlite_url
from paumajai.store.migrate import migrate
from paumajai.web.app import create_app
from tests.circles import asked_at, open_circle, owing, played, tick_at
from tests.phones import Phone

HERE = Path(__file__).parent
NAMES = ["Ann", "Bob", "Cat", "Dan", "阿明", "Ken"]


def scenes(host, friend):
    tables = {
        name: played(host, ("Ann", "Bob", 100), ("Cat", "Dan", 50))
        for name in ("own", "waiting", "covered", "removed", "deleted", "original")
    }
    tables["unnamed"] = played(host, ("", "Kenny", 7), players=("", "Kenny", "Cat"))
    tables["ken"] = played(host, ("Ken", "Bob", 9), players=("Ken", "Bob", "Eve"))
    circles = {
        "own": open_circle(host, tables["own"], tables["covered"], name="星期五"),
        "waiting": open_circle(friend, tables["waiting"]),
        "covering": open_circle(friend, tables["covered"]),
        "left": open_circle(
            host, *(tables[name] for name in ("removed", "deleted", "unnamed", "ken"))
        ),
        "copied": open_circle(host, tables["original"]),
    }
    circles["covering"].pay("Ann", "Bob", 60)
    left = circles["left"]
    left.merge("Kenny", into="Ken")
    left.merge("East (night 3)", into="Eve")
    left.record(left.view["transfers"][0], type="payment")
    left.record(type="remove_night", target=left.view["nights"][0]["id"])
    host.client.delete(tables.pop("deleted").path)
    tables["fork"] = host.took(tables["original"].post("/fork"))
    tick_at(tables["original"], "Cat", "Dan", 50)
    circles["copied"].add(tables["fork"])
    circles["season"] = season(host, tables)
    return tables, circles


def season(host, tables):
    chance, circle = Random(1), open_circle(host)
    for night in range(10):
        players = chance.sample(NAMES, 4)
        debts = [(*chance.sample(players, 2), 10 * chance.randint(1, 6)) for _ in range(3)]
        table = tables[f"night {night}"] = played(host, *debts, players=players)
        if night % 3 == 0:
            tick_at(table, *asked_at(table)[0])
        transfers = circle.add(table)["transfers"]
        if transfers and night % 2 == 0:
            circle.record(chance.choice(transfers), type="payment")
        if night % 4 == 0:
            table.record(owing(0, 1, 5))
    return circle


def main():
    with TemporaryDirectory() as folder:
        file = Path(folder, "db")
        config = Config(Path(folder), sqlite_url(file), rate_limits=False)
        migrate(config.database_url)
        app = create_app(config)
        phones = {"host": Phone(app), "friend": Phone(app)}
        tables, circles = scenes(**phones)
        expected = {
            "devices": {
                name: each.client.get_cookie("device").value for name, each in phones.items()
            },
            "tables": {name: [each.token, asked_at(each)] for name, each in tables.items()},
            "circles": {name: each.view for name, each in circles.items()},
        }
        (HERE / "expected.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n")
        with closing(sqlite3.connect(file)) as connection:
            connection.execute("VACUUM INTO ?", [str(HERE / "circles.sqlite3")])


if __name__ == "__main__":
    main()
