import pytest

from tests.phones import refusal


def names(view):
    return [player["name"] for player in view["players"]]


def test_an_empty_name_is_the_seats_wind_in_the_readers_language(phone):
    table = phone().open(players=["阿明", "", " \u3000", "\u200b"])
    assert names(table.view) == ["阿明", "南家", "西家", "北家"]
    assert names(table.get("?lang=en").json) == ["阿明", "South", "West", "North"]
    assert [player["named"] for player in table.view["players"]] == [True, False, False, False]


@pytest.mark.parametrize(
    ("players", "clash"),
    [
        (["阿明", "阿明\u3000", "c"], "阿明"),
        (["Ken", "ｋｅｎ", "c"], "Ken"),
        (["Ken", "K\u200ben", "c"], "Ken"),
        (["Zoe\u0308", "Zoë", "c"], "Zoe\u0308"),
        (["南家", "", "c"], "南家"),
        (["south", "", "c"], "south"),
    ],
)
def test_names_that_look_alike_are_refused_by_name(phone, players, clash):
    reply = phone().client.post("/api/tables", json={"players": players})
    assert refusal(reply) == (422, "name_clash")
    assert reply.json["error"]["field"] == "players.1"
    assert clash in reply.json["error"]["message"]


@pytest.mark.parametrize("name", ["🀄阿婆👵🏻", "𨋢仔", "<b>x", "=1+1", "*肥仔*", "{name}", "%s"])
def test_awkward_names_come_back_as_typed(phone, name):
    table = phone().open(name=name, players=[name, "", "", ""])
    view = table.record(type="self_draw", winner=0, horses=0)
    assert (view["name"], names(view)[0], view["latest"]) == (name, name, f"{name}自摸")


@pytest.mark.parametrize("players", [[], ["", ""], [""] * 5, [""] * 500])
def test_a_table_has_three_or_four_seats(phone, players):
    reply = phone().client.post("/api/tables", json={"players": players})
    assert (*refusal(reply), reply.json["error"]["field"]) == (422, "invalid", "players")


def test_scores_follow_the_people_when_seats_are_swapped(table):
    for _ in range(5):
        table.record(type="discard_win", winners=[0], discarder=1)
    view = table.record(type="reseat", seats=[1, 0, 2, 3])
    assert (view["seats"], table.totals) == ([1, 0, 2, 3], [10000, -10000, 0, 0])


def test_someone_who_leaves_keeps_their_score_and_can_return(table):
    table.record(type="self_draw", winner=1, horses=0)
    table.record(type="substitute", seat=1, name="阿強")
    assert refusal(table.send(type="self_draw", winner=1, horses=0)) == (422, "invalid")
    table.record(type="self_draw", winner=4, horses=0)
    view = table.record(type="substitute", seat=0, player=1)
    assert (view["seats"], table.totals) == ([1, 4, 2, 3], [-4000, 6000, -4000, -4000, 6000])


def test_a_fourth_can_join_three_and_leave_again(phone):
    table = phone().open(players=["", "", ""])
    assert names(table.record(type="substitute", seat=3, name=""))[3] == "北家"
    table.record(type="kong", player=3, kind="added")
    table.record(type="reseat", seats=[0, 1, 3])
    table.record(type="kong", player=3, kind="added")
    assert table.totals == [-2000, -2000, -1000, 5000]


@pytest.mark.parametrize(
    "event",
    [
        {"type": "substitute", "seat": 4, "name": "x"},
        {"type": "substitute", "seat": 0},
        {"type": "substitute", "seat": 0, "player": 1},
        {"type": "substitute", "seat": 0, "player": 7},
        {"type": "substitute", "seat": 0, "name": "x", "player": 1},
        {"type": "substitute", "seat": 0, "name": "南家"},
        {"type": "reseat", "seats": [0, 1]},
        {"type": "reseat", "seats": [0, 1, 1]},
        {"type": "reseat", "seats": [0, 1, 4]},
        {"type": "rename", "player": 4, "name": "x"},
        {"type": "rename", "player": 0, "name": "南家"},
    ],
)
def test_an_impossible_change_of_people_is_refused(table, event):
    assert table.send(event).status_code == 422


def test_a_rename_reaches_old_entries_and_keeps_the_note(table):
    table.record(type="note", player=0, note="FPS 1234567")
    table.record(type="self_draw", winner=0, horses=0)
    table.record(type="rename", player=0, name="嫲嫲")
    assert [entry["text"] for entry in table.history[:2]] == ["東家改名做嫲嫲", "嫲嫲自摸"]
    assert table.get("/settlement").json["notes"][0] == "FPS 1234567"


def test_undoing_an_arrival_takes_the_newcomer_off_the_roster(table):
    table.record(type="substitute", seat=0, name="阿強")
    table.record(type="self_draw", winner=4, horses=0)
    table.record(type="undo")
    view = table.record(type="undo")
    assert len(view["players"]) == 4
    assert view["recent"][-2]["text"] == "撤銷：阿強自摸"
