import json
from pathlib import Path

import pytest

CASES = json.loads(Path(__file__).with_name("own_prices.json").read_text(encoding="utf-8"))
MULTIPLIERS = [{"name": "對對糊", "times": 2}, {"name": "七對", "times": 4}]
LIMIT = 100_000_000
WIN = {"type": "self_draw", "winner": 0, "horses": 1}


@pytest.mark.parametrize("case", CASES, ids=[case["case"] for case in CASES])
def test_worked_case(phone, case):
    table = phone().open(rules=case["rules"])
    for event in case["events"]:
        table.record(event)
    assert (table.totals, table.view["hand"]) == (case["totals"], case["hand"])


def test_the_cap_limits_a_wins_share_before_it_is_paid_three_times_and_nothing_else(phone):
    rules = {"multipliers": MULTIPLIERS, "cap": 1500, "discarder_pays_all": True}
    table = phone().open(rules=rules | {"multi_win": True})
    for event, deltas in [
        (WIN | {"multipliers": [1], "payer": 2}, [4500, 0, -4500, 0]),
        ({"type": "discard_win", "winners": [1, 2], "discarder": 0}, [-9000, 4500, 4500, 0]),
        ({"type": "kong", "player": 0, "kind": "concealed"}, [6000, -2000, -2000, -2000]),
        ({"type": "false_win", "player": 0}, [-6000, 2000, 2000, 2000]),
    ]:
        assert table.record(event)["recent"][-1]["deltas"] == deltas


def test_horses_and_multipliers_apply_to_each_winner_of_one_discard(phone):
    rules = {"multipliers": MULTIPLIERS, "horses_on_discard": True, "multi_win": True}
    table = phone().open(players=["甲", "乙", "丙"], rules=rules)
    view = table.record(type="discard_win", winners=[0, 1], discarder=2, horses=1, multipliers=[0])
    assert table.totals == [8000, 8000, -16000]
    assert view["latest"] == "甲、乙食糊，丙出銃，獎馬 1（對對糊 ×2）"


def test_an_entry_keeps_the_multipliers_of_its_time_in_a_correction_and_an_export(phone):
    table = phone().open(rules={"multipliers": MULTIPLIERS})
    table.record(WIN, multipliers=[0])
    changes = {"multipliers": [{"name": " 無鬼　", "times": 3}], "cap": 1000}
    view = table.record(type="settings", rules=changes)
    assert view["latest"] == "改設定：加倍（無鬼 ×3）、封頂 10"
    table.record(type="amend", target=1, event=WIN | {"multipliers": [1]})
    assert table.totals == [48000, -16000, -16000, -16000]
    assert "七對 ×4" in table.get("/export.csv").text

    other = phone()
    copy = other.took(other.client.post("/api/import", data=table.get("/export.json").data))
    assert (copy.totals, copy.view["rules"]) == (table.totals, view["rules"])


def test_kong_shares_in_settings_replace_the_whole_earlier_map(phone):
    table = phone().open(rules={"kong_shares": {"exposed": 0, "added": 9, "concealed": 9}})
    view = table.record(type="settings", rules={"kong_shares": {"added": 2}})
    assert view["rules"]["kong_shares"] == {"exposed": 3, "added": 2, "concealed": 2}


def test_only_multipliers_are_refused_for_taking_a_share_past_the_limit(phone):
    table = phone().open(rules={"win": LIMIT, "horse": LIMIT, "multipliers": MULTIPLIERS})
    table.record(WIN)
    error = table.send(WIN, multipliers=[0]).json["error"]
    assert (error["field"], "1,000,000" in error["message"]) == ("multipliers", True)
    table.record(type="settings", rules={"cap": LIMIT})
    assert table.record(WIN, multipliers=[0])["recent"][-1]["deltas"][1] == -LIMIT


def settings(**rules):
    return {"type": "settings", "rules": rules}


def test_impossible_prices_name_their_field_and_change_nothing(phone):
    table = phone().open(rules={"multipliers": MULTIPLIERS})
    nine = [{"name": str(number), "times": 2} for number in range(9)]
    alike = [{"name": name, "times": 2} for name in ("Ken", "ｋｅｎ")]
    for event, field in [
        (WIN | {"multipliers": [2]}, "multipliers"),
        (WIN | {"multipliers": [0, 0]}, "multipliers"),
        (WIN | {"multipliers": [-1]}, "multipliers.0"),
        (settings(multipliers=nine), "rules.multipliers"),
        (settings(multipliers=alike), "rules.multipliers.1.name"),
        (settings(multipliers=[{"name": " ", "times": 2}]), "rules.multipliers.0.name"),
        (settings(multipliers=[{"name": "長" * 21, "times": 2}]), "rules.multipliers.0.name"),
        (settings(multipliers=[{"name": "x", "times": 1}]), "rules.multipliers.0.times"),
        (settings(multipliers=[{"name": "x", "times": 17}]), "rules.multipliers.0.times"),
        (settings(cap=-1), "rules.cap"),
        (settings(cap=0), "rules.cap"),
        (settings(kong_shares={"added": 10}), "rules.kong_shares.added"),
    ]:
        reply = table.send(event)
        assert (reply.status_code, reply.json["error"]["field"]) == (422, field)
    assert table.view["version"] == 0


def test_a_cap_of_0_is_refused_for_a_new_table_but_a_stored_one_opens(phone, table):
    refused = phone().client.post("/api/tables", json={"rules": {"cap": 0}})
    assert (refused.status_code, refused.json["error"]["field"]) == (422, "rules.cap")
    export = table.get("/export.json").json
    export["table"]["rules"]["cap"] = 0
    other = phone()
    stored = other.took(other.client.post("/api/import", json=export))
    assert stored.view["rules"]["cap"] == stored.post("/fork").json["rules"]["cap"] == 0
    assert stored.post("/rematch").json["rules"]["cap"] is None
