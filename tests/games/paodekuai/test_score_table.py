import json
from pathlib import Path
from random import Random

import pytest

from paumajai.games.paodekuai.options import BONUS_TICKS
from tests.phones import refusal

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))


@pytest.fixture
def open_table(phone):
    return lambda seats=3, **rules: phone().open(
        game="paodekuai", players=[""] * seats, rules=rules
    )


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_a_worked_case_comes_to_its_totals(open_table, case):
    table = open_table(case["seats"], **case["rules"])
    for event in case["events"]:
        table.record(event)
    assert (table.totals, table.view["hand"]) == (case["totals"], case["hand"])


def test_it_opens_for_three_by_default(phone):
    view = phone().open(game="paodekuai").view
    assert [(player["name"], player["named"]) for player in view["players"]] == [
        ("玩家1", False),
        ("玩家2", False),
        ("玩家3", False),
    ]


@pytest.mark.parametrize(
    ("event", "field"),
    [
        ({"type": "bomb", "player": 0, "size": 4}, "size"),
        ({"type": "bomb", "player": 3, "size": 3}, "player"),
        ({"type": "hand", "cards_left": [0, 2]}, "cards_left"),
        ({"type": "hand", "cards_left": [0, 0, 2]}, "cards_left"),
        ({"type": "hand", "cards_left": [1, 2, 3]}, "cards_left"),
        ({"type": "hand", "cards_left": [0, 2, 11]}, "cards_left.2"),
        ({"type": "hand", "cards_left": [0, 2, 3], "bird": 3}, "bird"),
        ({"type": "hand", "cards_left": [0, 2, 3], "bonuses": [[]]}, "bonuses"),
        ({"type": "hand", "cards_left": [0, 2, 3], "bonuses": [[], ["four_A"], []]}, "bonuses.1"),
        (
            {"type": "hand", "cards_left": [0, 2, 3], "bonuses": [["all_red"] * 2, [], []]},
            "bonuses.0",
        ),
        ({"type": "draw"}, "type"),
    ],
)
def test_an_impossible_entry_is_refused_by_its_field(open_table, event, field):
    table = open_table()
    reply = table.send(event)
    assert (reply.status_code, reply.json["error"]["field"]) == (422, field)
    assert table.view["version"] == 0


def test_cards_go_by_seat_and_the_bird_by_player(open_table):
    table = open_table()
    table.record(type="substitute", seat=0, name="阿明")
    view = table.record(type="hand", cards_left=[3, 0, 2], bird=3)
    assert table.totals == [0, 800, -200, -600]
    assert view["latest"] == "玩家2出晒：阿明剩 3 張、玩家3剩 2 張、阿明有♥10"


def test_a_correction_is_scored_at_the_stakes_of_its_time(open_table):
    table = open_table()
    table.record(type="bomb", player=0, size=3)
    assert table.record(type="settings", rules={"bomb3": 1000})["rules"]["bomb4"] == 2000
    table.record(type="amend", target=1, event={"type": "bomb", "player": 1, "size": 3})
    assert table.totals == [-500, 1000, -500]
    table.record(type="undo")
    assert table.totals == [1000, -500, -500]


def test_a_player_cannot_leave_while_the_rules_need_four(open_table):
    table = open_table(4, bombs="four_only")
    assert refusal(table.send(type="reseat", seats=[0, 1, 2])) == (422, "invalid")
    table.record(type="settings", rules={"bombs": "none"})
    table.record(type="reseat", seats=[0, 1])


def test_the_story_counts_wins_bombs_bonuses_and_shut_outs(open_table):
    table = open_table()
    table.record(type="bomb", player=1, size=3)
    table.record(type="hand", cards_left=[0, 2, 10], bonuses=[[], ["all_red", "all_singles"], []])
    players = table.get("/settlement?lang=en").json["report"]["players"]
    assert [player["counts"] for player in players] == [[1, 0, 0, 0], [0, 1, 2, 0], [0, 0, 0, 1]]
    assert players[1]["titles"] == ["炸弹 King", "名堂 King"]


def summed_from(payouts, seats, entry):
    """What a page does with the payouts."""
    deltas = [0] * len(seats)
    winner = seats[entry["cards_left"].index(0)]
    for player, left, bonuses in zip(seats, entry["cards_left"], entry["bonuses"], strict=True):
        rows = [(player, winner, payouts["cards"][left])]
        rows += [(payer, player, payouts["bonuses"][name]) for name in bonuses for payer in seats]
        for payer, payee, row in rows:
            amount = row["with_bird" if entry["bird"] in (payer, payee) else "amount"]
            deltas[payer] -= amount
            deltas[payee] += amount
    return deltas


@pytest.mark.parametrize("bird", [True, False])
@pytest.mark.parametrize("doubles", [True, False])
def test_the_payouts_add_up_to_what_the_server_scores(open_table, bird, doubles):
    rules = {"bird": bird, "bird_doubles_bonuses": doubles, "bonuses": list(BONUS_TICKS)}
    table, chance, seats = open_table(4, bombs="none", **rules), Random(5), [2, 0, 3, 1]
    payouts = table.record(type="reseat", seats=seats)["payouts"]["hand"]
    for _ in range(25):
        entry = {
            "cards_left": chance.sample([0, *chance.choices(range(1, 11), k=3)], 4),
            "bird": chance.choice([None, *seats]),
            "bonuses": [
                chance.sample(list(payouts["bonuses"]), chance.randrange(3)) for _ in seats
            ],
        }
        view = table.record(entry, type="hand")
        assert view["recent"][-1]["deltas"] == summed_from(payouts, seats, entry)


def test_the_payouts_list_only_the_bombs_that_exist(open_table):
    payouts = open_table(2).view["payouts"]
    assert {key: row for key, row in payouts.items() if key.startswith("bomb")} == {
        "bomb/0/3": {"fixed": [500, -500]},
        "bomb/1/3": {"fixed": [-500, 500]},
    }
