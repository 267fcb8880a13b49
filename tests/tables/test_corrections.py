import pytest

from tests.phones import refusal


def win(winner, discarder):
    return {"type": "discard_win", "winners": [winner], "discarder": discarder}


def test_a_correction_is_scored_with_the_stakes_and_seats_of_its_time(table):
    table.record(win(0, 1))
    table.record(type="settings", rules={"win": 5000})
    table.record(type="substitute", seat=3, name="阿強")
    table.record(type="amend", target=1, event={"type": "self_draw", "winner": 3, "horses": 0})
    assert table.totals == [-2000, -2000, -2000, 6000, 0]
    assert table.send(type="amend", target=1, event=win(4, 0)).status_code == 422
    then = table.get("/history/1/setup").json
    assert (then["rules"]["win"], then["seats"]) == (2000, [0, 1, 2, 3])


def test_an_amended_entry_keeps_its_seq_and_shows_what_it_was(table, phone):
    table.record(win(0, 1))
    table.record(type="amend", target=1, event=win(2, 1))
    table.record(type="amend", target=1, event=win(3, 1))
    (entry,) = phone().at(table.token).history
    assert (entry["seq"], entry["event"]) == (1, win(3, 1))
    assert [change["was"] for change in entry["corrections"]] == [
        "東家食糊，南家出銃",
        "西家食糊，南家出銃",
    ]
    table.record(type="undo")
    assert table.totals == [0, -2000, 2000, 0]


def test_striking_and_inserting_renumber_later_hands(table):
    for winner in (0, 2, 3):
        table.record(win(winner, 1))
    table.record(type="amend", target=1, event=None)
    assert [(entry["seq"], entry["hand"]) for entry in table.history] == [(3, 2), (2, 1)]
    table.record(type="insert", before=3, event={"type": "draw"})
    assert [(entry["seq"], entry["hand"]) for entry in table.history] == [(3, 3), (5, 2), (2, 1)]
    with_struck = table.get("/history?struck=1").json["entries"]
    assert [entry["seq"] for entry in with_struck if entry["struck"]] == [1]


def test_a_struck_entry_can_be_brought_back(table):
    table.record(win(0, 1))
    table.record(type="amend", target=1, event=None)
    assert table.record(type="amend", target=1, event=win(0, 1))["hand"] == 2


def test_a_correction_mends_the_badges(table):
    table.record(win(2, 1))
    table.record(win(0, 1))
    assert table.record(type="amend", target=1, event=win(0, 1))["players"][0]["streak"] == 2


@pytest.mark.parametrize("target", [0, 2, 3, 4, 99])
def test_only_a_scoring_entry_that_counts_can_be_amended(table, target):
    for event in (win(0, 1), {"type": "settings"}, win(0, 1), {"type": "undo"}):
        table.record(event)
    assert refusal(table.send(type="amend", target=target, event=None)) == (422, "invalid")


def test_nothing_can_be_inserted_where_the_table_was_closed(table):
    table.record(type="close")
    table.record(type="reopen")
    assert table.send(type="insert", before=2, event=win(0, 1)).status_code == 422
    assert table.send(type="insert", before=1, event=win(0, 1)).status_code == 201


@pytest.mark.parametrize(
    ("correction", "news"),
    [
        ({"type": "amend", "target": 2, "event": win(3, 1)}, "第 2 局改做：北家食糊，南家出銃"),
        ({"type": "amend", "target": 3, "event": None}, "第 3 局刪走：東家食糊，南家出銃"),
        ({"type": "insert", "before": 1, "event": {"type": "draw"}}, "第 1 局補記：流局"),
    ],
)
def test_the_news_of_a_correction_says_which_hand_changed(table, correction, news):
    for _ in range(3):
        table.record(win(0, 1))
    assert table.record(correction)["recent"][-1]["text"] == news
    assert table.record(type="undo")["recent"][-1]["text"].endswith(news)


def test_the_history_pages_through_every_entry_once(table):
    for _ in range(7):
        table.record(win(0, 1))
    table.record(type="insert", before=5, event=win(2, 3))
    seen, before = [], ""
    while before is not None:
        page = table.get(f"/history?limit=2&before={before}").json
        seen += [entry["seq"] for entry in page["entries"]]
        before = page["next"]
    assert seen == [7, 6, 5, 8, 4, 3, 2, 1]
    assert table.get("/history?before=x").status_code == 422
