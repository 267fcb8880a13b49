import json
from pathlib import Path

import pytest

from tests.games.nights import call_of
from tests.phones import refusal

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))
NAMES = ["嫲嫲", "阿明", "Ken", "May"]


def hand(*cards_left, **fields):
    return {"type": "hand", "cards_left": list(cards_left), **fields}


def tiers(*pairs):
    rising = [{"from": cards, "times": times} for cards, times in pairs]
    return {"type": "settings", "rules": {"tiers": rising}}


@pytest.fixture
def table(phone):
    return phone().open(game="bigtwo", players=NAMES, resting=["肥強"])


@pytest.mark.parametrize("case", CASES, ids=[case["case"] for case in CASES])
def test_worked_case(phone, case):
    table = phone().open(game="bigtwo", players=[""] * case["seats"], rules=case["rules"])
    for event in case["events"]:
        table.record(event)
    assert table.totals == case["totals"]


@pytest.mark.parametrize(
    ("event", "field", "cause"),
    [
        (hand(1, 2, 3, 4), "cards_left", "Exactly one"),
        (hand(0, 0, 3, 4), "cards_left", "Exactly one"),
        (hand(0, 14, 3, 4), "cards_left", "more than 13"),
        (hand(0, 1, 2), "cards_left", "each of 4 seats"),
        (hand(0, -1, 3, 4), "cards_left.1", "at least 0"),
        (hand(0, 1, 2, 3, liable=0), "liable", "Only a loser"),
        (hand(0, 1, 2, 3, liable=4), "liable", "sitting out"),
        (tiers((10, 2), (8, 3)), "rules.tiers", "more cards than"),
        (tiers((8, 2), (8, 3)), "rules.tiers", "more cards than"),
        (tiers((8, 17)), "rules.tiers.0.times", "at most 16"),
        (tiers(*((cards, 2) for cards in range(1, 7))), "rules.tiers", "the limit is 5"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(table, event, field, cause):
    reply = table.post("/events?lang=en", {"id": "bad", "base": 0, **event})
    assert refusal(reply) == (422, "invalid")
    assert reply.json["error"]["field"] == field
    assert cause in reply.json["error"]["message"]
    assert table.view["version"] == 0


def test_one_of_three_players_can_hold_eighteen_cards(phone):
    table = phone().open(game="bigtwo", players=NAMES[:3], rules={"pays": "winner"})
    assert refusal(table.send(hand(0, 19, 1))) == (422, "invalid")
    table.record(hand(0, 18, 1))
    assert table.totals == [7300, -7200, -100]


def test_a_penalty_stays_within_the_limit_on_amounts_when_one_pays_for_all_too(phone):
    table = phone().open(game="bigtwo", rules={"stake": 100_000_000, "pays": "winner"})
    for too_much in (hand(0, 1, 1, 2), hand(0, 1, 1, 1, liable=1)):
        assert "1,000,000" in table.send(too_much).json["error"]["message"]
    table.record(hand(0, 1, 1, 1))
    assert table.totals == [300_000_000, *[-100_000_000] * 3]


def test_cards_go_by_seat_and_liability_by_player(table):
    table.record(type="reseat", seats=[3, 4, 1, 0])
    table.record(hand(0, 1, 2, 3, liable=0))
    assert table.totals == [-1800, 600, 0, 600, 600]


def test_a_hand_is_worded_called_and_counted(table):
    fried = hand(8, 0, 13, 5, liable=0)
    assert call_of(table, fried) == "阿明出晒，嫲嫲雙炒，Ken四炒，嫲嫲包"
    said = "阿明出晒：嫲嫲包、嫲嫲剩 8 張（雙炒）、Ken剩 13 張（四炒）、May剩 5 張"
    assert table.record(fried)["latest"] == said
    report = table.get("/settlement").json["report"]
    assert report["count_labels"] == ["出晒牌", "被炒"]
    assert [who["counts"] for who in report["players"][:4]] == [[0, 1], [1, 0], [0, 1], [0, 0]]
