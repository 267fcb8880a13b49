"""What the host's phone is told about undo and redo, for when it has no signal."""

from paumajai.ledger import timeline

KONG = {"type": "kong", "player": 0, "kind": "added"}


def win(winner):
    return {"type": "self_draw", "winner": winner, "horses": 0}


def after(table, *events):
    for event in events:
        table.record(event)
    return table.get("/steps").json


def test_a_view_names_two_steps_and_the_rest_go_as_far_as_a_phone_can_alone(phone, table):
    whole = after(table, KONG, {"type": "settings", "name": "A"}, *[KONG] * 7)
    assert (len(table.view["undo_steps"]), table.view["undo_count"]) == (2, 9)
    assert [step.get("foreseen") for step in whole["undo_steps"]] == [True] * 7 + [None]
    assert "undo_steps" not in phone().at(table.token).get("/steps").json


def test_each_step_says_what_it_leaves_also_past_a_correction_and_after_a_restart(new_app, table):
    strike = {"type": "amend", "target": 1, "event": None}
    whole = after(table, win(3), strike, win(1), KONG, win(2), {"type": "undo"})
    assert [step["leaves"]["state"]["dealer"] for step in whole["undo_steps"]] == [1, 0, 3, 0]
    assert whole["redo_steps"][0]["leaves"]["state"]["dealer"] == 2
    struck = whole["undo_steps"][2]
    assert (struck["seq"], struck["event"], struck["was"]["winner"]) == (1, None, 3)
    assert table.phone.through(new_app()).at(table.token).get("/steps").json == whole


def test_after_a_restart_a_correction_far_back_is_not_stepped_through_for_a_view(
    new_app, table, monkeypatch
):
    monkeypatch.setattr(timeline, "MOST_STEPPED_TO_LOOK_AHEAD", 6)
    whole = after(table, win(3), KONG, {"type": "amend", "target": 1, "event": None}, *[KONG] * 5)
    assert len(whole["undo_steps"]) == 8
    restarted = table.phone.through(new_app()).at(table.token)
    assert restarted.get("/steps").json["undo_steps"] == whole["undo_steps"][:5]
    for _ in range(6):
        restarted.record(type="undo")
    assert restarted.totals == [1000, -3000, -3000, 5000]
