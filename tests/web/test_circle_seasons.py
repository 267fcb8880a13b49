"""Whatever people do, in whatever order, no debt is asked for twice and none is asked back."""

from collections import Counter

import pytest

from tests.circles import asked_at
from tests.circles_at_random import Season, balances, owed_at, won_at

SCORING = ["new_night", "entry", "correction", "expense", "undo"]
HOSTING = ["table_tick", "table_tick", "table_untick", "fork", "handoff", "new_link"]
STEPPING = ["table_untick", *["step_over_ticks"] * 5]
CONSENT = ["consent", "consent", "refusal"]
ORGANISING = ["add A", "tick A", "tick A", "untick A"]
WATCHING = ["add B", "add B", "add B", "tick B", "tick B", "tick B", "untick B", "add_own_copy B"]
REGROUPING = ["merge A", "merge B", "remove A", "remove B"]

seeded = pytest.mark.parametrize("seed", range(4))


def circles_of(settlement, field):
    return {each["name"] for each in settlement[field] if each.get("agreed", True)}


def nothing_is_asked(circle, tables):
    """A night that was removed is its table's to ask for again, as far as it was unpaid."""
    view = circle.view
    covered = {night["started_at"] for night in view["nights"] if night["covered"]}
    return not view["transfers"] and not any(
        settlement["transfers"]
        for settlement in (table.get("/settlement").json for table in tables)
        if view["name"] in circles_of(settlement, "circles")
        and settlement["report"]["started_at"] in covered
    )


@seeded
def test_a_watcher_changes_nothing_and_a_covered_night_is_asked_for_once(seed, phone, command):
    season = Season(seed, phone)
    ours, theirs = season.circles.values()

    def screens():
        return [table.get("/settlement").json for table in season.tables], ours.view["transfers"]

    for _ in range(30):
        season.move(SCORING + HOSTING + CONSENT + ORGANISING + REGROUPING[::2])
        tables_before, ours_before = screens()
        season.move(WATCHING + REGROUPING[1::2])
        tables_after, ours_after = screens()
        agreed = ["B" in circles_of(each, "listings") for each in tables_before]
        assert any(agreed) or ours_after == ours_before
        for before, after, is_agreed in zip(tables_before, tables_after, agreed, strict=True):
            if not any(agreed) or not (is_agreed or circles_of(before, "circles")):
                assert after["transfers"] == before["transfers"]
            assert circles_of(after, "circles") <= circles_of(after, "listings")

    for table in season.tables:
        settlement = table.get("/settlement").json
        holding = {each["name"] for each in settlement["listings"]}
        for name in holding - circles_of(settlement, "circles") if settlement["circles"] else ():
            nights = season.circles[name].view["nights"]
            started_at = settlement["report"]["started_at"]
            assert [
                each["settled_elsewhere"] for each in nights if each["started_at"] == started_at
            ] == [True]
    for circle in (ours, theirs):
        circle.pay_all()
        if not circle.view["waiting"]:
            assert nothing_is_asked(circle, season.tables)
    assert "no damage" in command("check").output


@seeded
def test_with_the_scores_fixed_no_screen_asks_for_a_refund_or_for_more_than_was_lost(seed, phone):
    season = Season(seed, phone)
    won = won_at(season.tables[0])
    for _ in range(40):
        season.move(HOSTING + STEPPING + CONSENT + ORGANISING + WATCHING + REGROUPING[2:])
        asked = {name: balances(circle.transfers) for name, circle in season.circles.items()}
        at_the_table = owed_at(table := season.tables[0])
        for owed in (at_the_table, *asked.values()):
            assert all(
                0 <= owed[name] * total <= total**2 and (total or not owed[name])
                for name, total in won.items()
            )
        for name in circles_of(table.get("/settlement").json, "circles"):
            if nights := season.circles[name].view["nights"]:
                assert nights[0]["covered"]
                assert asked[name] == at_the_table


@seeded
def test_a_balance_is_what_was_won_less_what_has_changed_hands(seed, phone):
    season = Season(seed, phone)
    circle = season.circles["A"]
    for _ in range(25):
        season.move([*SCORING[:3], "undo", "table_tick", "table_untick", *ORGANISING[1:]])
        view = circle.view
        paid = view["payments"] + view["table_payments"]
        owed = Counter({person["id"]: person["total"] for person in view["people"]})
        owed.subtract(balances((each["from"], each["to"], each["amount"]) for each in paid))
        assert Counter({person["id"]: person["balance"] for person in view["people"]}) == owed
        _assert_covered_tables_are_safe_to_pay_at_once(season, view)

    season.new_night()
    circle.pay_all()
    assert not any(map(asked_at, season.tables))
    gone, *staying = season.chance.sample(season.tables, len(season.tables))
    gone.phone.client.delete(gone.path)
    assert nothing_is_asked(circle, staying)
    for payment in circle.view["payments"]:
        circle.record(type="cancel_payment", target=payment["id"])
    apart = [asked_at(table) for table in staying]
    circle.phone.client.delete(circle.path)
    assert [asked_at(table) for table in staying] == apart


def _assert_covered_tables_are_safe_to_pay_at_once(season, view):
    left = Counter({person["name"]: person["balance"] for person in view["people"]})
    asked = list(zip(map(asked_at, season.tables), view["nights"], strict=True))
    left.subtract(balances(due for dues, night in asked if not night["covered"] for due in dues))
    for payer, payee, amount in (due for dues, night in asked if night["covered"] for due in dues):
        left.update({payer: amount, payee: -amount})
        assert left[payer] <= 0 <= left[payee]
