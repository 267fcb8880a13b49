"""Each person's figures, the filters, and a long circle a part at a time."""

from datetime import UTC, datetime

import pytest

from paumajai.circles.reading import season
from paumajai.tables import clock
from tests.circles import finished, open_circle, played, tick_at
from tests.phones import refusal


def figures(view, *fields):
    return {each["name"]: tuple(each[field] for field in fields) for each in view["people"]}


@pytest.fixture
def circle(phone, monkeypatch):
    """Two past nights in 2024, and two tables in Vancouver's 2025 and Hong Kong's 2026."""
    owner = phone()
    monkeypatch.setattr(
        clock, "now", lambda: clock.from_moment(datetime(2026, 1, 1, 5, tzinfo=UTC))
    )
    mahjong = owner.open(players=["Ann", "Bob", "Cat"], time_zone="America/Vancouver")
    mahjong.record(type="self_draw", winner=0, horses=0)
    mahjong.record(type="discard_win", winners=[2], discarder=1)
    cards = owner.open(game="paodekuai", players=["Ann", "Bob", "Eve"])
    cards.record(type="bomb", player=1, size=3)
    for table in (mahjong, cards):
        table.record(type="close")
    circle = open_circle(owner, mahjong, cards)
    circle.add_past("2024-06-01", Annie=-300, Bob=300, Fay=0)
    circle.add_past("2024-03-07", Ann=100, Bob=-90)
    circle.merge("Annie", into="Ann")
    return circle


@pytest.mark.both_databases
def test_each_person_has_their_figures_over_all_nights_a_year_or_a_game(circle):
    whole = circle.view
    dates = ["2024-03-07", "2024-06-01", "2025-12-31", "2026-01-01"]
    assert [night["date"] for night in whole["nights"]] == dates
    assert whole["nights"][2]["started_at"] == "2025-12-31T21:00:00-08:00"
    assert (whole["years"], len(whole["games"])) == ([2026, 2025, 2024], 2)
    assert figures(whole, "nights", "total", "best", "worst", "won", "self_draws", "discards") == {
        "Ann": (4, 3300, 4000, -500, 2, 1, 0),
        "Bob": (4, -2790, 1000, -4000, 2, 0, 1),
        "Cat": (1, 0, 0, 0, 0, 0, 0),
        "Eve": (1, -500, -500, -500, 0, None, None),
        "Fay": (1, 0, 0, 0, 0, None, None),
    }
    assert circle.transfers == [("Bob", "Ann", 3000), ("Eve", "Ann", 500)]

    year = circle.get(year=2024).json
    assert figures(year, "nights", "total") == {
        "Bob": (2, 210),
        "Fay": (1, 0),
        "Eve": (0, 0),
        "Ann": (2, -200),
    }
    assert (year["night_count"], year["trend"]["totals"]) == (
        2,
        [[0, 0, 0], [-90, 100, 0], [210, -200, 0]],
    )
    assert year["transfers"] == whole["transfers"]
    assert [night["number"] for night in circle.get(game="paodekuai").json["nights"]] == [4]
    assert circle.get(year=2026, game="paumajai").json["nights"] == []
    for wrong in ({"year": "last"}, {"year": 10**30}, {"game": "chess"}, {"nights": -1}):
        assert refusal(circle.get(**wrong)) == (422, "invalid")


def test_a_persons_record_has_their_nights_and_each_other_player(circle):
    path = f"/people/{circle.id_of('Ann')}"
    record = circle.get(path).json
    assert [night["running"] for night in record["nights"]] == [100, -200, 3800, 3300]
    fields = ("name", "nights", "total", "their_total", "ahead", "behind")
    assert [tuple(rival[field] for field in fields) for rival in record["rivals"]] == [
        ("Bob", 4, 3300, -2790, 2, 2),
        ("Fay", 1, -300, 0, 0, 1),
        ("Cat", 1, 4000, 0, 1, 0),
        ("Eve", 1, -500, -500, 0, 0),
    ]
    assert (record["person"]["counted_nights"], len(record["transfers"])) == (1, 2)
    assert circle.get(path, year=2024).json["person"]["total"] == -200
    assert refusal(circle.get("/people/nobody")) == (404, "not_found")


def test_a_past_night_can_be_edited_and_removed_and_is_never_asked_for(circle):
    transfers, night = circle.transfers, circle.view["nights"][0]["id"]
    results = [{"name": "Gus", "total": 7}, {"name": "Bob", "total": -7}]
    edit = {"date": "2024-12-25", "results": results, "name": "Christmas", "game": "paumajai"}
    edited = circle.record(edit, type="edit_past_night", target=night)["nights"][1]
    assert (edited["id"], edited["name"], edited["past"]) == (night, "Christmas", True)
    assert (circle.totals["Gus"], circle.transfers) == (7, transfers)
    assert circle.get(game="paumajai").json["night_count"] == 2
    circle.record(type="remove_night", target=night)
    assert "Gus" not in circle.totals


def test_a_part_of_the_view_has_the_latest_and_the_whole_standings(phone, monkeypatch):
    monkeypatch.setattr(season, "MOST_STEPS_OF_A_SHORT_TREND", 2)
    circle = open_circle(phone())
    for amount in range(1, 6):
        table = finished(circle.phone, ("Ann", "Bob", amount), ("Cat", "Dan", amount))
        circle.add(table)
        tick_at(table, "Cat", "Dan", amount)
        circle.pay("Ann", "Bob", amount)
    whole, part = circle.view, circle.get(nights=2, skip=1, payments=2).json
    assert part["nights"] == whole["nights"][2:4]
    for kind in ("payments", "table_payments"):
        assert [(paid["amount"], paid["recent"]) for paid in part[kind]] == [(4, False), (5, True)]
    assert part["trend"]["nights"] == [0, 2, 5]
    assert part["trend"]["totals"] == [whole["trend"]["totals"][night] for night in (0, 2, 5)]
    for field in ("people", "night_count", "payment_count", "text"):
        assert part[field] == whole[field]


def test_a_payment_can_ask_for_a_short_reply_and_the_revision_follows_the_tables(phone):
    table = finished(owner := phone(), ("Ann", "Bob", 100))
    circle = open_circle(owner, table)
    tick = {"id": "tick", "base": 1, **circle.payment("Ann", "Bob", 40)}
    reply = circle.post("/events?short=1", tick).json
    view = circle.view
    assert "nights" not in reply
    assert all(reply[field] == view[field] for field in ("version", "transfers", "payments"))
    assert reply["balances"][circle.id_of("Bob")] == 60
    assert circle.get("/revision").json["revision"] == view["revision"]
    table.record(type="reopen")
    assert circle.get("/revision").json["revision"] > view["revision"]
    assert circle.view["version"] == view["version"]


def test_a_period_narrows_the_standings_and_has_its_own_awards(circle):
    def awards(view):
        return {
            each["kind"]: ([view["names"][person] for person in each["people"]], each["figure"])
            for each in view["awards"]
        }

    dates = {"from": "2024-06-01", "to": "2025-12-31"}
    [saved] = circle.record(dates, type="season", name="Winter")["seasons"]
    view = circle.get(**dates).json
    assert (view["season"], view["night_count"]) == ("Winter", 2)
    assert view["transfers"] == circle.view["transfers"]
    assert awards(view) == {
        "champion": (["Ann"], 3700),
        "best_night": (["Ann"], 4000),
        "attendance": (["Ann", "Bob"], 2),
        "self_draws": (["Ann"], 1),
        "discards": (["Bob"], 1),
    }
    assert circle.get(**dates, year=2025).json["night_count"] == 1
    assert circle.get(**{"from": "2030-01-01"}).json["awards"] == []
    for wrong in ({"from": "2024-13-01"}, {"from": "2025-01-02", "to": "2025-01-01"}):
        assert refusal(circle.get(**wrong)) == (422, "invalid")
    assert circle.record(type="cancel_season", target=saved["id"])["seasons"] == []


def test_a_table_with_no_entry_is_no_night_in_the_standings(owner):
    view = open_circle(owner, finished(owner), played(owner, ("Ann", "Bob", 100))).view
    assert {each["nights"] for each in view["people"]} == {1}
    assert (view["night_count"], view["nights_played"], view["trend"]["nights"]) == (2, 1, [0, 1])
