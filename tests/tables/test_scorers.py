"""Anyone with the link may score, for as long as the host lets them."""

import pytest

from paumajai.tables import clock, scorers
from paumajai.tables.reading import changes
from tests.phones import Phone, refusal

WIN = {"type": "self_draw", "winner": 0, "horses": 0}
EXPENSE = {"type": "expense", "payer": 0, "amount": 900, "shares": [{"player": 1, "weight": 1}]}
HOSTS_OWN = [
    {"type": "note", "player": 0, "note": "FPS 1234"},
    {"type": "payment", "from": 1, "to": 0, "amount": 100},
    {"type": "cancel_payment", "target": 1},
    {"type": "rename", "player": 0, "name": "Ken"},
    {"type": "settings", "rules": {"win": 9900}},
]
NOT_HOST = (403, "not_host")


def let_anyone(table, anyone=True):
    return table.phone.client.put(f"{table.path}/scorers", json={"anyone": anyone})


@pytest.fixture
def scorer(table, phone):
    assert let_anyone(table).status_code == 200
    return phone().at(table.token)


def test_a_link_only_watches_until_the_host_says_otherwise(table, phone):
    watcher = phone().at(table.token)
    assert (table.view["can_score"], watcher.view["can_score"]) == (True, False)
    assert refusal(watcher.send(WIN, by=0)) == refusal(let_anyone(watcher)) == NOT_HOST
    assert "undo_steps" not in watcher.view
    view = let_anyone(table).json
    assert (view["version"], view["anyone_scores"]) == (0, True)
    assert (watcher.view["role"], watcher.view["can_score"]) == ("viewer", True)
    assert refusal(let_anyone(watcher, False)) == NOT_HOST


def test_a_scorer_keeps_the_whole_night_and_can_take_each_step_back(scorer):
    for event in (
        WIN,
        {"type": "amend", "target": 1, "event": {"type": "draw"}},
        {"type": "insert", "before": 1, "event": WIN},
        {"type": "substitute", "seat": 1, "name": "阿強"},
        {"type": "move_substitute", "target": 4, "before": 1},
        {"type": "join", "name": "表姐"},
        {"type": "reseat", "seats": [4, 0, 2, 3]},
        {"type": "draw_seats"},
        EXPENSE,
        {"type": "cancel_expense", "target": 9},
        {"type": "close"},
        {"type": "reopen"},
    ):
        scorer.record(event)
    for direction in ["undo"] * 12 + ["redo"] * 12:
        scorer.record(type=direction)
    assert scorer.totals == [6000, -2000, -2000, -2000, 0, 0]


@pytest.mark.parametrize("event", HOSTS_OWN, ids=lambda event: event["type"])
def test_what_could_redirect_money_stays_the_hosts_to_do_undo_and_redo(table, scorer, event):
    table.record(type="payment", amount=500, **{"from": 2, "to": 3})
    assert refusal(scorer.send(event)) == refusal(scorer.send(event, base=0)) == NOT_HOST
    table.record(event)
    assert refusal(scorer.send(type="undo")) == NOT_HOST
    assert scorer.view["undo_steps"][0]["hosts_own"]
    table.record(type="undo")
    assert refusal(scorer.send(type="redo")) == NOT_HOST
    assert scorer.view["version"] == 3


def test_the_table_itself_stays_the_hosts(table, scorer):
    client = scorer.phone.client
    for method, route in (
        ("POST", "/handoff"),
        ("GET", "/handoff"),
        ("DELETE", "/handoff"),
        ("POST", "/rotate"),
        ("PUT", "/circles/1"),
        ("DELETE", "/circles/1"),
        ("DELETE", ""),
    ):
        assert refusal(client.open(table.path + route, method=method)) == NOT_HOST, route
    assert client.get("/api/mine").json["tables"] == []
    for route in ("/fork", "/rematch"):
        assert not scorer.post(route).json["anyone_scores"]


@pytest.mark.both_databases
@pytest.mark.parametrize("ending", ["switch", "link", "day"])
def test_it_ends_on_every_server(table, new_app, monkeypatch, ending):
    let_anyone(table)
    elsewhere = Phone(new_app()).at(table.token)
    elsewhere.record(WIN)
    if ending == "switch":
        let_anyone(table, False)
    elif ending == "link":
        elsewhere = elsewhere.phone.at(table.post("/rotate").json["token"])
    else:
        now = clock.now()
        monkeypatch.setattr(clock, "now", lambda: now + scorers.LASTS_MS - 60_000)
        assert elsewhere.view["can_score"]
        monkeypatch.setattr(clock, "now", lambda: now + scorers.LASTS_MS)
    assert refusal(elsewhere.post("/events", {"id": "late", "base": 1, **WIN})) == NOT_HOST
    assert (elsewhere.view["can_score"], elsewhere.view["anyone_scores"]) == (False, False)


def test_of_two_phones_that_enter_one_hand_the_second_is_stale(table, scorer):
    table.record(WIN)
    assert refusal(scorer.send(WIN, base=0)) == (409, "stale")


def test_a_table_can_open_with_it_on_unless_the_app_deals(phone):
    table = phone().open(anyone_scores=True)
    phone().at(table.token).record(WIN)
    assert (
        not phone()
        .client.post("/api/import", data=table.get("/export.json").data)
        .json["anyone_scores"]
    )
    online = {"game": "paodekuai", "mode": "online"}
    dealt = phone().open(**online)
    assert refusal(let_anyone(dealt)) == (422, "invalid")
    assert refusal(dealt.get("/changes")) == (404, "not_found")
    opening = phone().client.post("/api/tables", json={**online, "anyone_scores": True})
    assert refusal(opening) == (422, "invalid")


@pytest.mark.both_databases
def test_every_line_says_who_entered_and_changed_it_also_in_copies(table, scorer, new_app):
    host, second, nobody = (
        {"host": host, "player": player} for host, player in ((True, 0), (False, 2), (False, None))
    )
    table.record(WIN, by=0)
    scorer.record(type="amend", target=1, event={"type": "draw"}, by=2)
    scorer.record(WIN)
    reply = scorer.send(WIN, by=4)
    assert (reply.status_code, reply.json["error"]["field"]) == (422, "by")

    export = table.get("/export.json")
    assert [row["by"] for row in export.json["events"]] == [host, second, nobody]
    other = table.phone.through(new_app())
    imported = other.took(other.client.post("/api/import", data=export.data))
    for copy in (table, other.at(table.token), other.took(table.post("/fork")), imported):
        assert [row["by"] for row in copy.view["recent"]] == [host, second, nobody]
        newest, oldest = copy.history
        assert (newest["by"], oldest["by"], oldest["corrections"][0]["by"]) == (
            nobody,
            host,
            second,
        )
        steps = copy.get("/steps").json["undo_steps"]
        assert [step["by"] for step in steps] == [nobody, second, host]


def test_a_watcher_reads_every_change_undone_ones_included(table, scorer, phone, monkeypatch):
    table.record(WIN)
    scorer.record(type="amend", target=1, event={"type": "draw"}, by=2)
    scorer.record(type="undo", by=3)
    for _ in range(5):
        table.record(type="draw")
    let_anyone(table, False)
    monkeypatch.setattr(changes, "PAGE_SIZE", 5)
    watcher = phone().at(table.token)
    newest = watcher.get("/changes?lang=en").json
    assert ([row["seq"] for row in newest["changes"]], newest["next"]) == ([8, 7, 6, 5, 4], 4)
    oldest = watcher.get("/changes?lang=en&before=4").json
    assert oldest["next"] is None
    assert [(row["text"], row["by"]["player"], row["deltas"][0]) for row in oldest["changes"]] == [
        ("Undone: Hand 1, corrected to: Drawn hand", 3, 6000),
        ("Hand 1, corrected to: Drawn hand", 2, -6000),
        ("East self-draws", None, 6000),
    ]
