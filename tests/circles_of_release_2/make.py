"""Wrote the two files beside it. It runs only with release 0.2.0 (commit c3a12e7) on the path.

The database is copied before anything is read for `expected.json`, so the circles in `unnoticed`
are stored as they were before their tables changed.
"""

import json
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from paumajai.config import Config, sqlite_url
from paumajai.store.migrate import migrate
from paumajai.tables import clock
from paumajai.web.app import create_app
from tests.circles import agree, asked_at, listing_path, open_circle, owing, played, tick_at
from tests.phones import Phone

HERE = Path(__file__).parent
BEGAN = 1_750_000_000_000
DEBTS = [("Ann", "Bob", 100), ("Cat", "Dan", 50)]
NAMES = ["Ann", "Bob", "Cat", "Dan", "阿明", "Ming", "Ken"]


class Scenes:
    def __init__(self, host, friend):
        self.host, self.friend = host, friend
        self.tables, self.circles = {}, {}

    def night(self, name, *debts, **options):
        self.tables[name] = played(self.host, *(debts or DEBTS), name=name, **options)
        return self.tables[name]

    def paid(self, name, organiser=None):
        """A circle of one night, in which Ann has paid 60."""
        table = self.night(name)
        circle = self.circles[name] = open_circle(organiser or self.host, table, name=name)
        circle.pay("Ann", "Bob", 60)
        return table, circle

    def covered(self):
        _, circle = self.paid("covered")
        circle.add(self.night("added later", ("Bob", "Ann", 30)))
        circle.add_past("2024-01-01", Ann=7, Eve=-5)
        table = self.night("in two")
        self.circles["first"] = open_circle(self.host, table, name="first")
        self.circles["second"] = open_circle(self.host, table, name="second")

    def waiting(self):
        self.paid("waiting", self.friend)
        table, _ = self.paid("doubled", self.friend)
        tick_at(table, "Ann", "Bob", 100)
        table, circle = self.paid("doubled then agreed", self.friend)
        tick_at(table, "Ann", "Bob", 100)
        circle.get()
        agree(table, "doubled then agreed")
        table, circle = self.paid("elsewhere", self.friend)
        self.circles["covering"] = open_circle(self.host, table, name="covering")
        self.circles["covering"].pay("Cat", "Dan", 50)

    def left(self):
        _, circle = self.paid("removed")
        circle.record(type="remove_night", target=circle.view["nights"][0]["id"])
        table, _ = self.paid("detached")
        self.host.client.delete(listing_path(table, "detached"))
        self.paid("deleted")
        self.host.client.delete(self.tables.pop("deleted").path)
        table, circle = self.paid("copied")
        self.tables["fork"] = self.host.took(table.post("/fork"))
        tick_at(table, "Cat", "Dan", 50)
        circle.add(self.tables["fork"])

    def people(self):
        seats = [("Ken", "Ann", "Cat"), ("Kenny", "Ann", "Cat"), ("", "Ann", "Cat")]
        tables = [
            self.night(f"people {at}", (each[0], "Ann", 10), players=each)
            for at, each in enumerate(seats)
        ]
        circle = self.circles["people"] = open_circle(self.host, *tables, name="people")
        circle.merge("Kenny", into="Ken")
        circle.record(type="note", person=circle.id_of("Ken"), note="PayMe")
        circle.pay("Ken", "Ann", 20)
        tables[1].record(type="rename", player=0, name="Kenneth")

    def unnoticed(self):
        self.paid("unnoticed rename")[0].record(type="rename", player=0, name="Annie")
        self.paid("unnoticed entry")[0].record(owing(0, 1, 5))
        tick_at(self.paid("unnoticed double", self.friend)[0], "Ann", "Bob", 100)
        table, _ = self.paid("unnoticed link", self.friend)
        self.tables["unnoticed link"] = self.host.at(table.post("/rotate").json["token"])
        table, _ = self.paid("unnoticed cover", self.friend)
        self.circles["late cover"] = open_circle(self.host, table, name="late cover")
        self.circles["late cover"].pay("Cat", "Dan", 50)

    def season(self, seed):
        chance = Random(seed)
        circles = [
            open_circle(each, name=f"{seed}{at}")
            for at, each in enumerate((self.host, self.friend))
        ]
        self.circles |= {f"season {seed} {at}": each for at, each in enumerate(circles)}
        for number in range(12):
            players = chance.sample(NAMES, 4)
            debts = [(*chance.sample(players, 2), 10 * chance.randint(1, 6)) for _ in range(3)]
            table = self.night(f"night {seed} {number}", *debts, players=players)
            for circle in chance.sample(circles, chance.randint(1, 2)):
                circle.add(table)
                if circle is circles[1] and chance.random() < 0.5:
                    agree(table, f"{seed}1")
                self.something(chance, table, circle)

    def something(self, chance, table, circle):
        if (transfers := circle.view["transfers"]) and chance.random() < 0.6:
            circle.record(chance.choice(transfers), type="payment")
        if (asked := asked_at(table)) and chance.random() < 0.3:
            tick_at(table, *asked[0])
        view = circle.view
        match chance.randrange(8):
            case 0:
                circle.record(type="remove_night", target=chance.choice(view["nights"])["id"])
            case 1:
                table.send(type="rename", player=0, name=chance.choice(NAMES))
            case 2:
                one, other = chance.sample(view["people"], 2)
                circle.send(type="merge", person=one["id"], into=other["id"])
            case 3:
                table.record(owing(0, 1, 5))


def main():
    times = count(BEGAN, 1000)
    clock.now = lambda: next(times)
    with TemporaryDirectory() as folder:
        file = Path(folder, "db")
        config = Config(Path(folder), sqlite_url(file), rate_limits=False)
        migrate(config.database_url)
        app = create_app(config)
        phones = {"host": Phone(app), "friend": Phone(app)}
        scenes = Scenes(**phones)
        for scene in (scenes.covered, scenes.waiting, scenes.left, scenes.people):
            scene()
        for seed in range(4):
            scenes.season(seed)
        results = [
            scenes.tables[name].post("/result").json["url"] for name in ("covered", "in two")
        ]
        for circle in scenes.circles.values():
            circle.get()
        scenes.unnoticed()
        (HERE / "circles.sqlite3").unlink(missing_ok=True)
        with closing(sqlite3.connect(file)) as connection:
            connection.execute("VACUUM INTO ?", [str(HERE / "circles.sqlite3")])
        kept = ("token", "role", "people", "names", "nights", "payments", "table_payments")
        views = {name: each.view for name, each in scenes.circles.items()}
        expected = {
            "devices": {name: it.client.get_cookie("device").value for name, it in phones.items()},
            "ended": clock.now(),
            "results": results,
            "tables": {name: [each.token, asked_at(each)] for name, each in scenes.tables.items()},
            "circles": {name: {each: view[each] for each in kept} for name, view in views.items()},
        }
        (HERE / "expected.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main()
