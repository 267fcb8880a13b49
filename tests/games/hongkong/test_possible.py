"""Patterns that no hand has are refused as a new entry, and still open where they were stored."""

import pytest

from tests.games.hongkong.counting.hands import spelled

IMPOSSIBLE = [
    (["small_winds", "dragon", "dragon", "dragon"], "Small winds, Dragon pung need 6 pungs"),
    (["great_dragons", "seat_wind", "round_wind"], "need 5 pungs"),
    (["robbing_kong", "all_pungs"], "both Robbing a kong and All pungs"),
    (["robbing_kong", "great_dragons", "round_wind"], "both All pungs and Robbing a kong"),
]


def win(patterns, winner=1):
    wins = [{"winner": winner, "faan": 8, "patterns": patterns}]
    return {"type": "discard_win", "discarder": 2, "wins": wins}


@pytest.mark.parametrize(("patterns", "reason"), IMPOSSIBLE)
def test_a_new_entry_is_refused_by_name_but_an_export_opens(phone, patterns, reason):
    table = phone().open(game="hongkong")
    refused = table.post("/events?lang=en", json={"id": "new", "base": 0, **win(patterns)})
    assert (refused.status_code, refused.json["error"]["field"]) == (422, "wins.0.patterns")
    assert reason in refused.json["error"]["message"]

    table.record(**win(["last_tile"]))
    listed = ",".join(f'"{key}"' for key in patterns)
    export = table.get("/export.json").text.replace('["last_tile"]', f"[{listed}]")
    opened = phone().client.post("/api/import", data=export).json
    assert opened["recent"][-1]["event"]["wins"][0]["patterns"] == patterns


def test_one_pung_is_both_winds_for_the_seat_whose_wind_is_the_rounds(phone):
    table = phone().open(game="hongkong")
    table.record(**win(["great_dragons", "seat_wind", "round_wind"], winner=0))
    assert table.view["version"] == 1


def test_tiles_that_are_all_pungs_cannot_have_robbed_a_kong(phone):
    asked = {"tiles": spelled("111m 444p 777999s 55m"), "circumstances": ["robbing_kong"]}
    refused = phone().client.post("/api/games/hongkong/count?lang=en", json=asked)
    assert "both Robbing a kong and All pungs" in refused.json["error"]["message"]
