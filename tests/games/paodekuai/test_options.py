from itertools import product
from typing import get_args

import pytest

from paumajai.games.paodekuai.options import BONUS_TICKS, Bombs, FirstLead, OnlineRules, read_rules
from paumajai.ledger.refusals import Invalid


def exists(players, **rules):
    try:
        read_rules(OnlineRules, rules, None, players)
    except Invalid:
        return False
    return True


def test_the_form_is_offered_exactly_the_combinations_that_the_server_takes(phone):
    tables = phone().client.get("/api/games/paodekuai/options").json["tables"]
    offered = {
        (table["players"], lead, bombs["value"], bonus)
        for table in tables
        for lead in table["first_lead"]
        for bombs in table["bombs"]
        for bonus in bombs["bonuses"]
    }
    every = product((2, 3, 4), get_args(FirstLead), get_args(Bombs), BONUS_TICKS)
    assert offered == {
        (players, lead, bombs, bonus)
        for players, lead, bombs, bonus in every
        if exists(players, first_lead=lead, bombs=bombs, bonuses=[bonus])
    }
    assert len(offered) == 3 * 2 * 6 + 2 * 2 * 6 + 2 * (8 + 8 + 9)


@pytest.mark.parametrize(
    ("players", "rules", "field"),
    [
        (3, {"bombs": "four_only"}, "bombs"),
        (3, {"bomb3": 700}, "bomb3"),
        (4, {"bomb4": 500}, "bomb4"),
        (4, {"bomb3": 500, "bomb4": 2000}, "bomb4"),
        (3, {"bonus": 0}, "bonus"),
        (3, {"bonuses": ["four_A"]}, "bonuses"),
        (4, {"bonuses": ["four_6_to_K"]}, "bonuses"),
        (2, {"first_lead": "spade_five"}, "first_lead"),
        (3, {"first_lead": "in_turn"}, "first_lead"),
        (3, {"hands": 9}, "hands"),
        (3, {"bird": 1}, "bird"),
        (3, {"kong": 1000}, "kong"),
    ],
)
def test_an_option_that_does_not_exist_is_refused_by_its_field(players, rules, field):
    with pytest.raises(Invalid) as refusal:
        read_rules(OnlineRules, rules, None, players)
    assert refusal.value.field == f"rules.{field}"


@pytest.mark.parametrize(("players", "lead"), [(2, "random"), (3, "spade_five"), (4, "spade_five")])
def test_the_default_first_lead_depends_on_the_players(players, lead):
    assert read_rules(OnlineRules, {}, None, players).first_lead == lead


def test_a_score_table_has_no_online_options(phone):
    reply = phone().client.post("/api/tables", json={"game": "paodekuai", "rules": {"hands": 8}})
    assert (reply.status_code, reply.json["error"]["field"]) == (422, "rules.hands")
