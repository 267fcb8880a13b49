import json
from pathlib import Path

import pytest

from tests.phones import refusal

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=[case["case"] for case in CASES])
def test_worked_case(phone, case):
    table = phone().open(players=[""] * case["seats"], rules=case["rules"])
    for event in case["events"]:
        table.record(event)
    assert (table.totals, table.view["hand"]) == (case["totals"], case["hand"])


@pytest.mark.parametrize(
    ("event", "field"),
    [
        ({"type": "self_draw", "winner": 3, "horses": 0}, "winner"),
        ({"type": "self_draw", "winner": -1, "horses": 0}, "winner"),
        ({"type": "self_draw", "winner": True, "horses": 0}, "winner"),
        ({"type": "self_draw", "winner": "0", "horses": 0}, "winner"),
        ({"type": "self_draw", "winner": 0, "horses": 5}, "horses"),
        ({"type": "self_draw", "winner": 0, "horses": 1.5}, "horses"),
        ({"type": "self_draw", "winner": 0}, "horses"),
        ({"type": "self_draw", "winner": 0, "horses": 0, "payer": 0}, "payer"),
        ({"type": "discard_win", "winners": [], "discarder": 0}, "winners"),
        ({"type": "discard_win", "winners": [0], "discarder": 0}, "discarder"),
        ({"type": "discard_win", "winners": [1, 1], "discarder": 0}, "winners"),
        ({"type": "discard_win", "winners": [1, 2], "discarder": 0}, "winners"),
        ({"type": "discard_win", "winners": [1], "discarder": 0, "horses": 1}, "horses"),
        ({"type": "kong", "player": 0, "kind": "exposed"}, "discarder"),
        ({"type": "kong", "player": 0, "kind": "added", "discarder": 1}, "discarder"),
        ({"type": "kong", "player": 0, "kind": "secret"}, "kind"),
        ({"type": "chase", "player": 0, "kind": "chase", "target": None, "amount": 1}, "type"),
        ({"type": "false_win", "player": 0, "amount": -1}, "amount"),
        ({"type": "false_win", "player": 0, "amount": 100_000_001}, "amount"),
        ({"type": "dealer", "player": 3}, "player"),
        ({"type": "settings", "rules": {"max_horses": 13}}, "rules.max_horses"),
        ({"type": "settings", "rules": {"flowers": True}}, "rules.flowers"),
        ({"type": "amend", "target": 1, "event": {"type": "close"}}, "event.type"),
        ({"type": "bomb", "player": 0, "size": 3}, "type"),
        ({}, "type"),
    ],
)
def test_an_impossible_entry_names_its_field_and_changes_nothing(phone, event, field):
    table = phone().open(players=["", "", ""])
    reply = table.send(event)
    assert refusal(reply) == (422, "invalid")
    assert reply.json["error"]["field"] == field
    assert table.view["version"] == 0


def test_a_table_can_allow_twelve_horses(phone):
    table = phone().open(rules={"max_horses": 12})
    table.record(type="self_draw", winner=0, horses=12)
    assert table.totals == [78000, -26000, -26000, -26000]


def test_a_false_win_costs_one_win_by_default(table):
    table.record(type="false_win", player=0)
    assert table.totals == [-6000, 2000, 2000, 2000]


def test_stakes_may_be_zero(phone):
    table = phone().open(rules={"kong": 0, "win": 0, "horse": 0})
    view = table.record(type="self_draw", winner=0, horses=3)
    assert (table.totals, view["hand"], view["players"][0]["won_last"]) == ([0] * 4, 2, True)
