"""The account book: payments, claims, the treasurer, expenses, statements and the file."""

import csv
from datetime import UTC, datetime

import pytest

from paumajai.ledger.circle import limits
from paumajai.tables import clock
from tests.circles import finished, open_circle, tick_at
from tests.phones import refusal


@pytest.fixture
def night(owner):
    return finished(owner, ("Ann", "Bob", 100), ("Cat", "Dan", 50), name="=Friday")


@pytest.fixture
def circle(owner, night):
    return open_circle(owner, night)


def dinner(circle, amount, payer, *sharers, **more):
    shares = [{"player": circle.id_of(name), "weight": 1} for name in sharers]
    return circle.record(
        type="expense", payer=circle.id_of(payer), amount=amount, shares=shares, **more
    )


def claim(circle, claim_id="mine", amount=100):
    sent = circle.payment("Ann", "Bob", amount)
    del sent["type"]
    return circle.post("/claims", {"id": claim_id, **sent})


def test_any_payment_can_be_recorded_and_too_much_is_owed_back(circle):
    [paid] = circle.pay("Ann", "Dan", 500, date="2026-01-02", note=" on account ")["payments"]
    assert (paid["date"], paid["note"], paid["forgiven"]) == ("2026-01-02", "on account", False)
    assert circle.balances == {"Ann": 400, "Bob": 100, "Cat": -50, "Dan": -450}
    circle.record(type="cancel_payment", target=paid["id"])
    assert circle.pay("Cat", "Dan", 50, forgiven=True)["payments"][0]["forgiven"]
    assert circle.transfers == [("Ann", "Bob", 100)]


def test_a_payment_or_claim_passes_the_limit_of_an_amount_only_as_far_as_a_debt_does(circle):
    assert refusal(circle.send(circle.payment("Ann", "Bob", 100_000_001))) == (422, "invalid")
    assert refusal(claim(circle, amount=100_000_001)) == (422, "invalid")
    circle.pay("Bob", "Ann", 100_000_000)
    circle.pay("Ann", "Bob", 100_000_100)
    assert circle.transfers == [("Cat", "Dan", 50)]


def test_a_payment_with_no_date_is_of_today_where_the_circle_plays(owner, monkeypatch):
    monkeypatch.setattr(
        clock, "now", lambda: clock.from_moment(datetime(2026, 12, 1, 4, tzinfo=UTC))
    )
    circle = open_circle(owner, finished(owner, time_zone="America/Vancouver"))
    view = circle.pay("Ann", "Bob", 1)
    assert view["today"] == view["payments"][0]["date"] == "2026-11-30"


def test_a_treasurer_is_at_one_end_of_every_transfer(circle):
    circle.record(type="settings", treasurer=circle.id_of("Dan"))
    assert circle.record(type="settings", name="Fri")["treasurer"] == circle.id_of("Dan")
    assert circle.transfers == [("Ann", "Dan", 100), ("Dan", "Bob", 100), ("Cat", "Dan", 50)]
    circle.record(type="settings", treasurer=None)
    assert circle.transfers == [("Ann", "Bob", 100), ("Cat", "Dan", 50)]


@pytest.mark.both_databases
def test_a_members_claim_changes_nothing_until_an_organiser_confirms_it(circle, phone):
    member, before = circle.on(phone()), circle.view
    assert [claim(member).status_code for _ in range(2)] == [201, 200]
    view = member.view
    [waiting] = view["claims"]
    assert (view["version"], view["transfers"]) == (before["version"], before["transfers"])
    confirm = {"type": "confirm_claim", "target": waiting["id"]}
    assert refusal(member.send(confirm)) == (403, "not_owner")
    assert circle.record(confirm, id="mine")["claims"] == []
    assert circle.send(confirm).status_code == 422
    assert (claim(member).status_code, circle.view["claims"]) == (200, [])
    assert circle.transfers == [("Cat", "Dan", 50)]


def test_only_so_many_claims_wait_and_one_can_be_dismissed(circle, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CLAIMS", 1)
    assert refusal(claim(circle, amount=0)) == (422, "invalid")
    [waiting] = claim(circle).json["claims"]
    assert refusal(claim(circle, "another")) == (409, "full")
    assert circle.record(type="dismiss_claim", target=waiting["id"])["payments"] == []
    assert claim(circle, "another").status_code == 201


def test_the_circles_own_expense_is_shared_in_whole_points_and_can_be_changed(circle):
    circle.pay_all()
    view = dinner(circle, 1000, "Ann", "Bob", "Cat", "Dan", unit=100, date="2026-01-02")
    assert circle.balances == {"Ann": 1000, "Bob": -400, "Cat": -300, "Dan": -300}
    assert circle.totals["Ann"] == -100
    [changed] = dinner(circle, 10, "Ann", "Bob", replaces=view["expenses"][0]["id"])["expenses"]
    assert (changed["date"], circle.balances) == ("2026-01-02", {"Ann": 10, "Bob": -10})
    assert circle.send(type="cancel_payment", target=changed["id"]).status_code == 422
    circle.record(type="cancel_expense", target=changed["id"])
    assert circle.balances == {}


@pytest.fixture
def busy(circle, night):
    night.record(type="expense", payer=1, amount=20, shares=[{"player": 0, "weight": 1}])
    tick_at(night, "Ann", "Bob", 5)
    dinner(circle, 90, "Ann", "Ann", "Bob", "Cat", label="Hotpot")
    circle.pay("Ann", "Dan", 40, date="2020-01-01", note="+deposit")
    circle.pay("Ann", "Bob", 10, forgiven=True)
    return circle


@pytest.mark.both_databases
def test_a_statement_explains_a_balance_a_page_at_a_time(busy):
    lines = busy.statement("Ann")
    fields = ("kind", "label", "score", "expenses", "paid", "amount", "running")
    assert [tuple(line[field] for field in fields) for line in lines] == [
        ("payment", "+deposit", 0, 0, 40, 40, 40),
        ("night", "=Friday", -100, -20, 5, -115, -75),
        ("expense", "Hotpot", 0, -30, 90, 60, -15),
        ("payment", "", 0, 0, 10, 10, -5),
    ]
    assert (lines[0]["other"], busy.balances["Ann"]) == (busy.id_of("Dan"), -5)
    assert busy.statement("Ann", limit=3) == lines[1:]
    assert busy.statement("Ann", limit=2, before=lines[3]["place"]) == lines[1:3]
    assert busy.statement("Ann", before=1) == []
    assert busy.statement("Ann", year=1999, before=10**30) == lines


def test_the_book_as_a_file_has_every_line_of_every_statement(busy):
    _, *rows = csv.reader(busy.get("/book.csv").data.decode("utf-8-sig").splitlines())
    assert len(rows) == sum(len(busy.statement(name)) for name in busy.totals)
    assert rows[0] == ["Ann", "2020-01-01", "Payment", "'+deposit", "Dan", "0", "0", *["0.4"] * 3]
    assert rows[1][3:] == ["'=Friday", "", "-1", "-0.2", "0.05", "-1.15", "-0.75"]
    assert {row[0]: round(float(row[-1]) * 100) for row in rows} == busy.balances
