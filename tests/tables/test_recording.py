import pytest

from tests.phones import refusal

WIN = {"type": "discard_win", "winners": [0], "discarder": 1}


def test_a_new_table_has_the_default_view(table):
    expected = {
        "game": "paumajai",
        "name": "",
        "version": 0,
        "role": "host",
        "closed": False,
        "hand": 1,
        "seats": [0, 1, 2, 3],
        "can_undo": False,
        "can_redo": False,
        "rules": {
            "kong": 1000,
            "win": 2000,
            "horse": 2000,
            "max_horses": 4,
            "discarder_pays_all": False,
            "multi_win": False,
            "chase": False,
            "multipliers": [],
            "cap": None,
            "horses_on_discard": False,
            "kong_shares": {"exposed": 3, "added": 1, "concealed": 2},
        },
    }
    view = table.view
    assert {field: view[field] for field in expected} == expected


@pytest.mark.parametrize("event_id", ["a", "x" * 64, "𨋢" * 64, "\x00'\";--"])
@pytest.mark.both_databases
def test_a_retry_counts_once_whatever_its_base(table, new_app, event_id):
    assert table.send(WIN, id=event_id).status_code == 201
    elsewhere = table.phone.through(new_app()).at(table.token)
    for device in (table, elsewhere):
        for base in (0, 1, 99):
            assert device.send(WIN, id=event_id, base=base).status_code == 200
    assert (table.view["version"], table.totals) == (1, [2000, -2000, 0, 0])


def test_a_retried_undo_takes_back_one_entry(table):
    table.record(WIN)
    table.record(WIN)
    assert [table.send(type="undo", id="u", base=2).status_code for _ in "12"] == [201, 200]
    assert table.totals == [2000, -2000, 0, 0]


def test_a_refused_id_can_be_used_again(table):
    assert table.send(WIN, id="a", base=5).status_code == 409
    assert table.send(WIN, id="a").status_code == 201


@pytest.mark.parametrize("base", [0, 2, 10**30])
def test_a_stale_write_is_refused(table, base):
    table.record(WIN)
    assert refusal(table.send(WIN, base=base)) == (409, "stale")
    assert table.view["version"] == 1


def test_a_viewer_is_refused_before_staleness_is_judged(table, phone):
    viewer = phone().at(table.token)
    assert viewer.view["role"] == "viewer"
    assert "state" not in viewer.view
    assert refusal(viewer.send(WIN, base=9)) == (403, "not_host")


@pytest.mark.both_databases
def test_a_server_with_an_old_cache_neither_refuses_nor_accepts_wrongly(table, new_app):
    elsewhere = table.phone.through(new_app()).at(table.token)
    elsewhere.record(WIN)
    assert refusal(table.post("/events", {**WIN, "id": "a", "base": 0})) == (409, "stale")
    elsewhere.record(WIN)
    assert table.post("/events", {**WIN, "id": "b", "base": 2}).status_code == 201
    assert elsewhere.totals == [6000, -6000, 0, 0]


@pytest.mark.both_databases
def test_after_fifty_entries_forty_undos_succeed_and_survive_a_restart(table, new_app):
    for _ in range(50):
        table.record(WIN)
    for _ in range(39):
        table.record(type="undo")
    restarted = table.phone.through(new_app()).at(table.token)
    view = restarted.record(type="undo")
    assert (view["can_undo"], view["version"], restarted.totals[0]) == (False, 90, 20000)
    assert refusal(restarted.send(type="undo")) == (409, "nothing_to_undo")
    for _ in range(40):
        restarted.record(type="redo")
    assert restarted.totals[0] == 100000
    assert refusal(restarted.send(type="redo")) == (409, "nothing_to_redo")


def test_a_new_entry_clears_redo(table):
    table.record(WIN)
    assert table.record(type="undo")["can_redo"]
    assert not table.record(type="draw")["can_redo"]


@pytest.mark.parametrize("event", [{"type": "settings"}, {"type": "reseat", "seats": [0, 1, 2, 3]}])
def test_a_change_that_changes_nothing_is_an_ordinary_step(table, event):
    view = table.record(event)
    assert (view["version"], view["can_undo"]) == (1, True)


@pytest.mark.parametrize("way_back", ["undo", "reopen"])
def test_a_closed_table_takes_no_score_until_it_is_reopened(table, way_back):
    table.record(WIN)
    assert refusal(table.send(type="reopen")) == (409, "not_closed")
    assert table.record(type="close")["closed"]
    for event in (WIN, {"type": "close"}, {"type": "insert", "before": 1, "event": WIN}):
        assert refusal(table.send(event)) == (409, "closed")
    assert not table.record(type=way_back)["closed"]
    assert table.record(WIN)["hand"] == 3


def test_the_view_tells_what_happened_and_what_undo_would_do(table):
    table.record(WIN, id="first")
    table.record(type="settings", rules={"win": 50, "chase": True})
    view = table.record(type="undo")
    assert [(row["deltas"], row["text"]) for row in view["recent"]] == [
        ([2000, -2000, 0, 0], "東家食糊，南家出銃"),
        ([0, 0, 0, 0], "改設定：食糊 0.5、開鬥地主（追）"),
        ([0, 0, 0, 0], "撤銷：改設定：食糊 0.5、開鬥地主（追）"),
    ]
    assert view["recent"][0]["id"] == "first"
    (step,) = view["undo_steps"]
    assert (step["deltas"], step["hands"], step["scoring"]) == ([-2000, 2000, 0, 0], -1, True)
