"""A debt paid at a table or in a circle is not asked for again in either."""

from datetime import date

import pytest

from tests.circles import CircleOnPhone, asked_at, open_circle, owing, played, tick_at, untick_at
from tests.phones import refusal


@pytest.fixture
def owner(phone):
    return phone()


@pytest.fixture
def nights(owner):
    """Over the two, Ann owes Bob 70 and Cat owes Dan 50."""
    return played(owner, ("Ann", "Bob", 100), ("Cat", "Dan", 50)), played(owner, ("Bob", "Ann", 30))


def test_nights_are_settled_together_less_what_their_tables_have_ticked(owner, nights):
    circle = open_circle(owner, *nights)
    assert circle.transfers == [("Ann", "Bob", 70), ("Cat", "Dan", 50)]
    tick_at(nights[0], "Cat", "Dan", 50)
    assert circle.transfers == [("Ann", "Bob", 70)]
    assert circle.totals["Dan"] == 50


def test_a_table_is_left_alone_until_a_payment_in_the_circle_counts_it(owner, nights):
    circle = open_circle(owner, *nights)
    assert asked_at(nights[1]) == [("Bob", "Ann", 30)]
    assert nights[1].get("/settlement").json["circles"] == []
    circle.pay_all()
    later = played(owner, ("Bob", "Ann", 5))
    circle.add(later)
    assert asked_at(later) == circle.transfers == [("Bob", "Ann", 5)]


def test_a_payment_in_the_circle_leaves_the_tables_text_and_result(owner, nights):
    open_circle(owner, *nights, name="Fri").pay("Ann", "Bob", 70)
    assert [asked_at(table) for table in nights] == [[("Cat", "Dan", 50)], []]
    settlement = nights[0].get("/settlement?lang=en").json
    assert [each["name"] for each in settlement["circles"]] == ["Fri"]
    page = owner.client.get(nights[0].post("/result").json["url"] + "?lang=en").text
    assert "Ann pays" not in settlement["text"]
    assert page.count('class="transfer"') == 1
    assert all("settled in a circle" in shown for shown in (settlement["text"], page))


def test_unticking_puts_every_table_back(owner, nights):
    circle = open_circle(owner, *nights)
    before = [table.get("/settlement").json for table in nights]
    (payment,) = circle.pay("Ann", "Bob", 70)["payments"]
    circle.record(type="cancel_payment", target=payment["id"])
    assert [table.get("/settlement").json for table in nights] == before


def test_a_payment_raises_the_revision_of_its_tables_but_not_their_version(owner, nights):
    circle = open_circle(owner, *nights)
    before = nights[0].view
    circle.pay("Ann", "Bob", 70)
    after = nights[0].view
    assert (after["version"], after["revision"]) == (before["version"], before["revision"] + 1)


def test_a_retried_tick_counts_once(owner, nights):
    circle = open_circle(owner, *nights)
    tick = {**circle.payment("Ann", "Bob", 20), "id": "tick", "base": 2}
    assert [circle.send(tick).status_code for _ in range(2)] == [201, 200]
    assert ("Ann", "Bob", 50) in circle.transfers


def test_a_tick_is_refused_if_a_table_has_taken_the_same_payment_meanwhile(owner, nights):
    circle = open_circle(owner, *nights)
    tick = circle.payment("Cat", "Dan", 50)
    tick_at(nights[0], "Cat", "Dan", 50)
    assert refusal(circle.send(tick)) == (409, "stale")


def test_a_table_refuses_a_tick_that_the_circle_has_taken_meanwhile(owner, nights):
    circle = open_circle(owner, *nights)
    circle.pay("Cat", "Dan", 50)
    tick = {"type": "payment", "from": 2, "to": 3, "amount": 50}
    assert refusal(nights[0].send(tick)) == (409, "stale")
    tick_at(nights[0], "Ann", "Bob", 70)
    assert circle.transfers == asked_at(nights[0]) == []


def test_a_debt_between_people_who_never_met_shows_only_in_the_circle(owner):
    first = played(owner, ("Ann", "Bob", 100), players=("Ann", "Bob", "Dan"))
    second = played(owner, ("Bob", "Cat", 100), players=("Bob", "Cat", "Dan"))
    circle = open_circle(owner, first, second)
    circle.pay("Ann", "Cat", 40)
    assert (circle.transfers, asked_at(first), asked_at(second)) == ([("Ann", "Cat", 60)], [], [])


def test_a_payment_follows_a_rename_and_an_undone_merge(owner):
    first = played(owner, ("Ann", "Bob", 100))
    second = played(owner, ("Annie", "Bob", 50), players=("Annie", "Bob", "Cat"))
    circle = open_circle(owner, first, second)
    (merge,) = circle.merge("Annie", into="Ann").json["merges"]
    circle.pay("Ann", "Bob", 150)
    circle.record(type="cancel_merge", target=merge["id"])
    first.record(type="rename", player=1, name="Robert")
    assert circle.transfers == asked_at(first) == asked_at(second) == []


def test_someone_who_paid_is_repaid_if_an_undo_takes_them_off_the_roster(owner):
    table = played(owner)
    table.record(type="substitute", seat=0, name="Eve")
    table.record(owing(4, 1, 100))
    circle = open_circle(owner, table)
    circle.pay_all()
    for _ in range(2):
        table.record(type="undo")
    assert (circle.transfers, asked_at(table)) == ([("Bob", "Eve", 100)], [])


def test_payments_ticked_on_a_replaced_copy_count_once_whichever_copy_is_in(owner, nights):
    original = nights[0]
    tick_at(original, "Cat", "Dan", 20)
    fork = owner.took(original.post("/fork"))
    tick_at(original, "Ann", "Bob", 100)
    circle = open_circle(owner, original)
    for copy in (fork, original, fork):
        circle.add(copy)
        assert circle.transfers == asked_at(copy) == [("Cat", "Dan", 30)]
    assert [(each["amount"], each["carried"]) for each in circle.view["payments"]] == [(100, True)]


def test_payments_in_the_circle_carry_over_to_another_copy(owner, nights):
    circle = open_circle(owner, *nights)
    circle.pay_all()
    fork = owner.took(nights[0].post("/fork"))
    fork.record(owing(0, 1, 9))
    circle.add(fork)
    assert circle.transfers == asked_at(fork) == [("Ann", "Bob", 9)]


def test_a_deleted_table_leaves_a_line_until_it_is_back(owner, nights):
    circle = open_circle(owner, *nights)
    nights[0].record(type="settings", name="Fri")
    export, day = nights[0].get("/export.json").data, date.fromisoformat(nights[0].view["date"])
    owner.client.delete(nights[0].path)
    assert len(circle.view["nights"]) == 1
    assert circle.transfers == [("Bob", "Ann", 30)]
    (line,) = circle.view["departures"]
    assert line["text"].startswith(f"“Fri” of {day.day}/{day.month}/{day.year} was deleted, so ")
    assert circle.add(owner.took(owner.client.post("/api/import", data=export)))["departures"] == []


@pytest.mark.parametrize("gone", [0, 1])
def test_deleting_a_table_from_a_paid_up_circle_asks_nobody_for_anything(owner, nights, gone):
    circle = open_circle(owner, *nights)
    circle.pay_all()
    owner.client.delete(nights[gone].path)
    assert circle.transfers == asked_at(nights[1 - gone]) == []
    assert circle.totals["Bob"] == (100 if gone else -30)


def test_a_deleted_table_takes_its_open_debts_with_it_for_good(owner):
    table = played(owner, ("Ann", "Bob", 100))
    circle = open_circle(owner, table)
    circle.pay("Ann", "Bob", 40)
    owner.client.delete(table.path)
    assert circle.transfers == []
    circle.add(played(owner, ("Bob", "Ann", 60), ("Cat", "Dan", 5)))
    circle.pay("Cat", "Dan", 5)
    assert circle.transfers == [("Bob", "Ann", 60)]


def test_tables_that_go_before_the_circle_is_told_ask_nobody_to_pay_back(app, owner, nights):
    circle = open_circle(owner, *nights)
    circle.pay("Ann", "Bob", 70)
    heads = app.extensions["paumajai"].store.heads
    for table in nights:
        heads.delete(heads.by_token(table.token))
    assert circle.view["nights"] == circle.transfers == []


def test_a_deleted_table_comes_back_from_its_export_with_its_payments(owner, nights):
    circle = open_circle(owner, *nights)
    export = nights[0].get("/export.json").data
    circle.pay("Ann", "Bob", 70)
    tick_at(nights[0], "Cat", "Dan", 20)
    owner.client.delete(nights[0].path)
    restored = owner.took(owner.client.post("/api/import", data=export))
    assert circle.add(restored)["outcome"] == "added"
    assert circle.transfers == asked_at(restored) == [("Cat", "Dan", 30)]


def test_a_removed_night_keeps_what_was_paid_and_takes_back_what_was_not(owner, nights):
    circle = open_circle(owner, *nights)
    view = circle.pay("Ann", "Bob", 70)
    circle.record(type="remove_night", target=view["nights"][0]["id"])
    assert (circle.transfers, asked_at(nights[0])) == ([], [("Cat", "Dan", 50)])
    assert circle.totals["Bob"] == -30
    circle.record(type="cancel_payment", target=view["payments"][0]["id"])
    assert circle.transfers == [("Bob", "Ann", 30)]
    assert asked_at(nights[0]) == [("Ann", "Bob", 100), ("Cat", "Dan", 50)]


def test_a_night_in_two_circles_is_settled_by_the_first_to_count_it(owner, nights):
    ours, theirs = open_circle(owner, *nights), open_circle(owner, nights[0])
    tick = ours.payment("Cat", "Dan", 50)
    (payment,) = theirs.pay("Cat", "Dan", 50)["payments"]
    assert refusal(ours.send(tick)) == (409, "stale")
    assert [night["settled_elsewhere"] for night in ours.view["nights"]] == [True, False]
    assert (ours.transfers, ours.totals["Bob"]) == ([("Bob", "Ann", 30)], 70)
    fork = owner.took(nights[0].post("/fork"))
    assert refusal(ours.send(type="add_night", table=fork.token)) == (409, "settled_elsewhere")
    ours.pay_all()
    theirs.record(type="cancel_payment", target=payment["id"])
    assert ours.transfers == asked_at(nights[0]) == [("Ann", "Bob", 100), ("Cat", "Dan", 50)]


@pytest.mark.both_databases
def test_of_two_circles_that_tick_the_same_debt_at_once_one_wins(
    app, new_app, owner, nights, monkeypatch
):
    ours = open_circle(owner, nights[0])
    theirs = CircleOnPhone(owner.through(new_app()), open_circle(owner, nights[0]).token)
    circles = app.extensions["paumajai"].circles
    save = circles.save

    def save_second(*arguments):
        monkeypatch.setattr(circles, "save", save)
        theirs.pay("Cat", "Dan", 50)
        return save(*arguments)

    monkeypatch.setattr(circles, "save", save_second)
    assert refusal(ours.send(ours.payment("Cat", "Dan", 50))) == (409, "stale")
    assert (ours.view["payments"], len(theirs.view["payments"])) == ([], 1)


def test_deleting_a_circle_gives_its_tables_their_own_settle_up_again(owner, nights):
    circle = open_circle(owner, *nights)
    circle.pay_all()
    owner.client.delete(circle.path)
    assert asked_at(nights[1]) == [("Bob", "Ann", 30)]


def test_a_circle_lists_what_was_ticked_at_its_tables(owner, nights):
    circle = open_circle(owner, nights[1])
    tick_at(nights[1], "Bob", "Ann", 30)
    view = circle.view
    (paid,) = view["table_payments"]
    ends = view["names"][paid["from"]], view["names"][paid["to"]]
    assert (ends, paid["amount"], paid["night"]) == (("Bob", "Ann"), 30, view["nights"][0]["id"])
    assert (view["payments"], view["transfers"], view["payment_count"]) == ([], [], 1)
    assert "All paid up" in view["text"]
    untick_at(nights[1])
    assert circle.view["table_payments"] == []


def test_no_payment_to_oneself_is_listed_after_a_merge(owner):
    first = played(owner, ("Ann", "Bob", 100), players=("Ann", "Bob", "Dan"))
    second = played(owner, ("Bob", "Annie", 100), players=("Bob", "Annie", "Dan"))
    circle = open_circle(owner, first, second)
    circle.pay("Ann", "Annie", 100)
    view = circle.merge("Annie", into="Ann").json
    assert view["payments"] == view["transfers"] == []
    assert len(circle.record(type="cancel_merge", target=view["merges"][0]["id"])["payments"]) == 1


@pytest.mark.parametrize(("away", "back"), [("cancel_payment", "undo"), ("undo", "redo")])
def test_a_step_cannot_bring_back_a_tick_that_the_circle_has_taken(owner, nights, away, back):
    table, circle = nights[1], open_circle(owner, nights[1])
    tick_at(table, "Bob", "Ann", 30)
    table.record(type="undo") if away == "undo" else untick_at(table)
    circle.pay("Bob", "Ann", 30)
    assert refusal(table.send(type=back)) == (409, "stale")
    assert circle.transfers == asked_at(table) == []


def test_steps_that_take_nothing_from_the_circle_stay_possible(owner, nights):
    table, circle = nights[0], open_circle(owner, nights[0])
    circle.pay("Ann", "Bob", 100)
    tick_at(table, "Cat", "Dan", 50)
    for step in ("undo", "undo", "undo", "redo", "redo", "redo"):
        table.record(type=step)
    table.record(type="amend", target=1, event=owing(0, 1, 60))
    assert circle.transfers == asked_at(table) == [("Bob", "Ann", 40)]


@pytest.mark.both_databases
def test_a_tick_at_the_table_in_the_midst_of_the_circles_is_not_doubled(
    app, new_app, owner, nights, monkeypatch
):
    circle, circles = open_circle(owner, nights[1]), app.extensions["paumajai"].circles
    save, meanwhile = circles.save, [owner.through(new_app()).at(nights[1].token)]

    def save_second(*arguments):
        if meanwhile:
            tick_at(meanwhile.pop(), "Bob", "Ann", 30)
        return save(*arguments)

    monkeypatch.setattr(circles, "save", save_second)
    assert refusal(circle.send(circle.payment("Bob", "Ann", 30))) == (409, "stale")
    assert circle.view["payments"] == circle.transfers == []


def test_expenses_count_in_the_settle_up_and_never_in_the_standings(owner):
    table = played(owner, ("Ann", "Bob", 100))
    table.record(type="join", name="Eve")
    circle = open_circle(owner, table)
    shares = [{"player": player, "weight": 1} for player in (1, 4)]
    table.record(type="expense", label="Dinner", payer=0, amount=200, shares=shares)
    view = circle.view
    figures = {
        each["name"]: (each["total"], each["nights"], each["balance"]) for each in view["people"]
    }
    assert (figures["Ann"], figures["Bob"], figures["Eve"]) == (
        (-100, 1, 100),
        (100, 1, 0),
        (0, 0, -100),
    )
    assert view["trend"]["totals"][-1] == [-100, 100, 0, 0]
    assert circle.transfers == [("Eve", "Ann", 100)]
    circle.pay_all()
    assert asked_at(table) == []
