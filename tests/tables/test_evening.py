"""People who wait, 執位, adjustments, rematches and the night's time zone."""

from datetime import datetime

import pytest

from paumajai.tables import clock
from tests.phones import refusal

NAMES = ["甲", "乙", "丙", "丁"]


def names(view):
    return [player["name"] for player in view["players"]]


def test_people_wait_from_the_opening_or_as_they_arrive(phone):
    table = phone().open(players=NAMES, resting=[" 戊 "])
    view = table.record(type="join", name="己")
    assert (names(view), view["seats"]) == ([*NAMES, "戊", "己"], [0, 1, 2, 3])
    assert refusal(table.send(type="join", name="戊")) == (422, "name_clash")
    assert table.send(type="join", name=" ").status_code == 422
    assert names(table.record(type="undo")) == [*NAMES, "戊"]


@pytest.mark.parametrize(
    ("opening", "field"),
    [
        ({"resting": [""]}, "resting.0"),
        ({"resting": ["Ken", "ｋｅｎ"]}, "resting.1"),
        ({"resting": [f"P{n}" for n in range(17)]}, "resting"),
        ({"time_zone": "Mars/Olympus"}, "time_zone"),
        ({"time_zone": "America"}, "time_zone"),
        ({"time_zone": ""}, "time_zone"),
    ],
)
def test_an_impossible_opening_names_its_field(phone, opening, field):
    reply = phone().client.post("/api/tables", json=opening)
    assert (reply.status_code, reply.json["error"]["field"]) == (422, field)


def test_the_server_draws_the_seats_and_the_first_seat_deals(phone):
    table = phone().open(resting=["戊"])
    assert table.send(type="draw_seats", seats=[3, 2, 1, 0]).status_code == 422
    views = [table.record(type="draw_seats") for _ in range(12)]
    assert len({tuple(view["seats"]) for view in views}) > 1
    assert all(sorted(view["seats"]) == [0, 1, 2, 3] for view in views)
    assert all(view["dealer"] == view["seats"][0] for view in views)
    table.record(type="undo")
    assert table.record(type="redo")["seats"] == views[-1]["seats"]


def test_a_file_cannot_seat_someone_else_by_a_draw(phone):
    table = phone().open(resting=["戊"])
    table.record(type="draw_seats")
    file = table.get("/export.json").json
    file["events"][0]["event"]["seats"] = [0, 1, 2, 4]
    assert refusal(table.phone.client.post("/api/import", json=file)) == (422, "damaged")


@pytest.mark.parametrize("game", ["paumajai", "paodekuai"])
def test_each_payer_of_an_adjustment_pays_each_payee_seated_or_not(phone, game):
    table = phone().open(game=game, players=NAMES, resting=["戊"])
    side_bet = {"type": "adjustment", "label": "買馬", "payers": [0, 1], "amount": 1000}
    view = table.record({**side_bet, "payees": [2, 3, 4]})
    assert (table.totals, view["hand"]) == ([-3000, -3000, 2000, 2000, 2000], 1)
    assert view["latest"] == "買馬：甲、乙畀丙、丁、戊，每人 10"
    assert view["adjustment_labels"] == ["買馬"]
    for payees in ([], [1], [2, 2], [5]):
        assert table.send(side_bet, payees=payees).status_code == 422
    table.record(type="close")
    assert refusal(table.send(side_bet, payees=[2])) == (409, "closed")


@pytest.mark.parametrize(
    ("players", "roster", "seated"),
    [
        (None, "甲乙丙丁戊己", "甲戊丙丁"),
        ([5, 4, 3, 2, 0], "甲丙丁戊己", "甲戊丙丁"),
        ([1, 2, 3, 4], "乙丙丁戊", "乙戊丙丁"),
        ([0, 2, 3], "甲丙丁", "甲丙丁"),
    ],
)
def test_a_rematch_takes_those_who_come_in_their_seats(phone, players, roster, seated):
    table = phone().open(players=NAMES, resting=["戊", "己"])
    table.record(type="substitute", seat=1, player=4)
    table.record(type="note", player=3, note="FPS")
    again = table.phone.took(table.post("/rematch", players and {"players": players}))
    assert names(again.view) == list(roster)
    assert [roster[player] for player in again.view["seats"]] == list(seated)
    assert again.get("/settlement").json["notes"][roster.index("丁")] == "FPS"


def test_a_rematch_needs_enough_people_who_exist(table):
    for players in ([], [0, 1], [0, 1, 4], [0, 1, 1, 2]):
        assert table.post("/rematch", {"players": players}).status_code == 422


def test_a_night_in_vancouver_keeps_its_date_in_every_text_file_and_copy(phone, monkeypatch):
    evening = clock.from_moment(datetime.fromisoformat("2025-11-30T20:00:00-08:00"))
    monkeypatch.setattr(clock, "now", lambda: evening)
    host = phone()
    table = host.open(time_zone="America/Vancouver")
    table.record(type="self_draw", winner=0, horses=0)
    monkeypatch.setattr(clock, "now", lambda: evening + 5 * 86_400_000)
    imported = host.client.post("/api/import", data=table.get("/export.json").data)
    for copy in (table, host.took(imported), host.took(table.post("/fork"))):
        assert copy.history[0]["at"] == "2025-11-30T20:00:00.000-08:00"
        assert copy.get("/export.json").json["opened_at"].startswith("2025-11-30T20:00")
        assert "2025-11-30T20:00:00-08:00" in copy.get("/export.csv").text
        assert "2025年11月30日" in copy.get("/settlement").json["text"]
    links = table.post("/result").json
    assert "2025年11月30日" in host.client.get(links["url"]).text
    assert "2025-11-30.png" in host.client.get(links["image_url"]).headers["Content-Disposition"]
    assert host.took(table.post("/rematch")).view["time_zone"] == "America/Vancouver"


def test_a_file_with_no_zone_is_a_night_in_hong_kong(table):
    table.record(type="draw")
    file = table.get("/export.json").json
    del file["table"]["time_zone"], file["table"]["resting"]
    copy = table.phone.took(table.phone.client.post("/api/import", json=file))
    assert copy.history[0]["at"].endswith("+08:00")
