"""Where a night's money is asked for: at its table, or on one circle's tab."""

import pytest

from paumajai.tables import clock
from paumajai.upkeep import retention
from tests.circles import (
    agree,
    asked_at,
    finished,
    home_of,
    listing_path,
    listings,
    open_circle,
    owing,
    played,
    put_listing,
    tick_at,
)
from tests.phones import refusal

ANN_OWES = ("Ann", "Bob", 100)
OWED = {"Ann": -100, "Bob": 100}


@pytest.fixture
def night(owner):
    return finished(owner, ANN_OWES)


@pytest.fixture
def circle(owner, night):
    return open_circle(owner, night, name="Fri")


def marks(circle, *fields):
    return [tuple(night[field] for field in fields) for night in circle.view["nights"]]


def detach(table, name):
    return table.phone.client.delete(listing_path(table, name))


def settle_here(table):
    return table.phone.client.delete(f"{table.path}/home")


def test_a_table_on_a_tab_shows_nets_and_still_takes_a_guests_cash(circle, night):
    settlement = night.get("/settlement").json
    assert (settlement["transfers"], settlement["nets"]) == ([], [-100, 100, 0, 0])
    assert settlement["home"] == {
        "id": circle.view["id"],
        "name": "Fri",
        "holds": True,
        "why": None,
    }
    tick_at(night, "Ann", "Bob", 30)
    assert circle.balances == {"Ann": -70, "Bob": 70}
    assert [(each["amount"], each["covered"]) for each in circle.view["table_payments"]] == [
        (30, True)
    ]


def test_a_table_in_play_moves_no_balance_and_refuses_no_payment(circle, owner):
    payment = circle.view["transfers"][0]
    tonight = played(owner)
    circle.add(tonight)
    tonight.record(owing(1, 2, 100))
    assert (circle.balances, circle.totals["Cat"]) == (OWED, 100)
    assert marks(circle, "covered", "in_play") == [(True, False), (True, True)]
    assert circle.record(payment, type="payment")["transfers"] == []


@pytest.mark.both_databases
def test_a_night_is_finished_by_a_close_that_was_undone_or_by_a_day(owner, wait):
    undone, forgotten = played(owner, ANN_OWES), played(owner, ("Cat", "Dan", 50))
    circle = open_circle(owner, undone, forgotten)
    undone.record(type="close")
    undone.record(type="undo")
    wait(23.9)
    before = circle.view["revision"]
    assert circle.balances == OWED
    wait(0.2)
    assert circle.balances == {**OWED, "Cat": -50, "Dan": 50}
    assert circle.view["revision"] > before


def test_an_online_match_is_finished_at_its_end(owner):
    table = owner.open(game="paodekuai", mode="online", players=2)
    circle = open_circle(owner, table)
    table.record(type="add_bot")
    table.record(type="deal")
    assert marks(circle, "in_play") == [(True,)]
    table.record(type="abandon")
    assert marks(circle, "in_play") == [(False,)]


def test_until_its_host_agrees_a_night_only_scores_and_only_the_host_hears_of_it(night, phone):
    circle = open_circle(watcher := phone(), night, name="Fri")
    circle.pay("Cat", "Dan", 5)
    assert (circle.totals["Bob"], circle.view["waiting"]) == (100, 1)
    assert (circle.balances, asked_at(night)) == ({"Cat": 5, "Dan": -5}, [ANN_OWES])
    assert (listings(night), listings(watcher.at(night.token))) == ([("Fri", False)], [])
    for method in (watcher.client.put, watcher.client.delete):
        assert refusal(method(listing_path(night, "Fri"))) == (403, "not_host")
    revision = night.view["revision"]
    agree(night, "Fri")
    assert (circle.balances["Bob"], asked_at(night), circle.view["waiting"]) == (100, [], 0)
    assert night.view["revision"] > revision


def test_a_new_link_shakes_off_a_circle_that_is_not_agreed(night, phone):
    circle = open_circle(phone(), night)
    assert listings(night.phone.at(night.post("/rotate").json["token"])) == []
    assert [each["reason"] for each in circle.view["departures"]] == ["detached"]


@pytest.mark.parametrize("is_opened_between", [True, False])
def test_opening_a_circle_changes_no_figure(night, phone, is_opened_between):
    circle = open_circle(phone(), night)
    circle.pay(*ANN_OWES)
    tick_at(night, *ANN_OWES)
    if is_opened_between:
        circle.get()
    night.record(type="reopen")
    night.record(owing(0, 1, 50))
    assert asked_at(night) == [("Ann", "Bob", 50)]
    assert circle.transfers == [("Bob", "Ann", 100)]  # It was recorded twice, and is owed back.


def test_a_circle_may_settle_each_night_at_its_table(circle, owner):
    assert circle.record(type="settings", settle="table")["name"] == "Fri"
    later = finished(owner, ("Cat", "Dan", 50))
    circle.add(later)
    agree(later, "Fri")
    assert (circle.balances, asked_at(later)) == (OWED, [("Cat", "Dan", 50)])
    agree(later, "Fri", tab=True)
    assert (circle.balances["Dan"], asked_at(later)) == (50, [])


@pytest.mark.both_databases
def test_a_night_is_on_one_tab_and_its_host_can_move_it(circle, night, owner):
    other = open_circle(owner, night, name="Sat")
    assert (other.balances, other.view["settled_elsewhere"]) == ({}, 1)
    agree(night, "Sat", tab=True)
    assert (circle.balances, other.balances, home_of(night)) == ({}, OWED, ("Sat", None))
    assert marks(circle, "agreed", "covered", "settled_elsewhere") == [(True, False, True)]
    agree(night, "Sat", tab=False)
    assert (other.balances, asked_at(night), circle.view["settled_elsewhere"]) == (
        {},
        [ANN_OWES],
        0,
    )


def test_of_two_circles_that_take_a_night_at_once_only_one_has_it_on_its_tab(
    app, new_app, owner, night, monkeypatch
):
    ours, theirs = open_circle(owner), open_circle(owner).on(owner.through(new_app()))
    circles = app.extensions["paumajai"].circles

    def save_second(*arguments):
        monkeypatch.undo()
        theirs.add(night)
        return circles.save(*arguments)

    monkeypatch.setattr(circles, "save", save_second)
    ours.add(night)
    assert (ours.balances, theirs.balances) == ({}, OWED)


def test_a_host_cannot_take_a_night_back_once_the_circle_has_had_a_payment(circle, night, owner):
    open_circle(owner, night, name="Sat")
    [payment] = circle.pay("Cat", "Dan", 1)["payments"]
    assert [each["paid_since"] for each in night.get("/settlement").json["listings"]] == [
        True,
        False,
    ]
    for reply in (
        put_listing(night, "Fri", tab=False),
        put_listing(night, "Sat", tab=True),
        detach(night, "Fri"),
    ):
        assert refusal(reply) == (409, "paid_since")
    assert refusal(settle_here(night)) == (409, "on_tab")
    circle.record(type="cancel_payment", target=payment["id"])
    path = listing_path(night, "Fri")
    assert [owner.client.delete(path).status_code for _ in range(2)] == [204, 204]
    assert (asked_at(night), circle.view["nights"]) == ([ANN_OWES], [])


def test_a_payment_made_while_a_night_was_in_play_does_not_hold_it(circle, owner):
    tonight = played(owner, ("Cat", "Dan", 50))
    circle.add(tonight)
    circle.pay(*ANN_OWES)
    tonight.record(type="close")
    agree(tonight, "Fri", tab=False)
    assert (asked_at(tonight), circle.balances) == ([("Cat", "Dan", 50)], {})


def test_a_payment_after_the_close_holds_a_night_however_late_the_circle_looks(owner, wait):
    night = played(owner, ANN_OWES)
    circle = open_circle(owner, night, name="Fri")
    wait(25)
    circle.pay(*ANN_OWES)
    night.record(type="close")
    assert refusal(detach(night, "Fri")) == (409, "paid_since")


def test_removing_a_mistaken_night_takes_its_debts_and_leaves_the_payments(circle, owner):
    mistake = finished(owner, ("Bob", "Ann", 100), ("Cat", "Dan", 10))
    circle.add(mistake)
    circle.pay("Cat", "Dan", 10)
    circle.remove(1)
    assert circle.balances == {**OWED, "Cat": 10, "Dan": -10}
    assert (asked_at(mistake), home_of(mistake)) == ([], ("Fri", "removed"))


@pytest.mark.both_databases
@pytest.mark.parametrize("goes", ["removed", "deleted"])
@pytest.mark.parametrize(
    ("has_paid", "choice", "asks"),
    [(False, None, True), (True, None, False), (True, True, True), (False, False, False)],
)
def test_nobody_is_asked_again_unless_an_organiser_chooses_it(
    circle, night, phone, goes, has_paid, choice, asks
):
    if has_paid:
        circle.pay(*ANN_OWES)
    chosen = {} if choice is None else {"return_to_table": choice}
    if goes == "removed":
        circle.remove(**chosen)
    else:
        assert circle.phone.client.delete(circle.path, query_string=chosen).status_code == 204
    assert (asked_at(night), home_of(night)) == (
        ([ANN_OWES], None) if asks else ([], ("Fri", goes))
    )
    assert refusal(settle_here(phone().at(night.token))) == (403, "not_host")
    assert [settle_here(night).status_code for _ in range(2)] == [204, 204]
    assert asked_at(night) == [ANN_OWES]


def test_a_preview_says_when_a_night_that_another_circle_wrote_off_is_asked_for_again(
    circle, night, owner
):
    def asks_again(where):
        return where.post("/nights/preview", {"table": night.token}).json["asks_again"]

    other, standings_only = open_circle(owner), open_circle(owner)
    standings_only.record(type="settings", settle="table")
    assert not asks_again(other)
    circle.pay(*ANN_OWES)
    circle.remove()
    assert [asks_again(each) for each in (circle, other, standings_only)] == [False, True, False]


@pytest.mark.parametrize("route", ["api", "command line", "retention"])
def test_a_deleted_table_leaves_its_final_figures_on_the_tab(
    app, command, circle, night, owner, wait, route
):
    tonight = played(owner)
    circle.add(tonight)
    night.record(type="amend", target=1, event=owing(0, 1, 250))
    if route == "api":
        owner.client.delete(night.path)
    elif route == "command line":
        assert command("delete", f"/t/{night.token}").exit_code == 0
    else:
        wait(48)
        tonight.record(type="draw")
        retention.clear_out(app.extensions["paumajai"].tables, 1, clock.now())
    assert night.get().status_code == 404
    assert circle.balances == {"Ann": -250, "Bob": 250}
    assert marks(circle, "covered", "deleted")[0] == (True, True)
    circle.remove()
    assert circle.balances == {}


def test_a_deleted_table_that_was_in_play_or_off_the_tab_leaves(circle, night, owner, wait):
    tonight = played(owner, ("Cat", "Dan", 50))
    circle.add(tonight)
    agree(night, "Fri", tab=False)
    for table in (night, tonight):
        owner.client.delete(table.path)
    wait(25)
    view = circle.view
    assert (view["nights"], view["people"], len(view["departures"])) == ([], [], 2)


def test_a_typed_night_goes_on_the_tab_if_it_sums_to_zero(owner):
    circle = open_circle(owner)
    results = [{"name": name, "total": total} for name, total in OWED.items()]
    typed = {"date": "2025-03-07", "results": results}
    [night] = circle.record(typed, type="add_past_night", tab=True)["nights"]
    edit = {**typed, "type": "edit_past_night", "target": night["id"]}
    reply = circle.send(edit, results=results[:1])
    assert (reply.status_code, "−1" in reply.json["error"]["message"]) == (422, True)
    circle.record(edit, name="On paper")
    assert circle.balances == OWED
    circle.record(edit, results=results[:1], tab=False)
    assert circle.balances == {}


def test_a_treat_follows_a_correction_into_the_circle(circle, night):
    night.record(type="expense", payer=2, amount=300, shares="winners")
    assert circle.balances == {"Ann": -100, "Bob": -200, "Cat": 300}
    night.record(type="amend", target=1, event=owing(1, 0, 100))
    assert circle.balances == {"Ann": -200, "Bob": -100, "Cat": 300}
    assert circle.totals["Cat"] == 0
