import json
from pathlib import Path

import pytest

from tests.circles import open_circle
from tests.games.nights import call_of
from tests.phones import refusal

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))
NAMES = ["Ann", "Bob", "Cat"]


def a_round(*points):
    return {"type": "round", "points": list(points)}


def played(phone, title, *points):
    table = phone.open(game="pad", players=NAMES, rules={"title": title})
    table.record(a_round(*points))
    return table


@pytest.mark.parametrize("case", CASES, ids=[case["case"] for case in CASES])
def test_worked_case(phone, case):
    table = phone().open(game="pad", players=[""] * case["seats"], rules=case["rules"])
    for event in case["events"]:
        table.record(event)
    assert table.totals == case["totals"]


@pytest.mark.parametrize(
    ("event", "field", "cause"),
    [
        (a_round(1242, -30, -2), "points", "1,210 more is won than lost"),
        (a_round(42, -30, -19), "points", "7 more is lost than won"),
        (a_round(1, -1), "points", "each of 3 seats"),
        (a_round(0.5, -0.5, 0), "points.0", "whole number"),
        (a_round(1_000_001, -1_000_000, -1), "points", "at most 1,000,000"),
        (a_round(10**30, -(10**30), 0), "points.0", "at most"),
        ({"type": "settings", "rules": {"title": "牌" * 21}}, "rules.title", "20 characters"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(phone, event, field, cause):
    table = phone().open(game="pad", players=NAMES)
    reply = table.post("/events?lang=en", {"id": "bad", "base": 0, **event})
    assert refusal(reply)[0] == 422
    assert reply.json["error"]["field"] == field
    assert cause in reply.json["error"]["message"]
    assert table.view["version"] == 0


@pytest.mark.parametrize(("seats", "status"), [(1, 422), (2, 201), (10, 201), (11, 422)])
def test_two_to_ten_can_sit(phone, seats, status):
    opening = {"game": "pad", "players": [""] * seats}
    assert phone().client.post("/api/tables", json=opening).status_code == status


def test_points_go_by_seat_and_are_worded_with_their_stake(phone):
    table = phone().open(game="pad", players=NAMES, rules={"stake": 10})
    table.record(type="reseat", seats=[2, 0])
    assert call_of(table, a_round(-1250, 1250)) == "Ann贏1250"
    assert (
        table.record(a_round(-1250, 1250))["latest"] == "輸贏（每分 0.1）：Ann +1,250、Cat −1,250"
    )
    assert table.totals == [12500, 0, -12500]


def test_the_title_stands_wherever_a_games_name_does_as_text(phone):
    table = played(phone(), " <b>Poker: 2 ", 3, -1, -2)
    result = table.post("/result").json["url"]
    assert table.view["game_title"] == "<b>Poker: 2"
    assert "<b>Poker: 2" in table.get("/settlement").json["text"]
    for page in (f"/t/{table.token}", result):
        assert "<title>&lt;b&gt;Poker: 2" in table.phone.client.get(page).text
    assert table.record(type="settings", rules={"title": ""})["game_title"] == "自由計分"


def test_titles_that_differ_only_in_case_or_width_are_one_game_in_a_circle(phone):
    owner = phone()
    titles = "Poker", "poker", "ＰＯＫＥＲ", "Rummy"
    circle = open_circle(owner, *(played(owner, title, 3, -1, -2) for title in titles))
    assert [each["title"] for each in circle.view["games"]] == ["Poker", "Rummy"]
    view = circle.get(game="pad:pOKER").json
    assert (view["game"], view["night_count"]) == ("pad:Poker", 3)
    assert [each["total"] for each in view["people"]] == [900, -300, -600]


def test_a_circle_filters_by_title_and_follows_a_change_of_it(phone):
    owner = phone()
    poker, rummikub = played(owner, "Poker: 2", 3, -1, -2), played(owner, "", -10, 10, 0)
    circle = open_circle(owner, poker, rummikub)
    assert [each["title"] for each in circle.view["games"]] == ["Free scoring", "Poker: 2"]
    rummikub.record(type="settings", rules={"title": "魔力橋"})
    games = {each["title"]: each["game"] for each in circle.view["games"]}
    assert games == {"Poker: 2": "pad:Poker: 2", "魔力橋": "pad:魔力橋"}
    (night,) = circle.get(game=games["魔力橋"]).json["nights"]
    assert night["game_title"] == "魔力橋"
