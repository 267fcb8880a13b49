"""What the host's phone is told about undo and redo, for when it has no signal."""

KONG = {"type": "kong", "player": 0, "kind": "added"}


def win(winner):
    return {"type": "self_draw", "winner": winner, "horses": 0}


class Host:
    def __init__(self, app, *events):
        self.client = app.test_client()
        self.view = self.client.post("/api/tables", json={}).json
        self.api = f"/api/tables/{self.view['token']}"
        for base, event in enumerate(events):
            body = {"id": str(base), "base": base, **event}
            self.view = self.client.post(f"{self.api}/events", json=body).json

    @property
    def whole(self):
        return self.client.get(f"{self.api}/steps").json


def test_a_view_names_five_steps_and_the_rest_go_as_far_as_a_phone_can_alone(app):
    host = Host(app, KONG, {"type": "settings", "name": "A"}, *[KONG] * 7)
    assert (len(host.view["undo_steps"]), host.view["undo_count"]) == (5, 9)
    assert [step["scoring"] for step in host.whole["undo_steps"]] == [True] * 7 + [False]
    assert "undo_steps" not in app.test_client().get(f"{host.api}/steps").json


def test_each_step_says_where_the_deal_goes_until_one_rewrites_the_past(app):
    strike = {"type": "amend", "target": 1, "event": None}
    whole = Host(app, win(3), strike, win(1), KONG, win(2), {"type": "undo"}).whole
    assert [step.get("marks") for step in whole["undo_steps"]] == [{}, {"dealer": 0}, None, None]
    assert whole["redo_steps"][0]["marks"] == {"dealer": 2}
    struck = whole["undo_steps"][2]
    assert (struck["seq"], struck["event"], struck["was"]["winner"]) == (1, None, 3)
