import json
from pathlib import Path

import pytest

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))
NAMES = ["嫲嫲", "阿明", "Ken", "二家姐"]
WIN = {"type": "self_draw", "winner": 0, "faan": 4}


def discard(*wins, **fields):
    return {"type": "discard_win", "discarder": 3, "wins": list(wins), **fields}


def settings(**rules):
    return {"type": "settings", "rules": rules}


@pytest.mark.parametrize("case", CASES, ids=[case["case"] for case in CASES])
def test_worked_case(phone, case):
    table = phone().open(game="hongkong", rules=case["rules"])
    for event in case["events"]:
        view = table.record(event)
    assert table.totals == case["totals"]
    assert all(view[field] == case[field] for field in ("hand", "dealer", "round"))


@pytest.mark.parametrize(
    ("rise", "times"),
    [
        ("half", [1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384]),
        ("full", [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192]),
    ],
)
def test_a_portion_rises_with_the_faan(phone, rise, times):
    rules = {"base": 200, "rise": rise, "min_faan": 0, "max_faan": 13}
    table = phone().open(game="hongkong", rules=rules)
    paid = [table.record(WIN, faan=faan)["recent"][-1]["deltas"][1] for faan in range(14)]
    assert paid == [-200 * each for each in times]


def test_what_is_impossible_names_its_field_and_its_cause_and_changes_nothing(phone):
    table = phone().open(game="hongkong")
    one, other = {"winner": 0, "faan": 3}, {"winner": 1, "faan": 3}
    for event, field, cause in [
        (WIN | {"faan": 2}, "faan", "3 番起糊"),
        (discard(one | {"faan": 0}), "wins.0.faan", "3 番起糊"),
        (WIN | {"faan": 1000}, "faan", "999"),
        (WIN | {"patterns": ["all_chows", "all_pungs"]}, "patterns", "對對糊"),
        (discard(one | {"patterns": ["half_flush", "full_flush"]}), "wins.0.patterns", "清一色"),
        (WIN | {"patterns": ["all_pungs", "all_pungs"]}, "patterns", "對對糊"),
        (discard(one | {"patterns": ["after_kong"]}), "wins.0.patterns", "槓上自摸"),
        (WIN | {"patterns": ["riichi"]}, "patterns.0", "all_chows"),
        (WIN | {"payer": 0}, "payer", "自己"),
        (WIN | {"horses": 0}, "horses", "horses"),
        (discard(one, other), "wins", "一炮多響"),
        (discard(one, one), "wins", "兩次"),
        (discard(one | {"winner": 3}), "discarder", "又食糊又出銃"),
        (discard(), "wins", "wins"),
        ({"type": "kong", "player": 0, "kind": "added"}, "type", "self_draw"),
        ({"type": "dealer", "player": 0, "round": 4}, "round", "3"),
        ({"type": "reseat", "seats": [0, 1, 2]}, "seats", "要 4 個人"),
        (settings(min_faan=11), "rules.min_faan", "爆棚"),
        (settings(max_faan=14), "rules.max_faan", "13"),
        (settings(base=25), "rules.base", "一半"),
        (settings(base=100_000, rise="full"), "rules.base", "1,000,000"),
        (settings(portions=[100, 200]), "rules.portions", "10 番"),
        (settings(max_faan=3, portions=[0, 0, 0, 101]), "rules.portions.3", "一半"),
        (settings(patterns={"small_winds": -1}), "rules.patterns.small_winds", "0"),
    ]:
        reply = table.send(event)
        error = reply.json["error"]
        assert (reply.status_code, error["field"]) == (422, field)
        assert cause in error["message"], event
    assert table.send(settings(patterns={"riichi": 1})).status_code == 422
    assert table.view["version"] == 0


def test_a_table_needs_four_players(phone):
    reply = phone().client.post("/api/tables", json={"game": "hongkong", "players": NAMES[:3]})
    assert (reply.status_code, reply.json["error"]["field"]) == (422, "players")


def test_a_correction_is_judged_and_paid_by_the_rules_of_its_time(phone):
    table = phone().open(game="hongkong", rules={"patterns": {"all_chows": 2}})
    table.record(WIN)
    view = table.record(settings(base=200, min_faan=5, patterns={"small_winds": 8}))
    assert view["latest"] == "改設定：打一二蚊、5 番起糊、平糊 1 番、小四喜 8 番"
    assert view["stakes"] == "一二蚊 5–10 番"
    table.record(type="amend", target=1, event=WIN | {"faan": 3})
    assert table.totals == [1200, -400, -400, -400]


def test_patterns_are_kept_and_the_biggest_hand_is_in_the_story(phone):
    table = phone().open(game="hongkong", players=NAMES)
    table.record(WIN, patterns=["self_draw", "half_flush"])
    big = {"winner": 1, "faan": 12, "patterns": ["dragon", "dragon", "all_pungs"]}
    view = table.record(discard(big))
    assert view["latest"] == "阿明食糊 12 番（三元牌 ×2、對對糊），二家姐出銃"
    assert table.history[0]["event"]["wins"] == [big]
    table.record(WIN, faan=10)
    report = table.get("/settlement").json["report"]
    assert report["biggest_hand"] == {"player": 1, "hand": 2, "what": "12 番（三元牌 ×2、對對糊）"}


def test_the_shared_core_copies_publishes_and_lists_a_night(phone):
    host = phone()
    table = host.open(game="hongkong", players=NAMES, rules={"base": 100})
    table.record(WIN, winner=1, patterns=["all_pungs"])
    view = table.record(type="close")
    imported = host.client.post("/api/import", data=table.get("/export.json").data)
    for copy in (imported.json, table.post("/fork").json):
        assert (copy["players"], copy["dealer"]) == (view["players"], 1)
    again = table.post("/rematch").json
    assert (again["rules"], again["dealer"], again["hand"]) == (view["rules"], 0, 1)
    result = table.post("/result").json
    assert "對對糊" in host.client.get(result["url"]).text
    assert host.client.get(result["image_url"]).mimetype == "image/png"
    circle = host.client.post("/api/circles", json={"name": "雀友"}).json["token"]
    night = host.client.post(f"/api/circles/{circle}/nights", json={"game": "hongkong"})
    assert (night.status_code, night.json["round"]) == (201, 0)
