"""Forks, imports and rematches of a table that is in a circle."""

import pytest
from sqlalchemy import event

from tests.circles import (
    agree,
    asked_at,
    finished,
    home_of,
    listings,
    open_circle,
    owing,
    played,
    tick_at,
)
from tests.phones import refusal

DEBTS = [("Ann", "Bob", 100), ("Cat", "Dan", 50)]
OWED = {"Ann": -100, "Bob": 100, "Cat": -50, "Dan": 50}


@pytest.fixture
def night(owner):
    return finished(owner, *DEBTS)


@pytest.fixture
def circle(owner, night):
    return open_circle(owner, night, name="Fri")


def fork(table, phone):
    return phone.took(phone.at(table.token).post("/fork"))


def imported(table, phone):
    return phone.took(phone.client.post("/api/import", data=table.get("/export.json").data))


def is_copy(table):
    return table.get("/settlement").json["copy"]


def test_a_fork_names_the_circle_and_nothing_done_with_it_changes_the_night(circle, night, phone):
    copy = fork(night, phone())
    assert (asked_at(copy), home_of(copy)) == ([], ("Fri", "copy"))
    tick_at(copy, "Ann", "Bob", 100)
    own = open_circle(copy.phone, copy, name="Mine")
    assert own.balances == {}
    agree(copy, "Mine", tab=True)
    assert own.balances == {"Cat": -50, "Dan": 50}
    assert (circle.balances, home_of(night), is_copy(night)) == (OWED, ("Fri", None), False)
    assert refusal(circle.send(type="add_night", table=copy.token)) == (409, "settled_elsewhere")


@pytest.mark.both_databases
def test_an_organiser_switches_to_a_fork_and_each_payment_counts_once(circle, night, phone):
    copy = fork(night, phone())
    copy.record(type="amend", target=1, event=owing(0, 1, 120))
    night.record({"from": 2, "to": 3}, type="payment", amount=50, note="cash", date="2026-01-02")
    tick_at(copy, "Cat", "Dan", 20)
    asked, before = {"table": copy.token}, circle.view
    assert refusal(circle.on(phone()).post("/nights/preview", asked)) == (403, "not_owner")
    preview = circle.post("/nights/preview", asked).json
    assert [each["total"] for each in preview["replaces"]["players"]] == [-100, 100, -50, 50]
    assert [each["total"] for each in preview["players"]] == [-120, 120, -50, 50]
    assert preview["carried"] == [{"from": "Cat", "to": "Dan", "amount": 30}]
    assert circle.view == before

    [carried] = circle.add(copy)["payments"]
    assert (carried["carried"], carried["note"], carried["date"]) == (True, "cash", "2026-01-02")
    assert circle.balances == {"Ann": -120, "Bob": 120}
    assert (home_of(copy), home_of(night), asked_at(night)) == (("Fri", None), ("Fri", "copy"), [])
    at_copy, at_old = (each.get("/settlement").json["carried"] for each in (copy, night))
    assert (at_copy, at_old) == ([{"from": 2, "to": 3, "amount": 30}], [])
    assert circle.add(night)["payments"] == []
    assert circle.balances == {"Ann": -100, "Bob": 100}


def test_a_switch_first_shows_what_was_paid_only_at_the_copy(circle, night, phone):
    def brought(table):
        return circle.post("/nights/preview", {"table": table.token}).json["brought"]

    tick_at(night, "Ann", "Bob", 10)
    copy, other = fork(night, phone()), fork(night, phone())
    tick_at(night, "Cat", "Dan", 20)
    for table in (copy, other):
        tick_at(table, "Cat", "Dan", 50)
    assert brought(copy) == [{"from": "Cat", "to": "Dan", "amount": 30}]
    circle.add(copy)
    circle.add(night)
    assert brought(other) == brought(night) == []


def test_a_finished_night_stays_finished_in_a_copy_that_was_never_closed(owner, phone):
    night = played(owner, *DEBTS)
    circle = open_circle(owner, night)
    copy = fork(night, phone())
    night.record(type="close")
    circle.add(copy)
    assert circle.balances == OWED


def test_any_other_copy_is_a_separate_table_unless_an_organiser_hosts_it(circle, night, phone):
    theirs, ours = imported(night, phone()), imported(night, circle.phone)
    assert (asked_at(theirs), is_copy(theirs)) == (DEBTS, True)
    assert refusal(circle.send(type="add_night", table=theirs.token)) == (409, "settled_elsewhere")
    assert circle.add(ours)["outcome"] == "replaced"
    assert (circle.balances, asked_at(ours), asked_at(night)) == (OWED, [], [])


def test_a_deleted_table_comes_back_from_its_export(circle, night, owner):
    again = imported(night, owner)
    tick_at(night, "Ann", "Bob", 100)
    owner.client.delete(night.path)
    assert [each["deleted"] for each in circle.add(again)["nights"]] == [False]
    assert circle.balances == {"Cat": -50, "Dan": 50}


def test_a_copy_of_a_night_that_is_settled_at_its_table_stays_off_the_tab(circle, night, phone):
    agree(night, "Fri", tab=False)
    theirs, ours = fork(night, phone()), fork(night, circle.phone)
    assert (circle.add(ours)["nights"][0]["agreed"], circle.balances) == (True, {})
    assert not circle.add(theirs)["nights"][0]["agreed"]


def test_a_hosts_rematch_is_in_the_same_circles_and_on_the_same_tab(circle, night, phone, wait):
    open_circle(night.phone, night, name="Sat")
    open_circle(phone(), night, name="Not agreed")
    asked = {"circle": True}
    assert refusal(phone().at(night.token).post("/rematch", asked)) == (403, "not_host")
    again = night.phone.took(night.post("/rematch", asked))
    assert (listings(again), home_of(again)) == ([("Fri", True), ("Sat", True)], ("Fri", None))
    assert (is_copy(again), listings(night.phone.took(night.post("/rematch")))) == (False, [])
    agree(night, "Fri", tab=False)
    assert home_of(night.phone.took(night.post("/rematch", asked))) is None
    wait(24)
    assert listings(night.phone.took(night.post("/rematch", asked))) == []


@pytest.mark.parametrize(
    ("route", "dies_at"),
    [
        ("fork", "former_homes"),
        ("import", "copies"),
        ("rematch", "circle_nights"),
        ("tonight", "circle_nights"),
    ],
)
def test_a_crash_leaves_no_new_table_without_its_home_or_mark(app, circle, night, route, dies_at):
    def die(_connection, _cursor, statement, *_):
        if statement.startswith(f"INSERT INTO {dies_at} "):
            raise SystemExit

    make = {
        "fork": lambda: fork(night, night.phone),
        "import": lambda: imported(night, night.phone),
        "rematch": lambda: night.post("/rematch", {"circle": True}),
        "tonight": lambda: circle.post("/nights", {}),
    }[route]
    event.listen(app.extensions["paumajai"].store.database.engine, "before_cursor_execute", die)
    with pytest.raises(SystemExit):
        make()
    mine = night.phone.client.get("/api/mine").json["tables"]
    assert [each["token"] for each in mine] == [night.token]
