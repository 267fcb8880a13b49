import json
from pathlib import Path

import pytest

from paumajai.games.paodekuai.bonuses import exclusions
from paumajai.games.paodekuai.options import WHOLE_HAND_BONUSES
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


def test_an_impossible_entry_is_refused_by_its_field(open_table):
    table = open_table()
    for event, field in [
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
    ]:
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


def test_a_rematch_of_three_out_of_four_is_scored_for_three(open_table):
    table = open_table(4, bomb3=1000)
    for player, name in enumerate("ABCD"):
        table.record(type="rename", player=player, name=name)
    again = table.phone.took(table.post("/rematch", {"players": [3, 0, 2]}))
    view = again.record(type="bomb", player=1, size=3)
    totals = [(player["name"], player["total"]) for player in view["players"]]
    assert totals == [("A", -1000), ("C", 2000), ("D", -1000)]
    assert (view["seats"], view["rules"]) == ([0, 1, 2], table.view["rules"])
    assert again.send(type="bomb", player=1, size=4).status_code == 422


@pytest.mark.parametrize("rules", [{"bombs": "four_only"}, {"bonuses": ["four_5"]}])
def test_a_rematch_of_three_names_the_rule_that_needs_four(open_table, rules):
    reply = open_table(4, **rules).post("/rematch?lang=en", {"players": [0, 1, 2]})
    assert (reply.status_code, reply.json["error"]["field"]) == (422, f"rules.{next(iter(rules))}")
    assert "four players" in reply.json["error"]["message"]


def test_the_story_counts_wins_bombs_bonuses_and_shut_outs(open_table):
    table = open_table()
    table.record(type="bomb", player=1, size=3)
    table.record(type="hand", cards_left=[0, 2, 10], bonuses=[[], ["all_red", "all_singles"], []])
    players = table.get("/settlement?lang=en").json["report"]["players"]
    assert [player["counts"] for player in players] == [[1, 0, 0, 0], [0, 1, 2, 0], [0, 0, 0, 1]]
    assert players[1]["titles"] == ["Bomb King (炸弹王)", "Bonus King (名堂王)"]


def ruled_out(players, among):
    pairs = ((one, other) for one, rest in exclusions(players).items() for other in rest)
    return {" ".join(pair).replace("all_", "") for pair in pairs if set(pair) <= set(among)}


def test_some_bonuses_cannot_be_held_in_one_hand():
    always = {"black red", "high low", "high singles", "low singles", "singles pairs"}
    # Without diamonds, 全红 is the ten hearts.
    hearts = {"red high", "red low", "red pairs"}
    assert ruled_out(3, WHOLE_HAND_BONUSES) == always | hearts
    assert ruled_out(4, WHOLE_HAND_BONUSES) == always
    ticks = ["all_black", "all_high", "all_singles", "all_pairs", "four_5", "four_A"]
    assert ruled_out(4, ticks) == {
        *("high singles", "singles pairs", "high four_5"),
        *("black four_5", "black four_A", "singles four_5", "singles four_A"),
    }


def test_the_api_takes_bonuses_that_the_sheet_rules_out(open_table):
    table = open_table()
    table.record(type="hand", cards_left=[0, 1, 1], bonuses=[["all_black", "all_red"], [], []])
    assert table.totals == [4000, -2000, -2000]


def test_in_english_a_term_comes_after_its_meaning(open_table):
    table = open_table()
    table.record(type="hand", cards_left=[0, 1, 10], bonuses=[["all_red"], [], []])
    assert table.get("?lang=en").json["latest"] == (
        "Player 1 goes out: Player 2 has 1 left, Player 3 is shut out (春天), "
        "Player 1 held All red (全红)"
    )
