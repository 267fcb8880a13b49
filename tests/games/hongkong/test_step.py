import pytest

from tests.games.nights import call_of


def heavenly(winner):
    return {"type": "self_draw", "winner": winner, "faan": 13, "patterns": ["heavenly"]}


def earthly(winner, discarder):
    win = {"winner": winner, "faan": 13, "patterns": ["earthly"]}
    return {"type": "discard_win", "discarder": discarder, "wins": [win]}


@pytest.fixture
def table(phone):
    return phone().open(game="hongkong", players=["嫲嫲", "阿明", "Ken", ""])


@pytest.mark.parametrize(
    ("win", "name"), [(heavenly(1), "天糊"), (earthly(0, 1), "地糊"), (earthly(2, 1), "地糊")]
)
def test_a_first_tile_win_by_the_wrong_player_is_refused_by_name(table, win, name):
    table.record(type="draw")
    for event in (win, {"type": "amend", "target": 1, "event": win}):
        reply = table.send(event)
        assert reply.status_code == 422
        assert name in reply.json["error"]["message"]
        assert "嫲嫲" in reply.json["error"]["message"]


def test_one_that_a_correction_leaves_with_the_wrong_dealer_still_counts_and_imports(table):
    table.record(earthly(1, 0))
    table.record(heavenly(1))
    table.record(type="amend", target=1, event=None)
    assert table.totals == [-6400, 19200, -6400, -6400]
    file = table.get("/export.json").json
    file |= {"version": 1, "events": [file["events"][1] | {"seq": 1}]}
    assert (
        table.phone.took(table.phone.client.post("/api/import", json=file)).totals == table.totals
    )


def test_the_voice_calls_patterns_and_the_limit(table):
    win = {"winner": 1, "faan": 10, "patterns": ["full_flush", "all_pungs"]}
    call = call_of(table, {"type": "discard_win", "discarder": 3, "wins": [win]})
    assert call == "阿明食糊，清一色，對對糊，十番，爆棚，北家出銃"
