"""Circles stored by earlier releases open whole, in every state that their money could be in."""

import json
import shutil
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from sqlalchemy import MetaData, select

from paumajai.config import sqlite_url
from paumajai.store import migrate
from paumajai.tables import clock
from paumajai.tables.settling.publishing import published
from tests.circles import CircleOnPhone, agree, asked_at, home_of, listing_path, listings
from tests.phones import Phone, refusal

YEARS_LATER = 4_000_000_000_000
DEBTS = [("Ann", "Bob", 100), ("Cat", "Dan", 50)]
first_release = pytest.mark.parametrize("release", [1])
second_release = pytest.mark.parametrize("release", [2])


@pytest.fixture
def folder(release):
    return Path(__file__).parents[1] / f"circles_of_release_{release}"


@pytest.fixture
def old_database(folder, config, tmp_path):
    """PostgreSQL gets the old schema and rows too, so that the upgrade itself runs there."""
    file = migrate.sqlite_file(config.database_url)
    shutil.copyfile(folder / "circles.sqlite3", file or tmp_path / "old")
    if file:
        return
    old_url = sqlite_url(tmp_path / "old")

    def fill(target):
        migrate.command.upgrade(migrate._alembic_config(target), migrate.schema_version(old_url))
        (schema := MetaData()).reflect(target)
        with migrate.opened(old_url) as old, old.engine.connect() as source:
            for table in schema.sorted_tables:
                rows = [dict(row) for row in source.execute(select(table)).mappings()]
                if rows and table.name != "alembic_version":
                    target.execute(table.insert(), rows)

    with migrate.opened(config.database_url) as database:
        database.write(fill)


class Upgraded:
    def __init__(self, app, then):
        self.then, phones = then, {}
        for name, cookie in then["devices"].items():
            phones[name] = Phone(app)
            phones[name].client.set_cookie("device", cookie)
        self.host = phones["host"]
        self.tables = {name: self.host.at(token) for name, (token, _) in then["tables"].items()}
        self.circles = {}
        for name, view in then["circles"].items():
            mine = self.host.client.get("/api/mine").json["circles"]
            is_hosts = view["token"] in (each["token"] for each in mine)
            self.circles[name] = CircleOnPhone(
                phones["host" if is_hosts else "friend"], view["token"]
            )


@pytest.fixture
def old(old_database, app, folder, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: YEARS_LATER)
    return Upgraded(app, json.loads((folder / "expected.json").read_bytes()))


def kinds(circle, name):
    return [line["kind"] for line in circle.statement(name)]


def owed_by_the_rule(then, now):
    """What it was, less the nights that it asked for and that are now asked for somewhere else."""
    owed = Counter({each["id"]: each["balance"] for each in then["people"]})
    asked_for = {each["id"] for each in then["nights"] if not each["settled_elsewhere"]}
    for night in now["nights"]:
        if night["id"] in asked_for and not (night["covered"] or night["past"]):
            for player in night["players"]:
                owed[player["person"]] -= player["net"]
    return {person: amount for person, amount in owed.items() if amount}


def listed(view, part, *fields):
    return [[each[field] for field in fields] for each in view[part]]


@pytest.mark.both_databases
@pytest.mark.parametrize("release", [1, 2])
def test_every_balance_person_night_and_payment_is_kept(old, command):
    assert "no damage" in command("check").output
    for name, then in old.then["circles"].items():
        now = old.circles[name].view
        balances = {each["id"]: each["balance"] for each in now["people"] if each["balance"]}
        assert balances == owed_by_the_rule(then, now), name
        for part, fields in {
            "nights": ("id", "name", "hands"),
            "payments": ("id", "from", "to", "amount", "at", "carried"),
        }.items():
            assert listed(now, part, *fields) == listed(then, part, *fields), name
        people = listed(now, "people", "id", "name", "total")
        assert all(each in people for each in listed(then, "people", "id", "name", "total")), name
        assert len(now["table_payments"]) >= len(then.get("table_payments", []))
    for name, (_, asked) in old.then["tables"].items():
        now = list(map(list, asked_at(old.tables[name])))
        assert now == ([] if home_of(old.tables[name]) else asked), name
    assert "no damage" in command("check").output


@first_release
def test_the_first_releases_nights_get_consent_and_a_tab(old):
    names = ("own", "waiting", "covered")
    assert [listings(old.tables[name]) for name in names] == [
        [("星期五", True)],
        [("", False)],
        [("星期五", True), ("", True)],
    ]
    assert [home_of(old.tables[name]) for name in names] == [("星期五", None), None, ("", None)]


@second_release
def test_a_covered_night_is_finished_and_paid_since_and_another_agreed_one_is_neither(
    old, monkeypatch
):
    monkeypatch.setattr(clock, "now", lambda: old.then["ended"])
    circle, detach = old.circles["covered"], old.host.client.delete
    assert listed(circle.view, "nights", "covered", "in_play")[1:] == [[True, False], [True, True]]
    monkeypatch.setattr(clock, "now", lambda: YEARS_LATER)
    assert kinds(circle, "Ann") == ["night", "payment", "night"]
    assert refusal(detach(listing_path(old.tables["covered"], "covered"))) == (409, "paid_since")
    assert detach(listing_path(old.tables["added later"], "covered")).status_code == 204
    assert home_of(old.tables["in two"]) == ("first", None)
    assert old.circles["second"].view["settled_elsewhere"] == 1


@second_release
def test_what_was_paid_for_a_waiting_night_counts_once_when_its_host_agrees(old):
    assert old.circles["waiting"].transfers == [("Bob", "Ann", 60)]
    for name, left in {
        "waiting": [("Cat", "Dan", 50), ("Ann", "Bob", 40)],
        "doubled": DEBTS[1:],
    }.items():
        agree(old.tables[name], name)
        assert old.circles[name].transfers == left
    assert kinds(old.circles["doubled"], "Ann") == ["carried", "night", "payment"]
    assert kinds(old.circles["doubled"], "Cat") == ["night"]


@second_release
def test_a_night_that_was_removed_still_asks_only_for_what_was_unpaid(old):
    left = [("Cat", "Dan", 50), ("Ann", "Bob", 40)]
    circle, table = old.circles["removed"], old.tables["removed"]
    assert (asked_at(table), circle.balances, kinds(circle, "Ann")) == (
        left,
        {},
        ["carried", "payment"],
    )
    circle.add(table)
    assert circle.transfers == left


@second_release
def test_people_who_were_one_stay_one_with_their_note(old):
    circle = old.circles["people"]
    [ken] = (each for each in circle.view["people"] if each["note"])
    assert (ken["name"], ken["nights"], circle.view["same_person"]) == ("Ken", 2, [])
    assert sorted(kinds(circle, "Ken")) == ["night", "night", "payment"]


@second_release
@pytest.mark.both_databases
def test_a_table_that_its_fork_had_replaced_asks_for_nothing(old):
    replaced = old.tables["copied"]
    assert (asked_at(replaced), home_of(replaced)) == ([], ("copied", "copy"))


@second_release
def test_a_copy_that_was_only_added_leaves_its_original_asking(old_database, config, request):
    with migrate.opened(config.database_url) as database:
        never_switched = "UPDATE circle_events SET outcome = 'added' WHERE outcome = 'replaced'"
        database.write(lambda connection: connection.exec_driver_sql(never_switched))
    original = request.getfixturevalue("old").tables["copied"]
    assert (asked_at(original), home_of(original)) == (DEBTS[:1], None)


@second_release
def test_a_payment_from_an_earlier_copy_goes_when_that_copy_comes_back(old):
    circle = old.circles["copied"]
    balances = circle.balances
    assert old.tables["fork"].get("/settlement").json["copy"]
    assert [each["carried"] for each in circle.add(old.tables["copied"])["payments"]] == [False]
    assert circle.balances == balances


@second_release
def test_a_published_result_of_a_circles_night_asks_for_nothing(old, app):
    store = app.extensions["paumajai"].store
    for url in old.then["results"]:
        assert old.host.client.get(urlsplit(url).path).status_code == 200
        report = published(store, url.rpartition("/")[2], "en")
        assert (report.transfers, report.home.name, report.players[0].net) == ([], "", -100)


@second_release
def test_a_damaged_circle_is_named_and_keeps_no_other_from_opening(old_database, config, command):
    with migrate.opened(config.database_url) as database:
        damage = "UPDATE circle_summaries SET body = '{' WHERE circle_id = 1"
        database.write(lambda connection: connection.exec_driver_sql(damage))
    migrate.migrate(config.database_url)
    findings = [line for line in command("check").output.splitlines() if line.startswith("Circle ")]
    assert findings == ["Circle 1: its details cannot be read"]
