import pytest

from paumajai.tables import corrections


def win(winner, discarder):
    return {"type": "discard_win", "winners": [winner], "discarder": discarder}


@pytest.fixture
def late(phone):
    """阿強 took 北家's seat after hand 1, but it was entered after hand 3, as entry 6."""
    table = phone().open(resting=["阿強"])
    table.record(win(3, 0))
    table.record(type="kong", player=3, kind="added")
    table.record(win(3, 1))
    table.record(type="adjustment", label="買馬", payers=[3], payees=[2], amount=500)
    table.record(win(0, 3))
    table.record(type="substitute", seat=3, player=4)
    return table


def test_the_scores_follow_a_moved_swap_as_one_undo_step_and_as_previewed(late):
    before = late.totals
    assert [entry["seq"] for entry in late.history if entry["movable"]] == [6]
    offer = late.get("/history/6/moves").json
    assert (offer["arrives"], offer["leaves"]) == (4, 3)
    places = [(place["before"], place["hand"], place["hands"]) for place in offer["places"]]
    assert places == [(4, 3, 1), (2, 2, 2), (1, 1, 3)]

    news = late.record(type="move_substitute", target=6, before=2)["recent"][-1]
    assert late.totals == [-1000, -3000, -500, 1500, 3000]
    assert news["deltas"] == offer["places"][1]["deltas"] == [0, 0, 0, -3000, 3000]
    assert news["text"] == "由第 2 局起，換人：阿強頂北家個位"
    seen, cursor = [], ""
    while cursor is not None:
        page = late.get(f"/history?limit=1&before={cursor}").json
        seen, cursor = seen + page["entries"], page["next"]
    assert [entry["seq"] for entry in seen] == [5, 4, 3, 2, 6, 1]
    late.record(type="undo")
    assert late.totals == before


@pytest.mark.parametrize(("target", "before"), [(5, 1), (6, 6), (6, 7), (8, 6), (8, 5), (6, 99)])
def test_only_a_swap_moves_and_only_back_and_past_no_other_change_of_people(late, target, before):
    late.record(type="draw")
    late.record(type="substitute", seat=0, player=3)
    assert late.send(type="move_substitute", target=target, before=before).status_code == 422


def test_a_table_has_a_budget_of_entries_to_score_again(late, monkeypatch):
    monkeypatch.setattr(corrections, "MOST_PASSED_IN_ALL", 4)
    late.record(type="move_substitute", target=6, before=3)
    assert late.send(type="move_substitute", target=6, before=1).status_code == 422
    late.record(type="move_substitute", target=6, before=2)


def test_in_a_card_game_the_newcomer_takes_the_seats_cards_and_the_bird(phone):
    table = phone().open(game="paodekuai", players=["甲", "乙", "丙"])
    table.record(type="bomb", player=2, size=3)
    table.record(type="hand", cards_left=[0, 2, 5], bird=2)
    table.record(type="amend", target=2, event={"type": "hand", "cards_left": [3, 2, 0], "bird": 2})
    was = table.history[0]["corrections"]
    first, second, third = table.totals
    table.record(type="substitute", seat=2, name="丁")
    table.record(type="move_substitute", target=4, before=1)
    assert table.totals == [first, second, 0, third]
    assert table.history[0]["corrections"] == was
    table.record(type="hand", cards_left=[0, 2, 5])
    seq = table.record(type="substitute", seat=3, name="戊")["version"]
    assert table.send(type="move_substitute", target=seq, before=seq - 1).status_code == 422


def test_a_role_inside_a_list_of_wins_follows_and_a_like_number_does_not(phone):
    table = phone().open(game="hongkong")
    table.record(type="discard_win", discarder=0, wins=[{"winner": 3, "faan": 3}])
    table.record(type="substitute", seat=3, name="阿強")
    table.record(type="move_substitute", target=2, before=1)
    assert table.history[0]["event"]["wins"] == [{"winner": 4, "faan": 3}]
    assert table.get("/settlement").json["report"]["biggest_hand"]["player"] == 4


@pytest.mark.parametrize("arrival", [{"player": 4}, {"name": "阿強"}])
def test_a_swap_moves_back_past_an_arrival_and_a_rename_and_takes_them_along(phone, arrival):
    table = phone().open(players=["甲", "乙", "丙", "丁"])
    table.record(win(3, 0))
    table.record(type="rename", player=0, name="老甲")
    table.record(type="join", name="甲")
    table.record(win(3, 1))
    table.record(type="substitute", seat=3, **arrival)
    view = table.view
    assert [place["before"] for place in table.get("/history/5/moves").json["places"]] == [4, 1]
    moved = table.record(type="move_substitute", target=5, before=1)
    assert table.totals == [-2000, -2000, 0, 0, *([0] if "name" in arrival else []), 4000]
    assert [each["name"] for each in moved["players"]] == [each["name"] for each in view["players"]]
    assert [line["seq"] for line in table.history] == [4, 1, 5, 3, 2]
    assert table.record(type="undo")["players"] == view["players"]


def test_a_swap_that_added_a_seat_moves_back_or_says_why_not(phone):
    table = phone().open(players=["甲", "乙", "丙"])
    table.record(type="self_draw", winner=0, horses=0)
    table.record(type="substitute", seat=3, name="丁")
    offer = table.get("/history/2/moves").json
    assert (offer["leaves"], offer["places"][0]["deltas"]) == (None, [2000, 0, 0, -2000])

    table = phone().open(game="paodekuai", players=["甲", "乙", "丙"])
    table.record(type="hand", cards_left=[0, 2, 5])
    table.record(type="substitute", seat=3, name="丁")
    offer = table.get("/history/2/moves?lang=en").json
    assert offer["places"] == []
    assert "each of 4 seats" in offer["why_no_more"]
